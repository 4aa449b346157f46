package harness

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
)

// Apply applies a manifest on the server side, and returns the stored object.
func (w *World) Apply(manifest Fields) *Object {
	w.T.Helper()
	applied, err := w.Cluster.Apply(w.Ctx(), JSON(manifest))
	w.Must(err)
	return applied[0]
}

// ApplyManaged also adds the object to Objects.
func (w *World) ApplyManaged(manifest Fields) *Object {
	w.T.Helper()
	o := w.Apply(manifest)
	w.Objects = append(w.Objects, o)
	return o
}

// Refresh replaces each object with what is stored.
func (w *World) Refresh(objects ...*Object) {
	w.T.Helper()
	for _, o := range objects {
		w.Must(w.Cluster.Refresh(w.Ctx(), o))
	}
}

// PatchJSON merges a patch into the object.
func (w *World) PatchJSON(o *Object, patch string) {
	w.T.Helper()
	w.Must(w.Cluster.Patch(w.Ctx(), o, patch))
}

// Patch merges fields into the object. A nil value removes a field.
func (w *World) Patch(o *Object, patch Fields) {
	w.T.Helper()
	w.PatchJSON(o, JSON(patch))
}

// Edit merges fields into spec.forProvider.
func (w *World) Edit(o *Object, forProvider Fields) {
	w.T.Helper()
	w.Patch(o, Fields{"spec": Fields{"forProvider": forProvider}})
}

// Annotate sets an annotation on each object, or removes it if the value is nil.
func (w *World) Annotate(key string, value *string, objects ...*Object) {
	w.T.Helper()
	for _, o := range objects {
		w.Patch(o, Fields{"metadata": Fields{"annotations": Fields{key: value}}})
	}
}

// Await refreshes the object until it passes all checks at once.
func (w *World) Await(o *Object, checks ...local.Check) {
	w.T.Helper()
	w.Must(w.Cluster.Await(w.Ctx(), o, checks...))
}

// Converge also waits until the object is ready, synced and not blocked.
func (w *World) Converge(o *Object, checks ...local.Check) {
	w.T.Helper()
	w.Await(o, append([]local.Check{local.Converged, NotBlocked}, checks...)...)
}

// RequestDeletion does not wait for the object to go.
func (w *World) RequestDeletion(o *Object, options ...client.DeleteOption) {
	w.T.Helper()
	w.Must(w.Cluster.Client.Delete(w.Ctx(), o, options...))
}

// Delete deletes objects together, so that their waits for an heir overlap, and waits until they are gone.
func (w *World) Delete(objects ...*Object) {
	w.T.Helper()
	for _, o := range objects {
		w.RequestDeletion(o)
	}
	w.AwaitGone(objects...)
}

// AwaitGone waits until none of the objects exists.
func (w *World) AwaitGone(objects ...*Object) {
	w.T.Helper()
	for _, o := range objects {
		w.Must(w.Cluster.AwaitGone(w.Ctx(), o))
	}
}

// SecretOf returns the object's connection Secret, which has only a name if it does not exist.
func (w *World) SecretOf(o *Object) *corev1.Secret {
	w.T.Helper()
	secret := &corev1.Secret{}
	secret.Name = local.Field(o, "spec.writeConnectionSecretToRef.name")
	secret.Namespace = cmp.Or(o.GetNamespace(), local.Field(o, "spec.writeConnectionSecretToRef.namespace"))
	w.Must(client.IgnoreNotFound(w.Cluster.Client.Get(w.Ctx(), client.ObjectKeyFromObject(secret), secret)))
	return secret
}
