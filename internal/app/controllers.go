package app

import (
	"errors"
	"fmt"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/gate"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/customresourcesgate"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
	ctrl "sigs.k8s.io/controller-runtime"

	cluster "github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/cluster"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/lifecycle"
	namespaced "github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/namespaced"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/providerconfig"
)

// A pending controller can start once its kinds are served.
type pending struct {
	needs []schema.GroupVersionKind
	setup func() error
}

func addControllers(mgr ctrl.Manager, o lifecycle.Options, safeStart bool, build Build) error {
	var controllers []pending
	var countDelay time.Duration
	if build.Tuned {
		countDelay = 2 * time.Second
	}
	for _, kind := range providerconfig.Kinds() {
		controllers = append(controllers, pending{[]schema.GroupVersionKind{kind.Config, kind.Usage}, func() error { return kind.Setup(mgr, o.Options, countDelay) }})
	}
	collect := lifecycle.RegistrarFunc(func(kind lifecycle.Kind) error {
		controllers = append(controllers, pending{[]schema.GroupVersionKind{kind.GVK}, func() error { return build.Setup(mgr, o, kind) }})
		return nil
	})
	if err := errors.Join(cluster.Setup(collect), namespaced.Setup(collect)); err != nil {
		return err
	}

	missing, err := firstUnserved(mgr.GetRESTMapper(), controllers)
	if err != nil {
		return err
	}
	if missing != nil && !safeStart {
		// Crossplane installs only the activated CRDs of a SafeStart package, and passes no flag.
		o.Logger.Info("A CRD is not installed, so each controller waits for its own", "kind", missing.String())
	}
	if missing != nil || safeStart {
		return addGated(mgr, o, controllers)
	}
	for _, c := range controllers {
		if err := c.setup(); err != nil {
			return err
		}
	}
	return nil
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

func addGated(mgr ctrl.Manager, o lifecycle.Options, controllers []pending) error {
	gated := o.Options
	gated.Gate = new(gate.Gate[schema.GroupVersionKind])
	for _, c := range controllers {
		gated.Gate.Register(func() {
			if err := c.setup(); err != nil {
				mgr.GetLogger().Error(err, "Cannot start a controller", "kind", c.needs[0].GroupKind().String())
			}
		}, c.needs...)
	}
	return customresourcesgate.Setup(mgr, gated)
}
