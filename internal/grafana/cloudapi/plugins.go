package cloudapi

import (
	"cmp"
	"context"
	"strconv"
	"time"
)

// An Installation is a plugin on a stack.
type Installation struct {
	StackID       int64     `json:"instanceId"`
	StackSlug     string    `json:"instanceSlug"`
	PluginID      int64     `json:"pluginId"`
	PluginSlug    string    `json:"pluginSlug"`
	Version       string    `json:"version"`
	LatestVersion string    `json:"latestVersion"`
	Managed       Enrolment `json:"managed"`
}

func (i Installation) complete() bool { return i.PluginSlug != "" && i.Version != "" }

// An Enrolment says whether Grafana manages an installation's version. A list may leave it out.
type Enrolment struct {
	Enrolled      bool   `json:"enrolled"`
	Strategy      string `json:"strategy"`
	TargetVersion string `json:"targetVersion"`
}

// A Plugin is an entry of the catalogue.
type Plugin struct {
	Slug string `json:"slug"`
	// Version is the newest release.
	Version string `json:"version"`
	// Managed says whether Grafana manages the version of new installations.
	Managed struct {
		Enabled  bool   `json:"enabled"`
		Strategy string `json:"strategy"`
	} `json:"managed"`
}

func (p Plugin) complete() bool { return p.Version != "" }

// Plugin reads the catalogue.
func (c *Client) Plugin(ctx context.Context, plugin string) (Plugin, error) {
	return get[Plugin](ctx, c, at("/plugins/{}", plugin))
}

// A Release is one version of a plugin.
type Release struct {
	Version           string `json:"version"`
	CreatedAt         string `json:"createdAt"`
	GrafanaDependency string `json:"grafanaDependency"`
	Status            string `json:"status"`
}

type releaseList struct {
	Items []Release `json:"items"`
}

// A plugin that is in the catalogue has a release.
func (l releaseList) complete() bool { return len(l.Items) > 0 }

// Is reports whether this is the installation of a plugin, given by slug or ID.
func (i Installation) Is(plugin string) bool {
	return i.PluginSlug == plugin || isID(plugin, i.PluginID)
}

// isID reports whether a name is that numeric ID.
func isID(name string, id int64) bool {
	return name != "" && name[0] <= '9' && name == strconv.FormatInt(id, 10)
}

// Installation reads one installation. Stack and plugin are slugs or IDs.
func (c *Client) Installation(ctx context.Context, stack, plugin string) (Installation, error) {
	found, err := get[Installation](ctx, c, at("/instances/{}/plugins/{}", stack, plugin))
	if err == nil || Is(err, NotFound) {
		c.shared.installations.forgetUnless(stack, func(all []Installation) bool {
			listed := find(all, func(i Installation) bool { return i.Is(plugin) })
			return listed == nil && err != nil || listed != nil && listed.Version == found.Version && listed.LatestVersion == found.LatestVersion &&
				(listed.Managed == found.Managed || listed.Managed == Enrolment{})
		})
	}
	return found, err
}

// Installations lists a stack's plugins. Their StackSlug may be empty.
func (c *Client) Installations(ctx context.Context, stack string) ([]Installation, error) {
	found, err := get[itemList[Installation]](ctx, c, at("/instances/{}/plugins", stack))
	return found.Items, err
}

type pluginChange struct {
	Plugin  string `json:"plugin,omitempty"`
	Version string `json:"version"`
}

// A StackName names a stack in a write.
type StackName struct {
	// Slug is the name under which the stack's plugins are read and locked.
	Slug string
	// ID, if it is known, keeps the write from reaching another stack that has taken the slug.
	ID string
}

// Address is what a call's path has.
func (n StackName) Address() string { return cmp.Or(n.ID, n.Slug) }

// Install installs a version of a plugin, or "latest".
func (c *Client) Install(ctx context.Context, stack StackName, plugin, version string) (Installation, error) {
	return c.changePlugin(ctx, stack, at("/instances/{}/plugins", stack.Address()), pluginChange{Plugin: plugin, Version: version})
}

