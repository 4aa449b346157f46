package metrics

import (
	"math"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	"github.com/prometheus/client_golang/prometheus"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/utils/ptr"

	cluster "github.com/providergrafanacloud/provider-grafana-cloud/apis/cluster/cloud/v1alpha1"
	namespaced "github.com/providergrafanacloud/provider-grafana-cloud/apis/namespaced/cloud/v1alpha1"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/releases"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// Objects describes one kind's objects, as they are at each scrape.
type Objects struct {
	list  func() []resource.Managed
	now   func() time.Time
	token *resources.Token

	unsynced, outdated, expiry, overdue *prometheus.Desc
}

// NewObjects returns the collector of a kind. The token is nil for most kinds.
func NewObjects(kind schema.GroupKind, token *resources.Token, list func() []resource.Managed, now func() time.Time) *Objects {
	describe := func(name, help string, labels ...string) *prometheus.Desc {
		return prometheus.NewDesc(namespace+"_"+name, help, labels, prometheus.Labels{"group": kind.Group, "kind": kind.Kind})
	}
	o := &Objects{list: list, now: now, token: token,
		unsynced: describe("ready_not_synced", "Objects that are Ready but not Synced, by the reason of their Blocked condition.", "reason"),
		expiry:   describe("token_expiry_seconds", "Time until the first token of the kind expires. Negative once it has."),
		overdue:  describe("rotations_due", "Rotating tokens whose successor is due and not yet published."),
	}
	if kind.Kind == "PluginInstallation" {
		o.outdated = describe("outdated_plugins", "Installations whose plugin has a newer release.")
	}
	return o
}

// Describe implements prometheus.Collector.
func (o *Objects) Describe(descriptions chan<- *prometheus.Desc) {
	for _, description := range []*prometheus.Desc{o.unsynced, o.expiry, o.overdue, o.outdated} {
		if description != nil {
			descriptions <- description
		}
	}
}

// Collect reads the objects.
func (o *Objects) Collect(metrics chan<- prometheus.Metric) {
	objects := o.list()
	gauge := func(description *prometheus.Desc, value float64, labels ...string) {
		metrics <- prometheus.MustNewConstMetric(description, prometheus.GaugeValue, value, labels...)
	}
	for reason, count := range countUnsynced(objects) {
		gauge(o.unsynced, count, reason)
	}
	if o.outdated != nil {
		gauge(o.outdated, countOutdated(objects))
	}
	if o.token == nil {
		return
	}
	soonest, due, err := o.inspectTokens(objects)
	if err != nil {
		metrics <- prometheus.NewInvalidMetric(o.expiry, err)
		return
	}
	if !math.IsInf(soonest, 1) {
		gauge(o.expiry, soonest)
	}
	if o.token.Rotation != nil {
		gauge(o.overdue, due)
	}
}

func countUnsynced(objects []resource.Managed) map[string]float64 {
	counts := map[string]float64{string(xpv2.ReasonReconcileError): 0}
	for _, object := range objects {
		synced := object.GetCondition(xpv2.TypeSynced)
		if object.GetCondition(xpv2.TypeReady).Status != corev1.ConditionTrue || synced.Status != corev1.ConditionFalse {
			continue
		}
		reason := synced.Reason
		if why := object.GetCondition(blocked.ConditionType); why.Status == corev1.ConditionTrue && reason == xpv2.ReasonReconcileError {
			reason = why.Reason
		}
		counts[string(reason)]++
	}
	return counts
}

// countOutdated reads the typed status, since GetObservation takes each through JSON and there are thousands.
func countOutdated(installations []resource.Managed) (count float64) {
	for _, object := range installations {
		var installed, newest *string
		switch object := object.(type) {
		case *cluster.PluginInstallation:
			installed, newest = object.Status.AtProvider.Version, object.Status.AtProvider.LatestVersion
		case *namespaced.PluginInstallation:
			installed, newest = object.Status.AtProvider.Version, object.Status.AtProvider.LatestVersion
		}
		if releases.IsNewer(ptr.Deref(newest, ""), ptr.Deref(installed, "")) {
			count++
		}
	}
	return count
}

func (o *Objects) inspectTokens(tokens []resource.Managed) (soonestSeconds, due float64, _ error) {
	soonestSeconds = math.Inf(1)
	for _, object := range tokens {
		if o.token.Rotation != nil && mr.May(object).OnlyObserves() {
			// Whoever rotates that token answers for it.
			continue
		}
		status, err := object.(ujresource.Terraformed).GetObservation()
		if err != nil {
			return 0, 0, err
		}
		if expiry := o.token.Expiry(status); !expiry.IsZero() {
			soonestSeconds = min(soonestSeconds, expiry.Sub(o.now()).Seconds())
		}
		// From the time, since readyForRotation is only as fresh as the last read that worked.
		next, _ := status["next_rotation_at"].(string)
		if at, err := time.Parse(time.RFC3339, next); err == nil && o.now().After(at) {
			due++
		}
	}
	return soonestSeconds, due, nil
}
