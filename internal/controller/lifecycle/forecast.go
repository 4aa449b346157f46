package lifecycle

// This file is a reconcile that leaves no trace. It takes the steps of
// reconcile.go, on a copy of the object and with clients that store nothing.

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/event"
	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	jsonpatch "github.com/evanphx/json-patch/v5"
	corev1 "k8s.io/api/core/v1"
	kerrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/minting"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/clients"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// forecastListAge is longer than any run, so that each shared list is read once.
const forecastListAge = 24 * time.Hour

// ErrNeedsSecret is returned for an object whose next step depends on a Secret that was only assumed.
var ErrNeedsSecret = errors.New("a mint is under way, and only the connection Secret shows whether its token is to be published or revoked")

// A Forecaster says what a reconcile would do.
type Forecaster struct {
	// Options need no Clients.
	Options Options
	// Kube is only read. It must have the PeerIndex.
	Kube client.Client
	// Connect returns a *blocked.Error only if the provider would fail in the same way.
	Connect func(context.Context, resource.Managed) (clients.Connection, error)
	// AssumeSecrets takes each connection Secret to be intact, and reads none.
	AssumeSecrets bool
	// ParentIsPlanned reports whether a parent that the object lacks is about to
	// be created. The object has its references resolved.
	ParentIsPlanned func(ujresource.Terraformed) bool
}

// A Forecast is what the provider would do next for one object.
type Forecast struct {
	// Object is a copy, with its references resolved and the status that the read gave it.
	Object ujresource.Terraformed
	Paused bool
	// Mends are the adoptions, publications and revocations that come before the Decision.
	Mends    []decide.Decision
	Decision decide.Decision
	// Changes are those of an update, to fields that a spec can have.
	Changes []decide.Change
	// Local is true for an update that makes no call, since the API does not hold those fields.
	Local bool
	// Token is nil for a kind that has no secret.
	Token *minting.State
	// Outlook says what a create would choose that the spec does not show.
	Outlook string
	// Heir is the object that a deleted one hands its resource over to, as that leaves it. HeirName is for messages.
	Heir     ujresource.Terraformed
	HeirName string
	// SetAside is what is wrong with a rotating token's spec, if the Decision rests on its last good settings.
	SetAside *blocked.Error
	// Subject is equal for two objects that would create the same resource.
	Subject string
}

// Forecast reads and decides for one object. An error means that it could not
// tell. An object that would be blocked is no error.
func (f Forecaster) Forecast(ctx context.Context, kind Kind, stored ujresource.Terraformed) (Forecast, error) {
	kube, object := &scratchClient{Client: f.Kube}, stored.DeepCopyObject().(ujresource.Terraformed)
	x := &reconciliation{
		Reconciler: NewReconciler(scratchManager{client: kube}, f.Options, kind, event.NewNopRecorder()),
		memory:     &memory{}, stored: stored.DeepCopyObject().(ujresource.Terraformed),
	}
	// The plan is about what follows the wait for an heir.
	x.connectAs, x.memory.deletedAt = f.Connect, f.Options.Now().Add(-decide.HeirGrace)
	if f.AssumeSecrets {
		kube.secret = x.intactSecret(object)
	}
	forecast, may := Forecast{Object: object}, x.permissionsOf(object)

	// Crossplane's managed reconciler takes these steps before it calls Observe.
	if forecast.Paused = meta.IsPaused(object) || may.paused; forecast.Paused {
		return forecast, nil
	}
	if err := managed.NewManagementPoliciesResolver(true, object.GetManagementPolicies()).Validate(); err != nil {
		return forecast.blockedBy(blocked.Errorf(blocked.InvalidSpec, "%v", err)), nil
	}
	err := f.depart(ctx, x, &forecast)
	if why, ok := errors.AsType[*blocked.Error](err); ok {
		return forecast.blockedBy(why), nil
	} else if err != nil || forecast.Decision.Action != "" {
		return forecast, err
	}
	if err := resolveInMemory(ctx, kube, object); kerrors.IsForbidden(err) {
		return forecast, err
	} else if err != nil {
		return forecast.blockedBy(blocked.Errorf(blocked.ParentMissing, "%v", err)), nil
	}
	x.connection, err = f.Connect(ctx, object)
	if why, ok := errors.AsType[*blocked.Error](err); ok {
		return forecast.blockedBy(why), nil
	} else if err != nil {
		return forecast, err
	}

	err = x.report(f.observe(ctx, x, &forecast))
	if why, ok := errors.AsType[*blocked.Error](err); ok && (why.Reason.Stalled() || why.Reason == blocked.ParentMissing || why.Reason == blocked.DeletionHeld) {
		// Any other reason passes by itself, and says that the resource could not be read.
		return forecast.blockedBy(why), nil
	}
	return forecast, err
}

