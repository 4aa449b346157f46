package livecheck

import (
	"context"
	"crypto/rand"
	"fmt"
	"strings"
)

// A session is the state of one run. Probes share what is costly to make.
type session struct {
	*client
	ledger ledger
	// prefix starts every name that the run gives. It is also a valid stack slug.
	prefix string
	// stack is the throw-away stack.
	stack instance

	basePolicy    memo[policy]
	baseToken     memo[*resource]
	expiredToken  memo[*resource]
	deletedPolicy memo[policyDeletion]
	account       memo[usedAccount]
	plugin        pluginTrial
	member        memo[member]
	newStack      memo[*resource]
	readyStack    memo[*resource]
	deletedStack  memo[stackDeletion]
	successor     memo[*resource]
}

type instance struct {
	ID, OrgID                               id
	Slug, Name, Status, RegionSlug, OrgSlug string
}

func newSession(settings Settings, clock Clock) *session {
	api := newClient(settings, clock)
	return &session{client: api, ledger: ledger{api: api}, prefix: "livecheck" + strings.ToLower(rand.Text()[:12])}
}

func (s *session) name(suffix string) string { return s.prefix + "-" + suffix }

// mayDelete deletes something that does not exist, so that nothing is created
// with a token that lacks the scope to remove it.
func (s *session) mayDelete(ctx context.Context, missingPath string) error {
	_, err := s.call(ctx, deletion(missingPath))
	return err
}

// A memo keeps the outcome of a step that must happen at most once, even if it failed.
type memo[T any] struct {
	done  bool
	value T
	err   error
}

func (m *memo[T]) once(step func() (T, error)) (T, error) {
	if !m.done {
		m.value, m.err = step()
		m.done = true
	}
	return m.value, m.err
}

// unusedUUID is random, and so names nothing.
func unusedUUID() id {
	var b [16]byte
	_, _ = rand.Read(b[:]) // It is documented never to fail.
	// These bits mark version 4, in case the API checks them.
	b[6], b[8] = b[6]&0x0f|0x40, b[8]&0x3f|0x80
	return id(fmt.Sprintf("%x-%x-%x-%x-%x", b[:4], b[4:6], b[6:8], b[8:10], b[10:]))
}
