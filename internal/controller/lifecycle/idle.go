package lifecycle

import (
	"context"

	"github.com/crossplane/upjet/v2/pkg/metrics"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cloudapi"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/resources"
)

// An idleRead is a read that led to nothing. It holds for as long as the
// object, its credential and the resource all stay the same. Most polls find
// just that, and are spared the costliest step, which is Upjet's diff.
type idleRead struct {
	resourceVersion string
	api             *cloudapi.Client
	readsTheSame    func(context.Context, *resources.Session) bool
}

func (x *reconciliation) rememberIfIdle(object ujresource.Terraformed) {
	// A second object has to notice when the first one goes.
	if same := x.reading.current.session.ReadsTheSame; same != nil && x.decision.Action == decide.Nothing && x.decision.First == "" {
		x.memory.idle = &idleRead{object.GetResourceVersion(), x.connection.API, same}
	}
}

// isIdle is never true under --debug, where every poll is to log its diff.
func (x *reconciliation) isIdle(ctx context.Context, object ujresource.Terraformed) bool {
	last := x.memory.idle
	x.memory.idle = nil
	if last == nil || x.options.Diffs != nil || last.resourceVersion != object.GetResourceVersion() || last.api != x.connection.API {
		return false
	}
	if age := x.sharedListAge(object); age == 0 || !last.readsTheSame(ctx, x.newSession(object, age)) {
		return false
	}
	x.memory.idle = last
	x.metrics.ObserveReconcileDelay(x.kind.GVK, metrics.NameForManaged(object))
	x.metrics.SetReconcileTime(metrics.NameForManaged(object))
	return true
}
