package simulation

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"

	jsonpatch "github.com/evanphx/json-patch/v5"
	kerrors "k8s.io/apimachinery/pkg/api/errors"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/lifecycle"
)

// An apiServer keeps typed objects in memory, with the rules of Kubernetes that
// the reconciler relies on. The fake client of controller-runtime encodes every
// object that it touches, which is too slow for thousands of histories.
type apiServer struct {
	// Client is nil, so a method that is not simulated panics.
	client.Client
	// objects are never changed in place.
	objects map[objectKey]client.Object
	version int
	// providerOnly holds the fields of each object that the provider alone manages.
	providerOnly map[types.UID]map[leaf]bool
	// peerKeys caches the index entries of stored objects, which are slow to compute.
	peerKeys map[client.Object][]string
	// watch is told of every change. Either object may be nil.
	watch func(before, after client.Object)
}

// personManager is the field manager of whoever applies the manifests.
const personManager = "kubectl"

func newAPIServer(watch func(before, after client.Object)) *apiServer {
	return &apiServer{
		objects: map[objectKey]client.Object{}, providerOnly: map[types.UID]map[leaf]bool{}, peerKeys: map[client.Object][]string{}, watch: watch,
	}
}

type objectKey struct {
	goType reflect.Type
	client.ObjectKey
}

func keyOf(o client.Object) objectKey {
	return objectKey{reflect.TypeOf(o), client.ObjectKeyFromObject(o)}
}

func (k objectKey) resource() schema.GroupResource {
	return schema.GroupResource{Resource: k.goType.Elem().Name()}
}

func (s *apiServer) Scheme() *runtime.Scheme { return scheme() }

func (s *apiServer) Get(_ context.Context, name client.ObjectKey, into client.Object, _ ...client.GetOption) error {
	if crd, ok := into.(*metav1.PartialObjectMetadata); ok && crd.Kind == crdKind {
		crd.Name, crd.UID = name.Name, types.UID("uid-"+name.Name)
		return nil
	}
	key := objectKey{reflect.TypeOf(into), name}
	stored, ok := s.objects[key]
	if !ok {
		return kerrors.NewNotFound(key.resource(), name.Name)
	}
	copyInto(into, stored)
	return nil
}

func (s *apiServer) List(_ context.Context, list client.ObjectList, options ...client.ListOption) error {
	wanted := new(client.ListOptions).ApplyOptions(options)
	itemType := reflect.PointerTo(reflect.ValueOf(list).Elem().FieldByName("Items").Type().Elem())
	var items []runtime.Object
	for key, stored := range s.objects {
		if key.goType == itemType && s.matches(stored, wanted) {
			items = append(items, stored.DeepCopyObject())
		}
	}
	slices.SortFunc(items, func(a, b runtime.Object) int {
		return cmp.Compare(a.(client.Object).GetName(), b.(client.Object).GetName())
	})
	return apimeta.SetList(list, items)
}

func (s *apiServer) matches(o client.Object, wanted *client.ListOptions) bool {
	if wanted.FieldSelector == nil {
		return true
	}
	key, ok := wanted.FieldSelector.RequiresExactMatch(lifecycle.PeerIndex)
	if _, known := s.peerKeys[o]; !known {
		s.peerKeys[o] = lifecycle.PeerKeys(o)
	}
	return ok && slices.Contains(s.peerKeys[o], key)
}

func (s *apiServer) Create(_ context.Context, o client.Object, options ...client.CreateOption) error {
	if key := keyOf(o); s.objects[key] != nil {
		return kerrors.NewAlreadyExists(key.resource(), key.Name)
	}
	kinds, _, err := scheme().ObjectKinds(o)
	if err != nil || len(new(client.CreateOptions).ApplyOptions(options).DryRun) > 0 {
		return err
	}
	created := clone(o)
	created.GetObjectKind().SetGroupVersionKind(kinds[0])
	created.SetUID(types.UID(fmt.Sprintf("uid-%04d", s.version)))
	created.SetCreationTimestamp(metav1.Now().Rfc3339Copy())
	created.SetGeneration(1)
	if status := field(created, "Status"); status.IsValid() {
		status.SetZero()
	}
	s.trackOwners(nil, created, writer{manager: personManager})
	copyInto(o, s.store(nil, created))
	return nil
}

// Update of a managed resource is a person's, since the provider only patches those.
func (s *apiServer) Update(_ context.Context, o client.Object, _ ...client.UpdateOption) error {
	stored, err := s.current(o)
	if err != nil {
		return err
	}
	copyInto(o, s.store(stored, s.updated(stored, clone(o), writer{manager: personManager})))
	return nil
}

