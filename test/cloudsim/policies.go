package cloudsim

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"
)

// The values of a realm's type.
const (
	realmOrg   = "org"
	realmStack = "stack"
)

// A Policy is an access policy.
type Policy struct {
	ID, Region, Name, DisplayName string
	Scopes                        []string
	Realms                        []Realm
	AllowedSubnets                []string
}

// A Realm is an org or a stack to which a Policy applies.
type Realm struct {
	Type, Identifier string
	Selectors        []string
}

// AddPolicy adds a policy out of band, unchecked, and returns it with its
// defaults. Only Name is needed. AddPolicy panics if the ID is in use.
func (c *Cloud) AddPolicy(spec Policy) Policy {
	c.lockForChange()
	defer c.mu.Unlock()
	if c.policyByID(spec.ID) != nil {
		panic(fmt.Sprintf("cloudsim: policy ID %q is in use", spec.ID))
	}
	return c.insertPolicy(spec).clone()
}

// Policies returns the live policies of all regions, in order of creation.
func (c *Cloud) Policies() []Policy {
	c.mu.Lock()
	defer c.mu.Unlock()
	return snapshots(c.policies, (*policyRecord).clone)
}

// EditPolicy changes a policy out of band; the ID cannot change. edit must not
// call the Cloud. EditPolicy panics if there is no such policy.
func (c *Cloud) EditPolicy(id string, edit func(*Policy)) {
	c.lockForChange()
	defer c.mu.Unlock()
	p := c.mustPolicy(id)
	edited := p.clone()
	edit(&edited)
	edited.ID = id
	p.Policy, p.updatedAt = edited.clone(), c.Now()
}

// RemovePolicy deletes a policy out of band, if it exists.
func (c *Cloud) RemovePolicy(id string) {
	c.lockForChange()
	defer c.mu.Unlock()
	if p := c.policyByID(id); p != nil {
		c.retirePolicy(p)
	}
}

type policyRecord struct {
	Policy
	serial
	createdAt, updatedAt time.Time
	deleted              bool
}

func (p Policy) clone() Policy {
	p.Scopes, p.Realms, p.AllowedSubnets = slices.Clone(p.Scopes), slices.Clone(p.Realms), slices.Clone(p.AllowedSubnets)
	for i := range p.Realms {
		p.Realms[i].Selectors = slices.Clone(p.Realms[i].Selectors)
	}
	return p
}

func (c *Cloud) policyByID(id string) *policyRecord {
	return first(c.policies, func(p *policyRecord) bool { return p.ID == id })
}

func (c *Cloud) mustPolicy(id string) *policyRecord {
	p := c.policyByID(id)
	if p == nil {
		panic(fmt.Sprintf("cloudsim: there is no policy %q", id))
	}
	return p
}

func (c *Cloud) insertPolicy(spec Policy) *policyRecord {
	c.lastPolicySerial++
	spec.ID = cmp.Or(spec.ID, serialUUID(policyUUIDPrefix, c.lastPolicySerial))
	spec.Region = cmp.Or(spec.Region, defaultRegion)
	spec.DisplayName = cmp.Or(spec.DisplayName, spec.Name)
	now := c.Now()
	p := &policyRecord{Policy: spec.clone(), serial: serial(c.lastPolicySerial), createdAt: now, updatedAt: now}
	c.policies = append(c.policies, p)
	return p
}

func (c *Cloud) retirePolicy(p *policyRecord) {
	p.deleted = true
	c.policies = without(c.policies, p)
	if !c.options.Assumptions.TokensOutlivePolicy {
		c.tokens = slices.DeleteFunc(c.tokens, func(t *tokenRecord) bool { return t.policy == p })
	}
}

func (c *Cloud) deletePoliciesConfinedTo(s *stackRecord) {
	confined := func(p *policyRecord) bool {
		return len(p.Realms) == 1 && p.Realms[0].Type == realmStack && p.Realms[0].Identifier == strconv.Itoa(s.ID)
	}
	for _, p := range where(c.policies, confined) {
		c.retirePolicy(p)
	}
}
