package metrics

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/controller"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	"github.com/crossplane/crossplane-runtime/v2/pkg/statemetrics"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	ctrlmetrics "sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// An Exporter exports Crossplane's state metrics and ours for one kind. Only the leader runs it, so that sums over pods are right.
type Exporter struct {
	Kind     mr.Kind
	Cache    cache.Cache
	Options  controller.Options
	Progress func() Progress
}

// Start runs until the context ends.
func (e Exporter) Start(ctx context.Context) error {
	gvk := e.Kind.GVK
	informer, err := e.Cache.GetInformer(ctx, e.Kind.Object, cache.BlockUntilSynced(false))
	if err != nil {
		return fmt.Errorf("cannot watch %s for its metrics: %w", gvk.GroupKind(), err)
	}
	// A count of half the objects would pass for the truth.
	if !toolscache.WaitForCacheSync(ctx.Done(), informer.HasSynced) {
		return nil
	}
	// These are the cache's own objects. A client's list copies them, and doing that every few seconds would cost more than all their polls.
	objects := func() (all []resource.Managed) {
		for _, object := range informer.(toolscache.SharedInformer).GetStore().List() {
			all = append(all, object.(resource.Managed))
		}
		return all
	}
	if err := errors.Join(
		ctrlmetrics.Registry.Register(NewObjects(gvk.GroupKind(), resources.For(e.Kind.Resource).Token, objects, time.Now)),
		ctrlmetrics.Registry.Register(NewPolls(gvk.GroupKind(), e.Options.PollInterval, e.Progress)),
	); err != nil {
		return err
	}
	o := e.Options.MetricOptions
	wait.Until(func() { recordStates(o.MRStateMetrics, gvk, objects()) }, o.PollStateMetricInterval, ctx.Done())
	return nil
}

// recordStates sets Crossplane's gauges of how many objects of a kind exist, are
// ready and are synced. Crossplane's own recorder would copy every object to count it.
func recordStates(gauges *statemetrics.MRStateMetrics, kind schema.GroupVersionKind, objects []resource.Managed) {
	countTrue := func(condition xpv2.ConditionType) (count float64) {
		for _, object := range objects {
			if object.GetCondition(condition).Status == corev1.ConditionTrue {
				count++
			}
		}
		return count
	}
	gauges.Exists.WithLabelValues(kind.String()).Set(float64(len(objects)))
	gauges.Ready.WithLabelValues(kind.String()).Set(countTrue(xpv2.TypeReady))
	gauges.Synced.WithLabelValues(kind.String()).Set(countTrue(xpv2.TypeSynced))
}
