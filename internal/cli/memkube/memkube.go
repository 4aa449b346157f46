// Package memkube is a cluster in memory, with the rules of Kubernetes that a reconcile relies on.
// A plan runs the provider against it, and so does the simulation. The fake client of
// controller-runtime encodes every object of a kind for each search, which is too slow for either.
package memkube

import (
	"cmp"
	"context"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"sync"

	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	kerrors "k8s.io/apimachinery/pkg/api/errors"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
)

// A Cluster is a client. It may be read from any goroutine, and written by one at a time.
type Cluster struct {
	// Client is nil, so a method that is not simulated panics.
	client.Client
	// Admit, unless it is nil, may change an object that is about to be created, updated or patched.
	Admit func(Write)
	// Watch, unless it is nil, is told of every change. Either object may be nil.
	Watch func(before, after client.Object)

	scheme *runtime.Scheme
	// mu guards the fields below. A stored object is never changed in place.
	mu      sync.RWMutex
	objects map[reflect.Type]map[client.ObjectKey]client.Object
	// index is mr.Index, and entries is its inverse.
	index   map[string][]client.Object
	entries map[client.Object][]string
	version int
}

// A Write is a change of an object's metadata or spec.
type Write struct {
	// Before is nil for a create.
	Before, After client.Object
	// Patch and Manager are set for a patch.
	Patch   []byte
	Manager string
}

// New returns an empty cluster.
func New(scheme *runtime.Scheme) *Cluster {
	return &Cluster{scheme: scheme, objects: map[reflect.Type]map[client.ObjectKey]client.Object{}, index: map[string][]client.Object{}, entries: map[client.Object][]string{}}
}

// Scheme implements client.Client.
func (c *Cluster) Scheme() *runtime.Scheme { return c.scheme }

// Put stores an object as it is, and takes it over. With keep false, it removes the object instead. Nobody is told.
func (c *Cluster) Put(object client.Object, keep bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	kind, key := reflect.TypeOf(object), client.ObjectKeyFromObject(object)
	old := c.objects[kind][key]
	for _, entry := range c.entries[old] {
		c.index[entry] = slices.DeleteFunc(c.index[entry], func(other client.Object) bool { return other == old })
	}
	delete(c.entries, old)
	if delete(c.objects[kind], key); !keep {
		return
	}
	if c.objects[kind] == nil {
		c.objects[kind] = map[client.ObjectKey]client.Object{}
	}
	c.version++
	object.SetResourceVersion(strconv.Itoa(c.version))
	c.objects[kind][key] = object
	if _, isManaged := object.(resource.Managed); isManaged {
		c.entries[object] = mr.IndexEntries(object)
	}
	for _, entry := range c.entries[object] {
		c.index[entry] = append(c.index[entry], object)
	}
}

// All returns the stored objects, which must not be changed.
func (c *Cluster) All() (all []client.Object) {
	c.mu.RLock()
	defer c.mu.RUnlock()
	for _, ofKind := range c.objects {
		all = slices.AppendSeq(all, maps.Values(ofKind))
	}
	return all
}

// find returns the stored object with that key, of the same type as like.
func (c *Cluster) find(key client.ObjectKey, like client.Object) (client.Object, error) {
	c.mu.RLock()
	defer c.mu.RUnlock()
	if stored := c.objects[reflect.TypeOf(like)][key]; stored != nil {
		return stored, nil
	}
	return nil, kerrors.NewNotFound(resourceOf(like), key.Name)
}

func resourceOf(object client.Object) schema.GroupResource {
	return schema.GroupResource{Resource: reflect.TypeOf(object).Elem().Name()}
}

// Get implements client.Client.
func (c *Cluster) Get(_ context.Context, key client.ObjectKey, into client.Object, _ ...client.GetOption) error {
	stored, err := c.find(key, into)
	if err == nil {
		copyInto(into, stored)
	}
	return err
}

// List takes a namespace, labels and mr.Index. Its items are in no order.
func (c *Cluster) List(_ context.Context, into client.ObjectList, options ...client.ListOption) error {
	c.mu.RLock()
	defer c.mu.RUnlock()
	o, kind := new(client.ListOptions).ApplyOptions(options), reflect.PointerTo(field(into, "Items").Type().Elem())
	candidates := maps.Values(c.objects[kind])
	if o.FieldSelector != nil {
		entry, _ := o.FieldSelector.RequiresExactMatch(mr.Index)
		candidates = slices.Values(c.index[entry])
	}
	var items []runtime.Object
	for object := range candidates {
		isSelected := o.LabelSelector == nil || o.LabelSelector.Matches(labels.Set(object.GetLabels()))
		if isSelected && reflect.TypeOf(object) == kind && cmp.Or(o.Namespace, object.GetNamespace()) == object.GetNamespace() {
			items = append(items, object.DeepCopyObject())
		}
	}
	return apimeta.SetList(into, items)
}

func copyInto(target, source client.Object) {
	reflect.ValueOf(target).Elem().Set(reflect.ValueOf(source.DeepCopyObject()).Elem())
}

func field(object runtime.Object, name string) reflect.Value {
	return reflect.ValueOf(object).Elem().FieldByName(name)
}
