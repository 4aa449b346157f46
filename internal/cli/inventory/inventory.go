// Package inventory says which version of each plugin runs where, from the
// PluginInstallations of a cluster or a dump. It calls no API of Grafana's.
package inventory

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/Masterminds/semver/v3"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/providergrafanacloud/provider-grafana-cloud/config/patch"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/kinds"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/source"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/authorship"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/releases"
)

// These stand in for an installed version.
const (
	notInstalled = "none"
	// The released provider stores the word latest, which hides the version.
	unknownVersion = "unknown"
)

// A State says who decides an installation's version. Each installation has exactly one.
type State string

// The states.
const (
	Pinned   State = "pinned"
	Floating State = "floating"
	// Waiting is a floating installation with an upgrade ahead of it.
	Waiting State = "waiting"
	Managed State = "managed"
)

// An Installation is one plugin on one stack.
type Installation struct {
	Plugin        string     `json:"plugin"`
	Stack         string     `json:"stack"`
	Version       string     `json:"version"`
	State         State      `json:"state"`
	NextVersion   string     `json:"nextVersion,omitempty"`
	NextUpgradeAt string     `json:"nextUpgradeAt,omitempty"`
	HeldBy        string     `json:"heldBy,omitempty"`
	Object        report.Ref `json:"object"`

	newest string
	// since puts the oldest of several objects first, which is the one that writes.
	since int64
}

// A collector gathers installations, by plugin and stack.
type collector struct {
	// namespace is empty for all objects, and plugin for all plugins.
	namespace, plugin string
	found             map[[2]string]Installation
}

// Take reads the input. If a plugin is named, it leaves out the others.
func Take(ctx context.Context, in *source.Input, plugin string) (*Inventory, error) {
	c := &collector{namespace: in.Namespace(), plugin: canonicalSlug(plugin), found: map[[2]string]Installation{}}
	gaps, err := in.Read(ctx, source.Sink{Wants: isInstallation, Add: c.add})
	return c.sum(gaps), err
}

func isInstallation(kind schema.GroupKind) bool {
	return kind.Kind == "PluginInstallation" && kinds.Served(kind) != nil
}

type arguments struct{ Slug, StackSlug, Version string }

type stored struct {
	Metadata metav1.ObjectMeta
	Spec     struct{ ForProvider, InitProvider arguments }
	Status   struct {
		AtProvider struct {
			arguments
			LatestVersion, VersionManagedBy, NextVersion, NextUpgradeAt, UpgradeHeldBy string
		}
	}
}

// add takes one object, and passes over any other kind.
func (c *collector) add(raw []byte) error {
	var head metav1.TypeMeta
	if json.Unmarshal(raw, &head) != nil || !isInstallation(head.GroupVersionKind().GroupKind()) {
		return nil //nolint:nilerr // Any other kind may have any shape.
	}
	var o stored
	if err := json.Unmarshal(raw, &o); err != nil {
		return fmt.Errorf("cannot read the PluginInstallation %q: %w", o.Metadata.Name, err)
	}
	found := o.installation()
	found.Object = report.Ref{Group: head.GroupVersionKind().Group, Kind: head.Kind, Namespace: o.Metadata.Namespace, Name: o.Metadata.Name}
	if cmp.Or(c.namespace, o.Metadata.Namespace) != o.Metadata.Namespace || cmp.Or(c.plugin, found.Plugin) != found.Plugin {
		return nil
	}
	// Several objects can describe one installation. Stack slugs are unique across organizations.
	key := [2]string{found.Plugin, cmp.Or(found.Stack, found.Object.String())}
	if earlier, repeated := c.found[key]; !repeated || found.outranks(earlier) {
		c.found[key] = found
	}
	return nil
}

func (i Installation) outranks(other Installation) bool {
	if (i.Version == notInstalled) != (other.Version == notInstalled) {
		return other.Version == notInstalled
	}
	return i.since < other.since
}

func canonicalSlug(typed string) string { return strings.ToLower(strings.TrimSpace(typed)) }

