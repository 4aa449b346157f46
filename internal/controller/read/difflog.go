package read

import (
	"context"

	ujresource "github.com/crossplane/upjet/v2/pkg/resource"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/diffs"
)

// logDiff writes one line for each field that differs, or would without the patches.
func (x *inquiry) logDiff(ctx context.Context, tr ujresource.Terraformed, p *Plan) {
	if x.Diffs == nil || p.wanted == nil {
		return
	}
	log := x.Logger.WithValues("kind", x.GVK.Kind, "namespace", tr.GetNamespace(), "name", tr.GetName())
	// The spec as it was typed: patches have tidied the one that was compared.
	typed, err := tr.GetMergedParameters(true)
	var found []diffs.Difference
	if err == nil {
		found, err = x.Diffs.Explain(ctx, x.Resource, p.state, typed, p.changes())
	}
	if err != nil {
		log.Debug("Cannot explain the diff", "error", err)
	}
	for _, d := range found {
		log.Debug("Diff", "field", d.Field, "stored", d.Stored, "wanted", d.Wanted, "suppressedBy", d.SuppressedBy)
	}
}
