package lifecycle

import (
	"time"

	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	corev1 "k8s.io/api/core/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/metrics"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
)

// recordTimings follows a visit.
func (x *visit) recordTimings() {
	found, m, kind := x.kube.Found, x.memory, x.reader.GVK
	if found == nil {
		return
	}
	if !m.isNew && found.GetCondition(xpv2.TypeSynced).Status == corev1.ConditionUnknown {
		m.isNew = true
		metrics.FirstReconcile.Since(found.GetCreationTimestamp().Time, kind)
	}
	if stored := x.kube.StatusWritten; m.isNew && stored != nil && mr.IsTrue(stored, xpv2.TypeReady) {
		m.isNew = false
		metrics.FirstReadiness.Since(found.GetCreationTimestamp().Time, kind)
	}
	if x.err != nil {
		return
	}
	if x.decision.Action == decide.Update && !m.upToDateAt.IsZero() {
		metrics.Drift.Since(m.upToDateAt, kind)
	}
	m.upToDateAt = time.Now()
}
