// Package stock wires a kind the way that Upjet's own controller template
// does, with none of the guards. On the schema without patches it behaves as
// the released provider does. Tests and the demo compare against it. The
// shipped provider does not link it.
package stock

import (
	"context"

	"github.com/crossplane/crossplane-runtime/v2/pkg/event"
	"github.com/crossplane/crossplane-runtime/v2/pkg/feature"
	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/ratelimiter"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	"github.com/crossplane/crossplane-runtime/v2/pkg/statemetrics"
	"github.com/crossplane/upjet/v2/pkg/config"
	ujcontroller "github.com/crossplane/upjet/v2/pkg/controller"
	"github.com/crossplane/upjet/v2/pkg/controller/handler"
	"github.com/crossplane/upjet/v2/pkg/metrics"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	"github.com/crossplane/upjet/v2/pkg/terraform"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/lifecycle"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// Setup adds a kind's controller to the manager.
func Setup(mgr ctrl.Manager, o lifecycle.Options, kind mr.Kind) error {
	// The recorder fills the list that it is given, and others copy kind.List for an empty one.
	list := kind.List.DeepCopyObject().(resource.ManagedList)
	if err := mgr.Add(statemetrics.NewMRStateRecorder(mgr.GetClient(), o.Logger, o.MetricOptions.MRStateMetrics, list, o.MetricOptions.PollStateMetricInterval)); err != nil {
		return err
	}
	name := managed.ControllerName(kind.GVK.String())
	recorder := event.NewAPIRecorder(mgr.GetEventRecorderFor(name))
	return ctrl.NewControllerManagedBy(mgr).
		Named(name).
		WithOptions(o.ForControllerRuntime()).
		WithEventFilter(resource.DesiredStateChanged()).
		Watches(kind.Object, handler.NewEventHandler(handler.WithLogger(o.Logger))).
		Complete(ratelimiter.NewReconciler(name, NewReconciler(mgr, o, kind, managed.WithRecorder(recorder)), o.GlobalRateLimiter))
}

// NewReconciler returns the reconciler of a kind.
func NewReconciler(mgr ctrl.Manager, o lifecycle.Options, kind mr.Kind, extra ...managed.ReconcilerOption) *managed.Reconciler {
	configured := asReleased(o.Read.Provider.Resources[kind.Resource])
	session := func(ctx context.Context, _ client.Client, mg resource.Managed) (terraform.Setup, error) {
		connection, err := o.Read.Connect(ctx, mg)
		if err != nil {
			return terraform.Setup{}, err
		}
		spec, err := mg.(ujresource.Terraformed).GetMergedParameters(true)
		if err == nil {
			spec, err = configured.ApplyTFConversions(spec, config.ToTerraform)
		}
		return terraform.Setup{Meta: &resources.Session{API: connection.API, Monitoring: connection.Monitoring, Now: o.Read.Now, Spec: spec, MayUpdate: !meta.WasDeleted(mg), Deleting: meta.WasDeleted(mg)}}, err
	}
	// Upjet rebuilds a state from status.atProvider when it first sees an object, and from then on keeps it here.
	states := ujcontroller.NewOperationStore(o.Logger)
	var connector managed.ExternalConnector = ujcontroller.NewTerraformPluginSDKConnector(mgr.GetClient(), session, configured, states,
		ujcontroller.WithTerraformPluginSDKLogger(o.Logger),
		ujcontroller.WithTerraformPluginSDKMetricRecorder(metrics.NewMetricRecorder(kind.GVK, mgr, o.PollInterval)),
		ujcontroller.WithTerraformPluginSDKManagementPolicies(o.Features.Enabled(feature.EnableBetaManagementPolicies)),
	)
	if hasReleasedVersion(configured) {
		connector = copyingVersion(connector)
	}
	options := append(o.ReconcilerOptions(kind),
		managed.WithExternalConnector(connector),
		managed.WithFinalizer(ujcontroller.NewOperationTrackerFinalizer(states, resource.NewAPIFinalizer(mgr.GetClient(), managed.FinalizerName))),
	)
	return managed.NewReconciler(mgr, resource.ManagedKind(kind.GVK), append(options, extra...)...)
}
