package doctor

import (
	"encoding/json"
	"slices"

	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
)

// An object is what the doctor reads of any provider's managed resource.
type object struct {
	metav1.TypeMeta
	Metadata metav1.ObjectMeta
	Spec     struct {
		ForProvider, InitProvider map[string]json.RawMessage
		// ManagementPolicies is nil for the default, and empty for a paused object.
		ManagementPolicies []string
		DeletionPolicy     string
		ProviderConfigRef  struct{ Kind, Name string }
	}
	Status struct {
		AtProvider map[string]json.RawMessage
		Conditions []condition
	}
}

type condition struct{ Type, Status, Reason, Message, LastTransitionTime string }

// Crossplane's and Upjet's conditions and annotations.
const (
	synced             = "Synced"
	lastAsyncOperation = "LastAsyncOperation"
	externalName       = "crossplane.io/external-name"
	createPending      = "crossplane.io/external-create-pending"
)

// condition returns the zero value for one that the object lacks.
func (o *object) condition(conditionType string) condition {
	if i := slices.IndexFunc(o.Status.Conditions, func(c condition) bool { return c.Type == conditionType }); i >= 0 {
		return o.Status.Conditions[i]
	}
	return condition{}
}

func (o *object) group() string { return o.GroupVersionKind().Group }

func (o *object) ref() report.Ref {
	return report.Ref{Group: o.group(), Kind: o.Kind, Namespace: o.Metadata.Namespace, Name: o.Metadata.Name}
}

func (o *object) hasDefaultPolicies() bool {
	return o.Spec.ManagementPolicies == nil || slices.Contains(o.Spec.ManagementPolicies, "*")
}

func (o *object) may(action string) bool {
	return o.hasDefaultPolicies() || slices.Contains(o.Spec.ManagementPolicies, action)
}

// deletesResource follows Crossplane, where management policies other than the
// default overrule the deletion policy.
func (o *object) deletesResource() bool {
	if finalizers := o.Metadata.Finalizers; o.Metadata.DeletionTimestamp != nil && len(finalizers) > 0 && !slices.Contains(finalizers, managed.FinalizerName) {
		// The provider has let the object go, and only other controllers keep it.
		return false
	}
	if o.hasDefaultPolicies() {
		return o.Spec.DeletionPolicy != "Orphan"
	}
	return o.may("Delete")
}

func (o *object) paused() bool {
	return o.Metadata.Annotations["crossplane.io/paused"] == "true" || o.Spec.ManagementPolicies != nil && len(o.Spec.ManagementPolicies) == 0
}

// show renders a JSON value: a string without its quotes, and anything else as it is.
func show(value json.RawMessage) string {
	var text string
	if len(value) > 0 && json.Unmarshal(value, &text) == nil {
		return text
	}
	return string(value)
}
