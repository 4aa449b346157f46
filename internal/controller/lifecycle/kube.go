package lifecycle

import (
	"cmp"
	"context"

	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	kerrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/util/retry"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/authorship"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
)

// managerWithClient is the only way to give the managed reconciler a client.
type managerWithClient struct {
	ctrl.Manager
	client client.Client
}

func (m managerWithClient) GetClient() client.Client { return m.client }

// objectClient adjusts how the object of one reconcile is read and written.
type objectClient struct {
	client.Client
	x *reconciliation
}

func (x *reconciliation) kube() client.Client { return objectClient{x.manager.GetClient(), x} }

// Get remembers the object as the reconcile found it, which is its first read.
func (c objectClient) Get(ctx context.Context, key client.ObjectKey, object client.Object, options ...client.GetOption) error {
	err := c.Client.Get(ctx, key, object, options...)
	if secret, ok := object.(*corev1.Secret); ok && c.x.outcome.idle {
		// An idle poll has nothing to publish, so Crossplane is shown a Secret that has
		// nothing either. Its comparison goes byte by byte, and would double the poll's cost.
		secret.Data = nil
	}
	if err == nil && c.x.stored != nil && object.GetUID() == c.x.stored.GetUID() {
		c.x.written = object.DeepCopyObject().(client.Object)
	}
	if err != nil || c.x.stored != nil {
		return err
	}
	if sent := c.x.memory.unstored; sent != nil && sent.GetResourceVersion() == object.GetResourceVersion() {
		statusOf(object).Set(statusOf(sent.DeepCopyObject().(client.Object)).Value)
	}
	c.x.stored = object.DeepCopyObject().(ujresource.Terraformed)
	c.x.outcome.wasReady = isTrue(c.x.stored, xpv2.TypeReady)
	return nil
}

// Update of the object is sent as a patch.
func (c objectClient) Update(ctx context.Context, object client.Object, options ...client.UpdateOption) error {
	if _, ok := object.(resource.Managed); !ok {
		return c.Client.Update(ctx, object, options...)
	}
	return c.x.storeObject(ctx, object)
}

// storeObject writes what the reconcile has changed in the object's metadata and spec.
func (x *reconciliation) storeObject(ctx context.Context, object client.Object, options ...client.PatchOption) error {
	err := patchObject(ctx, x.manager.GetClient(), cmp.Or(x.written, client.Object(x.stored)), object, options...)
	if err == nil {
		x.written = object.DeepCopyObject().(client.Object)
	}
	return err
}

// patchObject sends only what differs. A whole object would lack the empty lists
// and maps of its manifest, which the Go types leave out. It keeps the status that
// is yet to be written, and with it all that a create or a read has just learned.
func patchObject(ctx context.Context, kube client.Client, before, after client.Object, options ...client.PatchOption) error {
	base, sent := before.DeepCopyObject().(client.Object), after.DeepCopyObject().(client.Object)
	for _, o := range []client.Object{base, sent} {
		statusOf(o).SetZero()
		o.SetManagedFields(nil)
		o.SetResourceVersion(after.GetResourceVersion())
		o.SetGeneration(after.GetGeneration())
		o.GetObjectKind().SetGroupVersionKind(after.GetObjectKind().GroupVersionKind())
	}
	options = append([]client.PatchOption{client.FieldOwner(authorship.ProviderManager)}, options...)
	if err := kube.Patch(ctx, sent, client.MergeFromWithOptions(base, client.MergeFromWithOptimisticLock{}), options...); err != nil {
		return err
	}
	after.SetResourceVersion(sent.GetResourceVersion())
	after.SetGeneration(sent.GetGeneration())
	after.SetManagedFields(sent.GetManagedFields())
	return nil
}

// Create gives a new connection Secret its keeper.
func (c objectClient) Create(ctx context.Context, object client.Object, options ...client.CreateOption) error {
	if secret, ok := object.(*corev1.Secret); ok {
		if err := c.x.withKeeper(ctx, secret); err != nil {
			return err
		}
	}
	return c.Client.Create(ctx, object, options...)
}

