package cloudapi

import (
	"context"
	"math/rand"
	"net/url"
	"reflect"
	"strconv"
	"time"
)

const (
	// stacksPerPage keeps a page far below MaxReplyBytes.
	stacksPerPage = 500
	// connectionsAges is how many times older than a list a stack's connections may be.
	connectionsAges = 100
	// unlistedStackAges is the same for the version of a stack that no list has.
	unlistedStackAges = 10
	// ownStacks is the only key of the memo of stacks.
	ownStacks = ""
)

type stackPage struct {
	itemList[Stack]
	Pages int `json:"pages"`
}

// stacksByName lists the organization's stacks, under both their ID and their slug.
func (c *Client) stacksByName(ctx context.Context) (map[string]*Stack, error) {
	r, byName := at("/instances"), map[string]*Stack{}
	for number := 1; number <= maxPages; number++ {
		r.query = url.Values{"includeLabels": {"true"}, "page": {strconv.Itoa(number)}, "pageSize": {strconv.Itoa(stacksPerPage)}}
		found, err := get[stackPage](ctx, c, r)
		if err != nil {
			return nil, err
		}
		if found.Pages > maxPages {
			break
		}
		for i := range found.Items {
			// A deleted stack's slug may be another's by now.
			if stack := &found.Items[i]; stack.complete() && !stack.Deleted() {
				byName[strconv.FormatInt(stack.ID, 10)], byName[stack.Slug] = stack, stack
			}
		}
		if number >= found.Pages {
			return byName, nil
		}
	}
	return nil, endlessList(r)
}

func (v View) listedStack(ctx context.Context, stack string) (*Stack, error) {
	all, err := v.client.shared.stacks.get(ctx, ownStacks, v.maxAge, v.client.stacksByName)
	return all[stack], err
}

// Stack finds a stack in the list of the organization's stacks.
func (v View) Stack(ctx context.Context, stack string) (Stack, error) {
	return traced(ctx, v, func(ctx context.Context, v View) (Stack, error) {
		listed, err := v.listedStack(ctx, stack)
		return listedOrDirect(listed, err, func() (Stack, error) { return v.client.Stack(ctx, stack) })
	})
}

// RunningVersion returns the version of a stack's Grafana, from a list that is at most maxAge old.
func (v View) RunningVersion(ctx context.Context, stack string, maxAge time.Duration) (string, error) {
	return traced(ctx, v, func(ctx context.Context, v View) (string, error) {
		v.maxAge = maxAge + v.waited
		listed, err := v.listedStack(ctx, stack)
		if listed != nil {
			return listed.RunningVersion, nil
		} else if Is(err, Throttled) {
			return "", err
		}
		// A token for plugins alone is refused here too, which must not cost a call for each poll.
		found, err := v.client.shared.stack.get(ctx, stack, unlistedStackAges*maxAge+v.waited, func(ctx context.Context) (Stack, error) { return v.client.Stack(ctx, stack) })
		if Is(err, Unavailable) {
			v.client.shared.stack.forget(stack)
		}
		return found.RunningVersion, err
	})
}

// compareStack invalidates the list of stacks if it disagrees with a direct read.
func (c *Client) compareStack(name string, found Stack) {
	c.shared.stacks.forgetUnless(ownStacks, func(all map[string]*Stack) bool {
		listed := all[name]
		if listed == nil {
			// The view reads such a stack directly.
			return true
		}
		if len(listed.Labels)+len(found.Labels) == 0 {
			found.Labels = listed.Labels
		}
		return reflect.DeepEqual(*listed, found)
	})
}

// RealmID takes a stack's ID from the list of stacks.
func (v View) RealmID(ctx context.Context, realmType, slug string) (string, error) {
	return traced(ctx, v, func(ctx context.Context, v View) (string, error) {
		var id *string
		var err error
		if realmType != orgRealm {
			var listed *Stack
			if listed, err = v.listedStack(ctx, slug); listed != nil {
				id = new(strconv.FormatInt(listed.ID, 10))
			}
		}
		return listedOrDirect(id, err, func() (string, error) { return v.client.realmID(ctx, realmType, slug, v.maxAge) })
	})
}

// ConnectionsAreDue reports whether it is time to read a stack's connections
// again, which hardly ever change. Those that the caller knows from before a
// restart are given a random age, so that they do not all fall due together.
func (v View) ConnectionsAreDue(ctx context.Context, stack string) bool {
	due, _ := traced(ctx, v, func(_ context.Context, v View) (bool, error) {
		maxAge, now := connectionsAges*(v.maxAge-v.waited), v.client.config.Now()
		readAt, known := v.client.shared.connectionsReadAt.Get(stack)
		if !known {
			v.client.shared.connectionsReadAt.Add(stack, now.Add(-time.Duration(rand.Float64()*float64(maxAge)))) //nolint:gosec // Jitter is no secret.
		}
		return known && now.Sub(readAt.(time.Time)) >= maxAge, nil
	})
	return due
}
