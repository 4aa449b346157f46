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

// These collectors describe one kind, as it is at each scrape.

func describe(kind schema.GroupKind, name, help string, labels ...string) *prometheus.Desc {
	return prometheus.NewDesc(namespace+"_"+name, help, labels, prometheus.Labels{"group": kind.Group, "kind": kind.Kind})
}

func gauge(description *prometheus.Desc, value float64, labels ...string) prometheus.Metric {
	return prometheus.MustNewConstMetric(description, prometheus.GaugeValue, value, labels...)
}

// NewObjects returns the collector of a kind's objects. The token is nil for most kinds.
func NewObjects(kind schema.GroupKind, token *resources.Token, list func() []resource.Managed, now func() time.Time) prometheus.Collector {
	unsynced := describe(kind, "ready_not_synced", "Objects that are Ready but not Synced, by the reason of their Blocked condition.", "reason")
	outdated := describe(kind, "outdated_plugins", "Installations whose plugin has a newer release.")
	onBlocked := describe(kind, "blocked_installations", "Installations that run a blocked release.")
	held := describe(kind, "held_upgrades", "Installations that are kept from a release, by their upgradeHeldBy.", "held_by")
	expiry := describe(kind, "token_expiry_seconds", "Time until the first token of the kind expires. Negative once it has.")
	overdue := describe(kind, "rotations_due", "Rotating tokens that are due, and are not Synced or have less than half of their window left.")
	return prometheus.CollectorFunc(func(metrics chan<- prometheus.Metric) {
		objects := list()
		for reason, count := range countUnsynced(objects) {
			metrics <- gauge(unsynced, count, reason)
		}
		if kind.Kind == "PluginInstallation" {
			plugins := countPlugins(objects)
			metrics <- gauge(outdated, plugins.outdated)
			metrics <- gauge(onBlocked, plugins.onBlocked)
			for hold, count := range plugins.held {
				metrics <- gauge(held, count, hold)
			}
		}
		if token == nil {
			return
		}
		soonest, due := inspectTokens(token, objects, now())
		if !math.IsInf(soonest, 1) {
			metrics <- gauge(expiry, soonest)
		}
		if token.Rotation != nil {
			metrics <- gauge(overdue, due)
		}
	})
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

type pluginCounts struct {
	outdated, onBlocked float64
	held                map[string]float64
}

// countPlugins reads the typed status, since GetObservation takes each through JSON and there are thousands.
func countPlugins(installations []resource.Managed) pluginCounts {
	counts := pluginCounts{held: map[string]float64{}}
	for _, object := range installations {
		var installed, newest, hold *string
		switch object := object.(type) {
		case *cluster.PluginInstallation:
			installed, newest, hold = object.Status.AtProvider.Version, object.Status.AtProvider.LatestVersion, object.Status.AtProvider.UpgradeHeldBy
		case *namespaced.PluginInstallation:
			installed, newest, hold = object.Status.AtProvider.Version, object.Status.AtProvider.LatestVersion, object.Status.AtProvider.UpgradeHeldBy
		}
		if releases.IsNewer(ptr.Deref(newest, ""), ptr.Deref(installed, "")) {
			counts.outdated++
		}
		if mr.IsTrue(object, mr.TypeBlockedRelease) {
			counts.onBlocked++
		}
		if ptr.Deref(hold, "") != "" {
			counts.held[*hold]++
		}
	}
	return counts
}

func inspectTokens(token *resources.Token, objects []resource.Managed, now time.Time) (soonestSeconds, due float64) {
	soonestSeconds = math.Inf(1)
	for _, object := range objects {
		if token.Rotation != nil && mr.May(object).OnlyObserves() {
			// Whoever rotates that token answers for it.
			continue
		}
		status := mr.Observation(object.(ujresource.Terraformed))
		// From the time, since readyForRotation is only as fresh as the last read that worked.
		next, _ := status["next_rotation_at"].(string)
		outlook := mr.Outlook{Expiry: token.Expiry(status)}
		outlook.DueAt, _ = time.Parse(time.RFC3339, next)
		if !outlook.Expiry.IsZero() {
			soonestSeconds = min(soonestSeconds, outlook.Expiry.Sub(now).Seconds())
		}
		if hasTime := mr.IsTrue(object, xpv2.TypeSynced) && now.Before(outlook.LateAt()); outlook.IsDue(now) && !hasTime {
			due++
		}
	}
	return soonestSeconds, due
}

// Progress says how well one kind's polls keep up.
type Progress struct {
	// Visits counts the reconciles that did not end in a wait for their turn.
	Visits           int64
	Objects, Waiting int
	// TotalWait adds up the latest wait of each object.
	TotalWait time.Duration
}

// NewPolls returns the collector of a kind's Progress.
func NewPolls(kind schema.GroupKind, pollInterval time.Duration, progress func() Progress) prometheus.Collector {
	visits := describe(kind, "visits_total", "Reconciles that did not end in a wait for their turn.")
	waiting := describe(kind, "waiting_objects", "Objects that are waiting for a place, the quota or a rate limit.")
	stretch := describe(kind, "poll_stretch_ratio", "Mean time from one poll of an object to its next, divided by --poll. It is 1 while no poll waits.")
	return prometheus.CollectorFunc(func(metrics chan<- prometheus.Metric) {
		now := progress()
		meanWait := now.TotalWait.Seconds() / float64(max(now.Objects, 1))
		metrics <- prometheus.MustNewConstMetric(visits, prometheus.CounterValue, float64(now.Visits))
		metrics <- gauge(waiting, float64(now.Waiting))
		metrics <- gauge(stretch, 1+meanWait/pollInterval.Seconds())
	})
}
