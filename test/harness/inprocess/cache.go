package inprocess

import (
	"context"
	"iter"
	"reflect"
	"slices"

	kerrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/interceptor"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/app"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

// NewClient returns a client of the real API server that answers as a manager's cache would, but is never behind.
func NewClient(c *harness.Cluster) (client.WithWatch, error) {
	scheme, err := app.NewScheme()
	if err != nil {
		return nil, err
	}
	unthrottled := rest.CopyConfig(c.Config)
	unthrottled.QPS = -1
	direct, err := client.NewWithWatch(unthrottled, client.Options{Scheme: scheme})
	if err != nil {
		return nil, err
	}
	return interceptor.NewClient(direct, interceptor.Funcs{Get: getWithKind, List: listByIndex}), nil
}

func getWithKind(ctx context.Context, c client.WithWatch, key client.ObjectKey, o client.Object, options ...client.GetOption) error {
	if key.Name == "" {
		return kerrors.NewNotFound(schema.GroupResource{}, "")
	}
	if err := c.Get(ctx, key, o, options...); err != nil {
		return err
	}
	kind, err := c.GroupVersionKindFor(o)
	o.GetObjectKind().SetGroupVersionKind(kind)
	return err
}

// peersKey holds, in the context of a reconcile, the kind of each other object of its world, by name.
type peersKey struct{}

// listByIndex stands in for the field index. It fetches only the other
// objects of the same world, which is far cheaper than a list.
func listByIndex(ctx context.Context, c client.WithWatch, list client.ObjectList, options ...client.ListOption) error {
	selector := (&client.ListOptions{}).ApplyOptions(options).FieldSelector
	if selector == nil {
		return c.List(ctx, list, options...)
	}
	entry, _ := selector.RequiresExactMatch(mr.Index)
	var items []runtime.Object
	for name, kind := range ctx.Value(peersKey{}).(iter.Seq2[client.ObjectKey, mr.Kind]) {
		if reflect.TypeOf(kind.List) != reflect.TypeOf(list) {
			continue
		}
		other := kind.Object.DeepCopyObject().(client.Object)
		if err := c.Get(ctx, name, other); client.IgnoreNotFound(err) != nil {
			return err
		}
		if slices.Contains(mr.IndexEntries(other), entry) {
			items = append(items, other)
		}
	}
	return meta.SetList(list, items)
}
