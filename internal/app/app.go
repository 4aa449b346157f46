// Package app assembles and runs the provider's controller manager.
package app

import (
	"context"
	"fmt"
	"io"
	"log"
	"os"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/controller"
	"github.com/crossplane/crossplane-runtime/v2/pkg/feature"
	"github.com/crossplane/crossplane-runtime/v2/pkg/logging"
	"github.com/crossplane/crossplane-runtime/v2/pkg/ratelimiter"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	"github.com/crossplane/crossplane-runtime/v2/pkg/statemetrics"
	"github.com/go-logr/logr"
	"github.com/go-logr/zapr"
	uberzap "go.uber.org/zap"
	"go.uber.org/zap/zapcore"
	"k8s.io/apimachinery/pkg/runtime/schema"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/log/zap"
	ctrlmetrics "sigs.k8s.io/controller-runtime/pkg/metrics"

	clusterconfig "github.com/providergrafanacloud/provider-grafana-cloud/apis/cluster/v1beta1"
	"github.com/providergrafanacloud/provider-grafana-cloud/config"
	"github.com/providergrafanacloud/provider-grafana-cloud/config/patch"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/app/secrets"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/authorship"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/diffs"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/lifecycle"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/metrics"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/queue"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/read"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/clients"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/limits"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild/base"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild/outline"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/version"
)

// A Build is what differs between the shipped provider and the stand-in for
// the released one, which the demo and the tests compare it with.
type Build struct {
	Patches []patch.Patch
	// Setup adds the controller of one managed resource kind.
	Setup func(ctrl.Manager, lifecycle.Options, mr.Kind) error
	// StandIn leaves the cache, the gating and the provider config controllers
	// as the released provider has them.
	StandIn bool
}

// Run runs the provider until the context ends.
func Run(ctx context.Context, s Settings, build Build) error {
	logger := setUpLogging(s.Debug)
	cluster, err := ctrl.GetConfig()
	if err != nil {
		return err
	}
	// The API server names a write's field manager after the user agent, which would otherwise depend on the binary's file name.
	cluster.UserAgent = authorship.ProviderManager + "/" + version.Version
	kinds, err := selectKinds(s.Takeover)
	if err != nil {
		return err
	}
	managerOptions, err := managerOptions(ctx, cluster, s, build, logger)
	if ctx.Err() != nil {
		// The pod was stopped while it waited for its permissions.
		return nil
	} else if err != nil {
		return err
	}

	var child *base.Process
	if s.Takeover != nil {
		child = &base.Process{
			Command: s.Takeover.Base, HiddenCRDs: crdNames(kinds), Cluster: cluster,
			UnderLease: managerOptions.LeaderElection, Log: ctrl.Log.WithName(loggerName),
		}
	}
	if !build.StandIn {
		cluster = outline.Config(cluster, func(crd schema.GroupResource) bool { return managerOptions.Scheme.IsGroupRegistered(crd.Group) })
	}
	mgr, err := newManager(cluster, managerOptions, s, child)
	if err != nil {
		return fmt.Errorf("cannot create the controller manager: %w", err)
	}
	options, err := newOptions(mgr, s, logger, build.Patches)
	if err != nil {
		return err
	}
	if err := addControllers(mgr, options, s, build, kinds); err != nil {
		return fmt.Errorf("cannot set up the controllers: %w", err)
	}

	logger.Info("Starting", "version", version.Version, "group", clusterconfig.CRDGroup, "poll", s.Poll.String(), "leaderElection", managerOptions.LeaderElection)
	if err := mgr.Start(ctx); err != nil || child == nil {
		return err
	}
	return child.Err()
}

const loggerName = "provider-grafana-cloud"

func setUpLogging(debug bool) logging.Logger {
	// The plugin SDK writes traces, with values in them, to the standard logger.
	log.SetOutput(io.Discard)
	// Development mode would also log the API server's replies, Secrets included.
	level := zapcore.InfoLevel
	if debug {
		level = zapcore.DebugLevel
	}
	ctrl.SetLogger(zap.New(zap.Level(level)))
	return logging.NewLogrLogger(ctrl.Log.WithName(loggerName))
}

// auditLog has the format of the usual log. That one drops most lines beyond a hundred a second, and this one drops none.
func auditLog(out io.Writer) logr.Logger {
	format := uberzap.NewProductionEncoderConfig()
	format.EncodeTime = zapcore.RFC3339TimeEncoder
	core := zapcore.NewCore(zapcore.NewJSONEncoder(format), zapcore.Lock(zapcore.AddSync(out)), zapcore.InfoLevel)
	return zapr.NewLogger(uberzap.New(core)).WithName(loggerName)
}

// credentialPatience is how long the queue waits for a credential's Secret, while other objects wait for the queue.
// After that it treats the object as one without a credential, and leaves the read to its reconcile.
const credentialPatience = 5 * time.Second

func newOptions(mgr ctrl.Manager, s Settings, logger logging.Logger, patches []patch.Patch) (lifecycle.Options, error) {
	provider, err := config.NewProvider(resources.Provider(), patches)
	if err != nil {
		return lifecycle.Options{}, err
	}
	calls := metrics.NewAPI(ctrlmetrics.Registry)
	pool, err := clients.NewPool(mgr.GetClient(), clients.Options{
		AllowCrossNamespace: s.AllowCrossNamespace, RequestsPerSecond: s.APIRequestsPerSecond, Observe: calls.Observe, Throttled: calls.Throttled,
	})
	if err != nil {
		return lifecycle.Options{}, err
	}
	var explainer *diffs.Explainer
	if s.Debug {
		if explainer, err = diffs.NewExplainer(patches); err != nil {
			return lifecycle.Options{}, err
		}
	}
	features := &feature.Flags{}
	if s.ManagementPolicies {
		features.Enable(feature.EnableBetaManagementPolicies)
	}
	states := statemetrics.NewMRStateMetrics()
	ctrlmetrics.Registry.MustRegister(states)
	shared := controller.Options{
		Logger:                  logger,
		GlobalRateLimiter:       ratelimiter.NewGlobal(s.MaxReconcileRate),
		PollInterval:            s.Poll,
		MaxConcurrentReconciles: min(s.MaxReconcileRate, maxWorkersPerKind),
		Features:                features,
		MetricOptions:           &controller.MetricOptions{PollStateMetricInterval: s.PollStateMetric, MRStateMetrics: states},
	}
	return lifecycle.Options{
		Options: shared, Audit: auditLog(os.Stderr), Scheduler: queue.NewScheduler(s.MaxReconcileRate),
		// The queue asks for each object in turn, and thousands can name one Secret that is not there.
		LimiterOf: func(ctx context.Context, mg resource.Managed) *limits.Limiter {
			ctx, cancel := context.WithTimeout(secrets.TrustingTheWatch(ctx), credentialPatience)
			defer cancel()
			return pool.LimiterOf(ctx, mg)
		},
		Read: read.Options{
			Kube: mgr.GetClient(), Live: mgr.GetAPIReader(), Peers: mr.NewPeers(mgr.GetClient()), Connect: pool.Connect, Provider: provider,
			Now: time.Now, PollInterval: s.Poll, ActivationDelay: s.TokenActivationDelay, Diffs: explainer, Logger: logger,
		},
	}, nil
}
