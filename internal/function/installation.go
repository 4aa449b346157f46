package function

import "cmp"

const (
	installationKind = "PluginInstallation"

	// The slug follows. Crossplane replaces a child whose resource name changes,
	// so the name holds no position, version or stack.
	resourcePrefix = "plugin-"
)

// installation is the part of a PluginInstallation that the function writes.
type installation struct {
	APIVersion string           `json:"apiVersion"`
	Kind       string           `json:"kind"`
	Metadata   metadata         `json:"metadata,omitzero"`
	Spec       installationSpec `json:"spec"`
}

type metadata struct {
	Labels map[string]string `json:"labels,omitempty"`
}

type installationSpec struct {
	ForProvider       parameters        `json:"forProvider"`
	ProviderConfigRef providerConfigRef `json:"providerConfigRef"`
}

type parameters struct {
	StackSlug string `json:"stackSlug"`
	Slug      string `json:"slug"`
	Version   string `json:"version,omitempty"`
	upgradeRules
}

type providerConfigRef struct {
	Kind string `json:"kind,omitempty"`
	Name string `json:"name"`
}

// newInstallation sees nothing observed, so an installed version cannot become a pin.
func newInstallation(group string, set pluginSet, p plugin) installation {
	// The CRD's defaults are spelt out, so that the stored spec equals this one.
	ref := providerConfigRef{Name: cmp.Or(set.Spec.ProviderConfigRef.Name, "default")}
	if set.namespaced() {
		ref.Kind = cmp.Or(set.Spec.ProviderConfigRef.Kind, "ClusterProviderConfig")
	}
	return installation{
		APIVersion: group + "/v1alpha1",
		Kind:       installationKind,
		Metadata:   metadata{Labels: set.Spec.Labels},
		Spec: installationSpec{
			ForProvider:       parameters{StackSlug: set.Spec.StackSlug, Slug: p.Slug, Version: p.Version, upgradeRules: p.over(set.Spec.Defaults)},
			ProviderConfigRef: ref,
		},
	}
}
