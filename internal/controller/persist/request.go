package persist

import (
	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
)

// An answer is the part of a status that says which reconcile request was handled last.
type answer interface {
	GetLastHandledReconcileAt() string
	SetLastHandledReconcileAt(request string)
}

func answerOf(object ujresource.Terraformed) answer {
	return mr.Status(object).Addr().Interface().(answer)
}

// answerRequest notes the request that the reconcile found. Crossplane would do so, but it
// looks for these methods on the object, and the generated types have them only on the status.
func answerRequest(found, object ujresource.Terraformed) {
	if request, ok := meta.GetReconcileRequest(found); ok && !meta.IsPaused(found) {
		answerOf(object).SetLastHandledReconcileAt(request)
	}
}
