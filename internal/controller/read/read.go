// Package read is the first step of a reconcile. It gathers the facts that package decide
// needs: the resource or the evidence of its absence, Upjet's diff, the Secret, the claim and
// the rivals. It writes nothing, to Grafana Cloud or to Kubernetes, and changes no object.
package read

import (
	"context"
	"fmt"
	"maps"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/logging"
	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujconfig "github.com/crossplane/upjet/v2/pkg/config"
	ujmetrics "github.com/crossplane/upjet/v2/pkg/metrics"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/diffs"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/manifest"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/minting"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/releases"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/clients"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// orgAge is how long a credential's organization, or the failure to learn it, is reused.
const orgAge = time.Hour

// Options are shared by the readers of all kinds.
type Options struct {
	// Kube may be a cache, and Live is not.
	Kube  client.Client
	Live  client.Reader
	Peers *mr.Peers
	// Connect returns an object's credential.
	Connect  func(context.Context, resource.Managed) (clients.Connection, error)
	Provider *ujconfig.Provider
	Now      func() time.Time
	// ActivationDelay is how long a new policy token may take to work.
	PollInterval, ActivationDelay time.Duration
	Sight                         Sight
	// Diffs is nil without --debug. Otherwise each difference goes to the Logger.
	Diffs  *diffs.Explainer
	Logger logging.Logger
}

// A Sight says how much a reader can find out. What it cannot is taken to be in order.
type Sight int

// The provider has the full sight, and the kubectl plugin has less.
const (
	FullSight Sight = iota
	// OnlyGET cannot ask whether a registration's credential works.
	OnlyGET
	// NoSecrets cannot tell whether its key has changed either.
	NoSecrets
)

// A Reader reads the resources of one kind.
type Reader struct {
	Options
	mr.Model
	// Metrics may be nil.
	Metrics *ujmetrics.MetricRecorder
}

// A Subject is an object, with what the provider remembers of it.
type Subject struct {
	Object     ujresource.Terraformed
	Record     ownership.Record
	History    decide.History
	Connection clients.Connection
	// ListAge is how old a shared list may be that answers for the object. Zero asks for direct reads.
	ListAge time.Duration
	// Waited is how long the poll has waited for its turn.
	Waited time.Duration
}

// A Reading is what one read has gathered.
type Reading struct {
	Facts decide.Facts
	// AsSpecified are the facts for a spec that has been set aside, if it allowed a read.
	AsSpecified decide.Facts
	// Current is the read of the resource, and Creation the plan of a new one.
	Current, Creation *Plan
	// Redirected is true if a person has pointed the object at the resource that was read.
	Redirected bool
	Secret     *corev1.Secret
	// Credentials are those of a registration.
	Credentials Credentials
	// ClaimAnnotation is what a create would store.
	ClaimAnnotation string
	// Trace records what shared lists have answered.
	Trace *cloudapi.Trace
}

// An inquiry is one read under way.
type inquiry struct {
	*Reader
	Subject
	may   mr.Permissions
	trace *cloudapi.Trace
}

func (r *Reader) inquire(s Subject) *inquiry {
	return &inquiry{Reader: r, Subject: s, may: mr.May(s.Object)}
}

// Read gathers the facts. If a rotating token could not go on with its spec, they are those for its last good one.
func (r *Reader) Read(ctx context.Context, s Subject) (*Reading, error) {
	// What follows a create would have to be confirmed anyway. A rotation's claim stays for minutes, and has a lookup of its own.
	isCreating := s.Record.Claim != nil || mr.HasClaim(s.Object) || meta.ExternalCreateIncomplete(s.Object)
	if hasPredecessor := r.Descriptor.Rotates() && s.Record.Exists(); !s.Record.MadeAt.IsZero() || isCreating && !hasPredecessor {
		s.ListAge = 0
	}
	x := r.inquire(s)
	reading, err := x.readAsSpecified(ctx, s.Object)
	if !r.Descriptor.Rotates() || !x.may.Create || meta.WasDeleted(s.Object) || s.Record.ID == "" {
		return reading, err
	}
	return x.orOnGoodSettings(ctx, reading, err)
}

func (x *inquiry) readAsSpecified(ctx context.Context, object ujresource.Terraformed) (*Reading, error) {
	x.trace = &cloudapi.Trace{}
	r := &Reading{Trace: x.trace, Facts: decide.Facts{
		Now: x.Now(), PollInterval: mr.PollInterval(object, x.PollInterval), Record: x.Record, History: x.History,
		Kind: x.ForDecisions(), Evidence: ownership.Evidence{Place: PlaceOf(x.Connection, "")},
	}}
	for _, step := range []func(context.Context, ujresource.Terraformed, *Reading) error{
		x.readObject, x.readResource, x.readSecret, x.readRegistration, x.readClaim, x.readAbsence, x.readRivals, x.readCreation,
	} {
		if err := step(ctx, object, r); err != nil {
			return nil, err
		}
	}
	// The spec is taken after late initialization, which is no new intent.
	request, _ := meta.GetReconcileRequest(object)
	r.Facts.Object.Intent = fmt.Sprintf("%s %v %q %q", mr.SpecDigest(r.Current.Object), PlaceOf(x.Connection, ""), request, object.GetAnnotations()[minting.AnnotationRotate])
	r.Facts.Object.WasInEffect = !r.Redirected && x.wasInEffect(object, r.Current)
	return r, nil
}

// wasInEffect goes by the conditions if the record cannot tell, as after another provider.
func (x *inquiry) wasInEffect(object ujresource.Terraformed, current *Plan) bool {
	if x.Record.InEffect != "" {
		return x.Record.InEffect == current.Manifest.Digest
	}
	return mr.HasSyncedItsSpec(object)
}

// PlaceOf says where a credential leads. The organization can be empty.
func PlaceOf(c clients.Connection, org string) ownership.Place {
	return ownership.Place{Endpoint: ownership.Digest(c.API.Endpoint()), Credential: c.API.Fingerprint(), Org: org}
}

func (x *inquiry) readObject(_ context.Context, object ujresource.Terraformed, r *Reading) error {
	r.Facts.Object = decide.Object{
		Contender: mr.Contender(object),
		MayCreate: x.may.Create, MayUpdate: x.may.Update, MayDelete: x.may.Delete,
		ExternalName: meta.GetExternalName(object),
	}
	if x.Descriptor.Shared {
		r.Facts.Object.Traces = manifest.Traces(object)
	}
	if r.Facts.Object.Deleting && x.Descriptor.Token.LeftToExpire(mr.Parameters(object)) {
		r.Facts.Object.MayDelete = false
	}
	return nil
}

// readResource applies rule 1: it looks where the remembered IDs say, unless a
// person has set another external name.
func (x *inquiry) readResource(ctx context.Context, object ujresource.Terraformed, r *Reading) (err error) {
	o, maxAge := r.Facts.Object, x.ListAge
	remembered := target{externalName: x.Record.Name(), id: x.Record.ID, stack: x.Record.Stack}
	where := target{externalName: o.ExternalName, fresh: x.Record.ID != "" && o.ExternalName != x.Record.Name()}
	switch {
	case o.Deleting && !o.MayDelete && !x.IsRevoking(object, x.Record):
		where = target{}
	case x.mintIsAheadOfRecord(object):
		// The claim leads on to the successor, and that way the predecessor is remembered.
		where = remembered
	case x.Record.ID == "" && x.Record.Claim != nil && o.ExternalName != "":
		// A kill can fall between the external name and the record. The slug in that name may have gone to another stack since.
		where.stack = x.Record.Claim.Stack
	case !x.Record.Outranks(o.ExternalName), o.OnlyObserves() && o.ExternalName != "":
		// An observer follows its name, to whichever resource has it.
		r.Redirected = x.Record.ID != ""
	case x.Record.Gone:
		where = target{stack: x.Record.Stack}
	default:
		where = remembered
	}
	r.Current, err = x.plan(ctx, object, where, maxAge)

	// No external name may block a deletion, and none may make the object forget a resource that it has.
	malformed := o.Deleting && blocked.Is(err, blocked.InvalidSpec)
	fallBack := (malformed || err == nil && !r.Current.Exists() && (o.Deleting || !x.Descriptor.Shared)) && r.Redirected && x.Record.Exists() && !o.OnlyObserves()
	switch {
	case fallBack:
		r.Redirected = false
		r.Current, err = x.plan(ctx, object, remembered, maxAge)
	case malformed:
		r.Current, err = &Plan{Session: x.newSession(object, maxAge), Object: object}, nil
	}
	if err != nil || !r.Current.Exists() {
		return err
	}
	x.logDiff(ctx, object, r.Current)
	if r.Facts.Resource, err = x.describe(ctx, r.Current); err != nil {
		return err
	}
	r.Facts.Resource.Fallback, r.Facts.Resource.Sighting = fallBack, x.sighting(r, where)
	r.Facts.Evidence.Org = r.Current.Session.Org
	if r.Facts.Evidence.Org == "" && x.Record.Org == "" {
		r.Facts.Evidence.Org = x.orgOfCredential(ctx, orgAge)
	}
	return nil
}

// mintIsAheadOfRecord reports whether a kill fell between the two writes that end
// a rotation. The external name is then the successor's, and no person set it.
func (x *inquiry) mintIsAheadOfRecord(object resource.Managed) bool {
	return x.Record.Exists() && x.Record.Claim != nil && x.Record.Claim.Name == mr.NameIn(object.GetAnnotations()[mr.AnnotationMinted])
}

func (x *inquiry) sighting(r *Reading, where target) decide.Sighting {
	// A record that was made from the status alone may lack the stack in its key.
	switch found := r.Current.Identity; {
	case found.Key == x.Record.Key, found.ID == x.Record.ID && !r.Redirected:
		return decide.ByRecord
	case where.externalName == "":
		return decide.BySpec
	default:
		return decide.ByExternalName
	}
}

// orgOfCredential is empty if the token may not list stacks, which no kind may depend on.
func (x *inquiry) orgOfCredential(ctx context.Context, maxAge time.Duration) string {
	org, _ := x.Connection.API.OrgOfStacks(ctx, maxAge)
	return org
}

// readAbsence gathers the evidence that rule 2 asks for.
func (x *inquiry) readAbsence(ctx context.Context, _ ujresource.Terraformed, r *Reading) error {
	f := &r.Facts
	if f.Resource != nil || !x.Record.NeedsEvidence(f.Evidence.Place) || x.Record.AwaitsRead(f.Now) || f.Object.OnlyObserves() ||
		f.Object.Deleting && !f.Object.MayDelete || r.IsShared() && x.Record.Exists() {
		// In the last case a direct read follows, and gathers it.
		return nil
	}
	session := r.Current.Session
	session.Stack = x.Record.Stack
	seen, err := x.Descriptor.Witness(ctx, session)
	if cloudapi.Is(err, cloudapi.NotFound) {
		return blocked.Errorf(blocked.Unavailable, "%s did not answer properly (%v). The provider tries again.", x.Descriptor.Service, err)
	} else if err != nil {
		return err
	}
	f.Evidence = ownership.Evidence{Place: PlaceOf(x.Connection, seen.Org), Parent: seen.Parent}
	if seen.Org == "" && !x.Record.ProvesAbsence(f.Evidence) {
		f.Evidence.Org = x.orgOfCredential(ctx, min(f.PollInterval, time.Minute))
	}
	return nil
}

func (x *inquiry) newSession(object ujresource.Terraformed, maxAge time.Duration) *resources.Session {
	return &resources.Session{
		API: x.Connection.API, Monitoring: x.Connection.Monitoring, Now: x.Now, PollInterval: mr.PollInterval(object, x.PollInterval), MaxAge: maxAge, Waited: x.Waited, Trace: x.trace,
		Blocks: releases.ParseBlocks(x.Connection.BlockedReleases), Versions: x.Record.Versions,
		Canaries: func(ctx context.Context, confirm bool) (releases.Canaries, error) {
			return x.canaries(ctx, object, confirm)
		},
		MayUpdate: x.may.Update,
		Deleting:  meta.WasDeleted(object),
		CreatedAt: meta.GetExternalCreatePending(object),
		WasReady:  mr.IsTrue(object, xpv2.TypeReady),
	}
}

// IsShared reports whether a shared list has answered any part of the read.
func (r *Reading) IsShared() bool {
	return r.Current.Session.ReadShared || r.Creation != nil && r.Creation.Session.ReadShared
}

// ChangesObject reports whether the reading would change more than the object's status, whatever is decided.
func (r *Reading) ChangesObject() bool {
	if r.Facts.Resource == nil {
		return r.Facts.Record.Exists() && (r.Current.Session.WasReady || !r.Facts.Object.OnlyObserves())
	}
	// A list that was read just after an upgrade may still show the version before it, which must not pass for a move back.
	if q := r.Facts.Resource.Upgrade; q != nil && releases.IsNewer(r.Facts.Record.Versions.Present, q.Situation.Installed) && r.Facts.Record.Versions.Unread {
		return true
	}
	return r.Current.LateInitialized || r.Facts.Object.ExternalName != r.Facts.Resource.ExternalName
}

// ConnectionDetails include what the Secret already holds. Crossplane patches a
// Secret on every poll unless the two are equal, and a read never has the token.
func (r *Reading) ConnectionDetails() managed.ConnectionDetails {
	details := managed.ConnectionDetails{}
	if r.Secret != nil && metav1.GetControllerOfNoCopy(r.Secret) != nil {
		maps.Copy(details, r.Secret.Data)
	}
	maps.Copy(details, r.Current.details)
	return details
}
