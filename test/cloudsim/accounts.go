package cloudsim

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
)

// An Account is a service account in the Grafana of the stack with slug Stack.
// Its ID is unique only within that stack.
type Account struct {
	ID                int
	Stack, Name, Role string
	Disabled          bool
}

// AddAccount adds a service account out of band, unchecked, and returns it
// with its defaults. Stack and Name are needed. AddAccount panics if there is
// no such stack, or if the ID is in use.
func (c *Cloud) AddAccount(spec Account) Account {
	c.lockForChange()
	defer c.mu.Unlock()
	s := c.mustStack(spec.Stack)
	if c.accountByID(s, strconv.Itoa(spec.ID)) != nil {
		panic(fmt.Sprintf("cloudsim: service account ID %d is in use on stack %q", spec.ID, spec.Stack))
	}
	return c.insertAccount(s, spec).snapshot()
}

// Accounts returns the service accounts of all live stacks, in order of creation.
func (c *Cloud) Accounts() []Account {
	c.mu.Lock()
	defer c.mu.Unlock()
	return snapshots(where(c.accounts, (*accountRecord).isLive), (*accountRecord).snapshot)
}

// EditAccount changes a service account out of band; ID and Stack cannot
// change. edit must not call the Cloud. EditAccount panics if there is no such
// account.
func (c *Cloud) EditAccount(stack string, id int, edit func(*Account)) {
	c.lockForChange()
	defer c.mu.Unlock()
	a := c.mustAccount(stack, strconv.Itoa(id))
	edited := a.snapshot()
	edit(&edited)
	edited.ID = id
	a.Account = edited
}

// RemoveAccount deletes a service account and its tokens out of band, if it exists.
func (c *Cloud) RemoveAccount(stack string, id int) {
	c.lockForChange()
	defer c.mu.Unlock()
	if a := c.accountByID(c.stacks.live[stack], strconv.Itoa(id)); a != nil {
		c.retireAccount(a)
	}
}

type accountRecord struct {
	Account
	stack            *stackRecord
	refusesNextToken bool
}

func (a *accountRecord) isLive() bool { return a.stack.isLive() }

// snapshot derives Stack, because a slug can change.
func (a *accountRecord) snapshot() Account {
	copied := a.Account
	copied.Stack = a.stack.Slug
	return copied
}

func (c *Cloud) accountByID(s *stackRecord, id string) *accountRecord {
	return first(c.accounts, func(a *accountRecord) bool { return a.stack == s && strconv.Itoa(a.ID) == id })
}

func (c *Cloud) mustAccount(stack, id string) *accountRecord {
	a := c.accountByID(c.mustStack(stack), id)
	if a == nil {
		panic(fmt.Sprintf("cloudsim: stack %q has no service account %s", stack, id))
	}
	return a
}

func (c *Cloud) insertAccount(s *stackRecord, spec Account) *accountRecord {
	spec.ID = cmp.Or(spec.ID, s.lastAccountID+1)
	spec.Role = cmp.Or(spec.Role, defaultRole)
	s.lastAccountID = max(s.lastAccountID, spec.ID)
	a := &accountRecord{Account: spec, stack: s}
	c.accounts = append(c.accounts, a)
	return a
}

func (c *Cloud) retireAccount(a *accountRecord) {
	c.accounts = without(c.accounts, a)
	c.tokens = slices.DeleteFunc(c.tokens, func(t *tokenRecord) bool { return t.account == a })
}

func (c *Cloud) inheritAccounts(heir, predecessor *stackRecord) {
	heir.lastAccountID, heir.lastTokenID = predecessor.lastAccountID, predecessor.lastTokenID
	for _, a := range c.accounts {
		if a.stack == predecessor {
			a.stack = heir
		}
	}
}
