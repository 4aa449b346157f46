package cloudapi

import (
	"context"
	"net/url"
	"strconv"
	"time"
)

type identified struct {
	ID int64 `json:"id"`
}

func (i identified) complete() bool { return i.ID != 0 }

const orgRealm = "org"

// RealmID returns the numeric ID for an organization's or a stack's slug.
func (c *Client) RealmID(ctx context.Context, realmType, slug string) (string, error) {
	return c.realmID(ctx, realmType, slug, 0)
}

func (c *Client) realmID(ctx context.Context, realmType, slug string, maxAge time.Duration) (string, error) {
	r := at("/instances/{}", slug)
	if realmType == orgRealm {
		r = at("/orgs/{}", slug)
	}
	found, err := c.shared.realmIDs.get(ctx, realmType+" "+slug, maxAge, func(ctx context.Context) (identified, error) { return get[identified](ctx, c, r) })
	return strconv.FormatInt(found.ID, 10), err
}

type stackOwner struct {
	OrgID int64 `json:"orgId"`
}

// OrgOfStacks returns the credential's organization as read at most maxAge
// ago, or "" if it has no stack. The API has no call that names it directly.
func (c *Client) OrgOfStacks(ctx context.Context, maxAge time.Duration) (string, error) {
	if c.config.Service != GrafanaCom {
		return "", nil
	}
	org, err := c.shared.realmIDs.get(ctx, "own org", maxAge, func(ctx context.Context) (identified, error) {
		r := at("/instances")
		r.query = url.Values{"pageSize": {"1"}}
		found, err := get[itemList[stackOwner]](ctx, c, r)
		if err != nil || len(found.Items) == 0 {
			return identified{}, err
		}
		return identified{found.Items[0].OrgID}, nil
	})
	if org.ID == 0 {
		return "", err
	}
	return strconv.FormatInt(org.ID, 10), nil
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
