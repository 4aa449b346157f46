package function

import (
	"slices"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
)

type condition struct {
	Type               string `json:"type"`
	Status             string `json:"status"`
	ObservedGeneration int64  `json:"observedGeneration"`
}

// readiness is true once the provider has converged on the desired spec. Ready
// alone is not enough: it stays True while an update fails.
func readiness(child observedInstallation, desired installationSpec) fnv1.Ready {
	generation, pin := child.Metadata.Generation, desired.ForProvider.Version
	isTrue := func(conditionType string, generation int64) bool {
		return slices.Contains(child.Status.Conditions, condition{conditionType, "True", generation})
	}
	// Upjet sets Ready without a generation. Synced always has one.
	converged := isTrue("Synced", generation) && (isTrue("Ready", generation) || isTrue("Ready", 0))
	pinInstalled := pin == "" || pin == pinnedVersion(child.Status.AtProvider.Version)
	if converged && pinInstalled && child.Spec == desired && child.Metadata.DeletionTimestamp == nil {
		return fnv1.Ready_READY_TRUE
	}
	return fnv1.Ready_READY_FALSE
}
