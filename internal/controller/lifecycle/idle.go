package lifecycle

import (
	"context"
	"time"

	ujmetrics "github.com/crossplane/upjet/v2/pkg/metrics"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/limits"
)

// An idleRead is a read of shared lists that led to nothing. It holds for as
// long as the object, its Secret, its credential and those lists' answers all
// stay the same. Most polls find just that, and are spared the costliest step,
// which is Upjet's diff.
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

// isIdle is never true under --debug, where every poll is to log its diff.
func (x *visit) isIdle(ctx context.Context, object ujresource.Terraformed) bool {
	last := x.memory.idle
	x.memory.idle = nil
	if last == nil || x.reader.Diffs != nil || last.objectVersion != object.GetResourceVersion() || x.turn.Cause >= limits.Changed {
		return false
	}
	if last.api != x.connection.API || last.blockedReleases != x.connection.BlockedReleases {
		return false
	}
	if until := mr.Earliest(last.recheckAt, last.expiry); !until.IsZero() && !x.reader.Now().Before(until) {
		return false
	}
	secret := &corev1.Secret{}
	if key, wanted := mr.SecretKey(object); wanted && (x.reader.Kube.Get(ctx, key, secret) != nil || secret.ResourceVersion != last.secretVersion) {
		return false
	}
	if !last.trace.Replay(ctx, x.connection.API.View(x.listAge(object)).After(x.turn.Waited)) {
		return false
	}
	x.memory.idle, x.kube.Idle, x.outcome.RecheckAt, x.expiry = last, true, last.recheckAt, last.expiry
	x.reader.Metrics.ObserveReconcileDelay(x.reader.GVK, ujmetrics.NameForManaged(object))
	x.reader.Metrics.SetReconcileTime(ujmetrics.NameForManaged(object))
	return true
}
