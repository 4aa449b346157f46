package plan

import (
	"context"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/crossplane/crossplane-runtime/v2/pkg/event"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/providergrafanacloud/provider-grafana-cloud/config"
	"github.com/providergrafanacloud/provider-grafana-cloud/config/patch"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/memkube"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/lifecycle"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// Options say what to plan.
type Options struct {
	// Cluster is nil to work from the files alone.
	Cluster *rest.Config
	// Namespace is empty for the whole cluster.
	Namespace string
	PageSize  int64

	// Files are manifests, folders, or "-" for Stdin.
	Files []string
	Stdin io.Reader
	// DefaultNamespace is for the manifests that name none.
	DefaultNamespace string

	// ReadSecrets needs a Cluster.
	ReadSecrets         bool
	AllowCrossNamespace bool
	// CallsPerSecond is zero for the pace that suits each token.
	CallsPerSecond float64
	// Progress is told what is going on, one line at a time.
	Progress func(line string)
}

// A planner is one run.
type planner struct {
	Options
	plan        *Plan
	kinds       *kinds
	credentials *credentials
	patience    patience
	// total counts the objects to plan.
	total int
}

// Make returns an error only if nothing could be planned.
func Make(ctx context.Context, o Options) (_ *Plan, err error) {
	if o.Cluster != nil {
		o.Cluster = rest.CopyConfig(o.Cluster)
		o.Cluster.Wrap(onlyGET)
	}
	p := &planner{Options: o, plan: &Plan{Steps: []Step{}, Assumptions: []string{}, Gaps: []string{}, Count: Count{Actions: map[Action]int{}}}}
	if p.kinds, err = newKinds(); err != nil {
		return nil, err
	}
	if p.credentials, err = newCredentials(o, p.plan); err != nil {
		return nil, err
	}
	loaded, err := load(ctx, o, p.kinds, p.plan)
	if err != nil {
		return nil, err
	}
	p.total = len(loaded.objects)

	// The side-by-side package is another process, which sees only the objects of its own API groups.
	byFamily := map[family][]*object{}
	for _, o := range slices.SortedFunc(maps.Values(loaded.objects), parentsFirst) {
		byFamily[familyOf(o.ref.Group)] = append(byFamily[familyOf(o.ref.Group)], o)
	}
	for _, f := range families {
		if err := p.planFamily(ctx, f, byFamily[f], loaded.configs); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(p.plan.Steps, gravestFirst)
	return p.plan, nil
}

// planFamily takes one object at a time, so that each sees what the plan has in store for the earlier ones.
func (p *planner) planFamily(ctx context.Context, f family, objects []*object, configs configManifests) error {
	if len(objects) == 0 {
		return nil
	}
	store := &store{Cluster: memkube.New(p.kinds.scheme), namespace: p.Namespace}
	for _, o := range objects {
		store.Put(mr.Clone(o.stored), true)
	}
	var err error
	if p.ReadSecrets {
		if store.live, err = newLiveReader(p.Cluster, p.kinds.scheme, f, configs); err != nil {
			return err
		}
	}
	reconcilers, err := p.newReconcilers(store)
	if err != nil {
		return err
	}
	upcoming := newUpcoming()
	for _, o := range objects {
		p.Progress(fmt.Sprintf("Planning object %d of %d: %s", p.plan.Count.Objects+1, p.total, o.ref))
		var forecast lifecycle.Forecast
		failure := p.patience.retry(ctx, p.Progress, func() (err error) {
			forecast, err = reconcilers[o.kind.GVK].Forecast(ctx, reconcile.Request{NamespacedName: client.ObjectKeyFromObject(o.stored)})
			return err
		})
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if failure == nil && forecast.Decision.Action == decide.Revoke && !p.ReadSecrets {
			failure = errNeedsSecret
		}
		if failure != nil {
			p.plan.addObject([]Step{unknownStep(o, failure)})
			continue
		}
		forecast = upcoming.complete(o, forecast)
		steps, err := stepsOf(o, forecast)
		if err != nil {
			return err
		}
		if forecast.Decision.Action == decide.Create {
			steps, err = upcoming.withoutRepeats(o, forecast, steps), upcoming.addParent(o, store)
		}
		if p.plan.addObject(steps); err != nil {
			return err
		}
	}
	return nil
}

// newReconcilers returns the provider's own, at its default flags.
func (p *planner) newReconcilers(s *store) (map[schema.GroupVersionKind]*lifecycle.Reconciler, error) {
	provider, err := config.NewProvider(resources.Provider(), patch.All())
	if err != nil {
		return nil, err
	}
	connect, err := p.credentials.connector(s)
	options := lifecycle.DefaultOptions(s, provider, connect)
	reconcilers := map[schema.GroupVersionKind]*lifecycle.Reconciler{}
	for _, kind := range p.kinds.all {
		options.Read.Peers.Add(kind, nil)
		reconcilers[kind.GVK] = lifecycle.NewReconciler(options, kind, event.NewNopRecorder())
	}
	return reconcilers, err
}
