package plan

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"net/http"
	"reflect"
	"slices"

	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	kerrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/lifecycle"
)

// A store is to the plan what the cache is to the provider. Controller-runtime's
// fake client would encode every object of a kind for each search for rivals.
type store struct {
	// shelves are keyed by the Go type of a kind, and by that of its list.
	shelves map[reflect.Type]*shelf
	// namespace, unless it is empty, is the only one that was read.
	namespace string
	// live answers for Secrets and provider configs. It is nil if those must not be read.
	live *liveReader
}

// A shelf holds the objects of one kind.
type shelf struct {
	objects map[client.ObjectKey]client.Object
	// peers is lifecycle.PeerIndex, and entries is its inverse.
	peers   map[string][]client.ObjectKey
	entries map[client.ObjectKey][]string
}

func newStore(objects []*object, namespace string) *store {
	s := &store{shelves: map[reflect.Type]*shelf{}, namespace: namespace}
	for _, o := range objects {
		if s.shelves[reflect.TypeOf(o.stored)] == nil {
			created := &shelf{objects: map[client.ObjectKey]client.Object{}, peers: map[string][]client.ObjectKey{}, entries: map[client.ObjectKey][]string{}}
			s.shelves[reflect.TypeOf(o.stored)], s.shelves[reflect.TypeOf(o.kind.List)] = created, created
		}
		s.put(o.stored)
	}
	return s
}

// client reads from the store. It knows no resource's address, so each write fails before it is sent.
func (s *store) client(scheme *runtime.Scheme) (client.Client, error) {
	return client.New(&rest.Config{Host: "https://plan.invalid"}, client.Options{
		Scheme: scheme, Cache: &client.CacheOptions{Reader: s}, Mapper: meta.NewDefaultRESTMapper(nil),
		HTTPClient: &http.Client{Transport: onlyGET(http.DefaultTransport)},
	})
}

// put replaces an object, and indexes it anew.
func (s *store) put(object client.Object) {
	shelf, key := s.shelves[reflect.TypeOf(object)], client.ObjectKeyFromObject(object)
	for _, entry := range shelf.entries[key] {
		shelf.peers[entry] = slices.DeleteFunc(shelf.peers[entry], func(other client.ObjectKey) bool { return other == key })
	}
	shelf.objects[key], shelf.entries[key] = object, lifecycle.PeerKeys(object)
	for _, entry := range shelf.entries[key] {
		shelf.peers[entry] = append(shelf.peers[entry], key)
	}
}

// putUnindexed replaces an object, which stays the rival of whoever it was one of.
func (s *store) putUnindexed(object client.Object) {
	s.shelves[reflect.TypeOf(object)].objects[client.ObjectKeyFromObject(object)] = object
}

func (s *store) Get(ctx context.Context, key client.ObjectKey, into client.Object, _ ...client.GetOption) error {
	kind := schema.GroupResource{Resource: reflect.TypeOf(into).Elem().Name()}
	if _, isManaged := into.(resource.Managed); !isManaged {
		if s.live == nil {
			return kerrors.NewForbidden(kind, key.Name, errors.New("it is read only with --read-secrets"))
		}
		return s.live.get(ctx, key, into)
	}
	if err := s.checkWasRead(key.Namespace); err != nil {
		return err
	}
	shelf := s.shelves[reflect.TypeOf(into)]
	if shelf == nil || shelf.objects[key] == nil {
		return kerrors.NewNotFound(kind, key.Name)
	}
	reflect.ValueOf(into).Elem().Set(reflect.ValueOf(shelf.objects[key].DeepCopyObject()).Elem())
	return nil
}

func (s *store) List(_ context.Context, into client.ObjectList, options ...client.ListOption) error {
	o := (&client.ListOptions{}).ApplyOptions(options)
	shelf := s.shelves[reflect.TypeOf(into)]
	if err := s.checkWasRead(o.Namespace); err != nil || shelf == nil {
		return err
	}
	var keys []client.ObjectKey
	if o.FieldSelector == nil {
		// A selector takes the first match, which must be the same in every run.
		keys = slices.SortedFunc(maps.Keys(shelf.objects), func(a, b client.ObjectKey) int {
			return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
		})
	} else if entry, ok := o.FieldSelector.RequiresExactMatch(lifecycle.PeerIndex); ok {
		keys = shelf.peers[entry]
	}
	var items []runtime.Object
	for _, key := range keys {
		object := shelf.objects[key]
		if (o.Namespace == "" || o.Namespace == key.Namespace) && (o.LabelSelector == nil || o.LabelSelector.Matches(labels.Set(object.GetLabels()))) {
			items = append(items, object.DeepCopyObject())
		}
	}
	return meta.SetList(into, items)
}

// checkWasRead keeps an object that was left out from passing for one that does not exist.
func (s *store) checkWasRead(namespace string) error {
	if s.namespace == "" || namespace == "" || namespace == s.namespace {
		return nil
	}
	return kerrors.NewForbidden(schema.GroupResource{Resource: "namespace"}, namespace, errors.New("--namespace leaves it out of the plan"))
}