// Patch takes every patch for a merge patch. A person's stands for an apply.
func (s *apiServer) Patch(_ context.Context, o client.Object, patch client.Patch, options ...client.PatchOption) error {
	key := keyOf(o)
	stored, ok := s.objects[key]
	if !ok {
		return kerrors.NewNotFound(key.resource(), key.Name)
	}
	changes, err := patch.Data(o)
	if err != nil {
		return err
	}
	patched, err := merged(stored, changes)
	if err != nil {
		return err
	}
	wanted := new(client.PatchOptions).ApplyOptions(options)
	if _, err := s.current(patched); err != nil || len(wanted.DryRun) > 0 {
		return err
	}
	by := writer{manager: wanted.FieldManager}
	if by.manager == personManager {
		by.states = leavesIn(changes)
	}
	copyInto(o, s.store(stored, s.updated(stored, patched, by)))
	return nil
}

func (s *apiServer) Delete(_ context.Context, o client.Object, options ...client.DeleteOption) error {
	key := keyOf(o)
	stored, ok := s.objects[key]
	if !ok {
		return kerrors.NewNotFound(key.resource(), key.Name)
	}
	if stored.GetDeletionTimestamp() == nil {
		deleted := clone(stored)
		deleted.SetDeletionTimestamp(new(metav1.Now().Rfc3339Copy()))
		deleted.SetGeneration(stored.GetGeneration() + 1)
		s.store(stored, deleted)
	}
	if policy := new(client.DeleteOptions).ApplyOptions(options).PropagationPolicy; policy != nil && *policy == metav1.DeletePropagationForeground {
		s.collect(stored.GetUID())
	}
	return nil
}

func (s *apiServer) updateStatus(o client.Object) error {
	stored, err := s.current(o)
	if err != nil {
		return err
	}
	next := clone(stored)
	field(next, "Status").Set(field(clone(o), "Status"))
	copyInto(o, s.store(stored, next))
	return nil
}

// current returns the stored object that a write would replace.
func (s *apiServer) current(o client.Object) (client.Object, error) {
	key := keyOf(o)
	stored, ok := s.objects[key]
	switch version := o.GetResourceVersion(); {
	case !ok:
		return nil, kerrors.NewNotFound(key.resource(), key.Name)
	case version != "" && version != stored.GetResourceVersion():
		return nil, kerrors.NewConflict(key.resource(), key.Name, errors.New("the object has been modified"))
	}
	return stored, nil
}

// updated gives next the fields that an update cannot change.
func (s *apiServer) updated(stored, next client.Object, by writer) client.Object {
	next.GetObjectKind().SetGroupVersionKind(stored.GetObjectKind().GroupVersionKind())
	next.SetUID(stored.GetUID())
	next.SetResourceVersion(stored.GetResourceVersion())
	next.SetCreationTimestamp(stored.GetCreationTimestamp())
	next.SetDeletionTimestamp(stored.GetDeletionTimestamp())
	next.SetGeneration(stored.GetGeneration())
	if spec := field(next, "Spec"); spec.IsValid() {
		field(next, "Status").Set(field(stored, "Status"))
		if !reflect.DeepEqual(spec.Interface(), field(stored, "Spec").Interface()) {
			next.SetGeneration(stored.GetGeneration() + 1)
		}
	}
	s.trackOwners(stored, next, by)
	return next
}

// store replaces an object, unless nothing has changed, and returns the result.
func (s *apiServer) store(before, after client.Object) client.Object {
	if reflect.DeepEqual(before, after) {
		return before
	}
	s.put(after)
	if after.GetDeletionTimestamp() == nil || len(after.GetFinalizers()) > 0 {
		s.watch(before, after)
	} else {
		delete(s.objects, keyOf(after))
		s.watch(before, nil)
	}
	if s.objects[keyOf(after)] == nil || len(after.GetOwnerReferences()) > 0 {
		s.collect("")
	}
	return after
}

func (s *apiServer) put(o client.Object) {
	s.version++
	o.SetResourceVersion(strconv.Itoa(s.version))
	s.objects[keyOf(o)] = o
}

func merged(stored client.Object, patch []byte) (client.Object, error) {
	o := clone(stored)
	if isManaged(o) {
		// No patch changes these, and they are most of the object.
		o.SetManagedFields(nil)
		field(o, "Status").SetZero()
	}
	encoded, err := json.Marshal(o)
	if err != nil {
		return nil, err
	}
	if encoded, err = jsonpatch.MergePatch(encoded, patch); err != nil {
		return nil, err
	}
	result := reflect.New(reflect.TypeOf(o).Elem()).Interface().(client.Object)
	if err := json.Unmarshal(encoded, result); err != nil || !isManaged(o) {
		return result, err
	}
	// The Go types leave out empty lists and maps, which a real API server keeps.
	mentioned, untouched := leavesIn(patch), maps.Collect(forProviderFields(o))
	for name, value := range forProviderFields(result) {
		if !slices.Contains(mentioned, leaf{field: name}) {
			value.Set(untouched[name])
		}
	}
	return result, nil
}

func clone[T client.Object](o T) T { return o.DeepCopyObject().(T) }

func copyInto(target, source client.Object) {
	reflect.ValueOf(target).Elem().Set(reflect.ValueOf(clone(source)).Elem())
}

func field(o client.Object, name string) reflect.Value {
	return reflect.ValueOf(o).Elem().FieldByName(name)
}
