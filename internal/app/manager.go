package app

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/logging"
	"github.com/crossplane/crossplane-runtime/v2/pkg/ratelimiter"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/record"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/healthz"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"

	clusterapis "github.com/providergrafanacloud/provider-grafana-cloud/apis/cluster"
	namespacedapis "github.com/providergrafanacloud/provider-grafana-cloud/apis/namespaced"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/app/secrets"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/authorship"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild/base"
)

// maxWorkersPerKind is for the controllers that have no queue of ours, such as those of provider configs.
const maxWorkersPerKind = 32

// NewScheme returns the types that the provider reads and writes.
func NewScheme() (*runtime.Scheme, error) {
	scheme := runtime.NewScheme()
	builder := runtime.NewSchemeBuilder(corev1.AddToScheme, apiextensionsv1.AddToScheme, clusterapis.AddToScheme, namespacedapis.AddToScheme)
	return scheme, builder.AddToScheme(scheme)
}

func managerOptions(ctx context.Context, cluster *rest.Config, s Settings, build Build, log logging.Logger) (ctrl.Options, error) {
	scheme, err := NewScheme()
	if err != nil {
		return ctrl.Options{}, err
	}
	lease := providerLease()
	elect, err := lease.shouldHold(ctx, s.LeaderElection, cluster, log)
	options := ctrl.Options{
		Scheme:                        scheme,
		Cache:                         cache.Options{SyncPeriod: &s.Sync},
		Metrics:                       metricsserver.Options{BindAddress: s.MetricsAddress},
		HealthProbeBindAddress:        s.ProbeAddress,
		LeaderElection:                elect,
		LeaderElectionID:              lease.name,
		LeaderElectionNamespace:       lease.namespace,
		LeaderElectionReleaseOnCancel: true,
		LeaseDuration:                 new(60 * time.Second),
		RenewDeadline:                 new(50 * time.Second),
	}
	if !build.StandIn {
		options.Cache.DefaultTransform, options.NewClient = slim, secrets.NewClient
		// A reconcile must see what the one before it stored, or it would repeat its write.
		options.Client.Cache = &client.CacheOptions{EnableReadYourWritesConsistency: new(true)}
		// By default the last 4,096 events are kept to find repeats. The provider drops its own, so a few will do.
		//nolint:staticcheck // The option is deprecated for managers that end before their process.
		options.EventBroadcaster = record.NewBroadcaster(record.WithCorrelatorOptions(record.CorrelatorOptions{LRUCacheSize: 128}))
	}
	return options, err
}

// newManager returns a manager that runs the base as well, if there is one.
func newManager(cluster *rest.Config, options ctrl.Options, s Settings, child *base.Process) (ctrl.Manager, error) {
	cluster = ratelimiter.LimitRESTConfig(cluster, s.MaxReconcileRate)
	if child == nil {
		mgr, err := ctrl.NewManager(cluster, options)
		if err != nil {
			return nil, err
		}
		return mgr, errors.Join(mgr.AddHealthzCheck("ping", healthz.Ping), mgr.AddReadyzCheck("ping", healthz.Ping))
	}

	// The base has the usual metrics port, so one server has our metrics and the pod's probes.
	options.HealthProbeBindAddress = ""
	options.Metrics = metricsserver.Options{BindAddress: s.ProbeAddress, ExtraHandlers: map[string]http.Handler{
		"/healthz": healthz.CheckHandler{Checker: healthz.Ping},
		"/readyz":  healthz.CheckHandler{Checker: child.Ready},
	}}
	// The lease must not be given up while the base may still be writing.
	options.GracefulShutdownTimeout = new(base.StopTimeout + 5*time.Second)
	mgr, err := ctrl.NewManager(cluster, options)
	if err != nil {
		return nil, err
	}
	return mgr, mgr.Add(child)
}

// slim drops what the provider never reads from each cached object. Managed fields
// are never written back: an update without any leaves them as they are, and a managed resource is patched.
func slim(cached any) (any, error) {
	switch object := cached.(type) {
	case resource.Managed:
		object.SetManagedFields(authorship.Condense(object.GetManagedFields()))
	case client.Object:
		object.SetManagedFields(nil)
	}
	// This is a Secret. After "kubectl apply", one of its annotations holds a copy of its data.
	if secret, ok := cached.(*metav1.PartialObjectMetadata); ok {
		secret.Annotations, secret.Labels = nil, nil
	}
	return cached, nil
}
