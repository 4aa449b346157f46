package act

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/crossplane/crossplane-runtime/v2/pkg/event"
	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/manifest"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/read"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/minting"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
)

// HandOver gives a deleted object's resource to its heir, and lets the object go.
//
// It can be cut short at any write. The deleted object keeps its finalizer until
// the last one, and so starts again. Until the Secret is the heir's, the heir mints nothing.
func (a Actor) HandOver(ctx context.Context, record ownership.Record, heir *read.Candidate) error {
	self := mr.Contender(a.Object)
	self.Holds = true
	hasInherited := heir.Object.GetAnnotations()[manifest.AnnotationInherited] == self.UID
	isWriterAlready := heir.Holds && heir.Precedes(self)
	if !hasInherited && !isWriterAlready {
		if err := a.bequeath(ctx, record, heir); err != nil {
			return fmt.Errorf("cannot hand the resource over to %s: %w", heir.Name, err)
		}
	}
	if err := a.Kube.ReleaseSecret(ctx, a.Object, record, &heir.Peer); err != nil {
		return err
	}
	a.Recorder.Event(heir.Object, event.Normal("Inherited",
		mr.NameFor(a.Kind, a.Object, heir.Object)+" was deleted, and has handed its resource over to this object. Nothing was written to Grafana Cloud."))
	return a.Kube.Finalizer().RemoveFinalizer(ctx, a.Object)
}

// bequeath gives the heir the record, and then the annotations that go with it.
func (a Actor) bequeath(ctx context.Context, held ownership.Record, heir *read.Candidate) error {
	record := held.Saw(heir.Read.Identity, heir.Place, false)
	record.Observed, record.Stated, record.InEffect = false, nil, ""
	record = minting.IgnoringRevoke(heir.Object.GetAnnotations(), record)
	record.Origin = a.ForDecisions().OriginOfHeld(held, manifest.Traces(a.Object))
	if name := meta.GetExternalName(heir.Object); !record.Outranks(name) {
		// The heir's manifest will keep putting this name back.
		record.Former = append(slices.Clone(record.Former), ownership.Former{Name: name})
	}
	if !mr.SameSecret(a.Object, heir.Object) {
		record.Secret = ""
	}
	mr.AtProvider(heir.Object).Set(mr.AtProvider(heir.Read.Object).Value)
	mr.SetRecord(heir.Object, record)
	if err := a.Kube.Client.Status().Update(ctx, heir.Object); err != nil {
		return err
	}
	before := mr.Clone(heir.Object)
	meta.AddFinalizer(heir.Object, managed.FinalizerName)
	meta.SetExternalName(heir.Object, record.Name())
	meta.AddAnnotations(heir.Object, map[string]string{manifest.AnnotationInherited: string(a.Object.GetUID())})
	manifest.MarkOrigin(heir.Object, record.Origin)
	return a.Kube.PatchChanges(ctx, before, heir.Object)
}

// Release lets a deleted object go that has no heir. The notice, if there is one, says what stays behind.
func (a Actor) Release(ctx context.Context, record ownership.Record, notice string) error {
	if err := a.Kube.ReleaseSecret(ctx, a.Object, record, nil); err != nil {
		return err
	}
	if notice != "" {
		a.Recorder.Event(a.Object, event.Warning("LeftAsFound", errors.New(notice)))
	}
	return a.Kube.Finalizer().RemoveFinalizer(ctx, a.Object)
}
