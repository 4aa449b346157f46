package cloudsim

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"
)

const firstUserID = 7001

// A Member is a user's membership of the organisation.
type Member struct {
	UserID         int
	Username, Role string
	Billing        bool
}

// AddUser creates a grafana.com account that can be made a member, unless it
// exists, and returns its ID.
func (c *Cloud) AddUser(username string) (id int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.ensureUser(0, username).id
}

// AddMember makes a user a member out of band, or replaces the role and
// billing of one, and returns the member with its defaults. It needs Username,
// whose account it creates if need be, or the UserID of an existing user.
func (c *Cloud) AddMember(spec Member) Member {
	c.lockForChange()
	defer c.mu.Unlock()
	u := c.ensureUser(spec.UserID, spec.Username)
	m := c.membershipOf(u)
	if m == nil {
		m = c.insertMember(u)
	}
	m.role, m.billing = cmp.Or(spec.Role, defaultRole), spec.Billing
	return m.snapshot()
}

// RemoveMember ends a user's membership out of band, if there is one.
func (c *Cloud) RemoveMember(username string) {
	c.lockForChange()
	defer c.mu.Unlock()
	c.members = slices.DeleteFunc(c.members, func(m *memberRecord) bool { return c.sameUsername(m.user.name, username) })
}

// Members returns the members in the order in which they joined.
func (c *Cloud) Members() []Member {
	c.mu.Lock()
	defer c.mu.Unlock()
	return snapshots(c.members, (*memberRecord).snapshot)
}

type user struct {
	id   int
	name string
}

func (u *user) email() string { return u.name + "@example.com" }

type memberRecord struct {
	id                   int
	user                 *user
	role                 string
	billing              bool
	createdAt, updatedAt time.Time
}

func (m *memberRecord) snapshot() Member {
	return Member{UserID: m.user.id, Username: m.user.name, Role: m.role, Billing: m.billing}
}

// ensureUser picks an ID if id is 0.
func (c *Cloud) ensureUser(id int, name string) *user {
	if u := first(c.users, func(u *user) bool { return u.id == id || c.sameUsername(u.name, name) }); u != nil {
		return u
	}
	nextID := firstUserID
	for _, u := range c.users {
		nextID = max(nextID, u.id+1)
	}
	u := &user{id: cmp.Or(id, nextID), name: name}
	c.users = append(c.users, u)
	return u
}

func (c *Cloud) findUser(nameOrID string) *user {
	return first(c.users, func(u *user) bool {
		return strconv.Itoa(u.id) == nameOrID || c.sameUsername(u.name, nameOrID) ||
			c.options.Assumptions.EmailNamesUser && c.sameUsername(u.email(), nameOrID)
	})
}

func (c *Cloud) sameUsername(a, b string) bool {
	return a == b || !c.options.Assumptions.UsernamesAreCaseSensitive && strings.EqualFold(a, b)
}

func (c *Cloud) membershipOf(u *user) *memberRecord {
	return first(c.members, func(m *memberRecord) bool { return m.user == u })
}

func (c *Cloud) insertMember(u *user) *memberRecord {
	c.lastMembershipID++
	m := &memberRecord{id: c.lastMembershipID, user: u, role: defaultRole, createdAt: c.Now()}
	c.members = append(c.members, m)
	return m
}
