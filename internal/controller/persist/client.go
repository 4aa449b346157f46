// Package persist writes an object and its connection Secret to Kubernetes, with no write that changes nothing.
package persist

import (
	"cmp"
	"context"
	"sync"

	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	kerrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/authorship"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/minting"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
)

// A Client adjusts how the objects of one kind are read and written, for Crossplane's managed reconciler too.
// It serves one reconcile.
type Client struct {
	client.Client
	// Live bypasses the cache.
	Live  client.Reader
	Kind  mr.Kind
	Peers *mr.Peers
	// Keepers holds the owner reference of each kind's CRD. Clients may share it.
	Keepers *sync.Map
	// Finish has the last word on a status that Crossplane is about to write. If it returns false, nothing is written.
	Finish func(ujresource.Terraformed) bool

	// Unstored is the object with its true status, where the API server lacks some of that. The released CRDs
	// prune our fields, which each poll would otherwise send again. It is carried from one reconcile to the next.
	Unstored ujresource.Terraformed
	// Found is the object as the reconcile found it.
	Found ujresource.Terraformed
	// StatusChanged is true if the status was to be written, and StatusWritten is the object if that has worked.
	StatusChanged bool
	StatusWritten ujresource.Terraformed
	// written is the object as the API server has it, if that has changed since it was found.
	written client.Object
}

// Get remembers the object as the reconcile found it, which is its first read.
func (c *Client) Get(ctx context.Context, key client.ObjectKey, object client.Object, options ...client.GetOption) error {
	if err := c.Client.Get(ctx, key, object, options...); err != nil {
		return err
	}
	switch {
	case c.Found == nil:
		if c.Unstored != nil && c.Unstored.GetResourceVersion() == object.GetResourceVersion() {
			mr.Status(object).Set(mr.Status(mr.Clone(c.Unstored)).Value)
		}
		c.Found = mr.Clone(object.(ujresource.Terraformed))
	case object.GetUID() == c.Found.GetUID():
		c.written = mr.Clone(object)
	}
	return nil
}

// Update of the object is sent as a patch.
func (c *Client) Update(ctx context.Context, object client.Object, options ...client.UpdateOption) error {
	if _, ok := object.(resource.Managed); !ok {
		return c.Client.Update(ctx, object, options...)
	}
	return c.Store(ctx, object)
}

// Store writes what the reconcile has changed in the object's metadata and spec.
func (c *Client) Store(ctx context.Context, object client.Object, options ...client.PatchOption) error {
	err := c.PatchChanges(ctx, cmp.Or(c.written, client.Object(c.Found)), object, options...)
	if err == nil {
		c.written = mr.Clone(object)
	}
	return err
}

// PatchChanges sends only what differs. A whole object would lack the empty lists
// and maps of its manifest, which the Go types leave out. It keeps the status that
// is yet to be written, and with it all that a create or a read has just learned.
func (c *Client) PatchChanges(ctx context.Context, before, after client.Object, options ...client.PatchOption) error {
	base, sent := mr.Clone(before), mr.Clone(after)
	for _, o := range []client.Object{base, sent} {
		mr.Status(o).SetZero()
		o.SetManagedFields(nil)
		o.SetResourceVersion(after.GetResourceVersion())
		o.SetGeneration(after.GetGeneration())
		o.GetObjectKind().SetGroupVersionKind(after.GetObjectKind().GroupVersionKind())
	}
	options = append([]client.PatchOption{client.FieldOwner(authorship.ProviderManager)}, options...)
	if err := c.Client.Patch(ctx, sent, client.MergeFromWithOptions(base, client.MergeFromWithOptimisticLock{}), options...); err != nil {
		return err
	}
	after.SetResourceVersion(sent.GetResourceVersion())
	after.SetGeneration(sent.GetGeneration())
	after.SetManagedFields(sent.GetManagedFields())
	return nil
}

// Finalizer returns the provider's finalizer.
func (c *Client) Finalizer() *resource.APIFinalizer {
	return resource.NewAPIFinalizer(c, managed.FinalizerName)
}

// Status returns a writer of the object's status.
func (c *Client) Status() client.SubResourceWriter { return statusWriter{c.Client.Status(), c} }

type statusWriter struct {
	client.SubResourceWriter
	c *Client
}

