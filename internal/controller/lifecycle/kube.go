package lifecycle

import (
	"bytes"
	"context"
	"encoding/json"
	"reflect"

	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	"k8s.io/apimachinery/pkg/api/equality"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// managerWithClient is the only way to give the managed reconciler a client.
type managerWithClient struct {
	ctrl.Manager
	client client.Client
}

func (m managerWithClient) GetClient() client.Client { return m.client }

// objectClient adjusts how managed resources are written.
type objectClient struct {
	client.Client
	reconciler *Reconciler
}

// Get remembers the object as the reconcile found it, which is its first read.
func (c objectClient) Get(ctx context.Context, key client.ObjectKey, object client.Object, options ...client.GetOption) error {
	err := c.Client.Get(ctx, key, object, options...)
	if mg, ok := object.(resource.Managed); ok && err == nil && passFrom(ctx).stored == nil {
		p := passFrom(ctx)
		if sent := p.history.pruned; sent != nil && sent.GetResourceVersion() == mg.GetResourceVersion() {
			reflect.ValueOf(statusOf(mg)).Elem().Set(reflect.ValueOf(statusOf(sent.DeepCopyObject().(client.Object))).Elem())
		}
		p.stored = mg.DeepCopyObject().(resource.Managed)
	}
	return err
}

// Update keeps the status that is yet to be written. The server's reply would
// replace it, and with it all that a create or a read has just learned.
func (c objectClient) Update(ctx context.Context, object client.Object, options ...client.UpdateOption) error {
	if _, ok := object.(resource.Managed); !ok {
		return c.Client.Update(ctx, object, options...)
	}
	sent := object.DeepCopyObject().(client.Object)
	if err := c.Client.Update(ctx, sent, options...); err != nil {
		return err
	}
	object.SetResourceVersion(sent.GetResourceVersion())
	object.SetGeneration(sent.GetGeneration())
	object.SetManagedFields(sent.GetManagedFields())
	return nil
}

func (c objectClient) Status() client.SubResourceWriter {
	return statusWriter{c.Client.Status(), c.reconciler}
}

type statusWriter struct {
	client.SubResourceWriter
	reconciler *Reconciler
}

func (w statusWriter) Update(ctx context.Context, object client.Object, options ...client.SubResourceUpdateOption) error {
	p := passFrom(ctx)
	if err := w.reconciler.finishStatus(p, object.(ujresource.Terraformed)); err != nil {
		return err
	}
	// Crossplane writes the status on every poll, changed or not.
	if equality.Semantic.DeepEqual(statusOf(p.stored), statusOf(object)) {
		return nil
	}
	// If this fails, the next poll must not take the stored status for the settled one.
	p.history.settled = nil
	sent := object.DeepCopyObject().(client.Object)
	if err := w.SubResourceWriter.Update(ctx, object, options...); err != nil {
		return err
	}
	sent.SetResourceVersion(object.GetResourceVersion())
	if p.history.pruned = nil; wasPruned(sent, object) {
		p.history.pruned = sent
	}
	return nil
}

// statusOf uses reflection, as managed resources have no accessor for the whole status.
func statusOf(object client.Object) any {
	return reflect.ValueOf(object).Elem().FieldByName("Status").Addr().Interface()
}

// wasPruned compares JSON, in which a condition's time has no fraction of a second.
func wasPruned(sent, stored client.Object) bool {
	before, errBefore := json.Marshal(statusOf(sent))
	after, errAfter := json.Marshal(statusOf(stored))
	return errBefore == nil && errAfter == nil && !bytes.Equal(before, after)
}
