package lifecycle

import (
	"context"
	"errors"
	"slices"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/manifest"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// A candidate is an object that may be a deleted object's heir.
type candidate struct {
	decide.Candidate
	kind Kind
	// object is a copy of it as it is stored.
	object ujresource.Terraformed
	// read is the resource as its manifest and its credential show it, and place is where that credential leads.
	read  *plan
	place ownership.Place
}

// readCandidates judges each object that seems to name the resource. It need not have been reconciled yet.
func (x *reconciliation) readCandidates(ctx context.Context, self ujresource.Terraformed) (candidates []candidate, _ error) {
	others, err := x.indexed(ctx, self, heirEntries(self, x.record)...)
	if err != nil {
		return nil, err
	}
	for _, other := range others {
		c, isCandidate := x.nominate(self, other)
		if !isCandidate || c.IsRuledOut() {
			continue
		}
		if err := x.judge(ctx, self, &c); x.turn.Deferred {
			return nil, errDeferred
		} else if err != nil {
			c.Doubt = x.wordDoubt(err, self, c.object)
		}
		candidates = append(candidates, c)
	}
	return candidates, nil
}

// nominate says what the two objects alone tell.
func (x *reconciliation) nominate(self ujresource.Terraformed, other indexedObject) (_ candidate, isCandidate bool) {
	object, may := other.object, x.permissionsOf(other.object)
	record, name := storedRecord(object), meta.GetExternalName(object)
	hasIt := record.Exists() && (record.Key == x.record.Key || x.record.Outranks(record.Name()))
	hasAnother := record.Exists() && !hasIt && record.Outranks(name)
	isMinting := x.descriptor.Token != nil && !hasIt && hasClaim(object)
	if meta.WasDeleted(object) || may.onlyObserves() || hasAnother || isMinting || name == "" && other.kind.Resource != x.kind.Resource {
		return candidate{}, false
	}

	c := candidate{kind: other.kind, object: object.DeepCopyObject().(ujresource.Terraformed), Candidate: decide.Candidate{
		Contender: contender(object, may), Distance: distance(self, object), ByExternalName: name != "" || hasIt,
		OtherSecret: x.descriptor.Token != nil && !sameSecret(self, object), Elsewhere: record.Exists() && record.Differs(x.record.Place),
	}}
	c.object.GetObjectKind().SetGroupVersionKind(other.kind.GVK)
	c.Name, c.Holds = describePeer(other.kind, object, self), hasIt && record.Holds()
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
func (x *reconciliation) judge(ctx context.Context, self ujresource.Terraformed, c *candidate) error {
	trial := c.object.DeepCopyObject().(ujresource.Terraformed)
	unresolved := resolveInMemory(ctx, x.manager.GetClient(), trial)
	unreachable := x.compareAs(ctx, self, trial, c)
	if unresolved != nil {
		// A value that a reference has yet to fill in differs from any resource, and so proves nothing.
		c.Changes = slices.DeleteFunc(c.Changes, func(change decide.Change) bool {
			return manifest.IsResolved(x.options.Provider.Resources[c.kind.Resource], resources.ArgumentOf(change.Path))
		})
	}
	return errors.Join(unresolved, unreachable)
}

// compareAs returns an error if the candidate's own credential does not reach the resource.
func (x *reconciliation) compareAs(ctx context.Context, self, trial ujresource.Terraformed, c *candidate) error {
	// The candidate gets a reconciliation of its own, so that its credential and its failures do not become the deleted object's.
	as := &reconciliation{Reconciler: x.forKind(c.kind), memory: &memory{}, stored: c.object, may: x.permissionsOf(trial)}
	var unreachable error
	if as.connection, unreachable = x.connectAs(ctx, trial); unreachable == nil {
		unreachable = as.compare(ctx, self, x.record, trial, c)
	}
	if unreachable == nil {
		return nil
	}
	unreachable = as.report(unreachable)

	// The deleted object's own credential can still show that the manifest is about something else.
	var err error
	if as.connection, err = x.connectAs(ctx, self); err == nil {
		differences := *c
		if as.compare(ctx, self, x.record, trial, &differences) == nil {
			c.Changes = differences.Changes
			c.Elsewhere = differences.Elsewhere
		}
	}
	return unreachable
}

// compare fills in what a read with this reconciliation's credential shows of the candidate.
func (x *reconciliation) compare(ctx context.Context, holder ujresource.Terraformed, record ownership.Record, trial ujresource.Terraformed, c *candidate) (err error) {
	if c.Elsewhere = record.Differs(x.place("")); c.Elsewhere {
		return nil
	}
	status, err := holder.GetObservation()
	if err == nil {
		err = trial.SetObservation(status)
	}
	if err != nil {
		return err
	}
	where := target{externalName: record.Name(), id: record.ID, stack: record.Stack}
	// A token's Secret says which token is meant, whatever name a manifest still has from before a rotation.
	_, bySecret := secretKey(trial)
	byOwnName := !record.Outranks(meta.GetExternalName(trial)) && (x.descriptor.Token == nil || !bySecret)
	if byOwnName {
		where = target{externalName: meta.GetExternalName(trial), fresh: true}
	}
	if c.read, err = x.plan(ctx, trial, where, 0); err != nil {
		return err
	}
	if !c.read.exists() && record.AwaitsRead(x.options.Now()) {
		return errors.New("reads may not show the new resource yet")
	}
	c.Elsewhere = !c.read.exists() || byOwnName && c.read.identity.Key != record.Key
	c.place = x.place(c.read.session.Org)
	// An upgrade that its rules ask for is nothing that the manifest states.
	c.Changes = slices.DeleteFunc(c.read.describe(x.descriptor, x.schema).Changes, func(change decide.Change) bool {
		return c.read.session.Unhurried && slices.Contains(x.descriptor.FloatingArguments, change.Path)
	})
	return nil
}

// wordDoubt does not show one tenant what is wrong with another's object.
func (*reconciliation) wordDoubt(err error, self, other resource.Managed) string {
	if distance(self, other) == decide.OtherNamespace {
		return "its own conditions say why."
	}
	return err.Error()
}

// forKind returns enough of a reconciler to read an object of another kind.
func (r *Reconciler) forKind(kind Kind) *Reconciler {
	return &Reconciler{options: r.options, manager: r.manager, kind: kind, descriptor: descriptorOf(kind.Object), schema: r.options.Provider.Resources[kind.Resource]}
}
