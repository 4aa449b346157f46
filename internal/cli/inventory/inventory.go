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
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/source"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/releases"
)

// Take reads the input. If a plugin is named, it leaves out the others.
func Take(ctx context.Context, in *source.Input, plugin string) (*Inventory, error) {
	plugin = canonicalSlug(plugin)
	byPlace, rings := map[[2]string]Installation{}, rollouts{}
	gaps, err := in.ReadWanted(ctx, IsInstallation, func(raw []byte) error {
		found, err := Read(raw)
		if namespace := found.Object.Namespace; err != nil || cmp.Or(in.Namespace(), namespace) != namespace || cmp.Or(plugin, found.Plugin) != found.Plugin {
			return err
		}
		rings.add(found)
		// Several objects can describe one installation. Stack slugs are unique across organizations.
		place := [2]string{found.Plugin, cmp.Or(found.Stack, found.Object.String())}
		if earlier, repeated := byPlace[place]; !repeated || found.outranks(earlier) {
			byPlace[place] = found
		}
		return nil
	})
	all := slices.SortedFunc(maps.Values(byPlace), func(a, b Installation) int {
		return cmp.Or(strings.Compare(a.Plugin, b.Plugin), greatestFirst(a.Version, b.Version), strings.Compare(a.Stack, b.Stack), strings.Compare(a.Object.String(), b.Object.String()))
	})
	for n, i := range all {
		all[n].Ring = rings.ringOf(i)
	}
	inventory := &Inventory{Rows: rowsOf(all), Rings: rings.rows(all), Gaps: gaps}
	if plugin != "" {
		inventory.Installations = all
	}
	return inventory, err
}

// IsInstallation is true for that kind in either scope and package.
func IsInstallation(kind schema.GroupKind) bool {
	return kind.Kind == "PluginInstallation" && kinds.Served(kind) != nil
}

// rowsOf takes installations in the order of their plugins and versions.
func rowsOf(all []Installation) []Row {
	newest, rows := map[string]string{}, []Row{}
	for _, i := range all {
		if newest[i.Plugin] == "" || releases.IsNewer(i.newest, newest[i.Plugin]) {
			newest[i.Plugin] = i.newest
		}
	}
	for n, i := range all {
		if n == 0 || i.Plugin != all[n-1].Plugin || i.Version != all[n-1].Version {
			rows = append(rows, Row{Plugin: i.Plugin, Version: i.Version, Newest: newest[i.Plugin]})
		}
		rows[len(rows)-1].count(i)
	}
	return rows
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
