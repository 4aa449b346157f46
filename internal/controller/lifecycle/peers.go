package lifecycle

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/manifest"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/schedule"
)

// Peers knows which kinds can be rivals, in either scope. A kind joins when its
// controller starts, since its CRD may be activated late or never.
type Peers struct {
	mu       sync.RWMutex
	families map[string][]Kind
	// reconcilers are those whose controller runs in this process.
	reconcilers []*Reconciler
}

// NewPeers returns Peers without any kind.
func NewPeers() *Peers { return &Peers{families: map[string][]Kind{}} }

// Add takes a kind that has the PeerIndex.
func (p *Peers) Add(kind Kind) {
	p.mu.Lock()
	defer p.mu.Unlock()
	family := resources.For(kind.Resource).Family
	p.families[family] = append(p.families[family], kind)
}

func (p *Peers) family(name string) []Kind {
	p.mu.RLock()
	defer p.mu.RUnlock()
	return slices.Clone(p.families[name])
}

func (p *Peers) addRunning(r *Reconciler) {
	p.Add(r.kind)
	p.mu.Lock()
	defer p.mu.Unlock()
	p.reconcilers = append(p.reconcilers, r)
}

// running returns the kinds whose objects can be woken.
func (p *Peers) running() (kinds []Kind) {
	p.mu.RLock()
	defer p.mu.RUnlock()
	for _, r := range p.reconcilers {
		kinds = append(kinds, r.kind)
	}
	return kinds
}

func (p *Peers) wake(o indexedObject, why schedule.Cause) {
	p.mu.RLock()
	defer p.mu.RUnlock()
	for _, r := range p.reconcilers {
		if m, known := r.memories.Load(o.object.GetUID()); known {
			m.(*memory).cause.Raise(why)
			r.wake(m.(*memory).key, why)
		}
	}
}

// A peer is another object that may write.
type peer struct {
	ownership.Contender
	record ownership.Record
	// elsewhere is true if its credential leads to another organization or endpoint.
	elsewhere bool
}

// readRivals finds the other objects on the resource and on the claim, for rule 4.
func (x *reconciliation) readRivals(ctx context.Context, object ujresource.Terraformed, r *reading, _ time.Duration) error {
	f := &r.facts
	identity := x.record.Identity
	if f.Resource != nil {
		identity = r.current.identity
		f.Object.Holds = f.Resource.Sighting == decide.ByRecord && x.record.Holds()
	} else {
		f.Object.Holds = x.record.ID != "" && x.record.Holds()
	}
	if identity.ID != "" {
		peers, err := x.peers(ctx, object, r, byKey+identity.Key, idEntry(identity.Stack, identity.ID))
		if err != nil {
			return err
		}
		for _, p := range peers {
			if !p.elsewhere {
				f.Rivals = append(f.Rivals, p.Contender)
			} else if !p.Paused {
				f.Namesake = p.Name
			}
		}
	}
	if x.descriptor.Shared && f.Resource != nil && f.Resource.Sighting == decide.BySpec {
		// What another object's unanswered create has made was not found.
		claimants, err := x.peers(ctx, object, r, byClaim+x.descriptor.Name(r.current.session))
		f.Object.Traces.MadeByRival = slices.ContainsFunc(claimants, func(p peer) bool {
			return !p.elsewhere && p.record.Claim != nil && p.record.Claim.Made(x.sharedSettings(ctx, r))
		})
		return err
	}
	if f.Claimed == nil || f.Claimed.Holder == "" {
		return nil
	}
	return x.readClaimRivals(ctx, object, r)
}

func (x *reconciliation) readClaimRivals(ctx context.Context, object ujresource.Terraformed, r *reading) error {
	claimed := r.facts.Claimed
	holders, err := x.peers(ctx, object, r, byKey+x.keyOf(claimed.Holder, claimed.Stack), idEntry(claimed.Stack, claimed.Holder))
	if err != nil {
		return err
	}
	claimants, err := x.peers(ctx, object, r, byClaim+claimed.Name)
	for i, p := range slices.Concat(holders, claimants) {
		isHolder := i < len(holders)
		// A claim is recorded before its create is sent. Beside ours, one that is
		// only an annotation was copied, and has sent nothing.
		mayHaveMadeIt := x.record.Claim == nil
		if p.record.Claim != nil {
			mayHaveMadeIt = p.record.Claim.Made(claimed.HolderSettings)
		}
		if p.elsewhere || !isHolder && !mayHaveMadeIt {
			continue
		}
		p.Holds = isHolder
		claimed.Rivals = append(claimed.Rivals, p.Contender)
	}
	return err
}

// peers returns the other objects with one of the index entries, apart from those
// that only observe, and those that have let go of the resource.
func (x *reconciliation) peers(ctx context.Context, self ujresource.Terraformed, r *reading, entries ...string) (peers []peer, _ error) {
	here := r.facts.Evidence.Place
	if here.Org == "" && here.Credential == x.record.Credential {
		here.Org = x.record.Org
	}
	others, err := x.indexed(ctx, self, entries...)
	for _, found := range others {
		other, may := found.object, x.permissionsOf(found.object)
		if may.onlyObserves() || isReleased(other) || string(other.GetUID()) == self.GetAnnotations()[manifest.AnnotationInherited] && meta.WasDeleted(other) {
			continue
		}
		p := peer{Contender: contender(other, may), record: storedRecord(other)}
		p.Name, p.Holds = describePeer(found.kind, other, self), p.record.Holds()
		// Without a record, only the same provider config shows that it looks in the same place.
		p.elsewhere = p.record.Differs(here) || p.record.Endpoint == "" && providerConfigOf(other) != providerConfigOf(self)
		peers = append(peers, p)
	}
	return peers, err
}

func contender(object resource.Managed, may permissions) ownership.Contender {
	return ownership.Contender{
		UID: string(object.GetUID()), Created: object.GetCreationTimestamp().Time,
		Deleting: meta.WasDeleted(object), Paused: meta.IsPaused(object) || may.paused,
	}
}

// describePeer does not show one tenant the name of another's object.
func describePeer(kind Kind, other, self resource.Managed) string {
	if self.GetNamespace() != "" && other.GetNamespace() != "" && self.GetNamespace() != other.GetNamespace() {
		return fmt.Sprintf("An object in namespace %q", other.GetNamespace())
	}
	return fmt.Sprintf("%s %q", kind.GVK.Kind, strings.TrimPrefix(other.GetNamespace()+"/"+other.GetName(), "/"))
}

func providerConfigOf(object resource.Managed) string {
	switch object := object.(type) {
	case resource.TypedProviderConfigReferencer:
		if ref := object.GetProviderConfigReference(); ref != nil && ref.Kind == "ProviderConfig" {
			return object.(resource.Managed).GetNamespace() + "/" + ref.Name
		} else if ref != nil {
			return ref.Kind + " " + ref.Name
		}
	case resource.ProviderConfigReferencer:
		if ref := object.GetProviderConfigReference(); ref != nil {
			return ref.Name
		}
	}
	return ""
}
