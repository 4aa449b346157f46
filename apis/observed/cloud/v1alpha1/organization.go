// Package v1alpha1 stands for the observe-only kinds of Grafana's provider that our references lead to.
// Their CRDs are that provider's, so the types here are unstructured, and in no scheme.
// +kubebuilder:skip
package v1alpha1

import (
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// OrganizationKind is namespaced, and has this group beside the side-by-side package too.
var OrganizationKind = schema.GroupVersionKind{Group: "cloud.grafana.o.crossplane.io", Version: "v1alpha1", Kind: "Organization"}

// An Organization is the target of a generated resolver. Only read.Resolve can fetch one.
type Organization struct {
	unstructured.Unstructured
	// These are nil. A resolver demands a managed resource, but reads only its metadata.
	resource.Manageable
	resource.Conditioned
}

// An OrganizationList is what a selector chooses from.
type OrganizationList struct{ unstructured.UnstructuredList }

// GetItems implements resource.ManagedList.
func (l *OrganizationList) GetItems() []resource.Managed {
	items := make([]resource.Managed, len(l.Items))
	for i, item := range l.Items {
		items[i] = &Organization{Unstructured: item}
	}
	return items
}
