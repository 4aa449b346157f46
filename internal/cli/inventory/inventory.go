// Package inventory says which version of each plugin runs where, from the
// PluginInstallations of a cluster or a dump. It calls no API of Grafana's.
package inventory

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/kinds"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/source"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/releases"
)

// A collector gathers installations, by plugin and stack.
type collector struct {
	// namespace is empty for all objects, and plugin for all plugins.
	namespace, plugin string
	found             map[[2]string]Installation
	rollouts          rollouts
}

// Take reads the input. If a plugin is named, it leaves out the others.
func Take(ctx context.Context, in *source.Input, plugin string) (*Inventory, error) {
	c := &collector{namespace: in.Namespace(), plugin: canonicalSlug(plugin), found: map[[2]string]Installation{}, rollouts: rollouts{}}
	gaps, err := in.ReadWanted(ctx, IsInstallation, c.add)
	return c.sum(gaps), err
}

// IsInstallation is true for that kind in either scope and package.
func IsInstallation(kind schema.GroupKind) bool {
	return kind.Kind == "PluginInstallation" && kinds.Served(kind) != nil
}

func (c *collector) add(raw []byte) error {
	found, err := Read(raw)
	if namespace := found.Object.Namespace; err != nil || cmp.Or(c.namespace, namespace) != namespace || cmp.Or(c.plugin, found.Plugin) != found.Plugin {
		return err
	}
	c.rollouts.add(found)
	// Several objects can describe one installation. Stack slugs are unique across organizations.
	key := [2]string{found.Plugin, cmp.Or(found.Stack, found.Object.String())}
	if earlier, repeated := c.found[key]; !repeated || found.outranks(earlier) {
		c.found[key] = found
	}
	return nil
}

func (c *collector) sum(gaps report.Gaps) *Inventory {
	all := slices.SortedFunc(maps.Values(c.found), func(a, b Installation) int {
		return cmp.Or(strings.Compare(a.Plugin, b.Plugin), greatestFirst(a.Version, b.Version), strings.Compare(a.Stack, b.Stack), strings.Compare(a.Object.String(), b.Object.String()))
	})
	newest := map[string]string{}
	for n, i := range all {
		all[n].Ring = c.rollouts.ringOf(i)
		if newest[i.Plugin] == "" || releases.IsNewer(i.newest, newest[i.Plugin]) {
			newest[i.Plugin] = i.newest
		}
	}
	inventory := &Inventory{Rows: []Row{}, Rings: c.rollouts.rows(all), Gaps: gaps}
	for n, i := range all {
		if n == 0 || i.Plugin != all[n-1].Plugin || i.Version != all[n-1].Version {
			inventory.Rows = append(inventory.Rows, Row{Plugin: i.Plugin, Version: i.Version, Newest: newest[i.Plugin]})
		}
		inventory.Rows[len(inventory.Rows)-1].count(i)
	}
	if c.plugin != "" {
		inventory.Installations = all
	}
	return inventory
}

// greatestFirst puts what is no version last.
func greatestFirst(a, b string) int {
	ordered := func(text string) *semver.Version {
		if version, err := semver.NewVersion(text); err == nil {
			return version
		}
		return &semver.Version{}
	}
	return cmp.Or(ordered(b).Compare(ordered(a)), strings.Compare(a, b))
}