func (f Forecast) blockedBy(why *blocked.Error) Forecast {
	f.Decision = decide.Decision{Action: decide.Blocked, Why: why}
	return f
}

// depart decides for a deleted object, unless that takes a read of its resource.
func (Forecaster) depart(ctx context.Context, x *reconciliation, forecast *Forecast) error {
	object := forecast.Object
	if !meta.WasDeleted(object) {
		return nil
	}
	switch err := x.depart(ctx, object); {
	case err != nil:
		return err
	case x.departure.heir != nil:
		forecast.Decision.Action, forecast.Heir, forecast.HeirName = decide.HandOver, x.departure.heir.object, x.departure.heir.Name
	case x.departure.released, x.reading == nil && !x.may.delete && !hasClaim(object):
		forecast.Decision.Action = decide.Release
	}
	return nil
}

// observe is the counterpart of Observe.
func (f Forecaster) observe(ctx context.Context, x *reconciliation, forecast *Forecast) error {
	object := forecast.Object
	if err := x.recall(ctx, object); err != nil {
		return err
	}
	for range maxSteps {
		if err := f.readAndDecide(ctx, x, object); err != nil {
			return err
		}
		if err := x.store(ctx, object); err != nil {
			return err
		}
		setRecord(object, x.record)
		if err := f.depart(ctx, x, forecast); err != nil || forecast.Heir != nil {
			return err
		}
		if x.decision.Action == decide.Revoke && f.AssumeSecrets {
			return ErrNeedsSecret
		}
		switch x.decision.Action {
		case decide.Adopt, decide.Publish, decide.Revoke:
			forecast.Mends = append(forecast.Mends, x.decision)
			if _, err := x.rehearse(ctx, object); err != nil {
				return err
			}
		case decide.Blocked:
			return x.decision.Why
		default:
			return x.describeDecision(ctx, forecast)
		}
	}
	return errors.New("the answers of Grafana Cloud contradict each other")
}

// readAndDecide reads directly only where a shared list may lack what the decision needs.
func (f Forecaster) readAndDecide(ctx context.Context, x *reconciliation, object ujresource.Terraformed) (err error) {
	x.reading, err = x.read(ctx, object, forecastListAge)
	if err == nil && x.reading.isShared() {
		// Only a direct read gathers the evidence of an absence, and describes the
		// create that follows. A list lacks the expired tokens that still hold
		// their names, and may not say that Grafana would undo an update.
		if facts := x.reading.facts; facts.Resource == nil && (x.record.Exists() || facts.Token != nil) || decide.Decide(facts).Action == decide.Update {
			x.reading, err = x.read(ctx, object, 0)
		}
	}
	if err != nil {
		return err
	}
	// The API does not show what the plan itself is to revoke or to create.
	creation := &x.reading.facts.Creation
	if creation.Holder == x.memory.history.Removed.Subject {
		creation.Holder = ""
	}
	if creation.Obstacle != nil && creation.Obstacle.Reason == blocked.ParentMissing && f.ParentIsPlanned(object) {
		creation.Obstacle = nil
	}
	x.decision = decide.Decide(x.reading.facts)
	return nil
}

