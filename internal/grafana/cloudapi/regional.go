package cloudapi

import (
	"context"
	"maps"
	"net/url"
)

// This file lists a region's policies or tokens, which the API treats alike.

// listed is a policy or a token.
type listed interface {
	reply
	id() string
	name() string
}

type page[T listed] struct {
	itemList[T]
	Metadata struct {
		Pagination struct {
			NextPage string `json:"nextPage"`
		} `json:"pagination"`
	} `json:"metadata"`
}

func eachPage[T listed](ctx context.Context, c *Client, r route, visit func([]T) (more bool)) error {
	for range maxPages {
		found, err := get[page[T]](ctx, c, r)
		if err != nil || !visit(found.Items) {
			return err
		}
		// The link lacks the region, so only its cursor is used.
		next, err := url.Parse(found.Metadata.Pagination.NextPage)
		if err != nil {
			return &Error{Call: "GET " + r.pattern, Message: "the link to the next page is malformed"}
		}
		if next.Query().Get("pageCursor") == "" {
			return nil
		}
		r.query.Set("pageCursor", next.Query().Get("pageCursor"))
	}
	return endlessList(r)
}

func allPages[T listed](ctx context.Context, c *Client, r route) (all []T, err error) {
	err = eachPage(ctx, c, r, func(items []T) (more bool) {
		all = append(all, items...)
		return true
	})
	return all, err
}

// findNamed compares the names itself, as the filter is not known to be exact.
func findNamed[T listed](ctx context.Context, c *Client, r route, name string) (found *T, err error) {
	r.query.Set("name", name)
	err = eachPage(ctx, c, r, func(items []T) bool {
		found = find(items, func(item T) bool { return item.name() == name })
		return found == nil
	})
	return found, err
}

// sharedList returns a region's policies or tokens by ID.
func sharedList[T listed](ctx context.Context, v View, lists *memo[map[string]T], path, region string) (map[string]T, error) {
	return lists.get(ctx, region, v.maxAge, func(ctx context.Context) (map[string]T, error) {
		byID := map[string]T{}
		items, err := allPages[T](ctx, v.client, at(path).in(region))
		for _, item := range items {
			byID[item.id()] = item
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

// amendList brings a region's list up to date with the answer to a call about one item, since these lists
// are too dear to read again. A create amends nothing: a new item must be seen by a read before it counts as there.
func amendList[T listed](lists *memo[map[string]T], region, id string, item T, err error) {
	if err != nil && !Is(err, NotFound) {
		return
	}
	lists.amend(region, func(all map[string]T) map[string]T {
		all = maps.Clone(all)
		if all[id] = item; !item.complete() {
			delete(all, id)
		}
		return all
	})
}
