package lifecycle

import (
	"context"
	"fmt"
	"maps"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/manifest"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/minting"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/schedule"
)

// orgAge is how long a credential's organization, or the failure to learn it, is reused.
const orgAge = time.Hour

// A reading is what one read has gathered. Nothing was written to get it, and
// the object was not changed.
type reading struct {
	facts decide.Facts
	// current is the read of the resource, and creation the plan of a new one.
	current, creation *plan
	// redirected is true if a person has pointed the object at the resource that was read.
	redirected bool
	secret     *corev1.Secret
	// claimAnnotation is what a create would store.
	claimAnnotation string
}

// urgency tells from the object alone whether a write is likely.
func (x *reconciliation) urgency(object ujresource.Terraformed) schedule.Cause {
	unobserved := object.GetCondition(xpv2.TypeSynced).ObservedGeneration != object.GetGeneration()
	switch {
	case meta.WasDeleted(object):
		return schedule.Changed
	case x.rotatesWithin(object, 0):
		return schedule.Rotating
	case unobserved && !x.outcome.reapplied && !x.agreesWithStatus(object):
		return schedule.Changed
	case x.isDue(object):
		return schedule.Timely
	default:
		return schedule.Routine
	}
}

// urgencyOfDecision puts an upgrade that nobody has just asked for behind edits, though ahead of polls.
func (x *reconciliation) urgencyOfDecision() schedule.Cause {
	if x.reading.current.session.Unhurried {
		return schedule.Timely
	}
	if x.outcome.pressing = true; x.decision.Action == decide.Rotate {
		return schedule.Rotating
	}
	return schedule.Changed
}

// isPoll is false if the object was woken by an edit, or for a rotation.
func (x *reconciliation) isPoll() bool { return x.turn.Cause < schedule.Changed }

// sharedListAge is how old a list may be that answers for the object. It is
// zero where a write is likely anyway, so that the object is read only once.
func (x *reconciliation) sharedListAge(object ujresource.Terraformed) time.Duration {
	midCreate := x.record.Claim != nil || !x.record.MadeAt.IsZero() || object.GetAnnotations()[annotationClaim] != "" || meta.ExternalCreateIncomplete(object)
	if !x.isPoll() || midCreate || x.memory.confirming {
		return 0
	}
	return x.pollListAge(object)
}

func (x *reconciliation) pollListAge(object ujresource.Terraformed) time.Duration {
	return x.memory.backoff.ListAge(x.pollInterval(object))
}

func (x *reconciliation) waited() time.Duration { return x.memory.wait.SoFar(x.options.Now()) }

// readAsSpecified gathers the facts. With a maxAge above zero, shared lists may answer.
func (x *reconciliation) readAsSpecified(ctx context.Context, object ujresource.Terraformed, maxAge time.Duration) (*reading, error) {
	x.trace = &cloudapi.Trace{}
	r := &reading{facts: decide.Facts{
		Now: x.options.Now(), PollInterval: x.pollInterval(object), Record: x.record, History: x.memory.history,
		Kind:     x.descriptor.ForDecisions(x.kind.GVK.Kind),
		Evidence: ownership.Evidence{Place: x.place("")},
	}}
	for _, step := range []func(context.Context, ujresource.Terraformed, *reading, time.Duration) error{
		x.readObject, x.readResource, x.readClaim, x.readAbsence, x.readRivals, x.readSecret, x.readCreation,
	} {
		// A step may do without an answer that failed, but not without one that is yet to come.
		if err := step(ctx, object, r, maxAge); x.turn.Deferred {
			return nil, errDeferred
		} else if err != nil {
			return nil, err
		}
	}
	// The spec is taken after late initialization, which is no new intent.
	request, _ := meta.GetReconcileRequest(object)
	r.facts.Object.Intent = fmt.Sprintf("%s %v %q %q", specDigest(r.current.object), x.place(""), request, object.GetAnnotations()[minting.AnnotationRotate])
	return r, nil
}

func (x *reconciliation) place(org string) ownership.Place {
	return ownership.Place{Endpoint: ownership.Digest(x.connection.API.Endpoint()), Credential: x.connection.API.Fingerprint(), Org: org}
}

func (x *reconciliation) readObject(_ context.Context, object ujresource.Terraformed, r *reading, _ time.Duration) error {
	r.facts.Object = decide.Object{
		Contender: contender(object, x.may),
		MayCreate: x.may.create, MayUpdate: x.may.update, MayDelete: x.may.delete,
		ExternalName: meta.GetExternalName(object),
	}
	if x.descriptor.Shared {
		r.facts.Object.Traces = manifest.Traces(object)
	}
	if !r.facts.Object.Deleting {
		return nil
	}
	spec, err := object.GetMergedParameters(true)
	r.facts.Object.MayDelete = r.facts.Object.MayDelete && !x.descriptor.Token.LeftToExpire(spec)
	return err
}

