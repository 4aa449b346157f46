package cloudsim

import (
	"net/http"
	"slices"
	"strconv"
)

const firstPluginID = 501

// PluginID returns the numeric ID of a plugin that was given to Publish or
// SetPlugin, and 0 for any other.
func (c *Cloud) PluginID(plugin string) int {
	c.mu.Lock()
	defer c.mu.Unlock()
	if entry, ok := c.catalogue.bySlug[plugin]; ok {
		return entry.id
	}
	return 0
}

// A catalogueEntry has no releases if it is installed but was never published.
type catalogueEntry struct {
	id         int
	slug       string
	releases   []Release
	management Management
}

func (e *catalogueEntry) newest() string {
	if len(e.releases) == 0 {
		return ""
	}
	return e.releases[len(e.releases)-1].Version
}

type catalogue struct {
	bySlug map[string]*catalogueEntry
	byID   map[int]*catalogueEntry
}

func newCatalogue() catalogue {
	return catalogue{bySlug: map[string]*catalogueEntry{}, byID: map[int]*catalogueEntry{}}
}

func (k catalogue) ensure(slug string) *catalogueEntry {
	entry, ok := k.bySlug[slug]
	if !ok {
		entry = &catalogueEntry{id: firstPluginID + len(k.byID), slug: slug}
		k.bySlug[slug], k.byID[entry.id] = entry, entry
	}
	return entry
}

func (k catalogue) find(slugOrID string) (*catalogueEntry, *apiError) {
	entry := k.bySlug[slugOrID]
	if id, err := strconv.Atoi(slugOrID); err == nil {
		entry = k.byID[id]
	}
	if entry == nil {
		return nil, pluginNotFound()
	}
	return entry, nil
}

func pluginNotFound() *apiError {
	return notFound("Plugin not found")
}

// resolveVersion turns a requested version into a published one.
func (c *Cloud) resolveVersion(entry *catalogueEntry, requested string) (string, *apiError) {
	switch {
	case len(entry.releases) == 0:
		return "", pluginNotFound()
	case requested == latest:
		return entry.newest(), nil
	case slices.ContainsFunc(entry.releases, func(r Release) bool { return r.Version == requested }):
		return requested, nil
	case c.options.Assumptions.UnknownVersionIsInvalidArgument:
		return "", invalidArgument("Invalid version: " + requested)
	}
	return "", notFound("Plugin version not found")
}

func (c *Cloud) catalogueRoutes() []route {
	public := !c.options.Assumptions.CatalogueNeedsToken
	return []route{
		{method: http.MethodGet, pattern: "/plugins/{plugin}", handle: c.getCatalogueEntry, public: public},
		{method: http.MethodGet, pattern: "/plugins/{plugin}/versions", handle: c.listReleases, public: public},
	}
}

type catalogueView struct {
	ID      int            `json:"id"`
	Slug    string         `json:"slug"`
	Name    string         `json:"name"`
	Status  string         `json:"status"`
	Version string         `json:"version"`
	Managed managementView `json:"managed"`
}

func (c *Cloud) getCatalogueEntry(in call) reply {
	entry, err := c.catalogue.find(in.params["plugin"])
	if err != nil {
		return failure(err)
	}
	version, err := c.resolveVersion(entry, latest)
	if err != nil {
		return failure(err)
	}
	strategy := entry.management.Strategy
	return success(catalogueView{
		ID: entry.id, Slug: entry.slug, Name: entry.slug, Status: statusActive, Version: c.spelling.version(version),
		Managed: managementView{Enabled: strategy != "", Strategy: strategy},
	})
}