// SetVersion upgrades or downgrades an installation in place.
func (c *Client) SetVersion(ctx context.Context, stack StackName, plugin, version string) (Installation, error) {
	return c.changePlugin(ctx, stack, at("/instances/{}/plugins/{}", stack.Address(), plugin), pluginChange{Version: version})
}

// A stack does one plugin operation at a time.
func (c *Client) changePlugin(ctx context.Context, stack StackName, r route, change pluginChange) (Installation, error) {
	changed, err := post[Installation](ctx, c, r.withLock(stack.Slug), change)
	// Other objects may know the stack by its other name. A refused write changed
	// nothing, but a conflict can mean that somebody else has installed the plugin.
	if err == nil || Is(err, Unavailable, Intercepted, Conflict) {
		c.shared.installations.forget(stack.Slug, stack.ID, changed.StackSlug, strconv.FormatInt(changed.StackID, 10))
	}
	return changed, err
}

// Uninstall removes a plugin from a stack.
func (c *Client) Uninstall(ctx context.Context, stack StackName, plugin string) error {
	defer c.shared.installations.forget(stack.Slug, stack.ID)
	return remove(ctx, c, at("/instances/{}/plugins/{}", stack.Address(), plugin).withLock(stack.Slug))
}

// Installations lists a stack's plugins.
func (v View) Installations(ctx context.Context, stack string) ([]Installation, error) {
	return traced(ctx, v, func(ctx context.Context, v View) ([]Installation, error) {
		return v.client.shared.installations.get(ctx, stack, v.maxAge, func(ctx context.Context) ([]Installation, error) {
			return v.client.Installations(ctx, stack)
		})
	})
}

// Installation finds one installation in the list of its stack.
func (v View) Installation(ctx context.Context, stack, plugin string) (Installation, error) {
	return traced(ctx, v, func(ctx context.Context, v View) (Installation, error) {
		all, err := v.Installations(ctx, stack)
		if listed := find(all, func(i Installation) bool { return i.Is(plugin) && i.complete() }); listed != nil {
			return *listed, nil
		}
		return Installation{}, cmp.Or(err, notListed("/instances/{}/plugins"))
	})
}

// NewestRelease returns the catalogue's newest version of an installed plugin,
// at most maxAge old. An installation's LatestVersion is only assumed to follow
// the catalogue, so it serves as a sign of change and as the fallback. The only
// error is a wait.
func (v View) NewestRelease(ctx context.Context, installed Installation, maxAge time.Duration) (string, error) {
	plugin, reported := installed.PluginSlug, installed.LatestVersion
	return traced(ctx, v, func(ctx context.Context, v View) (string, error) {
		entry, err := v.client.shared.catalogue.get(ctx, plugin+" "+reported, maxAge, func(ctx context.Context) (Plugin, error) {
			return v.client.Plugin(ctx, plugin)
		})
		if Is(err, Throttled) {
			return "", err
		}
		return cmp.Or(entry.Version, reported), nil
	})
}

// Plugin returns an entry of the catalogue, at most maxAge old.
func (v View) Plugin(ctx context.Context, plugin string, maxAge time.Duration) (Plugin, error) {
	return v.client.shared.catalogue.get(ctx, plugin, maxAge+v.waited, func(ctx context.Context) (Plugin, error) { return v.client.Plugin(ctx, plugin) })
}

// Releases lists a plugin's releases, in no known order, at most maxAge old. The
// endpoint is undocumented. With a failure comes the last list that was read, if any.
func (v View) Releases(ctx context.Context, plugin string, maxAge time.Duration) ([]Release, error) {
	return traced(ctx, v, func(ctx context.Context, v View) ([]Release, error) {
		shared := v.client.shared
		return shared.releases.get(ctx, plugin, maxAge+v.waited, func(ctx context.Context) ([]Release, error) {
			found, err := get[releaseList](ctx, v.client, at("/plugins/{}/versions", plugin))
			if err == nil {
				shared.lastReleases.Add(plugin, found.Items)
			}
			last, _ := shared.lastReleases.Get(plugin)
			releases, _ := last.([]Release)
			return releases, err
		})
	})
}
