package cloudsim

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"
)

const (
	firstStackID = 1001
	statusActive = "active"
	// defaultGrafanaVersion has the form that live users report, which semver reads as a pre-release.
	defaultGrafanaVersion = "13.2.0-31000685436.patch1 (commit: 218a0028, branch: HEAD)"
)

// A Stack is a Grafana Cloud stack.
type Stack struct {
	ID                                           int
	Slug, Name, URL, Description, Region, Status string
	Labels                                       map[string]string
	DeleteProtection                             bool
	// RunningVersion is that of the stack's Grafana. Empty stands for a build of 13.2.0.
	RunningVersion string
}

// AddStack adds a stack that is ready at once, as if somebody else had made
// it, and returns it with its defaults. Only Slug is needed, and a reservation
// of it is ignored. AddStack panics if the slug or the ID is in use.
func (c *Cloud) AddStack(spec Stack) Stack {
	c.lockForChange()
	defer c.mu.Unlock()
	if c.stacks.live[spec.Slug] != nil || c.stacks.byID[spec.ID].isLive() {
		panic(fmt.Sprintf("cloudsim: the slug or ID of stack %q is in use", spec.Slug))
	}
	return c.insertStack(spec).snapshot()
}

// AddForeignStack gives a slug to a stack of another organization.
func (c *Cloud) AddForeignStack(slug string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.foreignSlugs = append(c.foreignSlugs, slug)
}

// Stack returns the live stack with this slug.
func (c *Cloud) Stack(slug string) (Stack, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	s, ok := c.stacks.live[slug]
	if !ok {
		return Stack{}, false
	}
	return s.snapshot(), true
}

// Stacks returns the live stacks, ordered by ID.
func (c *Cloud) Stacks() []Stack {
	c.mu.Lock()
	defer c.mu.Unlock()
	return snapshots(c.stacks.inOrder(), (*stackRecord).snapshot)
}

// EditStack changes a stack out of band. A new Slug renames it; the ID cannot
// change. edit must not call the Cloud. EditStack panics if there is no such
// stack, or if the new slug is in use.
func (c *Cloud) EditStack(slug string, edit func(*Stack)) {
	c.lockForChange()
	defer c.mu.Unlock()
	s := c.mustStack(slug)
	edited := s.snapshot()
	edit(&edited)
	if edited.Slug != slug && c.stacks.live[edited.Slug] != nil {
		panic(fmt.Sprintf("cloudsim: slug %q is in use", edited.Slug))
	}
	if edited.URL == defaultURL(slug) {
		edited.URL = ""
	}
	c.replaceStack(s, edited)
}

// RemoveStack deletes a stack out of band, protected or not, and reserves its
// slug. It does nothing if there is no such stack.
func (c *Cloud) RemoveStack(slug string) {
	c.lockForChange()
	defer c.mu.Unlock()
	if s, ok := c.stacks.live[slug]; ok {
		c.retireStack(s)
	}
}

type stackRecord struct {
	Stack
	createdAt, updatedAt, readyAt, shownAt, deletedAt time.Time
	*activity
	// installations are keyed by plugin slug.
	installations              map[string]*installation
	lastAccountID, lastTokenID int
}

// An activity is what a stack is doing. It decides whether a call is served at
// all, so lagging reads share it with the present.
type activity struct {
	// occupied is set while a plugin write is in flight.
	occupied       bool
	busyUntil      time.Time
	asleep, paused bool
}

func (s *stackRecord) isLive() bool {
	return s != nil && s.deletedAt.IsZero()
}

func (s *stackRecord) snapshot() Stack {
	copied := s.Stack
	copied.Labels = maps.Clone(s.Labels)
	return copied
}

// wireLabels is never nil, since the API has {} and not null for no labels.
func (s *stackRecord) wireLabels() map[string]string {
	if s.Labels == nil {
		return map[string]string{}
	}
	return s.Labels
}

type stackIndex struct {
	// byID holds deleted stacks too.
	byID map[int]*stackRecord
	// These are keyed by current, last and former slug.
	live, deleted, renamed map[string]*stackRecord
	nextID                 int
}

func newStackIndex() stackIndex {
	return stackIndex{
		byID:    map[int]*stackRecord{},
		live:    map[string]*stackRecord{},
		deleted: map[string]*stackRecord{},
		renamed: map[string]*stackRecord{},
		nextID:  firstStackID,
	}
}