func (o stored) installation() Installation {
	spec, initial, status := o.Spec.ForProvider, o.Spec.InitProvider, o.Status.AtProvider
	if authorship.Of(&o.Metadata).Copied("version") {
		spec.Version = ""
	}
	i := Installation{
		Plugin:  canonicalSlug(cmp.Or(status.Slug, spec.Slug, initial.Slug)),
		Stack:   canonicalSlug(cmp.Or(status.StackSlug, spec.StackSlug, initial.StackSlug)),
		Version: patch.CanonicalVersion(status.Version), State: Floating,
		NextVersion: status.NextVersion, NextUpgradeAt: status.NextUpgradeAt, HeldBy: status.UpgradeHeldBy,
		newest: status.LatestVersion, since: o.Metadata.CreationTimestamp.Unix(),
	}
	if status.Version == "" {
		i.Version = notInstalled
	} else if i.Version == "latest" {
		i.Version = unknownVersion
	}
	switch {
	case status.NextVersion != "":
		i.State = Waiting
	case status.VersionManagedBy == "Grafana":
		i.State = Managed
	case patch.CanonicalVersion(cmp.Or(spec.Version, initial.Version)) != "latest":
		i.State = Pinned
	}
	return i
}

func (c *collector) sum(gaps []string) *Inventory {
	all := slices.SortedFunc(maps.Values(c.found), func(a, b Installation) int {
		return cmp.Or(strings.Compare(a.Plugin, b.Plugin), greatestFirst(a.Version, b.Version), strings.Compare(a.Stack, b.Stack), strings.Compare(a.Object.String(), b.Object.String()))
	})
	newest := map[string]string{}
	for _, i := range all {
		if newest[i.Plugin] == "" || releases.IsNewer(i.newest, newest[i.Plugin]) {
			newest[i.Plugin] = i.newest
		}
	}
	inventory := &Inventory{Rows: []Row{}, Gaps: append([]string{}, gaps...)}
	for n, i := range all {
		if n == 0 || i.Plugin != all[n-1].Plugin || i.Version != all[n-1].Version {
			inventory.Rows = append(inventory.Rows, Row{Plugin: i.Plugin, Version: i.Version, Newest: newest[i.Plugin]})
		}
		inventory.Rows[len(inventory.Rows)-1].count(i.State)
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

// An Inventory is the result of one run. Its JSON form is the output of "-o json".
type Inventory struct {
	Rows []Row `json:"plugins"`
	// Installations are given only if a plugin was named.
	Installations []Installation `json:"installations,omitempty"`
	// Gaps are the input that could not be read.
	Gaps []string `json:"gaps"`
}

// A Row is one installed version of one plugin. Its four states add up to Stacks.
type Row struct {
	Plugin  string `json:"plugin"`
	Version string `json:"version"`
	// Newest is empty if no object has recorded it.
	Newest   string `json:"newest"`
	Stacks   int    `json:"stacks"`
	Pinned   int    `json:"pinned"`
	Floating int    `json:"floating"`
	Waiting  int    `json:"waiting"`
	Managed  int    `json:"managed"`
}

func (r *Row) count(state State) {
	r.Stacks++
	*map[State]*int{Pinned: &r.Pinned, Floating: &r.Floating, Waiting: &r.Waiting, Managed: &r.Managed}[state]++
}

// ExitStatus says whether the inventory is complete. Nothing in it is a finding.
func (v *Inventory) ExitStatus() int {
	if len(v.Gaps) > 0 {
		return report.CouldNotTell
	}
	return report.NothingFound
}

// Print implements report.Result.
func (v *Inventory) Print(p *report.Page) {
	if len(v.Rows) == 0 {
		p.Line("No plugin installation was found.")
	}
	report.Table(p, "", v.Rows, []string{"PLUGIN", "VERSION", "STACKS", "NEWEST", "PINNED", "FLOATING", "WAITING", "MANAGED"}, func(r Row) []string {
		return []string{r.Plugin, r.Version, strconv.Itoa(r.Stacks), r.Newest, strconv.Itoa(r.Pinned), strconv.Itoa(r.Floating), strconv.Itoa(r.Waiting), strconv.Itoa(r.Managed)}
	})
	report.Table(p, "", v.Installations, []string{"STACK", "VERSION", "STATE", "NEXT", "AT", "HELD BY", "OBJECT"}, func(i Installation) []string {
		return []string{i.Stack, i.Version, string(i.State), i.NextVersion, i.NextUpgradeAt, i.HeldBy, i.Object.String()}
	})
	p.Gaps(v.Gaps)
}
