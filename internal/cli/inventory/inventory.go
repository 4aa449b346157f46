// Package inventory says which version of each plugin runs where, from the
// PluginInstallations of a cluster or a dump. It calls no API of Grafana's.
package inventory

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/providergrafanacloud/provider-grafana-cloud/config/patch"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/authorship"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/releases"
)

// Groups are the API groups of the released provider and of the side-by-side package, in both scopes.
var Groups = []string{"cloud.grafana.crossplane.io", "cloud.grafana.m.crossplane.io", "cloud.grafanacloud.crossplane.io", "cloud.grafanacloud.m.crossplane.io"}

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

// A Collector gathers installations. It is a source.Sink.
type Collector struct {
	// Namespace is empty for all objects, and Plugin for all plugins.
	Namespace, Plugin string

	found map[[2]string]Installation
	gaps  []string
}

// Wants reports whether the kind is PluginInstallation.
func (*Collector) Wants(kind schema.GroupKind) bool {
	return kind.Kind == "PluginInstallation" && slices.Contains(Groups, kind.Group)
}

// Gap records something that could not be read.
func (c *Collector) Gap(what string) { c.gaps = append(c.gaps, what) }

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

// Add takes one object, and passes over any other kind.
func (c *Collector) Add(raw []byte) error {
	var head metav1.TypeMeta
	if json.Unmarshal(raw, &head) != nil || !c.Wants(head.GroupVersionKind().GroupKind()) {
		return nil //nolint:nilerr // Any other kind may have any shape.
	}
	var o stored
	if err := json.Unmarshal(raw, &o); err != nil {
		return fmt.Errorf("cannot read the PluginInstallation %q: %w", o.Metadata.Name, err)
	}
	found := o.installation()
	found.Object = report.Ref{Group: head.GroupVersionKind().Group, Kind: head.Kind, Namespace: o.Metadata.Namespace, Name: o.Metadata.Name}
	if cmp.Or(c.Namespace, o.Metadata.Namespace) != o.Metadata.Namespace || cmp.Or(canonicalSlug(c.Plugin), found.Plugin) != found.Plugin {
		return nil
	}
	if c.found == nil {
		c.found = map[[2]string]Installation{}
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

// Inventory sums up what has been added.
func (c *Collector) Inventory() *Inventory {
	all := slices.SortedFunc(maps.Values(c.found), func(a, b Installation) int {
		return cmp.Or(strings.Compare(a.Plugin, b.Plugin), greatestFirst(a.Version, b.Version), strings.Compare(a.Stack, b.Stack), strings.Compare(a.Object.String(), b.Object.String()))
	})
	newest := map[string]string{}
	for _, i := range all {
		if newest[i.Plugin] == "" || releases.IsNewer(i.newest, newest[i.Plugin]) {
			newest[i.Plugin] = i.newest
		}
	}
	inventory := &Inventory{Rows: []Row{}, Gaps: append([]string{}, c.gaps...)}
	for n, i := range all {
		if n == 0 || i.Plugin != all[n-1].Plugin || i.Version != all[n-1].Version {
			inventory.Rows = append(inventory.Rows, Row{Plugin: i.Plugin, Version: i.Version, Newest: newest[i.Plugin]})
		}
		inventory.Rows[len(inventory.Rows)-1].count(i.State)
	}
	if c.Plugin != "" {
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
