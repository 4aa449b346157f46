package cloudsim

import (
	"maps"
	"net/http"
	"slices"
	"time"
)

const defaultRegion = "us"

type region struct {
	cluster string
	// awsRegion is empty outside AWS, where there is no private connectivity.
	awsRegion            string
	lacksFleetManagement bool
}

// regions are simulated, and only their slugs follow the real ones closely.
var regions = map[string]region{
	"us":                  {cluster: "prod-us-central-0", awsRegion: "us-east-2"},
	"eu":                  {cluster: "prod-eu-west-0", awsRegion: "eu-west-1"},
	"au":                  {cluster: "prod-au-southeast-0", awsRegion: "ap-southeast-2"},
	"prod-us-east-0":      {cluster: "prod-us-east-0", awsRegion: "us-east-2"},
	"prod-us-west-0":      {cluster: "prod-us-west-0", awsRegion: "us-west-2"},
	"prod-eu-west-2":      {cluster: "prod-eu-west-2", awsRegion: "eu-central-1"},
	"prod-ap-southeast-1": {cluster: "prod-ap-southeast-1", awsRegion: "ap-southeast-1"},
	"us-azure":            {cluster: "prod-us-central-7", lacksFleetManagement: true},
}

// regionOf also serves a region that only AddStack or EditStack would accept.
func regionOf(s *stackRecord) region {
	if r, ok := regions[s.Region]; ok {
		return r
	}
	return region{cluster: s.Region}
}

func (r region) host(service string) string {
	return service + "-" + r.cluster + ".grafana.net"
}

func (r region) url(service string) string {
	return "https://" + r.host(service)
}

type regionView struct {
	ID          int     `json:"id"`
	Slug        string  `json:"slug"`
	Name        string  `json:"name"`
	PublicName  string  `json:"publicName"`
	Description string  `json:"description"`
	Provider    string  `json:"provider"`
	Status      string  `json:"status"`
	Visibility  string  `json:"visibility"`
	SortOrder   int     `json:"sortOrder"`
	CreatedAt   string  `json:"createdAt"`
	UpdatedAt   *string `json:"updatedAt"`
}

func (c *Cloud) regionRoutes() []route {
	return []route{{method: http.MethodGet, pattern: "/stack-regions", handle: c.listRegions}}
}

func (c *Cloud) listRegions(call) reply {
	var items []regionView
	for i, slug := range slices.Sorted(maps.Keys(regions)) {
		items = append(items, regionView{
			ID: i + 1, Slug: slug, Name: slug, PublicName: slug, Provider: "aws", Status: statusActive, Visibility: "public", CreatedAt: c.spelling.timestamp(time.Unix(0, 0)),
		})
	}
	return success(struct {
		Items     []regionView `json:"items"`
		OrderBy   string       `json:"orderBy"`
		Direction string       `json:"direction"`
		paging
	}{items, "slug", "asc", paging{Total: len(items), Pages: 1, PageSize: unpagedSize, Page: 1}})
}
