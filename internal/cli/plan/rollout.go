package plan

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/lifecycle"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/releases"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/clients"
)

// This file gives a plugin's installation what other objects decide for it: its config's blocked releases, and its canaries.

// checkBlocks refuses a list that would hold every upgrade under a provider config.
func checkBlocks(manifest []byte) error {
	list, err := blockedIn(manifest)
	if malformed := releases.ParseBlocks(list).Malformed; len(malformed) > 0 {
		return fmt.Errorf("the annotation %s has the entry %.80q, which is not of the form plugin@1.2.3", releases.AnnotationBlocked, malformed[0])
	}
	return err
}

func blockedIn(config []byte) (string, error) {
	var stored metav1.PartialObjectMetadata
	err := json.Unmarshal(config, &stored)
	return stored.Annotations[releases.AnnotationBlocked], err
}

// blockedReleases returns the annotation of an object's provider config, once this world's files have been applied.
func (w *world) blockedReleases(ctx context.Context, object resource.Managed) string {
	ref := w.family.ConfigOf(object)
	if list, known := w.blocks[ref]; known || ref == (report.Ref{}) {
		return list
	}
	config, err := w.storedConfig(ctx, object)
	if manifest := w.files.configs[ref]; manifest != nil {
		var applyErr error
		config, applyErr = apply(manifest, config)
		err = cmp.Or(err, applyErr)
	}
	if err != nil {
		w.plan.Assumptions.Add(fmt.Sprintf("%s blocks no release but those in the files. It could not be read: %v", ref, err))
	}
	// A config that does not exist blocks nothing.
	w.blocks[ref], _ = blockedIn(config)
	return w.blocks[ref]
}

// storedConfig returns nil if the cluster has none, or there is no cluster.
func (w *world) storedConfig(ctx context.Context, object resource.Managed) ([]byte, error) {
	if w.Local {
		return nil, nil
	}
	config := clients.ConfigOf(object)
	if err := w.storedConfigs.Get(ctx, client.ObjectKeyFromObject(config), config); err != nil {
		return nil, client.IgnoreNotFound(err)
	}
	return json.Marshal(config)
}

// changesRollout reports whether a change gives an installation other blocks, or other canaries.
func changesRollout(ctx context.Context, o *object, before, after *world) bool {
	plugins := mr.PluginNames(o.stored)
	if len(plugins) == 0 {
		return false
	}
	was, is := releases.ParseBlocks(before.blockedReleases(ctx, o.before)), releases.ParseBlocks(after.blockedReleases(ctx, o.stored))
	isSame := func(a, b mr.Peer) bool { return a.Object.GetName() == b.Object.GetName() }
	return slices.ContainsFunc(plugins, func(plugin string) bool { return was.For(plugin).String() != is.For(plugin).String() }) ||
		!slices.EqualFunc(before.canaries(ctx, o.before), after.canaries(ctx, o.stored), isSame)
}

// canaries leaves out those that are being deleted.
func (w *world) canaries(ctx context.Context, object ujresource.Terraformed) []mr.Peer {
	// The store is in memory.
	selected, _, _ := w.peers.Canaries(ctx, object)
	return slices.DeleteFunc(selected, func(canary mr.Peer) bool { return meta.WasDeleted(canary.Object) })
}

// blockNote is for a create or an update that leaves a blocked release, or pins one.
func blockNote(f lifecycle.Forecast, changes []Change) string {
	blocks := releases.ParseBlocks(f.Connection.BlockedReleases)
	for _, plugin := range mr.PluginNames(f.Object) {
		if slices.ContainsFunc(changes, func(c Change) bool { return c.Field == versionField && blocks.For(plugin).Has(c.New) }) {
			return "That release is blocked, and a pin takes it all the same."
		}
	}
	if f.Decision.Upgrade.IsDue() {
		return f.Decision.Upgrade.RunsBlocked
	}
	return ""
}

// waitingSteps has a step if an upgrade is held for later, or if a block has a say.
func waitingSteps(step Step, status mr.Fields, choice releases.Choice) []Step {
	if choice.Next == "" && choice.Hold != releases.HeldByBlock && choice.Hold != releases.HeldByMalformedBlocks {
		return nil
	}
	if step.Action, step.Message = Waiting, choice.Note; choice.Next != "" {
		step.Changes = []Change{{Field: versionField, Old: mr.Show(status["version"]), New: choice.Next}}
	}
	return []Step{step}
}