func (x *stackIndex) claimSlug(s *stackRecord) {
	x.live[s.Slug] = s
	delete(x.deleted, s.Slug)
	delete(x.renamed, s.Slug)
}

// inOrder returns the live stacks, ordered by ID.
func (x *stackIndex) inOrder() []*stackRecord {
	return slices.SortedFunc(maps.Values(x.live), func(a, b *stackRecord) int { return cmp.Compare(a.ID, b.ID) })
}

// find returns a live or deleted stack, or nil.
func (x *stackIndex) find(idOrSlug string) *stackRecord {
	if id, err := strconv.Atoi(idOrSlug); err == nil {
		return x.byID[id]
	}
	return cmp.Or(x.live[idOrSlug], x.deleted[idOrSlug], x.renamed[idOrSlug])
}

func defaultURL(slug string) string {
	return "https://" + slug + ".grafana.net"
}

func (c *Cloud) mustStack(slug string) *stackRecord {
	s, ok := c.stacks.live[slug]
	if !ok {
		panic(fmt.Sprintf("cloudsim: there is no stack %q", slug))
	}
	return s
}

// liveStack returns the stack that the call's path names.
func (c *Cloud) liveStack(in call) (*stackRecord, *apiError) {
	switch s := c.stacks.find(in.params["stack"]); {
	case s.isLive():
		return s, nil
	case c.options.Assumptions.ForeignStackIsForbidden && slices.Contains(c.foreignSlugs, in.params["stack"]):
		return nil, forbidden()
	}
	return nil, instanceNotFound()
}

func instanceNotFound() *apiError { return notFound("Instance not found") }

// unlessBusy passes on the result of a lookup, for calls that a busy stack refuses.
func (c *Cloud) unlessBusy(s *stackRecord, err *apiError) (*stackRecord, *apiError) {
	switch {
	case err != nil, !s.occupied && !c.Now().Before(s.busyUntil):
		return s, err
	case c.options.Assumptions.BusyInOtherWords:
		return nil, conflict("Another operation is already in progress")
	}
	return nil, conflict("The instance has another operation in progress")
}

func (c *Cloud) isReady(s *stackRecord) bool {
	return !c.Now().Before(s.readyAt)
}

func (c *Cloud) insertStack(spec Stack) *stackRecord {
	spec.Name = cmp.Or(spec.Name, spec.Slug)
	spec.URL = cmp.Or(spec.URL, defaultURL(spec.Slug))
	spec.Region = cmp.Or(spec.Region, defaultRegion)
	spec.Status = cmp.Or(spec.Status, statusActive)
	spec.Labels = maps.Clone(spec.Labels)
	s := &stackRecord{Stack: spec, createdAt: c.Now(), activity: &activity{}, installations: map[string]*installation{}}

	if predecessor, ok := c.stacks.deleted[s.Slug]; ok {
		if c.options.Assumptions.ReusedSlugKeepsID {
			s.ID = cmp.Or(s.ID, predecessor.ID)
		}
		if c.options.Assumptions.PluginsOutliveStack {
			s.installations = predecessor.installations
		}
		if c.options.Assumptions.AccountsOutliveStack {
			c.inheritAccounts(s, predecessor)
		}
	}
	s.ID = cmp.Or(s.ID, c.stacks.nextID)
	c.stacks.nextID = max(c.stacks.nextID, s.ID+1)
	c.stacks.byID[s.ID] = s
	c.stacks.claimSlug(s)
	return s
}

// replaceStack stores new values. An empty URL stands for the slug's default.
func (c *Cloud) replaceStack(s *stackRecord, edited Stack) {
	oldSlug := s.Slug
	edited.ID = s.ID
	edited.URL = cmp.Or(edited.URL, defaultURL(edited.Slug))
	edited.Labels = maps.Clone(edited.Labels)
	s.Stack, s.updatedAt = edited, c.Now()
	if s.Slug == oldSlug {
		return
	}
	delete(c.stacks.live, oldSlug)
	c.stacks.claimSlug(s)
	if c.options.Assumptions.OldSlugResolves {
		c.stacks.renamed[oldSlug] = s
	}
}

func (c *Cloud) retireStack(s *stackRecord) {
	s.deletedAt = c.Now()
	delete(c.stacks.live, s.Slug)
	c.stacks.deleted[s.Slug] = s
	if c.options.Assumptions.PoliciesGoWithStack {
		c.deletePoliciesConfinedTo(s)
	}
}
