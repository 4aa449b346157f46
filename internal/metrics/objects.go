package metrics

import (
	"context"
	"math"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	"github.com/prometheus/client_golang/prometheus"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/releases"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/resources"
)

const listTimeout = 10 * time.Second

// Objects describes one kind's objects, as they are at each scrape.
type Objects struct {
	list  func(context.Context) ([]resource.Managed, error)
	now   func() time.Time
	token *resources.Token

	unsynced, outdated, expiry, overdue *prometheus.Desc
}

// NewObjects returns the collector of a kind. The token is nil for most kinds.
func NewObjects(kind schema.GroupKind, token *resources.Token, list func(context.Context) ([]resource.Managed, error), now func() time.Time) *Objects {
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
	ctx, cancel := context.WithTimeout(context.Background(), listTimeout)
	defer cancel()
	objects, err := o.list(ctx)
	var statuses []resources.Arguments
	if err == nil && (o.outdated != nil || o.token != nil) {
		statuses, err = statusesOf(objects)
	}
	if err != nil {
		metrics <- prometheus.NewInvalidMetric(o.unsynced, err)
		return
	}
	gauge := func(description *prometheus.Desc, value float64, labels ...string) {
		metrics <- prometheus.MustNewConstMetric(description, prometheus.GaugeValue, value, labels...)
	}
	for reason, count := range countUnsynced(objects) {
		gauge(o.unsynced, count, reason)
	}
	if o.outdated != nil {
		gauge(o.outdated, countOutdated(statuses))
	}
	if o.token == nil {
		return
	}
	soonest, due := o.inspectTokens(statuses)
	if !math.IsInf(soonest, 1) {
		gauge(o.expiry, soonest)
	}
	if o.token.Rotation != nil {
		gauge(o.overdue, due)
	}
}

func statusesOf(objects []resource.Managed) ([]resources.Arguments, error) {
	statuses := make([]resources.Arguments, len(objects))
	for i, object := range objects {
		var err error
		if statuses[i], err = object.(ujresource.Terraformed).GetObservation(); err != nil {
			return nil, err
		}
	}
	return statuses, nil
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

func countOutdated(statuses []resources.Arguments) (count float64) {
	for _, status := range statuses {
		installed, _ := status["version"].(string)
		newest, _ := status["latest_version"].(string)
		if releases.IsNewer(newest, installed) {
			count++
		}
	}
	return count
}

func (o *Objects) inspectTokens(statuses []resources.Arguments) (soonestSeconds, due float64) {
	soonestSeconds = math.Inf(1)
	for _, status := range statuses {
		if expiry := o.token.Expiry(status); !expiry.IsZero() {
			soonestSeconds = min(soonestSeconds, expiry.Sub(o.now()).Seconds())
		}
		// From the time, since readyForRotation is only as fresh as the last read that worked.
		next, _ := status["next_rotation_at"].(string)
		if at, err := time.Parse(time.RFC3339, next); err == nil && o.now().After(at) {
			due++
		}
	}
	return soonestSeconds, due
}
