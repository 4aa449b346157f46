package lifecycle

import (
	"context"
	"time"

	ujmetrics "github.com/crossplane/upjet/v2/pkg/metrics"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/limits"
)

// An idleRead is a read of shared lists that led to nothing. It holds for as
// long as the object, its Secret, its credential and those lists' answers all
// stay the same. Most polls find just that, and are spared Crossplane's reconciler
// and Upjet's diff, which are nearly all of a poll's cost.
type idleRead struct {
	objectVersion, secretVersion string
	blockedReleases              string
	api                          *cloudapi.Client
	trace                        *cloudapi.Trace
	// recheckAt and expiry are when time alone changes the outcome. Either can be zero.
	recheckAt, expiry time.Time
}

func (x *visit) rememberIfIdle(object ujresource.Terraformed) {
	r := x.reading
	// Under --debug, every poll is to log its diff.
	if x.reader.Diffs != nil {
		return
	}
	// The trace lacks direct calls, and the Secret of a registration's key. And a second object has to notice when the first one goes.
	if !r.IsShared() || x.calls > 0 || r.Facts.Registration != nil || x.decision.Action != decide.Nothing || x.decision.First != "" {
		return
	}
	// It lacks the canaries as well, which are asked once there is a newer release.
	if q := r.Facts.Resource.Upgrade; q != nil && q.Rules.After != nil && len(q.Situation.Releases) > 0 {
		return
	}
	x.memory.idle = &idleRead{
		objectVersion: object.GetResourceVersion(), blockedReleases: x.connection.BlockedReleases, api: x.connection.API, trace: r.Trace, recheckAt: x.outcome.RecheckAt,
	}
	if r.Secret != nil {
		x.memory.idle.secretVersion = r.Secret.ResourceVersion
	}
	if r.Facts.Token != nil {
		x.memory.idle.expiry = r.Facts.Token.Expiry
	}
}

// pollIdle is the whole of a poll that finds everything as the last one left it.
func (x *visit) pollIdle(ctx context.Context, cached ujresource.Terraformed) (_ reconcile.Result, isIdle bool) {
	last := x.memory.idle
	if last == nil || !x.turn.Placed || x.turn.Cause >= limits.Changed || !x.stillHolds(ctx, last, cached) {
		x.memory.idle = nil
		return reconcile.Result{}, false
	}
	x.kube.Found, x.outcome.RecheckAt, x.expiry = cached, last.recheckAt, last.expiry
	x.reader.Metrics.ObserveReconcileDelay(x.reader.GVK, ujmetrics.NameForManaged(cached))
	x.reader.Metrics.SetReconcileTime(ujmetrics.NameForManaged(cached))
	return reconcile.Result{RequeueAfter: report.Jittered(mr.PollInterval(cached, x.options.PollInterval), x.reader.Now())}, true
}

func (x *visit) stillHolds(ctx context.Context, last *idleRead, object ujresource.Terraformed) bool {
	ctx, cancel := context.WithTimeout(ctx, reconcileTimeout)
	defer cancel()
	if until := mr.Earliest(last.recheckAt, last.expiry); !until.IsZero() && !x.reader.Now().Before(until) {
		return false
	}
	if last.objectVersion != object.GetResourceVersion() || !x.resolvesAsBefore(ctx, object) {
		return false
	}
	connection, err := x.reader.Connect(ctx, object)
	if err != nil || last.api != connection.API || last.blockedReleases != connection.BlockedReleases {
		return false
	}
	secret := &corev1.Secret{}
	if key, wanted := mr.SecretKey(object); wanted && (x.reader.Kube.Get(ctx, key, secret) != nil || secret.ResourceVersion != last.secretVersion) {
		return false
	}
	return last.trace.Replay(ctx, connection.API.View(x.listAge(object)).After(x.turn.Waited))
}
