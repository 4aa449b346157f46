package outline

import (
	corev1 "k8s.io/api/core/v1"
	extv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// A crd has the fields of an outline. The decoder skips all others, and allocates nothing for them.
type crd struct {
	metav1.TypeMeta `json:",inline"`
	Metadata        metadata `json:"metadata"`
	Spec            struct {
		Group    string                              `json:"group"`
		Names    extv1.CustomResourceDefinitionNames `json:"names"`
		Scope    extv1.ResourceScope                 `json:"scope"`
		Versions []version                           `json:"versions"`
	} `json:"spec,omitzero"`
	Status struct {
		Conditions []extv1.CustomResourceDefinitionCondition `json:"conditions"`
	} `json:"status,omitzero"`
}

type metadata struct {
	metav1.ObjectMeta `json:",inline"`
	// This shadows the embedded field, and takes nothing from its entries.
	ManagedFields []struct{} `json:"managedFields,omitempty"`
}

type version struct {
	Name    string `json:"name"`
	Served  bool   `json:"served"`
	Storage bool   `json:"storage"`
}

// trim completes the outline, and reports whether the CRD passes the filter.
func (keep Filter) trim(c *crd) bool {
	c.Metadata.ManagedFields = nil
	// After "kubectl apply", this holds a copy of the schema.
	delete(c.Metadata.Annotations, corev1.LastAppliedConfigAnnotation)
	return keep(schema.ParseGroupResource(c.Metadata.Name))
}
