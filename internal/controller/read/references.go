package read

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
)

// ErrUnresolved is part of every error of Resolve. Its words are Crossplane's own.
var ErrUnresolved = errors.New("cannot resolve references")

type referrer interface {
	resource.Managed
	ResolveReferences(context.Context, client.Reader) error
}

// HasReferences reports whether a kind has any.
func HasReferences(mg resource.Managed) bool {
	_, ok := mg.(referrer)
	return ok
}

// Resolve follows the object's references, in memory. It fills in as much as it can, also if it fails.
func Resolve(ctx context.Context, kube client.Reader, mg resource.Managed) error {
	referring, hasReferences := mg.(referrer)
	if !hasReferences {
		return nil
	}
	before := mr.Clone(mg)
	err := referring.ResolveReferences(ctx, organizations{oldestFirst{kube}})
	restoreRemoved(mr.Spec(before).Value, mr.Spec(mg).Value)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrUnresolved, err)
	}
	return nil
}

// restoreRemoved undoes what Crossplane does to an optional reference that leads
// nowhere: it removes the last value and the reference itself, which the manifest would put back.
func restoreRemoved(before, after reflect.Value) {
	switch after.Kind() {
	case reflect.Pointer:
		if after.IsNil() {
			after.Set(before)
		}
	case reflect.Struct:
		for i := range after.NumField() {
			restoreRemoved(before.Field(i), after.Field(i))
		}
	case reflect.Slice:
		for i := range after.Len() {
			restoreRemoved(before.Index(i), after.Index(i))
		}
	default:
	}
}

// oldestFirst orders what a selector matches. It takes the first match, and a cache lists in another order every time.
type oldestFirst struct{ client.Reader }

func (r oldestFirst) List(ctx context.Context, list client.ObjectList, options ...client.ListOption) error {
	if err := r.Reader.List(ctx, list, options...); err != nil {
		return err
	}
	items, err := apimeta.ExtractListWithAlloc(list)
	if err != nil {
		return err
	}
	slices.SortFunc(items, func(first, second runtime.Object) int {
		a, b := first.(client.Object), second.(client.Object)
		return cmp.Or(a.GetCreationTimestamp().Compare(b.GetCreationTimestamp().Time), cmp.Compare(a.GetName(), b.GetName()))
	})
	return apimeta.SetList(list, items)
}
