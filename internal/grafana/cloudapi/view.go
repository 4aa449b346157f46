package cloudapi

import (
	"context"
	"errors"
	"net/http"
	"reflect"
	"slices"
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

// A View answers the same reads as its Client, but from cached lists that may be
// out of date. Before writing because of what it returns, read again from the
// Client. The caller must not change what it returns.
type View struct {
	client *Client
	// maxAge includes waited.
	maxAge, waited time.Duration
	trace          *Trace
}

// View returns a view of lists that are at most maxAge old. Those of policies
// and tokens can be older, while the quota is short.
func (c *Client) View(maxAge time.Duration) View { return View{client: c, maxAge: maxAge} }

// After returns the view for a poll that has waited for its turn. Ages count
// from when the poll fell due. Otherwise a fleet that has outgrown its budget
// would find every list too old, and need ever more calls.
func (v View) After(waited time.Duration) View {
	v.maxAge, v.waited = v.maxAge+waited, waited
	return v
}

// Recording returns a view that adds each of its answers to the trace, if that is not nil.
func (v View) Recording(trace *Trace) View {
	v.trace = trace
	return v
}

// A Trace holds the questions that a view was asked, and its answers.
type Trace struct {
	answersTheSame []func(context.Context, View) bool
}

// Replay asks the view the same questions, and reports whether every answer is the same.
func (t *Trace) Replay(ctx context.Context, v View) bool {
	return !slices.ContainsFunc(t.answersTheSame, func(isTheSame func(context.Context, View) bool) bool { return !isTheSame(ctx, v) })
}

// traced answers a question, and records both.
func traced[T any](ctx context.Context, v View, question func(context.Context, View) (T, error)) (T, error) {
	answer, err := question(ctx, v.Recording(nil))
	if v.trace != nil {
		v.trace.answersTheSame = append(v.trace.answersTheSame, func(ctx context.Context, later View) bool {
			again, errAgain := question(ctx, later)
			return reflect.DeepEqual(errAgain, err) && reflect.DeepEqual(again, answer)
		})
	}
	return answer, err
}

// notListed is the error that a direct read would give for an item that a list lacks.
func notListed(path string) error {
	return &Error{Cause: NotFound, Call: "GET " + path, Status: http.StatusNotFound, Message: "not in the list"}
}

// listedOrDirect returns the item if a list had it. Otherwise it reads directly,
// because the token may lack the list's scope, or the list may know the item by
// another name. It does not after a failure that the direct read would share.
func listedOrDirect[T any](listed *T, listErr error, direct func() (T, error)) (none T, _ error) {
	if listed != nil {
		return *listed, nil
	}
	failure, failed := errors.AsType[*Error](listErr)
	if !failed || failure.endless || IsForbidden(failure) || Is(failure, NotFound, Invalid, Unexpected) {
		return direct()
	}
	return none, listErr
}

// find returns the first item that matches, or nil.
func find[T any](items []T, matches func(T) bool) *T {
	for i := range items {
		if matches(items[i]) {
			return &items[i]
		}
	}
	return nil
}