// readResource applies rule 1: it looks where the remembered IDs say, unless a
// person has set another external name.
func (x *reconciliation) readResource(ctx context.Context, object ujresource.Terraformed, r *reading, maxAge time.Duration) (err error) {
	o := r.facts.Object
	remembered := target{externalName: x.record.Name(), id: x.record.ID, stack: x.record.Stack}
	where := target{externalName: o.ExternalName, fresh: x.record.ID != "" && o.ExternalName != x.record.Name()}
	switch {
	case o.Deleting && !o.MayDelete:
		where = target{}
	case x.mintIsAheadOfRecord(object):
		// The claim leads on to the successor, and that way the predecessor is remembered.
		where = remembered
	case x.record.ID == "" && x.record.Claim != nil && o.ExternalName != "":
		// A kill can fall between the external name and the record. The slug in that name may have gone to another stack since.
		where.stack = x.record.Claim.Stack
	case !x.record.Outranks(o.ExternalName), o.OnlyObserves() && o.ExternalName != "":
		// An observer follows its name, to whichever resource has it.
		r.redirected = x.record.ID != ""
	case x.record.Gone:
		where = target{stack: x.record.Stack}
	default:
		where = remembered
	}
	r.current, err = x.plan(ctx, object, where, maxAge)

	// No external name may block a deletion, and none may make the object forget a resource that it has.
	malformed := o.Deleting && blocked.Is(err, blocked.InvalidSpec)
	fallBack := (malformed || err == nil && !r.current.exists() && (o.Deleting || !x.descriptor.Shared)) && r.redirected && x.record.Exists() && !o.OnlyObserves()
	switch {
	case fallBack:
		r.redirected = false
		r.current, err = x.plan(ctx, object, remembered, maxAge)
	case malformed:
		r.current, err = &plan{session: x.newSession(object, maxAge), object: object}, nil
	}
	if err != nil || !r.current.exists() {
		return err
	}
	x.logDiff(ctx, object, r.current)
	r.facts.Resource = r.current.describe(x.descriptor, x.schema)
	r.facts.Resource.Fallback, r.facts.Resource.Sighting = fallBack, x.sighting(r, where)
	r.facts.Evidence.Org = r.current.session.Org
	if r.facts.Evidence.Org == "" && x.record.Org == "" {
		r.facts.Evidence.Org = x.orgOfCredential(ctx, orgAge)
	}
	return nil
}

func (x *reconciliation) sighting(r *reading, where target) decide.Sighting {
	// A record that was made from the status alone may lack the stack in its key.
	switch found := r.current.identity; {
	case found.Key == x.record.Key, found.ID == x.record.ID && !r.redirected:
		return decide.ByRecord
	case where.externalName == "":
		return decide.BySpec
	default:
		return decide.ByExternalName
	}
}

// orgOfCredential is empty if the token may not list stacks, which no kind may depend on.
func (x *reconciliation) orgOfCredential(ctx context.Context, maxAge time.Duration) string {
	org, _ := x.connection.API.OrgOfStacks(ctx, maxAge)
	return org
}

// readAbsence gathers the evidence that rule 2 asks for.
func (x *reconciliation) readAbsence(ctx context.Context, _ ujresource.Terraformed, r *reading, _ time.Duration) error {
	f := &r.facts
	if f.Resource != nil || !x.record.NeedsEvidence(f.Evidence.Place) || x.record.AwaitsRead(f.Now) || f.Object.OnlyObserves() ||
		f.Object.Deleting && !f.Object.MayDelete || r.isShared() && x.record.Exists() {
		// In the last case a direct read follows, and gathers it.
		return nil
	}
	session := r.current.session
	session.Stack = x.record.Stack
	seen, err := x.descriptor.Witness(ctx, session)
	if cloudapi.Is(err, cloudapi.NotFound) {
		return blocked.Errorf(blocked.Unavailable, "Grafana Cloud did not answer properly (%v). The provider tries again.", err)
	} else if err != nil {
		return err
	}
	f.Evidence = ownership.Evidence{Place: x.place(seen.Org), Parent: seen.Parent}
	if seen.Org == "" && !x.record.ProvesAbsence(f.Evidence) {
		f.Evidence.Org = x.orgOfCredential(ctx, min(f.PollInterval, time.Minute))
	}
	return nil
}

func (x *reconciliation) newSession(object ujresource.Terraformed, maxAge time.Duration) *resources.Session {
	return &resources.Session{
		API: x.connection.API, Now: x.options.Now, PollInterval: x.pollInterval(object), MaxAge: maxAge, Waited: x.waited(), Trace: x.trace,
		MayUpdate: x.may.update,
		Deleting:  meta.WasDeleted(object),
		CreatedAt: meta.GetExternalCreatePending(object),
		WasReady:  object.GetCondition(xpv2.TypeReady).Status == corev1.ConditionTrue,
	}
}

// isShared reports whether a shared list has answered any part of the read.
func (r *reading) isShared() bool {
	return r.current.session.ReadShared || r.creation != nil && r.creation.session.ReadShared
}

// needsDirectRead reports whether the reading would change the object, whatever is decided.
func (r *reading) needsDirectRead() bool {
	if r.facts.Resource == nil {
		return r.facts.Record.Exists() && (r.current.session.WasReady || !r.facts.Object.OnlyObserves())
	}
	return r.current.lateInitialized || r.facts.Object.ExternalName != r.facts.Resource.ExternalName
}

// connectionDetails include what the Secret already holds. Crossplane patches a
// Secret on every poll unless the two are equal, and a read never has the token.
func (r *reading) connectionDetails() managed.ConnectionDetails {
	details := managed.ConnectionDetails{}
	if r.secret != nil && metav1.GetControllerOfNoCopy(r.secret) != nil {
		maps.Copy(details, r.secret.Data)
	}
	maps.Copy(details, r.current.details)
	return details
}
