package cloudsim

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

// An IssuedToken belongs to an access policy or to a service account.
type IssuedToken struct {
	// ID is a UUID, or for a service account's token an integer. Parent is the
	// policy's UUID, or "<stackSlug>:<accountID>".
	ID, Parent, Name, DisplayName, Secret string
	// ExpiresAt is zero for a token that never expires.
	CreatedAt, ExpiresAt time.Time
}

// AddToken issues a token out of band, unchecked, and returns it with its
// defaults. Parent and Name are needed. AddToken panics if there is no such
// parent.
func (c *Cloud) AddToken(spec IssuedToken) IssuedToken {
	c.lockForChange()
	defer c.mu.Unlock()
	stack, account, ofAccount := strings.Cut(spec.Parent, ":")
	if !ofAccount {
		return c.issuePolicyToken(c.mustPolicy(spec.Parent), spec).snapshot()
	}
	return c.issueAccountToken(c.mustAccount(stack, account), spec).snapshot()
}

// Tokens returns the tokens that were not deleted, expired ones included, in
// order of creation.
func (c *Cloud) Tokens() []IssuedToken {
	c.mu.Lock()
	defer c.mu.Unlock()
	kept := where(c.tokens, func(t *tokenRecord) bool { return t.account == nil || t.account.isLive() })
	return snapshots(kept, (*tokenRecord).snapshot)
}

// RemoveToken deletes a token out of band, if it exists.
func (c *Cloud) RemoveToken(parent, id string) {
	c.lockForChange()
	defer c.mu.Unlock()
	c.tokens = slices.DeleteFunc(c.tokens, func(t *tokenRecord) bool { return t.ID == id && t.snapshot().Parent == parent })
}

// Works says whether a secret is that of a token that is neither deleted nor
// expired, whose parent is alive, and whose TokenActivationDelay has passed.
func (c *Cloud) Works(secret string) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.workingToken(secret) != nil
}

func (c *Cloud) workingToken(secret string) *tokenRecord {
	return first(c.tokens, func(t *tokenRecord) bool {
		return t.Secret == secret && !c.hasExpired(t) && t.hasLiveParent() && c.isActivated(t)
	})
}

// A tokenRecord has either a policy or an account.
type tokenRecord struct {
	IssuedToken
	serial
	policy    *policyRecord
	account   *accountRecord
	updatedAt time.Time
}

// snapshot derives Parent, because a stack's slug can change.
func (t *tokenRecord) snapshot() IssuedToken {
	copied := t.IssuedToken
	if t.account != nil {
		copied.Parent = fmt.Sprintf("%s:%d", t.account.stack.Slug, t.account.ID)
	} else {
		copied.Parent = t.policy.ID
	}
	return copied
}

func (t *tokenRecord) hasLiveParent() bool {
	if t.account != nil {
		return t.account.isLive()
	}
	return !t.policy.deleted
}

func (c *Cloud) isActivated(t *tokenRecord) bool {
	delay := c.options.TokenActivationDelay
	return delay == 0 || t.policy == nil || c.Now().Sub(t.CreatedAt) >= delay
}

func (c *Cloud) hasExpired(t *tokenRecord) bool {
	return !t.ExpiresAt.IsZero() && !c.Now().Before(t.ExpiresAt)
}

func (c *Cloud) issuePolicyToken(p *policyRecord, spec IssuedToken) *tokenRecord {
	t := c.insertToken(spec, "glc_", time.Millisecond)
	t.policy = p
	t.ID = cmp.Or(t.ID, serialUUID(tokenUUIDPrefix, t.position()))
	t.DisplayName = cmp.Or(t.DisplayName, t.Name)
	return t
}

func (c *Cloud) issueAccountToken(a *accountRecord, spec IssuedToken) *tokenRecord {
	id, err := strconv.Atoi(cmp.Or(spec.ID, strconv.Itoa(a.stack.lastTokenID+1)))
	if err != nil {
		panic(fmt.Sprintf("cloudsim: service account token ID %q is not an integer", spec.ID))
	}
	a.stack.lastTokenID = max(a.stack.lastTokenID, id)
	t := c.insertToken(spec, "glsa_", time.Second)
	t.account, t.ID = a, strconv.Itoa(id)
	return t
}

// insertToken keeps the time of creation no more precisely than replies do.
func (c *Cloud) insertToken(spec IssuedToken, secretPrefix string, precision time.Duration) *tokenRecord {
	// A token from a recording keeps its serial, so that no later one gets its ID or its secret.
	_, digits, _ := strings.Cut(spec.Secret, "simulated_")
	recorded, _ := strconv.Atoi(digits)
	c.lastTokenSerial = max(c.lastTokenSerial+1, recorded)
	spec.Secret = cmp.Or(spec.Secret, fmt.Sprintf("%ssimulated_%08d", secretPrefix, c.lastTokenSerial))
	if spec.CreatedAt.IsZero() {
		spec.CreatedAt = c.Now().UTC().Truncate(precision)
	}
	t := &tokenRecord{IssuedToken: spec, serial: serial(c.lastTokenSerial), updatedAt: spec.CreatedAt}
	c.tokens = append(c.tokens, t)
	return t
}
