package inventory

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/config/patch"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/authorship"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/releases"
)

// These stand in for an installed version.
const (
	notInstalled = "none"
	// UnknownVersion is shown where the released provider has stored the word latest.
	UnknownVersion = "unknown"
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
	Plugin           string `json:"plugin"`
	Stack            string `json:"stack"`
	Version          string `json:"version"`
	State            State  `json:"state"`
	NextVersion      string `json:"nextVersion,omitempty"`
	NextUpgradeAt    string `json:"nextUpgradeAt,omitempty"`
	HeldBy           string `json:"heldBy,omitempty"`
	Note             string `json:"note,omitempty"`
	PreviousVersion  string `json:"previousVersion,omitempty"`
	VersionChangedAt string `json:"versionChangedAt,omitempty"`
	RunsBlocked      bool   `json:"runsBlocked,omitempty"`
	// Ring is 1 for an installation without canaries, and 0 if its selection is circular.
	Ring   int        `json:"ring"`
	Object report.Ref `json:"object"`

	// Decider is the State that it would have if no upgrade were ahead of it.
	Decider State `json:"-"`
	member  releases.Member

	newest string
	// since puts the oldest of several objects first, which is the one that writes.
	since int64
}

type arguments struct {
	Slug, StackSlug, Version string
	UpgradeAfter             struct{ MatchLabels map[string]string }
}

type stored struct {
	metav1.TypeMeta
	Metadata metav1.ObjectMeta
	Spec     struct{ ForProvider, InitProvider arguments }
	Status   struct {
		Conditions []struct{ Type, Status, Reason, Message string }
		AtProvider struct {
			arguments
			LatestVersion, VersionManagedBy, NextVersion, NextUpgradeAt, UpgradeHeldBy, UpgradeNote, PreviousVersion, VersionChangedAt string
		}
	}
}

func (i Installation) outranks(other Installation) bool {
	if (i.Version == notInstalled) != (other.Version == notInstalled) {
		return other.Version == notInstalled
	}
	return i.since < other.since
}

func canonicalSlug(typed string) string { return strings.ToLower(strings.TrimSpace(typed)) }

// Read takes a PluginInstallation as JSON. It cannot know the ring.
func Read(raw []byte) (Installation, error) {
	var o stored
	if err := json.Unmarshal(raw, &o); err != nil {
		return Installation{}, fmt.Errorf("cannot read the PluginInstallation %q: %w", o.Metadata.Name, err)
	}
	spec, initial, status := o.Spec.ForProvider, o.Spec.InitProvider, o.Status.AtProvider
	if authorship.Of(&o.Metadata).Copied("version") {
		spec.Version = ""
	}
	i := Installation{
		Plugin:  canonicalSlug(cmp.Or(status.Slug, spec.Slug, initial.Slug)),
		Stack:   canonicalSlug(cmp.Or(status.StackSlug, spec.StackSlug, initial.StackSlug)),
		Version: patch.CanonicalVersion(status.Version), Decider: Floating,
		Note: status.UpgradeNote, PreviousVersion: status.PreviousVersion, VersionChangedAt: status.VersionChangedAt,
		Object:      report.Ref{Group: o.GroupVersionKind().Group, Kind: o.Kind, Namespace: o.Metadata.Namespace, Name: o.Metadata.Name},
		member:      releases.Member{Labels: o.Metadata.Labels, Follows: map[string]string{}},
		NextVersion: status.NextVersion, NextUpgradeAt: status.NextUpgradeAt, HeldBy: status.UpgradeHeldBy,
		newest: status.LatestVersion, since: o.Metadata.CreationTimestamp.Unix(),
	}
	if status.Version == "" {
		i.Version = notInstalled
	} else if i.Version == "latest" {
		i.Version = UnknownVersion
	}
	maps.Copy(i.member.Follows, initial.UpgradeAfter.MatchLabels)
	maps.Copy(i.member.Follows, spec.UpgradeAfter.MatchLabels)
	for _, c := range o.Status.Conditions {
		i.RunsBlocked = i.RunsBlocked || c.Type == string(mr.TypeBlockedRelease) && c.Status == "True"
		if c.Type == string(blocked.ConditionType) && c.Status == "True" && c.Reason == string(blocked.NoRelease) {
			// There is no status before the first install.
			i.Note = c.Message
		}
	}
	if status.VersionManagedBy == "Grafana" {
		i.Decider = Managed
	} else if patch.CanonicalVersion(cmp.Or(spec.Version, initial.Version)) != "latest" {
		i.Decider = Pinned
	}
	if i.State = i.Decider; status.NextVersion != "" {
		i.State = Waiting
	}
	return i, nil
}
