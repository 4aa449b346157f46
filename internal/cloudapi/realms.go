package cloudapi

import (
	"context"
	"strconv"
	"time"
)

type identified struct {
	ID int64 `json:"id"`
}

func (i identified) complete() bool { return i.ID != 0 }

// RealmID returns the numeric ID for an organization's or a stack's slug, as
// read at most maxAge ago.
func (c *Client) RealmID(ctx context.Context, realmType, slug string, maxAge time.Duration) (string, error) {
	r := at("/instances/{}", slug)
	if realmType == "org" {
		r = at("/orgs/{}", slug)
	}
	found, err := c.shared.realmIDs.get(realmType+" "+slug, maxAge, func() (identified, error) { return get[identified](ctx, c, r) })
	return strconv.FormatInt(found.ID, 10), err
}
