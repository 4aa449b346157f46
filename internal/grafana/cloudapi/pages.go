package cloudapi

import (
	"context"
	"fmt"
	"net/url"
	"slices"
)

// maxPages ends a listing that never would.
const maxPages = 100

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

// findNamed compares the names itself, as the filter is not known to be exact.
func findNamed[T listed](ctx context.Context, c *Client, r route, name string) (found *T, err error) {
	r.query.Set("name", name)
	err = eachPage(ctx, c, r, func(items []T) bool {
		if i := slices.IndexFunc(items, func(item T) bool { return item.name() == name }); i >= 0 {
			found = &items[i]
		}
		return found == nil
	})
	return found, err
}

func endlessList(r route) error {
	return &Error{Call: "GET " + r.pattern, Message: fmt.Sprintf("the list has more than %d pages", maxPages), endless: true}
}
