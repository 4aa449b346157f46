package mr

import (
	"context"
	"slices"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/releases"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// This file is what one installation of a plugin shows to the others.

// TypeBlockedRelease is true while an installation runs a blocked release. Unlike a field of the status, it is kept under Grafana's CRDs too.
const TypeBlockedRelease xpv2.ConditionType = "BlockedRelease"

// Its reasons say whether the provider is about to move the installation.
const (
	ReasonLeaving xpv2.ConditionReason = "Leaving"
	ReasonStaying xpv2.ConditionReason = "Staying"
)

// MarkBlockedRelease sets that condition, or removes it.
func MarkBlockedRelease(object resource.Managed, choice releases.Choice) {
	if conditions := Conditions(object); choice.RunsBlocked == "" {
		*conditions = slices.DeleteFunc(*conditions, func(c xpv2.Condition) bool { return c.Type == TypeBlockedRelease })
		return
	}
	reason := ReasonStaying
	if choice.IsDue() {
		reason = ReasonLeaving
	}
	object.SetConditions(xpv2.Condition{Type: TypeBlockedRelease, Status: corev1.ConditionTrue, Reason: reason, Message: choice.RunsBlocked, LastTransitionTime: metav1.Now()})
}

// AsMember avoids JSON, since each follower asks it of every installation of its plugin.
func AsMember(object client.Object) releases.Member {
	member := releases.Member{Labels: object.GetLabels(), Follows: map[string]string{}}
	for _, part := range []string{"InitProvider", "ForProvider"} {
		if after := Spec(object).FieldByName(part).FieldByName("UpgradeAfter"); after.IsValid() && !after.IsNil() {
			for key, value := range after.Elem().FieldByName("MatchLabels").Interface().(map[string]*string) {
				member.Follows[key] = ptr.Deref(value, "")
			}
		}
	}
	return member
}

// AsCanary goes by the record, so that the clock survives a restart.
func AsCanary(object resource.Managed) releases.Canary {
	return releases.Canary{
		Name: object.GetName(), History: StoredRecord(object).Versions,
		Healthy: HasSyncedItsSpec(object) && IsTrue(object, xpv2.TypeReady) && !meta.WasDeleted(object) && !IsTrue(object, TypeBlockedRelease),
	}
}

// Canaries returns the installations that the object selects, by name.
func (p *Peers) Canaries(ctx context.Context, object ujresource.Terraformed) (selected []Peer, isCircular bool, _ error) {
	self := AsMember(object)
	if len(self.Follows) == 0 {
		return nil, false, nil
	}
	siblings, err := p.InFamily(ctx, object, siblingEntries(object)...)
	if err != nil {
		return nil, false, err
	}
	rings := releases.Rings{Members: []releases.Member{self}}
	for _, sibling := range siblings {
		member := AsMember(sibling.Object)
		rings.Members = append(rings.Members, member)
		if member.IsSelectedBy(self.Follows) {
			selected = append(selected, sibling)
		}
	}
	slices.SortFunc(selected, func(a, b Peer) int { return strings.Compare(a.Object.GetName(), b.Object.GetName()) })
	return selected, rings.Of(self.Follows) == 0, nil
}

// PluginNames returns the slug and the ID by which an installation knows its plugin. Other kinds have none.
func PluginNames(object ujresource.Terraformed) []string {
	kind := descriptorOf(object)
	if kind.Family != resources.PluginFamily {
		return nil
	}
	return slices.Compact(slices.Concat(kind.Names(Parameters(object)), kind.Names(Observation(object))))
}

// siblingEntries find the installations of the same plugin in the same namespace, or among the cluster-scoped ones.
func siblingEntries(object ujresource.Terraformed) []string {
	return prefixed(byPlugin+object.GetNamespace()+"/", PluginNames(object))
}

// FollowerEntries find those of them that have canaries.
func FollowerEntries(object ujresource.Terraformed) []string {
	return prefixed(byFollower, siblingEntries(object))
}

func rolloutEntries(object ujresource.Terraformed) []string {
	entries := siblingEntries(object)
	if len(entries) > 0 && len(AsMember(object).Follows) > 0 {
		return append(entries, prefixed(byFollower, entries)...)
	}
	return entries
}
