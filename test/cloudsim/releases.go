package cloudsim

import (
	"cmp"
	"slices"
	"time"
)

// A Release is one version of a plugin.
type Release struct {
	Version string
	// CreatedAt defaults to the present.
	CreatedAt time.Time
	// GrafanaDependency is the range of Grafana versions that the release supports. It defaults to all.
	GrafanaDependency string
	Deprecated        bool
}

// Publish adds a release to the catalogue. The last one published is the
// newest, whatever its number.
func (c *Cloud) Publish(plugin, version string) { c.PublishRelease(plugin, Release{Version: version}) }

// PublishRelease is Publish for a release that has more than a version.
func (c *Cloud) PublishRelease(plugin string, release Release) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if release.CreatedAt.IsZero() {
		release.CreatedAt = c.Now()
	}
	entry := c.catalogue.ensure(plugin)
	entry.releases = append(entry.releases, release)
}

func (r Release) status() string {
	if r.Deprecated {
		return "deprecated"
	}
	return statusActive
}

type releaseView struct {
	Version           string `json:"version"`
	CreatedAt         string `json:"createdAt"`
	UpdatedAt         string `json:"updatedAt"`
	GrafanaDependency string `json:"grafanaDependency"`
	IsCompatible      bool   `json:"isCompatible"`
	AngularDetected   bool   `json:"angularDetected"`
	Status            string `json:"status"`
}

func (c *Cloud) listReleases(in call) reply {
	entry, err := c.catalogue.find(in.params["plugin"])
	if err != nil {
		return failure(err)
	}
	var list struct {
		Items []releaseView `json:"items,omitempty"`
	}
	for _, r := range entry.releases {
		created := c.spelling.timestamp(r.CreatedAt)
		list.Items = append(list.Items, releaseView{
			Version: c.spelling.version(r.Version), CreatedAt: created, UpdatedAt: created,
			GrafanaDependency: cmp.Or(r.GrafanaDependency, ">=0.0.0"), IsCompatible: true, Status: r.status(),
		})
	}
	if !c.options.Assumptions.ReleasesAreOldestFirst {
		slices.Reverse(list.Items)
	}
	return success(list)
}
