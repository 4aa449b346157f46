// Package app assembles and runs the provider's controller manager.
package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"strings"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/controller"
	"github.com/crossplane/crossplane-runtime/v2/pkg/feature"
	"github.com/crossplane/crossplane-runtime/v2/pkg/logging"
	"github.com/crossplane/crossplane-runtime/v2/pkg/ratelimiter"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/customresourcesgate"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	"github.com/crossplane/crossplane-runtime/v2/pkg/statemetrics"
	"go.uber.org/zap/zapcore"
	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime"
	toolscache "k8s.io/client-go/tools/cache"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/healthz"
	"sigs.k8s.io/controller-runtime/pkg/log/zap"
	ctrlmetrics "sigs.k8s.io/controller-runtime/pkg/metrics"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"

	clusterapis "github.com/providergrafanacloud/provider-grafana-cloud/apis/cluster"
	clusterconfig "github.com/providergrafanacloud/provider-grafana-cloud/apis/cluster/v1beta1"
	namespacedapis "github.com/providergrafanacloud/provider-grafana-cloud/apis/namespaced"
	"github.com/providergrafanacloud/provider-grafana-cloud/config"
	"github.com/providergrafanacloud/provider-grafana-cloud/config/patch"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/clients"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/lifecycle"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/diffs"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/metrics"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/resources"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/version"
)

// A Build is what differs between the shipped provider and the stock one that
// the demo and the tests compare it with.
type Build struct {
	Patches []patch.Patch
	// Setup adds the controller of one managed resource kind.
	Setup func(ctrl.Manager, lifecycle.Options, lifecycle.Kind) error
	// Tuned sets up the cache and the provider config controllers for a fleet.
	Tuned bool
}

// Run runs the provider until the context ends.
func Run(ctx context.Context, arguments []string, build Build) error {
	f, err := parseFlags(arguments)
	if err != nil {
		return err
	}
	// The plugin SDK writes traces, with values in them, to the standard logger.
	log.SetOutput(io.Discard)
	// Development mode would also log the API server's replies, Secrets included.
	level := zapcore.InfoLevel
	if f.debug {
		level = zapcore.DebugLevel
	}
	ctrl.SetLogger(zap.New(zap.Level(level)))
	logger := logging.NewLogrLogger(ctrl.Log.WithName("provider-grafana-cloud"))

	mgr, err := newManager(f, build)
	if err != nil {
		return fmt.Errorf("cannot create the controller manager: %w", err)
	}
	options, err := newOptions(mgr, f, logger, build.Patches)
	if err != nil {
		return err
	}
	if err := addControllers(mgr, options, f.safeStart, build); err != nil {
		return fmt.Errorf("cannot set up the controllers: %w", err)
	}
	logger.Info("Starting", "version", version.Version, "group", clusterconfig.CRDGroup, "poll", f.poll.String())
	return mgr.Start(ctx)
}

// NewScheme returns the types that the provider reads and writes.
func NewScheme() (*runtime.Scheme, error) {
	scheme := runtime.NewScheme()
	builder := runtime.NewSchemeBuilder(corev1.AddToScheme, apiextensionsv1.AddToScheme, clusterapis.AddToScheme, namespacedapis.AddToScheme)
	return scheme, builder.AddToScheme(scheme)
}

func newManager(f flags, build Build) (ctrl.Manager, error) {
	cluster, err := ctrl.GetConfig()
	if err != nil {
		return nil, err
	}
	scheme, err := NewScheme()
	if err != nil {
		return nil, err
	}
	var transform toolscache.TransformFunc
	if build.Tuned {
		transform = slim
	}
	// Packages that share API groups share the lease, so that an old and a new
	// pod never write together.
	family, _, _ := strings.Cut(clusterconfig.CRDGroup, ".")
	mgr, err := ctrl.NewManager(ratelimiter.LimitRESTConfig(cluster, f.maxReconcileRate), ctrl.Options{
		Scheme: scheme,
		Cache: cache.Options{SyncPeriod: &f.sync, DefaultTransform: transform, ByObject: map[client.Object]cache.ByObject{
			&apiextensionsv1.CustomResourceDefinition{}: {Transform: customresourcesgate.TransformStripCRDSchema},
		}},
		// A reconcile must see what the one before it stored, or it would repeat its write.
		Client:                        client.Options{Cache: &client.CacheOptions{EnableReadYourWritesConsistency: &build.Tuned}},
		Metrics:                       metricsserver.Options{BindAddress: f.metricsAddress},
		HealthProbeBindAddress:        f.probeAddress,
		LeaderElection:                f.leaderElection,
		LeaderElectionID:              "crossplane-leader-election-provider-" + family,
		LeaderElectionNamespace:       os.Getenv("POD_NAMESPACE"),
		LeaderElectionReleaseOnCancel: true,
		LeaseDuration:                 new(60 * time.Second),
		RenewDeadline:                 new(50 * time.Second),
	})
	if err != nil {
		return nil, err
	}
	return mgr, errors.Join(mgr.AddHealthzCheck("ping", healthz.Ping), mgr.AddReadyzCheck("ping", healthz.Ping))
}

func newOptions(mgr ctrl.Manager, f flags, logger logging.Logger, patches []patch.Patch) (lifecycle.Options, error) {
	provider, err := config.NewProvider(resources.Provider(), patches)
	if err != nil {
		return lifecycle.Options{}, err
	}
	pool, err := clients.NewPool(mgr.GetClient(), clients.Options{AllowCrossNamespace: f.allowCrossNamespace, Observe: metrics.NewAPI(ctrlmetrics.Registry).Observe})
	if err != nil {
		return lifecycle.Options{}, err
	}
	var explainer *diffs.Explainer
	if f.debug {
		if explainer, err = diffs.NewExplainer(patches); err != nil {
			return lifecycle.Options{}, err
		}
	}
	features := &feature.Flags{}
	if f.managementPolicies {
		features.Enable(feature.EnableBetaManagementPolicies)
	}
	timings, states := managed.NewMRMetricRecorder(), statemetrics.NewMRStateMetrics()
	ctrlmetrics.Registry.MustRegister(timings, states)
	return lifecycle.Options{Provider: provider, Clients: pool, Pacer: lifecycle.NewPacer(f.maxReconcileRate), Diffs: explainer, Now: time.Now, Options: controller.Options{
		Logger:                  logger,
		GlobalRateLimiter:       ratelimiter.NewGlobal(f.maxReconcileRate),
		PollInterval:            f.poll,
		MaxConcurrentReconciles: f.maxReconcileRate,
		Features:                features,
		MetricOptions:           &controller.MetricOptions{PollStateMetricInterval: f.pollStateMetric, MRMetrics: timings, MRStateMetrics: states},
	}}, nil
}
