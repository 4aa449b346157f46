package plan

import (
	"context"

	"github.com/crossplane/crossplane-runtime/v2/pkg/event"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/kinds"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/readonly"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/lifecycle"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/read"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/clients"
)

// A world is a cluster in memory, with the provider's own reconcilers at their default flags.
type world struct {
	*planner
	store       *store
	reconcilers map[schema.GroupVersionKind]*lifecycle.Reconciler
	peers       *mr.Peers
	upcoming    upcoming

	family kinds.Family
	// files are the manifests of this side of the change.
	files         *fileSet
	storedConfigs *readonly.Live
	// blocks has the list of each provider config that has been asked for.
	blocks map[report.Ref]string
}

func (p *planner) newWorld(family kinds.Family, files *fileSet, objects []*object, version func(*object) ujresource.Terraformed) *world {
	s := p.newStore(family, objects, version)
	w := &world{
		planner: p, store: s, reconcilers: map[schema.GroupVersionKind]*lifecycle.Reconciler{}, upcoming: upcoming{bySubject: map[string]Step{}},
		family: family, files: files, storedConfigs: readonly.NewLive(p.Input, family, nil), blocks: map[report.Ref]string{},
	}
	options := lifecycle.DefaultOptions(s, kinds.Provider(), w.connect)
	if w.peers, options.Read.Sight = options.Read.Peers, read.NoSecrets; p.ReadSecrets {
		options.Read.Sight = read.OnlyGET
	}
	for _, kind := range kinds.All {
		w.peers.Add(kind, nil)
		w.reconcilers[kind.GVK] = lifecycle.NewReconciler(options, kind, event.NewNopRecorder())
	}
	return w
}

func (w *world) connect(ctx context.Context, object resource.Managed) (clients.Connection, error) {
	connection, err := w.credentials.Connect(ctx, w.store, object)
	if err == nil && len(mr.PluginNames(object.(ujresource.Terraformed))) > 0 {
		connection.BlockedReleases = w.blockedReleases(ctx, object)
	}
	return connection, err
}

func (w *world) forecast(ctx context.Context, o *object) (f lifecycle.Forecast, _ error) {
	err := w.patience.Retry(ctx, w.Progress, func() (err error) {
		f, err = w.reconcilers[o.kind.GVK].Forecast(ctx, reconcile.Request{NamespacedName: client.ObjectKeyFromObject(o.stored)})
		return err
	})
	if err == nil && f.Decision.Action == decide.Revoke && !w.ReadSecrets {
		err = errNeedsSecret
	}
	return f, err
}

// stepsFor plans one object, and leaves the result in the world.
func (w *world) stepsFor(ctx context.Context, o *object) []Step {
	if o.doubt != nil {
		return []Step{unknownStep(o, o.doubt)}
	}
	forecast, err := w.forecast(ctx, o)
	if err != nil {
		return []Step{unknownStep(o, err)}
	}
	forecast = w.upcoming.complete(o, forecast)
	steps := stepsOf(o, forecast)
	switch forecast.Decision.Action {
	case decide.Create:
		w.upcoming.addParent(o, w.store)
		return w.upcoming.withoutRepeats(o, forecast, steps)
	case decide.Nothing:
		if !forecast.Paused {
			w.store.Put(converged(w.current(ctx, o)), true)
		}
	case decide.Delete:
		w.addLosses(ctx, &steps[len(steps)-1], o, forecast)
	default:
	}
	return steps
}

// converged sets the conditions that a forecast ends short of. A follower judges its canaries by them.
func converged(object ujresource.Terraformed) ujresource.Terraformed {
	object.SetConditions(xpv2.Available(), xpv2.ReconcileSuccess().WithObservedGeneration(object.GetGeneration()))
	return object
}

// current returns the object as the forecasts so far have left it.
func (w *world) current(ctx context.Context, o *object) ujresource.Terraformed {
	current := mr.Clone(o.stored)
	// An object that has been let go stays as it was.
	_ = w.store.Get(ctx, client.ObjectKeyFromObject(current), current)
	return current
}
