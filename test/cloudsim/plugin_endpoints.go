package cloudsim

import (
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"slices"
)

// unpagedSize is the pageSize of a list that has no paging parameters.
const unpagedSize = 1_000_000

func (c *Cloud) pluginRoutes() []route {
	const all, one = "/instances/{stack}/plugins", "/instances/{stack}/plugins/{plugin}"
	return []route{
		{method: http.MethodGet, pattern: all, handle: c.listInstallations},
		{method: http.MethodPost, pattern: all, handle: c.installPlugin, exclusive: true},
		{method: http.MethodGet, pattern: one, handle: c.getInstallation},
		{method: http.MethodPost, pattern: one, handle: c.updateInstallation, exclusive: true},
		{method: http.MethodDelete, pattern: one, handle: c.uninstallPlugin, exclusive: true},
	}
}

type installationView struct {
	ID            int            `json:"id"`
	InstanceID    int            `json:"instanceId"`
	InstanceURL   string         `json:"instanceUrl"`
	InstanceSlug  string         `json:"instanceSlug,omitempty"`
	PluginID      int            `json:"pluginId"`
	PluginSlug    string         `json:"pluginSlug"`
	PluginName    string         `json:"pluginName"`
	Version       string         `json:"version"`
	LatestVersion string         `json:"latestVersion"`
	CreatedAt     string         `json:"createdAt"`
	UpdatedAt     *string        `json:"updatedAt"`
	Links         []link         `json:"links"`
	Managed       *enrolmentView `json:"managed,omitempty"`
}

type installationListView struct {
	Items     []installationView `json:"items"`
	OrderBy   string             `json:"orderBy"`
	Direction string             `json:"direction"`
	*paging
}

type paging struct {
	Total    int `json:"total"`
	Pages    int `json:"pages"`
	PageSize int `json:"pageSize"`
	Page     int `json:"page"`
}

type installationRequest struct {
	Plugin  string `json:"plugin"`
	Version string `json:"version"`
}

func (c *Cloud) viewInstallation(in call, s *stackRecord, installed *installation) installationView {
	plugin := installed.plugin
	newest := plugin.newest()
	if c.options.Assumptions.LatestVersionLags {
		newest = installed.newestAtLastWrite
	}
	v := installationView{
		ID: installed.id, InstanceID: s.ID, InstanceURL: c.spelling.url(s.URL), InstanceSlug: s.Slug,
		PluginID: plugin.id, PluginSlug: plugin.slug, PluginName: plugin.slug,
		Version: c.spelling.version(installed.version), LatestVersion: c.spelling.version(cmp.Or(newest, installed.version)),
		CreatedAt: c.spelling.timestamp(installed.createdAt), UpdatedAt: c.spelling.nullableTimestamp(installed.updatedAt),
		Managed: c.viewEnrolment(installed),
		Links:   []link{{Rel: "self", Href: fmt.Sprintf("/instances/%s/plugins/%s", s.Slug, plugin.slug)}},
	}
	if c.options.Assumptions.RepliesEchoIDs {
		v.InstanceSlug, v.PluginSlug = in.params["stack"], cmp.Or(in.params["plugin"], plugin.slug)
	}
	return v
}

func (c *Cloud) listInstallations(in call) reply {
	s, err := c.readableStack(in)
	if err != nil {
		return failure(err)
	}
	sparse := c.options.Assumptions.SparsePluginList
	list := installationListView{Items: make([]installationView, 0, len(s.installations)), OrderBy: "pluginName", Direction: "asc"}
	for _, slug := range slices.Sorted(maps.Keys(s.installations)) {
		item := c.viewInstallation(in, s, s.installations[slug])
		if sparse {
			item.InstanceSlug = ""
		}
		if c.options.Assumptions.PluginListOmitsManaged {
			item.Managed = nil
		}
		list.Items = append(list.Items, item)
	}
	if !sparse {
		list.paging = &paging{Total: len(list.Items), Pages: 1, PageSize: unpagedSize, Page: 1}
	}
	return success(list)
}

func (c *Cloud) getInstallation(in call) reply {
	s, err := c.readableStack(in)
	if err != nil {
		return failure(err)
	}
	installed, err := c.findInstallation(in, s)
	if err != nil {
		return failure(err)
	}
	return success(c.viewInstallation(in, s, installed))
}

func (c *Cloud) installPlugin(in call) reply {
	s, err := c.liveStack(in)
	if err != nil {
		return failure(err)
	}
	body, err := decodeBody[installationRequest](in)
	if err != nil {
		return failure(err)
	}
	if body.Plugin == "" {
		return failure(fieldRequired("plugin"))
	}
	plugin, err := c.catalogue.find(body.Plugin)
	if err != nil {
		return failure(err)
	}
	if s.installations[plugin.slug] != nil {
		return failure(conflict("The plugin is already installed"))
	}
	return c.writeVersion(in, s, plugin, cmp.Or(body.Version, latest))
}

func (c *Cloud) updateInstallation(in call) reply {
	s, err := c.liveStack(in)
	if err != nil {
		return failure(err)
	}
	body, err := decodeBody[installationRequest](in)
	if err != nil {
		return failure(err)
	}
	if body.Version == "" {
		return failure(fieldRequired("version"))
	}
	plugin, err := c.catalogue.find(in.params["plugin"])
	if err != nil {
		return failure(err)
	}
	if s.installations[plugin.slug] == nil && !c.options.Assumptions.UpdateInstallsMissing {
		return failure(notInstalled())
	}
	return c.writeVersion(in, s, plugin, body.Version)
}

func (c *Cloud) uninstallPlugin(in call) reply {
	s, err := c.liveStack(in)
	if err != nil {
		return failure(err)
	}
	installed, err := c.findInstallation(in, s)
	if err != nil {
		return failure(err)
	}
	c.uninstall(s, installed)
	c.markBusy(s)
	return success(c.viewInstallation(in, s, installed))
}

func (c *Cloud) writeVersion(in call, s *stackRecord, plugin *catalogueEntry, requested string) reply {
	version, err := c.resolveVersion(plugin, requested)
	if err != nil {
		return failure(err)
	}
	held := plugin.heldVersion(version)
	if held != version && s.installations[plugin.slug] != nil && c.options.Assumptions.ManagedWriteIsRefused {
		return failure(conflict("The version of this plugin is managed"))
	}
	c.markBusy(s)
	installed := c.storeInstallation(s, plugin, version)
	// The reply has the version that was asked for, and Grafana undoes it afterwards.
	defer func() { installed.version = held }()
	return success(c.viewInstallation(in, s, installed))
}

func (c *Cloud) markBusy(s *stackRecord) {
	s.busyUntil = c.Now().Add(c.options.BusyFor)
}

func (c *Cloud) readableStack(in call) (*stackRecord, *apiError) {
	if c.options.Assumptions.BusyBlocksReads {
		return c.unlessBusy(c.stackToRead(in))
	}
	return c.stackToRead(in)
}

func (c *Cloud) findInstallation(in call, s *stackRecord) (*installation, *apiError) {
	plugin, err := c.catalogue.find(in.params["plugin"])
	if err != nil {
		return nil, err
	}
	installed, ok := s.installations[plugin.slug]
	if !ok {
		return nil, notInstalled()
	}
	return installed, nil
}

func notInstalled() *apiError {
	return notFound("Plugin installation not found")
}
