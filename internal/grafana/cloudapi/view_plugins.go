package cloudapi

import (
	"cmp"
	"context"
	"time"
)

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
		} else if err != nil {
			return Installation{}, err
		}
		return Installation{}, notListed("/instances/{}/plugins")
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