// Patch leaves a connection Secret its keeper.
func (c objectClient) Patch(ctx context.Context, object client.Object, patch client.Patch, options ...client.PatchOption) (err error) {
	if _, ok := object.(*corev1.Secret); ok {
		if patch, err = c.x.patchWithKeeper(ctx, object, patch); err != nil {
			return err
		}
	}
	return c.Client.Patch(ctx, object, patch, options...)
}

func (c objectClient) Status() client.SubResourceWriter { return statusWriter{c.Client.Status(), c.x} }

type statusWriter struct {
	client.SubResourceWriter
	x *reconciliation
}

// Update skips a write that changes nothing. Crossplane makes one on every poll.
func (w statusWriter) Update(ctx context.Context, object client.Object, _ ...client.SubResourceUpdateOption) error {
	x := w.x
	if x.outcome.unseenFor > 0 {
		return nil
	}
	if err := x.finishStatus(object.(ujresource.Terraformed)); err != nil {
		return err
	}
	unchanged := equality.Semantic.DeepEqual(statusOf(x.stored).Addr().Interface(), statusOf(object).Addr().Interface())
	if x.outcome.failed || !unchanged {
		// The next poll must try again whatever has failed, be it this write.
		x.memory.idle = nil
	}
	if unchanged {
		return nil
	}
	sent := object.DeepCopyObject().(client.Object)
	if err := x.writeStatus(ctx, object); err != nil {
		return err
	}
	sent.SetResourceVersion(object.GetResourceVersion())
	x.outcome.statusWritten = sent.(ujresource.Terraformed)
	if x.memory.unstored = nil; !observationsAgree(sent, object) && sent.GetGeneration() == object.GetGeneration() {
		x.memory.unstored = sent
	}
	return nil
}

// observationsAgree compares as the API server would, but is quick where nothing differs.
func observationsAgree(a, b client.Object) bool {
	return observationOf(a).Equal(observationOf(b)) || observationOf(a).JSON() == observationOf(b).JSON()
}

// writeStatus does not let an edit during the reconcile cost the record, which
// may be the only trace of a write. Conditions say which generation they are about.
// It does give way to a record that a predecessor has handed over meanwhile.
func (x *reconciliation) writeStatus(ctx context.Context, object client.Object) error {
	message := func(o client.Object) string {
		return o.(resource.Conditioned).GetCondition(ownership.ConditionType).Message
	}
	mayRetry := message(x.stored) != message(object)
	return retry.OnError(retry.DefaultRetry, func(err error) bool { return mayRetry && kerrors.IsConflict(err) }, func() error {
		err := x.manager.GetClient().Status().Update(ctx, object)
		latest := x.kind.Object.DeepCopyObject().(client.Object)
		if mayRetry && kerrors.IsConflict(err) && x.manager.GetAPIReader().Get(ctx, client.ObjectKeyFromObject(object), latest) == nil {
			if mayRetry = latest.GetUID() == object.GetUID() && message(latest) == message(x.stored); mayRetry {
				object.SetResourceVersion(latest.GetResourceVersion())
			}
		}
		return err
	})
}

// storeRecord writes the record ahead of a call that it must outlive. After a
// conflict it fails, since the call may no longer be wanted.
func (x *reconciliation) storeRecord(ctx context.Context, object ujresource.Terraformed, record ownership.Record) error {
	sent := object.DeepCopyObject().(ujresource.Terraformed)
	// The other conditions are not final yet, and a watcher must not see them flicker.
	statusOf(sent).Set(statusOf(x.stored.DeepCopyObject().(client.Object)).Value)
	observationOf(sent).Set(observationOf(object.DeepCopyObject().(client.Object)).Value)
	setRecord(sent, record)
	if err := x.manager.GetClient().Status().Update(ctx, sent); err != nil {
		return err
	}
	object.SetResourceVersion(sent.GetResourceVersion())
	x.record = record
	statusOf(x.stored).Set(statusOf(sent).Value)
	return nil
}
