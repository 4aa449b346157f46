package lifecycle

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/read"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
)

// This file is what comes before the deletion of a resource: the wait for an heir, and the handover to one.

// errAwaitsHeir ends a visit without a trace in the status.
var errAwaitsHeir = errors.New("waiting for an object that may take the resource over")

// A departure is what one visit has found out about a deleted object.
type departure struct {
	// held is the key of the resource for which heirs were sought. It is empty if the object held none.
	held string
	// released is true if there is nothing left to do but to let the object go.
	released bool
	// heir is set after a handover.
	heir *read.Candidate
}

// depart returns an error for as long as the deletion has to wait. It does its
// work again only if a read has since shown that the object holds another resource.
func (x *visit) depart(ctx context.Context, object ujresource.Terraformed) error {
	if err := x.recall(ctx, object); err != nil {
		return err
	}
	held := x.reader.HeldKey(x.subject(object))
	if x.departure != nil && x.departure.held == held {
		return nil
	}
	x.departure = &departure{held: held}
	// The wait runs on the provider's own clock. After a restart, that also gives the watches time to start.
	x.memory.deletedAt = cmp.Or(x.memory.deletedAt, x.reader.Now())
	if err := x.kube.NoteForegroundDeletion(ctx, object); err != nil {
		return err
	}
	// Judging can take long. An heir that comes meanwhile is not on the list, so that time must not count as waited.
	waited := x.reader.Now().Sub(x.memory.deletedAt)
	facts, candidates, err := x.reader.Departure(ctx, x.subject(object))
	if err != nil {
		return err
	}
	facts.Waited, facts.AtStart = waited, !x.memory.seenAlive
	switch d := decide.Depart(facts); d.Action {
	case decide.Blocked:
		return d.Why
	case decide.Wait:
		x.unseen, x.retry = true, decide.HeirGrace-waited
		return errAwaitsHeir
	case decide.HandOver:
		x.departure.released = true
		x.departure.heir = &candidates[slices.IndexFunc(candidates, func(c read.Candidate) bool { return c.UID == d.Heir.UID })]
		return x.actor(object).HandOver(ctx, x.outcome.Record, x.departure.heir)
	default:
		x.departure.released = d.Action == decide.Release
		return nil
	}
}

// removeFinalizer first catches up on what an object without the Delete policy
// has missed, since Crossplane releases that one without connecting or observing.
func (x *visit) removeFinalizer(ctx context.Context, o resource.Object) error {
	object := o.(ujresource.Terraformed)
	if x.departure == nil {
		if err := x.depart(ctx, object); err != nil {
			return x.fail(err)
		}
		if err := x.finishWork(ctx, object); err != nil {
			return err
		}
	}
	if x.departure.released {
		return nil
	}
	return x.actor(object).Release(ctx, x.outcome.Record, x.decision.Notice)
}

// finishWork deals with a revocation or a create that was cut short. The latter may have made a token that nobody has, or a resource that has an heir.
func (x *visit) finishWork(ctx context.Context, object ujresource.Terraformed) error {
	isRevoking := x.reader.IsRevoking(object, x.outcome.Record)
	if x.departure.released || !mr.HasClaim(object) && !isRevoking {
		return nil
	}
	_, err := x.Connect(ctx, object)
	if err == nil {
		_, err = x.Observe(ctx, object)
	}
	if err == nil && !x.departure.released && (x.decision.Action == decide.Revoke || x.decision.Action == decide.Retire) {
		err = x.act(ctx, object)
	}
	if err == nil && isRevoking && x.decision.Action == decide.Revoke {
		return x.fail(blocked.Errorf(blocked.Busy, "a token has yet to be revoked. The provider goes on."))
	}
	// Only an outage, a rate limit or an heir is waited out: a lost credential must not hold the object for ever.
	if errors.Is(err, errAwaitsHeir) || errors.Is(err, errForeseen) || x.departure.released ||
		blocked.Is(err, blocked.Unavailable, blocked.Intercepted, blocked.Throttled, blocked.DeletionHeld) {
		return err
	}
	if x.decision.Action == decide.Wait {
		return x.fail(blocked.Errorf(blocked.Busy, "a create went unanswered, and reads may not show its outcome yet. The provider tries again."))
	}
	return nil
}
