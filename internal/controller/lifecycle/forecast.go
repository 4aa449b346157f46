package lifecycle

import (
	"cmp"
	"context"
	"errors"
	"time"

	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	kerrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/queue"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/read"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/clients"
)

// forecastListAge is longer than any run, so that each shared list is read once.
const forecastListAge = 24 * time.Hour

// errForeseen ends a visit where it would go on to act.
var errForeseen = errors.New("a forecast ends with its decision")

// A Forecast is what the provider would do next for one object.
type Forecast struct {
	// Object has its references resolved, and the status that the read gave it.
	Object ujresource.Terraformed
	Paused bool
	// Mends are the adoptions and publications that come before the Decision.
	Mends    []decide.Decision
	Decision decide.Decision
	// Reading is nil if the Decision needed none.
	Reading *read.Reading
	// Connection is the one that the Reading was made with.
	Connection clients.Connection
	// HeirName names the object that a deleted one hands its resource over to.
	HeirName string
}

// Forecast is a reconcile that ends before its first write to Grafana Cloud. It does write to
// Kubernetes, so the reconciler's client must be one in memory, where later objects see the result.
// An error means that it could not tell. An object that would be blocked is no error.
func (r *Reconciler) Forecast(ctx context.Context, request reconcile.Request) (f Forecast, _ error) {
	x, _, err := r.begin(ctx, request, &queue.Turn{Placed: true})
	if err != nil {
		return f, err
	}
	// The forecast is about what follows the wait for an heir.
	x.forecast, x.memory.deletedAt = &f, r.reader.Now().Add(-decide.HeirGrace)
	if _, err := x.runCrossplane(ctx, request); client.IgnoreNotFound(err) != nil {
		return f, err
	}
	f.Object = cmp.Or(x.kube.StatusWritten, x.kube.Found)
	switch synced := f.Object.GetCondition(xpv2.TypeSynced); {
	case errors.Is(x.err, errForeseen):
		f.Reading, f.Decision, f.Connection = x.reading, x.decision, x.connection
		if foresee := r.reader.Descriptor.ForeseeRefusal; foresee != nil && (f.Decision.Action == decide.Create || f.Decision.Action == decide.Update) {
			if why := x.connection.Explain(foresee(ctx, f.Reading.Current.Session)); why != nil {
				f.Reading, f.Decision = nil, decide.Decision{Action: decide.Blocked, Why: why}
			}
		}
	case x.failure != nil:
		f.Decision = decide.Decision{Action: decide.Blocked, Why: x.failure}
	case x.err != nil && (!errors.Is(x.err, read.ErrUnresolved) || kerrors.IsForbidden(x.err)):
		return f, x.err
	case x.err != nil:
		f.Decision = decide.Decision{Action: decide.Blocked, Why: blocked.Errorf(blocked.ParentMissing, "%v", x.err)}
	case x.departure != nil && x.departure.heir != nil:
		f.Decision.Action, f.HeirName = decide.HandOver, x.departure.heir.Name
	case x.departure != nil:
		f.Decision.Action = decide.Release
	case synced.Reason == xpv2.ReasonReconcilePaused:
		f.Paused = true
	default:
		// Crossplane has refused the object's policies.
		f.Decision = decide.Decision{Action: decide.Blocked, Why: blocked.Errorf(blocked.InvalidSpec, "%s", synced.Message)}
	}
	if why := f.Decision.Why; f.Decision.Action == decide.Blocked && x.connection.API != nil && !why.Reason.Stalled() && !blocked.Is(why, blocked.ParentMissing, blocked.DeletionHeld, blocked.RevocationHeld) {
		// Any other reason passes by itself, and says that the resource could not be read.
		return f, why
	}
	return f, nil
}

// listMayMislead says where a forecast reads directly, since it has no write to confirm. Only a direct read gathers the
// evidence of an absence. A list lacks the expired tokens that still hold their names, and may not say that Grafana would undo an update.
func listMayMislead(f decide.Facts, d decide.Decision) bool {
	return f.Resource == nil && (f.Record.Exists() || f.Token != nil) || d.Action == decide.Update
}