// Update skips a write that changes nothing. Crossplane makes one on every poll.
func (w statusWriter) Update(ctx context.Context, o client.Object, _ ...client.SubResourceUpdateOption) error {
	c, object := w.c, o.(ujresource.Terraformed)
	if !c.Finish(object) {
		return nil
	}
	answerRequest(c.Found, object)
	if mr.Status(c.Found).Equal(mr.Status(object)) ||
		equality.Semantic.DeepEqual(mr.Status(c.Found).Addr().Interface(), mr.Status(object).Addr().Interface()) {
		return nil
	}
	c.StatusChanged = true
	sent := mr.Clone(object)
	if err := c.writeStatus(ctx, object); err != nil {
		return err
	}
	sent.SetResourceVersion(object.GetResourceVersion())
	c.StatusWritten, c.Unstored = sent, nil
	if wasPruned(sent, object) && sent.GetGeneration() == object.GetGeneration() {
		c.Unstored = sent
	}
	return nil
}

// wasPruned is true if the API server has dropped a field of the status that its CRD lacks.
func wasPruned(sent, stored ujresource.Terraformed) bool {
	wanted, got := mr.AtProvider(sent), mr.AtProvider(stored)
	return !wanted.Equal(got) && wanted.JSON() != got.JSON() ||
		answerOf(sent).GetLastHandledReconcileAt() != answerOf(stored).GetLastHandledReconcileAt()
}

// writeStatus does not let an edit during the reconcile cost the record, which
// may be the only trace of a write. Conditions say which generation they are about.
// It does give way to a record that a predecessor has handed over meanwhile.
func (c *Client) writeStatus(ctx context.Context, object ujresource.Terraformed) error {
	message := func(o resource.Conditioned) string { return o.GetCondition(ownership.ConditionType).Message }
	mayRetry := message(c.Found) != message(object)
	return retry.OnError(retry.DefaultRetry, func(err error) bool { return mayRetry && kerrors.IsConflict(err) }, func() error {
		err := c.Client.Status().Update(ctx, object)
		latest := mr.Clone(c.Kind.Object)
		if mayRetry && kerrors.IsConflict(err) && c.Live.Get(ctx, client.ObjectKeyFromObject(object), latest) == nil {
			if mayRetry = latest.GetUID() == object.GetUID() && message(latest) == message(c.Found); mayRetry {
				object.SetResourceVersion(latest.GetResourceVersion())
			}
		}
		return err
	})
}

// StoreRecord writes the record ahead of a call that it must outlive. After a
// conflict it fails, since the call may no longer be wanted.
func (c *Client) StoreRecord(ctx context.Context, object ujresource.Terraformed, record ownership.Record) error {
	sent := mr.Clone(object)
	// The other conditions are not final yet, and a watcher must not see them flicker.
	mr.Status(sent).Set(mr.Status(mr.Clone(c.Found)).Value)
	mr.AtProvider(sent).Set(mr.AtProvider(mr.Clone(object)).Value)
	mr.SetRecord(sent, record)
	if err := c.Client.Status().Update(ctx, sent); err != nil {
		return err
	}
	object.SetResourceVersion(sent.GetResourceVersion())
	mr.Status(c.Found).Set(mr.Status(sent).Value)
	return nil
}

// PatchSecret writes to the connection Secret, which Crossplane has made earlier. It does
// nothing for an object that asks for none.
func (c *Client) PatchSecret(ctx context.Context, object resource.Managed, patch minting.Patch, options ...client.PatchOption) error {
	key, wanted := mr.SecretKey(object)
	if !wanted {
		return nil
	}
	secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: key.Namespace, Name: key.Name}}
	err := retry.OnError(retry.DefaultBackoff, func(error) bool { return ctx.Err() == nil }, func() error {
		return c.Client.Patch(ctx, secret, client.RawPatch(types.MergePatchType, patch.Encode()), options...)
	})
	if err != nil {
		// Only the reason: a webhook's message could quote the token.
		return blocked.Errorf(blocked.Unavailable, "cannot write the token to Secret %q (%s). Check that it is not immutable, and that no quota or policy refuses it.",
			key, cmp.Or(string(kerrors.ReasonForError(err)), "no answer"))
	}
	return nil
}
