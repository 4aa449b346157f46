package read

import (
	"context"
	"errors"
	"slices"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/manifest"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// A Candidate is an object that may be a deleted object's heir.
type Candidate struct {
	decide.Candidate
	// Peer has a copy of it as it is stored.
	mr.Peer
	// Read is the resource as its manifest and its credential show it, and Place is where that credential leads.
	Read  *Plan
	Place ownership.Place
}

// HeldKey is empty unless a deleted object is its resource's writer, or was before it came to only observe.
func (r *Reader) HeldKey(s Subject) string {
	record := s.Record
	hasWritten := record.Origin != "" || !record.Observed && !mr.May(s.Object).OnlyObserves()
	// A plugin or member that another object has made again has the same key, and must not be removed a second time.
	isRemoved := s.History.Removed.Subject == record.Name() && !r.Descriptor.Shared
	if !record.Exists() || record.First != "" || !hasWritten || mr.IsReleased(s.Object) || isRemoved {
		return ""
	}
	return record.Key
}

// Departure gathers what comes before the deletion of a resource, apart from how long that has waited. It
// judges each object that seems to name the resource, which need not have been reconciled yet. It needs no
// credential of the deleted object, since a pull request may have removed that along with it.
func (r *Reader) Departure(ctx context.Context, s Subject) (facts decide.Departure, candidates []Candidate, _ error) {
	x, self := r.inquire(s), s.Object
	facts = decide.Departure{
		Kind: r.ForDecisions(), Holds: r.HeldKey(s) != "", MayDelete: x.may.Delete, Released: mr.IsReleased(self),
		Finalizers: slices.DeleteFunc(meta.NonGCFinalizers(self), func(name string) bool { return name == managed.FinalizerName }),
	}
	if !facts.Holds {
		return facts, nil, nil
	}
	others, err := r.Peers.InFamily(ctx, self, mr.HeirEntries(self, s.Record)...)
	for _, other := range others {
		c, isCandidate := x.nominate(self, other)
		if !isCandidate || c.IsRuledOut() {
			continue
		}
		if err := x.judge(ctx, self, &c); err != nil && c.Distance == decide.OtherNamespace {
			// One tenant is not shown what is wrong with another's object.
			c.Doubt = "its own conditions say why."
		} else if err != nil {
			c.Doubt = err.Error()
		}
		facts.Candidates, candidates = append(facts.Candidates, c.Candidate), append(candidates, c)
	}
	return facts, candidates, err
}

// nominate says what the two objects alone tell.
func (x *inquiry) nominate(self ujresource.Terraformed, other mr.Peer) (_ Candidate, isCandidate bool) {
	object := other.Object
	record, name := mr.StoredRecord(object), meta.GetExternalName(object)
	hasIt := record.Exists() && (record.Key == x.Record.Key || x.Record.Outranks(record.Name()))
	hasAnother := record.Exists() && !hasIt && record.Outranks(name)
	isMinting := x.Descriptor.Token != nil && !hasIt && mr.HasClaim(object)
	if meta.WasDeleted(object) || mr.May(object).OnlyObserves() || hasAnother || isMinting || name == "" && other.Kind.Resource != x.Resource {
		return Candidate{}, false
	}
	c := Candidate{Peer: other, Candidate: decide.Candidate{
		Contender: mr.Contender(object), Distance: distance(self, object), ByExternalName: name != "" || hasIt,
		OtherSecret: x.Descriptor.HoldsCredential() && !mr.SameSecret(self, object), Elsewhere: record.Exists() && record.Differs(x.Record.Place),
	}}
	c.Object = mr.Clone(object)
	c.Object.GetObjectKind().SetGroupVersionKind(other.Kind.GVK)
	c.Name, c.Holds = mr.NameFor(other.Kind, object, self), hasIt && record.Holds()
	return c, true
}

func distance(a, b resource.Managed) decide.Distance {
	switch {
	case a.GetNamespace() == b.GetNamespace():
		return decide.Neighbour
	case a.GetNamespace() == "" || b.GetNamespace() == "":
		return decide.OtherScope
	default:
		return decide.OtherNamespace
	}
}

// judge reads the resource as the candidate would once it has inherited. An error
// leaves it in doubt, although what could be found out may still rule it out.
func (x *inquiry) judge(ctx context.Context, self ujresource.Terraformed, c *Candidate) error {
	trial := mr.Clone(c.Object)
	unresolved := Resolve(ctx, x.Kube, trial)
	unreachable := x.compareAs(ctx, self, trial, c)
	if unresolved != nil {
		// A value that a reference has yet to fill in differs from any resource, and so proves nothing.
		c.Changes = slices.DeleteFunc(c.Changes, func(change decide.Change) bool {
			return manifest.IsResolved(x.Provider.Resources[c.Kind.Resource], resources.ArgumentOf(change.Path))
		})
	}
	return errors.Join(unresolved, unreachable)
}

// compareAs returns an error if the candidate's own credential does not reach the resource.
func (x *inquiry) compareAs(ctx context.Context, self, trial ujresource.Terraformed, c *Candidate) error {
	// The candidate gets an inquiry of its own, so that its credential does not become the deleted object's.
	as := (&Reader{Options: x.Options, Model: mr.ModelOf(c.Kind, x.Provider)}).inquire(Subject{Object: trial})
	var unreachable error
	if as.Connection, unreachable = x.Connect(ctx, trial); unreachable == nil {
		unreachable = as.compare(ctx, self, x.Record, trial, c)
	}
	if unreachable == nil {
		return nil
	}
	if explained := as.Connection.Explain(unreachable); explained != nil {
		unreachable = explained
	}

	// The deleted object's own credential can still show that the manifest is about something else.
	var err error
	if as.Connection, err = x.Connect(ctx, self); err == nil {
		differences := *c
		if as.compare(ctx, self, x.Record, trial, &differences) == nil {
			c.Changes = differences.Changes
			c.Elsewhere = differences.Elsewhere
		}
	}
	return unreachable
}

// compare fills in what a read with this inquiry's credential shows of the candidate.
func (x *inquiry) compare(ctx context.Context, holder ujresource.Terraformed, record ownership.Record, trial ujresource.Terraformed, c *Candidate) (err error) {
	if c.Elsewhere = record.Differs(PlaceOf(x.Connection, "")); c.Elsewhere {
		return nil
	}
	if err := trial.SetObservation(mr.Observation(holder)); err != nil {
		return err
	}
	where := target{externalName: record.Name(), id: record.ID, stack: record.Stack}
	// A token's Secret says which token is meant, whatever name a manifest still has from before a rotation.
	_, bySecret := mr.SecretKey(trial)
	byOwnName := !record.Outranks(meta.GetExternalName(trial)) && (x.Descriptor.Token == nil || !bySecret)
	if byOwnName {
		where = target{externalName: meta.GetExternalName(trial), fresh: true}
	}
	if c.Read, err = x.plan(ctx, trial, where, 0); err != nil {
		return err
	}
	if !c.Read.Exists() && record.AwaitsRead(x.Now()) {
		return errors.New("reads may not show the new resource yet")
	}
	c.Elsewhere = !c.Read.Exists() || byOwnName && c.Read.Identity.Key != record.Key
	c.Place = PlaceOf(x.Connection, c.Read.Session.Org)
	c.Changes = c.Read.differences(x.Model)
	return nil
}
