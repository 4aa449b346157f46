package memkube

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	jsonpatch "github.com/evanphx/json-patch/v5"
	kerrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
)

// Create implements client.Client.
func (c *Cluster) Create(_ context.Context, object client.Object, options ...client.CreateOption) error {
	if _, err := c.find(client.ObjectKeyFromObject(object), object); err == nil {
		return kerrors.NewAlreadyExists(resourceOf(object), object.GetName())
	}
	kinds, _, err := c.scheme.ObjectKinds(object)
	if err != nil || len(new(client.CreateOptions).ApplyOptions(options).DryRun) > 0 {
		return err
	}
	created := mr.Clone(object)
	created.GetObjectKind().SetGroupVersionKind(kinds[0])
	created.SetUID(types.UID(fmt.Sprintf("uid-%04d", c.version)))
	created.SetCreationTimestamp(metav1.Now().Rfc3339Copy())
	created.SetGeneration(1)
	if status := field(created, "Status"); status.IsValid() {
		status.SetZero()
	}
	return c.write(object, Write{After: created})
}

// Update implements client.Client.
func (c *Cluster) Update(_ context.Context, object client.Object, _ ...client.UpdateOption) error {
	stored, err := c.current(object)
	if err != nil {
		return err
	}
	return c.write(object, Write{Before: stored, After: mr.Clone(object)})
}

// Patch takes every patch for a merge patch.
func (c *Cluster) Patch(_ context.Context, object client.Object, patch client.Patch, options ...client.PatchOption) (err error) {
	o := new(client.PatchOptions).ApplyOptions(options)
	w := Write{Manager: o.FieldManager}
	if w.Before, err = c.find(client.ObjectKeyFromObject(object), object); err != nil {
		return err
	}
	if w.Patch, err = patch.Data(object); err != nil {
		return err
	}
	if w.After, err = merged(w.Before, w.Patch); err != nil {
		return err
	}
	if _, err := c.current(w.After); err != nil || len(o.DryRun) > 0 {
		return err
	}
	return c.write(object, w)
}

// merged applies a patch. The Go types leave out empty lists and maps, which a real
// API server keeps, so the fields that the patch does not mention are taken over as they are.
func merged(stored client.Object, patch []byte) (client.Object, error) {
	patched := mr.Clone(stored)
	if _, isManaged := stored.(resource.Managed); isManaged {
		// No patch changes these, and they are most of the object.
		patched.SetManagedFields(nil)
		mr.Status(patched).SetZero()
	}
	encoded, err := json.Marshal(patched)
	if err == nil {
		encoded, err = jsonpatch.MergePatch(encoded, patch)
	}
	var mentioned struct {
		Spec struct{ ForProvider map[string]json.RawMessage }
	}
	result := reflect.New(reflect.TypeOf(stored).Elem()).Interface().(client.Object)
	if err := errors.Join(err, json.Unmarshal(encoded, result), json.Unmarshal(patch, &mentioned)); err != nil {
		return nil, err
	}
	if _, isManaged := stored.(resource.Managed); isManaged {
		result.SetManagedFields(stored.GetManagedFields())
		for f, value := range mr.ForProvider(result).Fields() {
			if name, _, _ := strings.Cut(f.Tag.Get("json"), ","); mentioned.Spec.ForProvider[name] == nil {
				value.Set(mr.ForProvider(patched).FieldByIndex(f.Index))
			}
		}
	}
	return result, nil
}

// Status returns a writer that can only update.
func (c *Cluster) Status() client.SubResourceWriter { return statusWriter{c: c} }

type statusWriter struct {
	client.SubResourceWriter
	c *Cluster
}

func (w statusWriter) Update(_ context.Context, object client.Object, _ ...client.SubResourceUpdateOption) error {
	stored, err := w.c.current(object)
	if err != nil {
		return err
	}
	next := mr.Clone(stored)
	mr.Status(next).Set(mr.Status(mr.Clone(object)).Value)
	copyInto(object, w.c.Replace(stored, next))
	return nil
}

// current returns the stored object that a write would replace.
func (c *Cluster) current(object client.Object) (client.Object, error) {
	stored, err := c.find(client.ObjectKeyFromObject(object), object)
	if version := object.GetResourceVersion(); err == nil && version != "" && version != stored.GetResourceVersion() {
		return nil, kerrors.NewConflict(resourceOf(object), object.GetName(), errors.New("the object has been modified"))
	}
	return stored, err
}

// write keeps the fields that a client cannot change, and answers into the caller's object.
func (c *Cluster) write(answer client.Object, w Write) error {
	if stored, next := w.Before, w.After; stored != nil {
		next.GetObjectKind().SetGroupVersionKind(stored.GetObjectKind().GroupVersionKind())
		next.SetUID(stored.GetUID())
		next.SetResourceVersion(stored.GetResourceVersion())
		next.SetCreationTimestamp(stored.GetCreationTimestamp())
		next.SetDeletionTimestamp(stored.GetDeletionTimestamp())
		if next.SetGeneration(stored.GetGeneration()); field(next, "Spec").IsValid() {
			if mr.Status(next).Set(mr.Status(stored).Value); !mr.Spec(next).Equal(mr.Spec(stored)) {
				next.SetGeneration(stored.GetGeneration() + 1)
			}
		}
	}
	if c.Admit != nil {
		c.Admit(w)
	}
	copyInto(answer, c.Replace(w.Before, w.After))
	return nil
}

// Replace stores a change, unless there is none, and tells the watch. A deleted object goes with its last finalizer.
func (c *Cluster) Replace(before, after client.Object) client.Object {
	if reflect.DeepEqual(before, after) {
		return before
	}
	stays := !meta.WasDeleted(after) || len(after.GetFinalizers()) > 0
	if c.Put(after, stays); c.Watch != nil && stays {
		c.Watch(before, after)
	} else if c.Watch != nil {
		c.Watch(before, nil)
	}
	return after
}
