package lifecycle

import (
	"context"

	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/releases"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/clients"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/limits"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// This file wakes the installations of a plugin for what happens to other objects.

// BlocksChanged takes a provider config. Whatever runs a release that it now blocks goes ahead of all polls.
func (r *Reconciler) BlocksChanged(ctx context.Context, before, after client.Object) {
	was, is := before.GetAnnotations()[releases.AnnotationBlocked], after.GetAnnotations()[releases.AnnotationBlocked]
	if was == is || r.reader.Descriptor.Family != resources.PluginFamily {
		return
	}
	list := mr.Clone(r.reader.List)
	// An installation that cannot be listed finds out at its next poll.
	_ = r.reader.Kube.List(ctx, list, client.InNamespace(after.GetNamespace()), client.UnsafeDisableDeepCopy)
	old, blocks := releases.ParseBlocks(was), releases.ParseBlocks(is)
	for _, installation := range list.GetItems() {
		if !clients.Uses(installation, after) {
			continue
		}
		for _, plugin := range mr.PluginNames(installation.(ujresource.Terraformed)) {
			switch version := mr.StoredRecord(installation).Versions.Present; {
			case blocks.For(plugin).Has(version) && !old.For(plugin).Has(version):
				r.queue.Wake(requestFor(installation), limits.Changed)
			case blocks.For(plugin).String() != old.For(plugin).String():
				r.queue.Wake(requestFor(installation), limits.Timely)
			}
		}
	}
}

// wakeFollowers takes an object before and after any change. Those that select either look again, which takes no call.
func (r *Reconciler) wakeFollowers(versions ...resource.Managed) {
	if r.reader.Descriptor.Family != resources.PluginFamily {
		return
	}
	for _, version := range versions {
		canary := version.(ujresource.Terraformed)
		// Whoever is missed comes back by itself, only later.
		followers, _ := r.reader.Peers.InFamily(context.Background(), canary, mr.FollowerEntries(canary)...)
		member := mr.AsMember(canary)
		for _, follower := range followers {
			if member.IsSelectedBy(mr.AsMember(follower.Object).Follows) {
				r.queue.Wake(requestFor(follower.Object), limits.Timely)
			}
		}
	}
}
