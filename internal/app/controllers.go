package app

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/gate"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/customresourcesgate"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	cluster "github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/cluster"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/lifecycle"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	namespaced "github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/namespaced"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/providerconfig"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild/takeover"
)

const discoveryRetry = 500 * time.Millisecond

// A pending controller can start once its kinds are served.
type pending struct {
	needs []schema.GroupVersionKind
	setup func() error
}

func addControllers(mgr ctrl.Manager, o lifecycle.Options, s Settings, build Build, kinds []mr.Kind) error {
	controllers := configControllers(mgr, o, s, build)
	for _, kind := range kinds {
		controllers = append(controllers, pending{[]schema.GroupVersionKind{kind.GVK}, func() error { return build.Setup(mgr, o, kind) }})
	}

	gated := s.SafeStart
	if !gated && !build.StandIn {
		missing, err := firstUnserved(mgr.GetRESTMapper(), controllers)
		if err != nil {
			return err
		}
		// Crossplane installs only the activated CRDs of a SafeStart package, and passes no flag.
		if gated = missing != nil; gated {
			o.Logger.Info("A CRD is not installed, so each controller waits for its own", "kind", missing.String())
		}
	}
	if gated {
		return addGated(mgr, o, controllers)
	}
	for _, c := range controllers {
		if err := c.setup(); err != nil {
			return err
		}
	}
	return nil
}

// configControllers returns the controllers of provider configs and their usages.
func configControllers(mgr ctrl.Manager, o lifecycle.Options, s Settings, build Build) (controllers []pending) {
	var countDelay time.Duration
	if !build.StandIn {
		countDelay = 2 * time.Second
		for _, kind := range providerconfig.UsageKinds() {
			controllers = append(controllers, pending{[]schema.GroupVersionKind{kind.GVK}, func() error { return kind.Setup(mgr) }})
		}
	}
	if s.Takeover != nil {
		// The provider configs stay the base's.
		return controllers
	}
	for _, kind := range providerconfig.Kinds() {
		controllers = append(controllers, pending{[]schema.GroupVersionKind{kind.Config, kind.Usage}, func() error { return kind.Setup(mgr, o.Options, countDelay) }})
	}
	return controllers
}

func firstUnserved(mapper meta.RESTMapper, controllers []pending) (*schema.GroupKind, error) {
	for _, c := range controllers {
		for _, kind := range c.needs {
			if _, err := mapper.RESTMapping(kind.GroupKind(), kind.Version); meta.IsNoMatchError(err) {
				return new(kind.GroupKind()), nil
			} else if err != nil {
				return nil, fmt.Errorf("cannot discover %s: %w", kind.GroupKind(), err)
			}
		}
	}
	return nil, nil
}

// setupOnceServed waits for discovery, which lists a kind a moment after its CRD is established.
func (c pending) setupOnceServed(mapper meta.RESTMapper) error {
	for {
		if missing, err := firstUnserved(mapper, []pending{c}); missing == nil && err == nil {
			return c.setup()
		}
		time.Sleep(discoveryRetry)
	}
}

// setupOrStop stops the manager if the controller cannot start. Otherwise the pod would stay ready, and leave a kind unreconciled.
func (c pending) setupOrStop(mgr ctrl.Manager) {
	if err := c.setupOnceServed(mgr.GetRESTMapper()); err != nil {
		// A manager stops when one of its runnables fails, and refuses a new one only if it is stopping already.
		_ = mgr.Add(manager.RunnableFunc(func(context.Context) error {
			return fmt.Errorf("cannot start the controller of %s: %w", c.needs[0].GroupKind(), err)
		}))
	}
}

func addGated(mgr ctrl.Manager, o lifecycle.Options, controllers []pending) error {
	gated := o.Options
	gated.Gate = new(gate.Gate[schema.GroupVersionKind])
	for _, c := range controllers {
		gated.Gate.Register(func() { c.setupOrStop(mgr) }, c.needs...)
	}
	return customresourcesgate.Setup(mgr, gated)
}

// selectKinds returns the managed resource kinds to reconcile, in both scopes:
// those that a rebuilt package takes over, or else all of them.
func selectKinds(t *takeover.Takeover) ([]mr.Kind, error) {
	kinds := slices.Concat(cluster.Kinds(), namespaced.Kinds())
	if t == nil {
		return kinds, nil
	}
	var served []string
	for _, kind := range kinds {
		served = append(served, kind.GVK.Kind)
	}
	taken, err := takeover.ParseKinds(strings.Join(t.Kinds, ","), served)
	return slices.DeleteFunc(kinds, func(kind mr.Kind) bool { return !slices.Contains(taken, kind.GVK.Kind) }), err
}

// crdNames cannot ask the API server, since a CRD may be activated only later.
func crdNames(kinds []mr.Kind) []string {
	names := make([]string, len(kinds))
	for i, kind := range kinds {
		plural, _ := meta.UnsafeGuessKindToResource(kind.GVK)
		names[i] = plural.GroupResource().String()
	}
	return names
}
