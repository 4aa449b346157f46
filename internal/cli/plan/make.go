package plan

import (
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/controller"
	"github.com/crossplane/crossplane-runtime/v2/pkg/feature"
	"github.com/crossplane/crossplane-runtime/v2/pkg/logging"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	"k8s.io/client-go/rest"

	"github.com/providergrafanacloud/provider-grafana-cloud/config"
	"github.com/providergrafanacloud/provider-grafana-cloud/config/patch"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/lifecycle"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// These are the defaults of the provider's flags.
const (
	pollInterval    = 10 * time.Minute
	activationDelay = 10 * time.Minute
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
	store := newStore(objects, p.Namespace)
	var err error
	if p.ReadSecrets {
		if store.live, err = newLiveReader(p.Cluster, p.kinds.scheme, f, configs); err != nil {
			return err
		}
	}
	forecaster, err := p.newForecaster(store)
	if err != nil {
		return err
	}
	upcoming := newUpcoming()
	for _, o := range objects {
		p.Progress(fmt.Sprintf("Planning object %d of %d: %s", p.plan.Count.Objects+1, p.total, o.ref))
		forecaster.ParentIsPlanned = func(resolved ujresource.Terraformed) bool { return upcoming.hasParentOf(o.stored, resolved) }
		var forecast lifecycle.Forecast
		failure := p.credentials.throttling.retry(ctx, p.Progress, func() (err error) {
			forecast, err = forecaster.Forecast(ctx, o.kind, o.stored)
			return err
		})
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if failure != nil {
			p.plan.addObject([]Step{unknownStep(o, failure)})
			continue
		}
		steps, err := stepsOf(o, forecast)
		if err != nil {
			return err
		}
		p.plan.addObject(upcoming.withoutRepeats(o, forecast, steps))
		if forecast.Heir != nil {
			store.put(forecast.Heir)
			objects[slices.IndexFunc(objects, func(other *object) bool { return other.stored.GetUID() == forecast.Heir.GetUID() })].stored = forecast.Heir
		}
		if forecast.Decision.Action != decide.Create {
			store.put(forecast.Object)
		} else if err := upcoming.addParent(o, store); err != nil {
			return err
		}
	}
	return nil
}

func (p *planner) newForecaster(s *store) (lifecycle.Forecaster, error) {
	provider, err := config.NewProvider(resources.Provider(), patch.All())
	if err != nil {
		return lifecycle.Forecaster{}, err
	}
	kube, err := s.client(p.kinds.scheme)
	if err != nil {
		return lifecycle.Forecaster{}, err
	}
	features, peers := &feature.Flags{}, lifecycle.NewPeers()
	features.Enable(feature.EnableBetaManagementPolicies)
	for _, kind := range p.kinds.all {
		peers.Add(kind)
	}
	connect, err := p.credentials.connector(kube)
	return lifecycle.Forecaster{
		Options: lifecycle.Options{
			Options:  controller.Options{Logger: logging.NewNopLogger(), PollInterval: pollInterval, Features: features},
			Provider: provider, Peers: peers, ActivationDelay: activationDelay, Now: time.Now,
		},
		Kube: kube, Connect: connect, AssumeSecrets: !p.ReadSecrets,
	}, err
}
