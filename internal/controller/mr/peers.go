package mr

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// Peers finds the other objects of a cluster, in either scope. A kind joins when its
// controller starts, since its CRD may be activated late or never.
type Peers struct {
	kube client.Reader

	mu    sync.RWMutex
	kinds []Peer
}

// A Peer is another object. It is the cache's own, and must not be changed.
type Peer struct {
	Kind   Kind
	Object ujresource.Terraformed
	// Wake has an object of that kind read its resource directly, and soon.
	Wake func(client.Object)
}

// NewPeers returns Peers without any kind.
func NewPeers(kube client.Reader) *Peers { return &Peers{kube: kube} }

// Add takes a kind that has the Index. A nil function wakes nobody.
func (p *Peers) Add(kind Kind, wake func(client.Object)) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if wake == nil {
		wake = func(client.Object) {}
	}
	p.kinds = append(p.kinds, Peer{Kind: kind, Wake: wake})
}

// InFamily returns the other objects that have one of the entries, of the kinds that are the same thing to the API.
func (p *Peers) InFamily(ctx context.Context, self ujresource.Terraformed, entries ...string) ([]Peer, error) {
	family := descriptorOf(self).Family
	return p.Among(ctx, func(kind resources.Kind) bool { return kind.Family == family }, self, entries)
}

// Among is InFamily for any choice of kinds.
func (p *Peers) Among(ctx context.Context, isChosen func(resources.Kind) bool, self client.Object, entries []string) (found []Peer, _ error) {
	known := map[types.UID]bool{self.GetUID(): true}
	p.mu.RLock()
	kinds := p.kinds
	p.mu.RUnlock()
	for _, peer := range kinds {
		if !isChosen(resources.For(peer.Kind.Resource)) {
			continue
		}
		for _, entry := range entries {
			list := Clone(peer.Kind.List)
			if err := p.kube.List(ctx, list, client.MatchingFields{Index: entry}, client.UnsafeDisableDeepCopy); err != nil {
				return nil, fmt.Errorf("cannot list %s: %w", peer.Kind.GVK.GroupKind(), err)
			}
			for _, other := range list.GetItems() {
				if peer.Object = other.(ujresource.Terraformed); !known[other.GetUID()] {
					found, known[other.GetUID()] = append(found, peer), true
				}
			}
		}
	}
	return found, nil
}

// AwaitsHandover is true for a Secret that the garbage collector has taken from another object, which still holds its token.
func (p *Peers) AwaitsHandover(ctx context.Context, object ujresource.Terraformed, record ownership.Record, secret *corev1.Secret) (bool, error) {
	if !IsOnlyKept(secret) || record.Exists() && record.First == "" {
		return false, nil
	}
	others, err := p.InFamily(ctx, object, secretEntries(object)...)
	return slices.ContainsFunc(others, func(other Peer) bool {
		record := StoredRecord(other.Object)
		return (record.Exists() || record.Claim != nil) && record.Holds() && !IsReleased(other.Object)
	}), err
}

// KeeperKind is that of a connection Secret's second owner. Package persist says why it has one.
const KeeperKind = "CustomResourceDefinition"

// IsKeeper reports whether an owner is that second one.
func IsKeeper(owner metav1.OwnerReference) bool { return owner.Kind == KeeperKind }

// IsOnlyKept is true for a Secret whose object is being deleted in the foreground, or has orphaned it.
func IsOnlyKept(secret *corev1.Secret) bool {
	return metav1.GetControllerOf(secret) == nil && slices.ContainsFunc(secret.OwnerReferences, IsKeeper)
}

// NameFor names an object in a message to another. It does not show one tenant the name of another's object.
func NameFor(kind Kind, named, reader resource.Managed) string {
	if reader.GetNamespace() != "" && named.GetNamespace() != "" && reader.GetNamespace() != named.GetNamespace() {
		return fmt.Sprintf("An object in namespace %q", named.GetNamespace())
	}
	return fmt.Sprintf("%s %q", kind.GVK.Kind, strings.TrimPrefix(named.GetNamespace()+"/"+named.GetName(), "/"))
}
