package lifecycle

import (
	"context"
	"fmt"
	"slices"
	"strings"

	kerrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const listPageSize = 500

// othersWith returns the other objects of this kind, in either scope, that have
// that value in one of the annotations. It reads them all, so it is for rare cases.
func (r *Reconciler) othersWith(ctx context.Context, self client.Object, value string, annotations ...string) ([]metav1.PartialObjectMetadata, error) {
	var others []metav1.PartialObjectMetadata
	for _, kind := range inBothScopes(r.kind.GVK) {
		for next, first := "", true; first || next != ""; first = false {
			page := &metav1.PartialObjectMetadataList{}
			page.SetGroupVersionKind(kind.GroupVersion().WithKind(kind.Kind + "List"))
			err := r.live.List(ctx, page, client.Limit(listPageSize), client.Continue(next))
			if meta.IsNoMatchError(err) || kerrors.IsNotFound(err) {
				// The kind is not activated in that scope.
				break
			} else if err != nil {
				return nil, fmt.Errorf("cannot list %s: %w", kind.GroupKind(), err)
			}
			for _, other := range page.Items {
				if other.UID != self.GetUID() && slices.ContainsFunc(annotations, func(key string) bool { return other.Annotations[key] == value }) {
					others = append(others, other)
				}
			}
			next = page.Continue
		}
	}
	return others, nil
}

func inBothScopes(kind schema.GroupVersionKind) []schema.GroupVersionKind {
	family := strings.TrimSuffix(strings.TrimSuffix(kind.Group, ".crossplane.io"), ".m")
	cluster, namespaced := kind, kind
	cluster.Group, namespaced.Group = family+".crossplane.io", family+".m.crossplane.io"
	return []schema.GroupVersionKind{cluster, namespaced}
}
