package cloudapi

import (
	"context"
	"net/http"
	"reflect"
	"slices"
	"strconv"
	"time"

	"golang.org/x/time/rate"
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
	// catalogue is keyed by a plugin's slug and the latest version that a stack reports for it.
	catalogue *memo[Plugin]
	// realmIDs are keyed by a realm's type and slug.
	realmIDs *memo[identified]
	// pollBudget is the polls' share of the quota for policies and tokens.
	pollBudget *rate.Limiter
}

func newSharedReads(now func() time.Time) sharedReads {
	budget := rate.NewLimiter(rate.Every(time.Hour/pollsPerHour), pollBurst)
	return sharedReads{
		installations: newMemo[[]Installation](now, nil),
		policies:      newMemo[map[string]Policy](now, budget),
		tokens:        newMemo[map[string]Token](now, budget),
		catalogue:     newMemo[Plugin](now, nil),
		realmIDs:      newMemo[identified](now, nil),
		pollBudget:    budget,
	}
}

// A View answers the same reads as its Client, but from cached lists that may be
// out of date. Before writing because of what it returns, read again from the Client.
type View struct {
	client *Client
	maxAge time.Duration
}

// View returns a view of lists that are at most maxAge old. Those of policies
// and tokens can be older, once polls have spent their share of the quota.
func (c *Client) View(maxAge time.Duration) View { return View{c, maxAge} }

// notListed is the error that a direct read would give for an item that a list lacks.
func notListed(path string) error {
	return &Error{Cause: NotFound, Call: "GET " + path, Status: http.StatusNotFound, Message: "not in the list"}
}

// Installations lists a stack's plugins. The caller must not change the result.
func (v View) Installations(ctx context.Context, stack string) ([]Installation, error) {
	return v.client.shared.installations.get(stack, v.maxAge, func() ([]Installation, error) { return v.client.Installations(uncounted(ctx), stack) })
}

// Installation finds one installation in the list of its stack.
func (v View) Installation(ctx context.Context, stack, plugin string) (Installation, error) {
	all, err := v.Installations(ctx, stack)
	if err != nil {
		return Installation{}, err
	}
	if i := slices.IndexFunc(all, func(i Installation) bool { return i.Is(plugin) && i.complete() }); i >= 0 {
		return all[i], nil
	}
	return Installation{}, notListed("/instances/{}/plugins")
}

// Is reports whether this is the installation of a plugin, given by slug or ID.
func (i Installation) Is(plugin string) bool {
	return i.PluginSlug == plugin || strconv.FormatInt(i.PluginID, 10) == plugin
}

func (v View) policies(ctx context.Context, region string) (map[string]Policy, error) {
	return sharedList(ctx, v, v.client.shared.policies, "/v1/accesspolicies", region)
}

func (v View) tokens(ctx context.Context, region string) (map[string]Token, error) {
	return sharedList(ctx, v, v.client.shared.tokens, "/v1/tokens", region)
}

// Policy finds an access policy in the list of its region.
func (v View) Policy(ctx context.Context, region, id string) (Policy, error) {
	all, err := v.policies(ctx, region)
	return withID(all, err, id)
}

// Token finds a token in the list of its region. The list may leave out an
// expired token, which is then NotFound.
func (v View) Token(ctx context.Context, region, id string) (Token, error) {
	all, err := v.tokens(ctx, region)
	return withID(all, err, id)
}

// PolicyNamed returns the policy with that name, or nil if the name is free.
func (v View) PolicyNamed(ctx context.Context, region, name string) (*Policy, error) {
	all, err := v.policies(ctx, region)
	return withName(all, name), err
}

// TokenNamed returns the token with that name, or nil if there is none.
func (v View) TokenNamed(ctx context.Context, region, name string) (*Token, error) {
	all, err := v.tokens(ctx, region)
	return withName(all, name), err
}

// sharedList returns a region's policies or tokens by ID. If it has to list
// them, it charges each page to the poll budget.
func sharedList[T listed](ctx context.Context, v View, lists *memo[map[string]T], path, region string) (map[string]T, error) {
	return lists.get(region, v.maxAge, func() (map[string]T, error) {
		byID := map[string]T{}
		charge := func() { v.client.shared.pollBudget.ReserveN(v.client.config.Now(), 1) }
		err := eachPage(uncounted(ctx), v.client, at(path).in(region), func(items []T) (more bool) {
			charge()
			for _, item := range items {
				byID[item.id()] = item
			}
			return true
		})
		// A failed call is charged too, unless it was throttled or busy. Those are
		// not cached, so every poll repeats them, and would spend hours of budget.
		if err != nil && !Is(err, Throttled, Busy) {
			charge()
		}
		return byID, err
	})
}

func withID[T listed](all map[string]T, err error, id string) (T, error) {
	item, ok := all[id]
	if err == nil && (!ok || !item.complete()) {
		err = notListed("/v1")
	}
	return item, err
}

func withName[T listed](all map[string]T, name string) *T {
	for _, item := range all {
		if item.name() == name {
			return &item
		}
	}
	return nil
}

// getAndCompare reads one item directly. If the region's cached list disagrees
// with the reply, it invalidates that list.
func getAndCompare[T listed](ctx context.Context, c *Client, lists *memo[map[string]T], path, region, id string) (T, error) {
	item, err := get[T](ctx, c, at(path+"/{}", id).in(region))
	if err == nil || Is(err, NotFound) {
		lists.forgetUnless(region, func(all map[string]T) bool { return reflect.DeepEqual(all[id], item) })
	}
	return item, err
}
