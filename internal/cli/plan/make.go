package plan

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/crossplane/crossplane-runtime/v2/pkg/event"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/providergrafanacloud/provider-grafana-cloud/apis/common"
	"github.com/providergrafanacloud/provider-grafana-cloud/config"
	"github.com/providergrafanacloud/provider-grafana-cloud/config/patch"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/kinds"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/source"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/lifecycle"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/read"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// Options say what to plan.
type Options struct {
	// Input names the cluster, and the manifests to lay over it.
	*source.Input
	// Local leaves the cluster out.
	Local bool
	// ReadSecrets needs a cluster.
	ReadSecrets         bool
	AllowCrossNamespace bool
	// CallsPerSecond is zero for the pace that suits each token.
	CallsPerSecond float64
}

// A planner is one run.
type planner struct {
	Options
	plan        *Plan
	credentials *credentials
	patience    patience
	// namespace, unless it is empty, is the only one to read. defaultNamespace is for the manifests that name none.
	namespace, defaultNamespace string

	objects       map[report.Ref]*object
	organizations organizations
	definitions   definitions
	// configs are the specs of the provider configs among the files.
	configs map[report.Ref]common.ProviderConfigSpec
	// otherKinds are those of the manifests that are not the provider's.
	otherKinds map[string]bool
}

// Make returns an error only if nothing could be planned.
func Make(ctx context.Context, o Options) (_ *Plan, err error) {
	p := &planner{
		Options: o, plan: &Plan{Steps: []Step{}, Assumptions: []string{}, Gaps: []string{}, Count: Count{Actions: map[Action]int{}}},
		objects: map[report.Ref]*object{}, configs: map[report.Ref]common.ProviderConfigSpec{}, otherKinds: map[string]bool{}, definitions: definitions{},
		organizations: organizations{},
	}
	if err := p.chooseCluster(); err != nil {
		return nil, err
	}
	if p.credentials, err = newCredentials(o, p.plan); err != nil {
		return nil, err
	}
	if err := p.load(ctx); err != nil {
		return nil, err
	}

	// The side-by-side package is another process, which sees only the objects of its own API groups.
	for _, family := range []kinds.Family{kinds.DropIn, kinds.SideBySide} {
		objects := slices.SortedFunc(maps.Values(p.objects), parentsFirst)
		objects = slices.DeleteFunc(objects, func(o *object) bool { return kinds.FamilyOf(o.ref.Group) != family })
		if err := p.planFamily(ctx, family, objects); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(p.plan.Steps, gravestFirst)
	return p.plan, nil
}

func (p *planner) chooseCluster() (err error) {
	p.Local, p.defaultNamespace = p.Local || !p.HasCluster(), cmp.Or(*p.Kube.Namespace, "default")
	switch {
	case !p.Local:
		p.Kube.WithWrapConfigFn(func(config *rest.Config) *rest.Config {
			config.Wrap(onlyGET)
			return config
		})
		p.namespace = p.Namespace()
		p.defaultNamespace, _, err = p.Kube.ToRawKubeConfigLoader().Namespace()
	case len(p.Files) == 0:
		err = errors.New("there is no cluster to read and no manifest: give a kubeconfig, or -f")
	case p.ReadSecrets:
		err = errors.New("--read-secrets needs a cluster: Secrets in files are never used")
	}
	return err
}

// planFamily takes one object at a time, so that each sees what the plan has in store for the earlier ones.
func (p *planner) planFamily(ctx context.Context, family kinds.Family, objects []*object) error {
	if len(objects) == 0 {
		return nil
	}
	store, err := p.newStore(family, objects)
	if err != nil {
		return err
	}
	reconcilers, err := p.newReconcilers(store)
	if err != nil {
		return err
	}
	upcoming := &upcoming{bySubject: map[string]Step{}}
	for _, o := range objects {
		p.Progress(fmt.Sprintf("Planning object %d of %d: %s", p.plan.Count.Objects+1, len(p.objects), o.ref))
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
	if options.Read.Sight = read.NoSecrets; p.ReadSecrets {
		options.Read.Sight = read.OnlyGET
	}
	reconcilers := map[schema.GroupVersionKind]*lifecycle.Reconciler{}
	for _, kind := range kinds.All {
		options.Read.Peers.Add(kind, nil)
		reconcilers[kind.GVK] = lifecycle.NewReconciler(options, kind, event.NewNopRecorder())
	}
	return reconcilers, err
}
