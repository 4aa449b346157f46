// Package lifecycle is the reconciler that all generated controllers share:
// what stands behind the interfaces of Crossplane's managed reconciler, around
// Upjet's diff. Start with reconcile.go.
package lifecycle

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/controller"
	"github.com/crossplane/crossplane-runtime/v2/pkg/event"
	"github.com/crossplane/crossplane-runtime/v2/pkg/feature"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	"github.com/crossplane/upjet/v2/pkg/config"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/detach"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/diffs"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/clients"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/schedule"
)

// A Kind is a managed resource kind, as a generated controller describes it.
type Kind struct {
	GVK schema.GroupVersionKind
	// Resource is the Terraform resource's name.
	Resource string
	Object   ujresource.Terraformed
	List     resource.ManagedList
}

// A Registrar starts a kind's controller, now or once its CRD exists.
type Registrar interface {
	Register(Kind) error
}

// RegistrarFunc is a function that is a Registrar.
type RegistrarFunc func(Kind) error

// Register calls the function.
func (f RegistrarFunc) Register(kind Kind) error { return f(kind) }

// Options are shared by all controllers.
type Options struct {
	controller.Options
	Provider *config.Provider
	Clients  *clients.Pool
	// StartGate limits the rate of reconciles. It may be nil.
	StartGate *schedule.Gate
	Peers     *Peers
	// ActivationDelay is how long a new policy token may take to work.
	ActivationDelay time.Duration
	// Diffs is nil without --debug.
	Diffs *diffs.Explainer
	Now   func() time.Time
}

// Setup adds a kind's controller to the manager.
func Setup(mgr ctrl.Manager, o Options, kind Kind) error {
	if err := mgr.GetFieldIndexer().IndexField(context.Background(), kind.Object, PeerIndex, PeerKeys); err != nil {
		return fmt.Errorf("cannot index %s: %w", kind.GVK.GroupKind(), err)
	}
	name := managed.ControllerName(kind.GVK.String())
	recorder := event.NewAPIRecorder(mgr.GetEventRecorderFor(name))
	reconciler := NewReconciler(mgr, o, kind, recorder)
	o.Peers.addRunning(reconciler)
	// Upjet's recorder forgets a deleted object only while it runs.
	if err := errors.Join(mgr.Add(reconciler.metrics), mgr.Add(manager.RunnableFunc(reconciler.exportMetrics))); err != nil {
		return err
	}
	runner, err := detach.NewRunner(name, reconciler)
	if err != nil {
		return err
	}
	options := o.ForControllerRuntime()
	options.NewQueue = runner.NewQueue
	controller := ctrl.NewControllerManagedBy(mgr).
		Named(name).
		WithOptions(options).
		Watches(kind.Object, reconciler.objectEvents(), builder.WithPredicates(desiredStateChanged())).
		WatchesMetadata(&corev1.Secret{}, reconciler.sourceEvents())
	for _, source := range clients.ConfigKinds(kind.Object) {
		controller.Watches(source, reconciler.sourceEvents())
	}
	return controller.Complete(runner)
}

// ReconcilerOptions returns the options that any Upjet controller has.
func (o Options) ReconcilerOptions(kind Kind) []managed.ReconcilerOption {
	options := []managed.ReconcilerOption{
		managed.WithLogger(o.Logger.WithValues("controller", managed.ControllerName(kind.GVK.String()))),
		managed.WithTimeout(3 * time.Minute),
		managed.WithPollInterval(o.PollInterval),
		managed.WithPollJitterHook(o.PollInterval / 20),
		// The external name is never taken from metadata.name.
		managed.WithInitializers(),
		// The default puts a finalizer on each usage. The released provider
		// would never remove it, so a rollback would strand every provider config.
		managed.WithProviderConfigUsageCleaner(resource.NewNopProviderConfigUsageCleaner()),
	}
	if o.Features.Enabled(feature.EnableBetaManagementPolicies) {
		options = append(options, managed.WithManagementPolicies())
	}
	if o.MetricOptions != nil {
		options = append(options, managed.WithMetricRecorder(o.MetricOptions.MRMetrics))
	}
	return options
}