func (x *reconciliation) describeDecision(ctx context.Context, forecast *Forecast) error {
	r := x.reading
	forecast.Decision, forecast.Token, forecast.SetAside = x.decision, r.facts.Token, r.facts.SetAside
	switch x.decision.Action {
	case decide.Create:
		forecast.Subject = fmt.Sprint(x.place(""), x.descriptor.Family, " ", x.descriptor.UniqueName(r.creation.session))
		forecast.Outlook = r.creation.session.Outlook
		return nil
	case decide.Delete:
	case decide.Update:
		forecast.Changes = slices.DeleteFunc(slices.Clone(r.facts.Resource.Changes), func(c decide.Change) bool {
			entry := r.current.changes()[c.Path]
			return !isArgument(x.schema, resources.ArgumentOf(c.Path)) || entry != nil && entry.NewComputed
		})
	default:
		return nil
	}
	// An operation can refuse before it calls, as it does for a protected stack, or have nothing to send.
	called, err := x.rehearse(ctx, forecast.Object.DeepCopyObject().(ujresource.Terraformed))
	if called {
		return nil
	}
	forecast.Local = x.decision.Action == decide.Update
	return err
}

// rehearse acts on the decision with a client that has neither a token nor a network.
func (x *reconciliation) rehearse(ctx context.Context, object ujresource.Terraformed) (called bool, err error) {
	network, live := &noNetwork{}, x.connection.API
	defer func() { x.connection.API = live }()
	x.connection.API = cloudapi.New(cloudapi.Config{Endpoint: "https://rehearsal.invalid", Transport: network})
	x.reading.current.session.API = x.connection.API
	_, err = x.act(ctx, object)
	return network.called, err
}

// noNetwork lets a revocation succeed, so that the steps after it can be taken. Any other call fails.
type noNetwork struct{ called bool }

func (n *noNetwork) RoundTrip(request *http.Request) (*http.Response, error) {
	if n.called = true; request.Method == http.MethodDelete {
		return &http.Response{StatusCode: http.StatusNoContent, Body: http.NoBody}, nil
	}
	return nil, errors.New("a rehearsal sends nothing")
}

// intactSecret has a value of unknown origin, which the token protocol takes on trust.
func (x *reconciliation) intactSecret(object resource.Managed) *corev1.Secret {
	key, _ := secretKey(object)
	secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: key.Namespace, Name: key.Name}, Type: resource.SecretTypeConnection}
	if token := x.descriptor.Token; token != nil {
		secret.Data = map[string][]byte{token.SecretKey: []byte("assumed")}
	}
	return secret
}

// scratchManager has all that a reconciliation takes from a manager.
type scratchManager struct {
	ctrl.Manager
	client client.Client
}

func (m scratchManager) GetClient() client.Client    { return m.client }
func (m scratchManager) GetAPIReader() client.Reader { return m.client }

// A scratchClient drops the writes to the object, which the reconciliation
// holds anyway, and keeps those to its connection Secret in memory.
type scratchClient struct {
	client.Client
	secret *corev1.Secret
}

func (c *scratchClient) Get(ctx context.Context, key client.ObjectKey, object client.Object, options ...client.GetOption) error {
	if secret, ok := object.(*corev1.Secret); ok && c.secret != nil {
		c.secret.DeepCopyInto(secret)
		return nil
	}
	return c.Client.Get(ctx, key, object, options...)
}

func (c *scratchClient) Patch(ctx context.Context, object client.Object, patch client.Patch, _ ...client.PatchOption) error {
	if _, isSecret := object.(*corev1.Secret); !isSecret {
		return nil
	}
	secret := &corev1.Secret{}
	getErr := c.Get(ctx, client.ObjectKeyFromObject(object), secret)
	before, encodeErr := json.Marshal(secret)
	change, patchErr := patch.Data(object)
	if err := errors.Join(getErr, encodeErr, patchErr); err != nil {
		return err
	}
	after, err := jsonpatch.MergePatch(before, change)
	if err != nil {
		return err
	}
	c.secret = &corev1.Secret{}
	return json.Unmarshal(after, c.secret)
}

func (c *scratchClient) Status() client.SubResourceWriter { return scratchStatus{c.Client.Status()} }

type scratchStatus struct{ client.SubResourceWriter }

func (scratchStatus) Update(context.Context, client.Object, ...client.SubResourceUpdateOption) error {
	return nil
}
