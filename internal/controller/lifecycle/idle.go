package lifecycle

import (
	"context"
	"time"

	"github.com/crossplane/upjet/v2/pkg/metrics"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
)

// An idleRead is a read of shared lists that led to nothing. It holds for as
// long as the object, its Secret, its credential and those lists' answers all
// stay the same. Most polls find just that, and are spared the costliest step,
// which is Upjet's diff.
type idleRead struct {
	objectVersion, secretVersion string
	api                          *cloudapi.Client
	trace                        *cloudapi.Trace
	// recheckAt and expiry are when time alone changes the outcome. Either can be zero.
	recheckAt, expiry time.Time
}

func (x *reconciliation) rememberIfIdle(object ujresource.Terraformed) {
	r := x.reading
	// The trace lacks direct calls. And a second object has to notice when the first one goes.
	if !r.isShared() || x.outcome.calls > 0 || x.decision.Action != decide.Nothing || x.decision.First != "" {
		return
	}
	x.memory.idle = &idleRead{objectVersion: object.GetResourceVersion(), api: x.connection.API, trace: x.trace, recheckAt: x.outcome.recheckAt}
	if r.secret != nil {
		x.memory.idle.secretVersion = r.secret.ResourceVersion
	}
	if r.facts.Token != nil {
		x.memory.idle.expiry = r.facts.Token.Expiry
	}
}

// isIdle is never true under --debug, where every poll is to log its diff. It
// fails only if the lists could not be had yet.
func (x *reconciliation) isIdle(ctx context.Context, object ujresource.Terraformed) (bool, error) {
	last := x.memory.idle
	x.memory.idle = nil
	if last == nil || x.options.Diffs != nil || last.objectVersion != object.GetResourceVersion() || last.api != x.connection.API || !x.isPoll() {
		return false, nil
	}
	if until := earliest(last.recheckAt, last.expiry); !until.IsZero() && !x.options.Now().Before(until) {
		return false, nil
	}
	secret := &corev1.Secret{}
	if key, wanted := secretKey(object); wanted && (x.manager.GetClient().Get(ctx, key, secret) != nil || secret.ResourceVersion != last.secretVersion) {
		return false, nil
	}
	same, err := last.trace.Replay(ctx, x.connection.API.View(x.pollListAge(object)).After(x.waited()))
	if delay := x.delayAmong(err); delay != nil {
		x.memory.idle = last
		return false, delay
	}
	if !same {
		return false, nil
	}
	x.memory.idle, x.outcome.idle, x.outcome.recheckAt, x.outcome.expiry = last, true, last.recheckAt, last.expiry
	x.reading = &reading{current: &plan{}}
	x.metrics.ObserveReconcileDelay(x.kind.GVK, metrics.NameForManaged(object))
	x.metrics.SetReconcileTime(metrics.NameForManaged(object))
	return true, nil
}
