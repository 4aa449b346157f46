package plan

// This file stands in for the CRDs, which the cluster may not have yet.

import (
	stdjson "encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	"sigs.k8s.io/json"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
)

var upgradePolicies = []string{"Never", "Patch", "Minor", "Always"}

// checkManifest refuses a field that does not exist, or has a value of the wrong type.
func checkManifest(kind mr.Kind, manifest []byte) error {
	var parts map[string]stdjson.RawMessage
	if err := stdjson.Unmarshal(manifest, &parts); err != nil {
		return err
	}
	// The status of a dump may be that of another provider, with fields that ours lacks.
	delete(parts, "status")
	typedByPeople, err := stdjson.Marshal(parts)
	if err != nil {
		return err
	}
	decoded := kind.Object.DeepCopyObject()
	unknown, err := json.UnmarshalStrict(typedByPeople, decoded)
	switch {
	case err != nil && strings.Contains(err.Error(), "of type string"):
		return fmt.Errorf("%w. Put the value in quotes", err)
	case err != nil:
		return err
	case len(unknown) > 0:
		return unknown[0]
	case parts["spec"] == nil:
		return errors.New("spec is not set")
	}
	return checkChoices(decoded.(ujresource.Terraformed))
}

// checkChoices covers the fields whose values the CRDs limit, and the reconciler takes as they come.
func checkChoices(decoded ujresource.Terraformed) error {
	for _, policy := range valuesOf(decoded, "upgrade_policy") {
		if !slices.Contains(upgradePolicies, policy) {
			return fmt.Errorf("spec.forProvider.upgradePolicy is %q, and must be one of %s", policy, strings.Join(upgradePolicies, ", "))
		}
	}
	if namespaced, ok := decoded.(resource.TypedProviderConfigReferencer); ok {
		if ref := namespaced.GetProviderConfigReference(); ref != nil && ref.Kind != "ProviderConfig" && ref.Kind != "ClusterProviderConfig" {
			return fmt.Errorf("spec.providerConfigRef.kind is %q, and must be ProviderConfig or ClusterProviderConfig", ref.Kind)
		}
	}
	if orphanable, ok := decoded.(resource.Orphanable); ok && !slices.Contains([]xpv2.DeletionPolicy{"", xpv2.DeletionDelete, xpv2.DeletionOrphan}, orphanable.GetDeletionPolicy()) {
		return fmt.Errorf("spec.deletionPolicy is %q, and must be Delete or Orphan", orphanable.GetDeletionPolicy())
	}
	return nil
}

func setDefaults(mg resource.Managed) {
	// An empty list is no omission: it pauses the object.
	if mg.GetManagementPolicies() == nil {
		mg.SetManagementPolicies(xpv2.ManagementPolicies{xpv2.ManagementActionAll})
	}
	if mg, ok := mg.(resource.Orphanable); ok && mg.GetDeletionPolicy() == "" {
		mg.SetDeletionPolicy(xpv2.DeletionDelete)
	}
	if mg, ok := mg.(resource.ProviderConfigReferencer); ok && mg.GetProviderConfigReference() == nil {
		mg.SetProviderConfigReference(&xpv2.Reference{Name: "default"})
	}
	if mg, ok := mg.(resource.TypedProviderConfigReferencer); ok && mg.GetProviderConfigReference() == nil {
		mg.SetProviderConfigReference(&xpv2.ProviderConfigReference{Kind: "ClusterProviderConfig", Name: "default"})
	}
}
