package act

import (
	"cmp"
	"context"
	"slices"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/audit"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/authorship"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/minting"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
)

// This file describes each write for the audit trail.

// audited returns a context whose writes are recorded as they end.
func (x *step) audited(ctx context.Context) context.Context {
	// An update overwrites the status, so what it changes is worked out first.
	changes := x.changes()
	trail := audit.Trail{Log: x.Audit, Recorder: x.Recorder, Kind: x.GVK.GroupKind(), Object: x.Object}
	return cloudapi.Witnessing(ctx, func(w cloudapi.Write) {
		e := audit.Entry{Action: x.actionOf(w), Resource: x.resource(), Motive: x.reading.Facts.Motive(x.decision)}
		if !w.IsRemoval {
			e.Changes = overlaid(changes, cmp.Or(x.reading.Creation, x.reading.Current).Session.Chosen)
		}
		e.Manager = x.managerBehind(ctx, e)
		trail.Record(e, w)
	})
}

func (x *step) creates() bool {
	return x.decision.Action == decide.Create || x.decision.Action == decide.Rotate
}

func (x *step) actionOf(w cloudapi.Write) audit.Action {
	switch {
	case w.IsRemoval && x.Descriptor.HoldsCredential():
		return audit.Revoke
	case w.IsRemoval:
		return audit.Delete
	case x.decision.Action == decide.Register:
		return audit.Register
	case !x.creates():
		return audit.Update
	case x.Descriptor.Token != nil:
		return audit.Mint
	default:
		return audit.Create
	}
}

func (x *step) resource() string {
	if x.creates() {
		return x.reading.Facts.Creation.Claim.Name
	}
	return cmp.Or(x.ending, x.decision.Target, x.reading.Current.Identity.Name())
}

func (x *step) changes() []mr.FieldChange {
	switch {
	case x.creates():
		return mr.CreatedFields(x.reading.Current.Object)
	case x.decision.Action == decide.Update:
		return mr.UpdatedFields(x.Object, x.decision.Changes)
	default:
		return nil
	}
}

// overlaid adds the values that an operation has chosen by itself.
func overlaid(changes []mr.FieldChange, chosen []decide.Change) []mr.FieldChange {
	for _, c := range chosen {
		changes = slices.DeleteFunc(slices.Clone(changes), func(stated mr.FieldChange) bool { return stated.Field == c.Field })
		changes = append(changes, mr.FieldChange{Field: c.Field, Old: c.Old, New: c.New})
	}
	return changes
}

// managerBehind reads the object afresh, since the cache keeps no field managers. Kubernetes does not record who deletes.
func (x *step) managerBehind(ctx context.Context, e audit.Entry) string {
	stored := mr.Clone(x.Kind.Object)
	if e.Cause != decide.ByEdit && e.Cause != decide.ByRequest || x.Kube.Live.Get(ctx, client.ObjectKeyFromObject(x.Object), stored) != nil {
		return ""
	}
	if e.Cause == decide.ByRequest {
		return authorship.LastAnnotator(stored, minting.AnnotationRotate, minting.AnnotationRevoke)
	}
	var fields []string
	for _, change := range e.Changes {
		fields = append(fields, change.Field)
	}
	return authorship.LastEditor(stored, fields)
}
