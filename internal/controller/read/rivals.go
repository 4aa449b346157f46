package read

import (
	"context"
	"slices"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/manifest"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
)

// A peer is another object that may write.
type peer struct {
	ownership.Contender
	record ownership.Record
	// elsewhere is true if its credential leads to another organization or endpoint.
	elsewhere bool
}

// readRivals finds the other objects on the resource and on the claim, for rule 4.
func (x *inquiry) readRivals(ctx context.Context, object ujresource.Terraformed, r *Reading) error {
	f := &r.Facts
	identity := x.Record.Identity
	if f.Resource != nil {
		identity = r.Current.Identity
		f.Object.Holds = f.Resource.Sighting == decide.ByRecord && x.Record.Holds()
	} else {
		f.Object.Holds = x.Record.ID != "" && x.Record.Holds()
	}
	if identity.ID != "" {
		peers, err := x.peers(ctx, object, r, mr.ByKey+identity.Key, mr.IDEntry(identity.Stack, identity.ID))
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
	if x.Descriptor.Shared && f.Resource != nil && f.Resource.Sighting == decide.BySpec {
		// What another object's unanswered create has made was not found.
		claimants, err := x.peers(ctx, object, r, mr.ByClaim+x.Descriptor.Name(r.Current.Session))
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

func (x *inquiry) readClaimRivals(ctx context.Context, object ujresource.Terraformed, r *Reading) error {
	claimed := r.Facts.Claimed
	holders, err := x.peers(ctx, object, r, mr.ByKey+x.KeyOf(claimed.Holder, claimed.Stack), mr.IDEntry(claimed.Stack, claimed.Holder))
	if err != nil {
		return err
	}
	claimants, err := x.peers(ctx, object, r, mr.ByClaim+claimed.Name)
	for i, p := range slices.Concat(holders, claimants) {
		isHolder := i < len(holders)
		// A claim is recorded before its create is sent. Beside ours, one that is
		// only an annotation was copied, and has sent nothing.
		mayHaveMadeIt := x.Record.Claim == nil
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
func (x *inquiry) peers(ctx context.Context, self ujresource.Terraformed, r *Reading, entries ...string) (peers []peer, _ error) {
	here := r.Facts.Evidence.Place
	if here.Org == "" && here.Credential == x.Record.Credential {
		here.Org = x.Record.Org
	}
	others, err := x.Peers.InFamily(ctx, self, entries...)
	for _, found := range others {
		other := found.Object
		if mr.May(other).OnlyObserves() || mr.IsReleased(other) || string(other.GetUID()) == self.GetAnnotations()[manifest.AnnotationInherited] && meta.WasDeleted(other) {
			continue
		}
		p := peer{Contender: mr.Contender(other), record: mr.StoredRecord(other)}
		p.Name, p.Holds = mr.NameFor(found.Kind, other, self), p.record.Holds()
		// Without a record, only the same provider config shows that it looks in the same place.
		p.elsewhere = p.record.Differs(here) || p.record.Endpoint == "" && providerConfigOf(other) != providerConfigOf(self)
		peers = append(peers, p)
	}
	return peers, err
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
