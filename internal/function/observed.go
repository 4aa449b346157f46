package function

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/authorship"
)

// observedInstallation is a child as the API server holds it, without a provider's copy of the version.
type observedInstallation struct {
	installation
	Metadata metav1.ObjectMeta `json:"metadata"`
	Status   struct {
		AtProvider struct {
			StackSlug string `json:"stackSlug"`
			StackID   string `json:"stackId"`
			versions
		} `json:"atProvider"`
		Conditions []metav1.Condition `json:"conditions"`
	} `json:"status"`
}

// readInstallations skips the children of the pipeline's other steps.
func readInstallations(resources map[string]*fnv1.Resource) (map[string]observedInstallation, error) {
	installations := map[string]observedInstallation{}
	for name, r := range resources {
		if !strings.HasPrefix(name, resourcePrefix) || r.GetResource().GetFields()["kind"].GetStringValue() != installationKind {
			continue
		}
		child, err := decode[observedInstallation](r.GetResource())
		if err != nil {
			return nil, fmt.Errorf("cannot read the composed resource %q: %w", name, err)
		}
		if authorship.Of(&child.Metadata).Copied("version") {
			// The provider takes such a version for no pin, and Crossplane cannot remove a field that it does not own.
			child.Spec.ForProvider.Version = ""
		}
		installations[name] = child
	}
	return installations, nil
}

// refuseMove rejects another stack or API group. Either needs new children, and
// deleting the old ones would uninstall their plugins.
func refuseMove(observed map[string]observedInstallation, group, stack string) error {
	// Sorted, so that the message is the same on every reconcile.
	for _, name := range slices.Sorted(maps.Keys(observed)) {
		child := observed[name]
		slug, at := child.Spec.ForProvider.Slug, child.Status.AtProvider
		if current, _, _ := strings.Cut(child.APIVersion, "/"); current != group {
			return fmt.Errorf("the Composition's input.apiGroup is immutable: %q is composed in %q, %q is requested. Restore it. To replace the composite resource, first take Delete out of its children's managementPolicies, or deleting it uninstalls the plugins", slug, current, group)
		}
		// Until something is installed, a mistyped stack can be corrected.
		if at.Version != "" && stack != canonicalSlug(at.StackSlug) && stack != at.StackID {
			return fmt.Errorf("spec.stackSlug is immutable: %q is installed on %q, %q is requested. Restore it, or create a new composite resource. If the stack was renamed, use its ID %q", slug, at.StackSlug, stack, at.StackID)
		}
	}
	return nil
}

// readiness is true once the provider has converged on the desired spec. Ready
// alone is not enough: it stays True while an update fails.
func readiness(child observedInstallation, desired installationSpec) fnv1.Ready {
	generation, pin := child.Metadata.Generation, desired.ForProvider.Version
	isTrue := func(conditionType string, generation int64) bool {
		c := meta.FindStatusCondition(child.Status.Conditions, conditionType)
		return c != nil && c.Status == metav1.ConditionTrue && c.ObservedGeneration == generation
	}
	// Upjet sets Ready without a generation. Synced always has one.
	converged := isTrue("Synced", generation) && (isTrue("Ready", generation) || isTrue("Ready", 0))
	pinInstalled := pin == "" || pin == pinnedVersion(child.Status.AtProvider.Version)
	if converged && pinInstalled && reflect.DeepEqual(child.Spec, desired) && child.Metadata.DeletionTimestamp == nil {
		return fnv1.Ready_READY_TRUE
	}
	return fnv1.Ready_READY_FALSE
}
