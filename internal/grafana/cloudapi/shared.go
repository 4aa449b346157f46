package cloudapi

import (
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
	"k8s.io/utils/lru"
)

// The API allows 600 calls an hour about policies and tokens. With their steady
// rate and their burst together, polls use at most 400 of them in any hour.
// That leaves the rest for edits and rotations.
const (
	pollsPerHour = 300
	pollBurst    = 100
)

// sharedReads lets one list answer the polls of many objects. It belongs to one
// client, and so to one credential and endpoint. A write invalidates the list
// that it affects.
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
	// pollBudget is the polls' share of the quota for policies and tokens.
	pollBudget *rate.Limiter
}

func newSharedReads(now func() time.Time) *sharedReads {
	budget := rate.NewLimiter(rate.Every(time.Hour/pollsPerHour), pollBurst)
	return &sharedReads{
		stacks:            newMemo[map[string]*Stack](now, nil),
		stack:             newMemo[Stack](now, nil),
		releases:          newMemo[[]Release](now, nil),
		lastReleases:      lru.New(maxMemoEntries),
		members:           newMemo[[]Member](now, nil),
		accounts:          newMemo[[]Account](now, nil),
		account:           newMemo[Account](now, nil),
		accountTokens:     newMemo[[]AccountToken](now, nil),
		connectionsReadAt: lru.New(maxMemoEntries),
		installations:     newMemo[[]Installation](now, nil),
		policies:          newMemo[map[string]Policy](now, budget),
		tokens:            newMemo[map[string]Token](now, budget),
		catalogue:         newMemo[Plugin](now, nil),
		realmIDs:          newMemo[identified](now, nil),
		pollBudget:        budget,
	}
}
