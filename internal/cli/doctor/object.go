package doctor

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/kinds"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
)

// An object is what the doctor reads of any provider's managed resource.
type object struct {
	metav1.TypeMeta
	Metadata metav1.ObjectMeta
	Spec     struct {
		ForProvider, InitProvider map[string]json.RawMessage
		ManagementPolicies        xpv2.ManagementPolicies
		DeletionPolicy            xpv2.DeletionPolicy
		ProviderConfigRef         struct{ Kind, Name string }
	}
	Status struct {
		AtProvider map[string]json.RawMessage
		Conditions []condition
	}

	// refused is nil unless the object is stuck.
	refused *refusal
	// forecast is nil unless the object is this provider's, and is a token, stuck, or part of a preflight.
	forecast *forecast
}

type condition struct{ Type, Status, Reason, Message, LastTransitionTime string }

// Crossplane's and Upjet's conditions and annotations.
const (
	synced             = "Synced"
	lastAsyncOperation = "LastAsyncOperation"
	externalName       = meta.AnnotationKeyExternalName
	createPending      = meta.AnnotationKeyExternalCreatePending
)

// condition returns the zero value for one that the object lacks.
func (o *object) condition(conditionType string) condition {
	if i := slices.IndexFunc(o.Status.Conditions, func(c condition) bool { return c.Type == conditionType }); i >= 0 {
		return o.Status.Conditions[i]
	}
	return condition{}
}

func (o *object) group() string { return o.GroupVersionKind().Group }

func (o *object) isServed() bool { return kinds.Served(o.GroupVersionKind().GroupKind()) != nil }

func (o *object) ref() report.Ref {
	return report.Ref{Group: once(o.group()), Kind: once(o.Kind), Namespace: once(o.Metadata.Namespace), Name: o.Metadata.Name}
}

// policies has the default that an API server fills in. It is empty for a paused object.
func (o *object) policies() xpv2.ManagementPolicies {
	if o.Spec.ManagementPolicies == nil {
		return xpv2.ManagementPolicies{xpv2.ManagementActionAll}
	}
	return o.Spec.ManagementPolicies
}

// resolver says what Crossplane makes of the policies.
func (o *object) resolver() managed.ManagementPoliciesChecker {
	return managed.NewLegacyManagementPoliciesResolver(true, o.policies(), cmp.Or(o.Spec.DeletionPolicy, xpv2.DeletionDelete))
}

// isLetGo is true if the provider is done with a deleted object, and only other controllers keep it.
func (o *object) isLetGo() bool {
	return meta.WasDeleted(&o.Metadata) && len(o.Metadata.Finalizers) > 0 && !meta.FinalizerExists(&o.Metadata, managed.FinalizerName)
}

func (o *object) paused() bool { return meta.IsPaused(&o.Metadata) || len(o.policies()) == 0 }
