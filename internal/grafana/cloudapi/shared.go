package cloudapi

import (
	"sync/atomic"
	"time"

	"k8s.io/utils/lru"
)

// sharedReads lets one list answer the polls of many objects. It belongs to one
// client, and so to one credential and endpoint. A write invalidates the list
// that it affects, or amends it.
type sharedReads struct {
	// installations are keyed by stack, and policies and tokens by region.
	installations *memo[[]Installation]
	policies      *memo[map[string]Policy]
	tokens        *memo[map[string]Token]
	stacks        *memo[map[string]*Stack]
	// stack holds those that the list lacks.
	stack *memo[Stack]
	// members are keyed by organization, and accounts by stack.
	members  *memo[[]Member]
	accounts *memo[[]Account]
	// account and accountTokens are keyed by stack and account.
	account       *memo[Account]
	accountTokens *memo[[]AccountToken]
	// searchLacksRoles is when a list of accounts last came without their roles.
	searchLacksRoles atomic.Pointer[time.Time]
	// connectionsReadAt holds a time for each stack.
	connectionsReadAt *lru.Cache
	// catalogue is keyed by a plugin's slug and the latest version that a stack reports for it.
	catalogue *memo[Plugin]
	// releases are keyed by a plugin's slug.
	releases     *memo[[]Release]
	lastReleases *lru.Cache
	// realmIDs are keyed by a realm's type and slug.
	realmIDs *memo[identified]
}

func newSharedReads(now func() time.Time) *sharedReads {
	return &sharedReads{
		stacks:            newMemo[map[string]*Stack](now),
		stack:             newMemo[Stack](now),
		releases:          newMemo[[]Release](now),
		lastReleases:      lru.New(maxMemoEntries),
		members:           newMemo[[]Member](now),
		accounts:          newMemo[[]Account](now),
		account:           newMemo[Account](now),
		accountTokens:     newMemo[[]AccountToken](now),
		connectionsReadAt: lru.New(maxMemoEntries),
		installations:     newMemo[[]Installation](now),
		policies:          newMemo[map[string]Policy](now),
		tokens:            newMemo[map[string]Token](now),
		catalogue:         newMemo[Plugin](now),
		realmIDs:          newMemo[identified](now),
	}
}
