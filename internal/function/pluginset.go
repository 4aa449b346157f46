package function

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"google.golang.org/protobuf/types/known/structpb"
)

// pluginSet is the part of a composite resource that the function reads.
type pluginSet struct {
	Metadata struct {
		Namespace string `json:"namespace"`
	} `json:"metadata"`
	Spec struct {
		StackSlug         string            `json:"stackSlug"`
		Labels            map[string]string `json:"labels"`
		Defaults          upgradeRules      `json:"defaults"`
		Plugins           []plugin          `json:"plugins"`
		ProviderConfigRef providerConfigRef `json:"providerConfigRef"`
	} `json:"spec"`
}

type plugin struct {
	Slug    string `json:"slug"`
	Version string `json:"version"`
	typedRules
}

func (s pluginSet) namespaced() bool { return s.Metadata.Namespace != "" }

// readPluginSet returns a valid set, with slugs and versions in their canonical spelling.
func readPluginSet(object *structpb.Struct) (pluginSet, error) {
	set, err := decode[pluginSet](object)
	if err != nil {
		return set, err
	}
	set.Spec.StackSlug = canonicalSlug(set.Spec.StackSlug)
	if set.Spec.StackSlug == "" {
		return set, errors.New("spec.stackSlug is missing. Name the stack that gets the plugins")
	}
	if set.Spec.Plugins == nil {
		return set, errors.New("spec.plugins is missing. To uninstall every plugin, set it to []")
	}
	if err := checkPolicy("spec.defaults", set.Spec.Defaults.UpgradePolicy); err != nil {
		return set, err
	}
	positions := map[string]int{}
	for i := range set.Spec.Plugins {
		p := &set.Spec.Plugins[i]
		p.Slug, p.Version = canonicalSlug(p.Slug), pinnedVersion(p.Version)
		if p.Slug == "" {
			return set, fmt.Errorf("spec.plugins[%d].slug is missing. Name the plugin, or remove the entry", i)
		}
		if first, repeated := positions[p.Slug]; repeated {
			return set, fmt.Errorf("spec.plugins[%d].slug repeats spec.plugins[%d].slug: both mean %q. Remove one", i, first, p.Slug)
		}
		if err := checkPolicy(fmt.Sprintf("spec.plugins[%d]", i), p.UpgradePolicy); err != nil {
			return set, err
		}
		positions[p.Slug] = i
	}
	return set, nil
}

func checkPolicy(parent, policy string) error {
	if !slices.Contains([]string{"", "Never", "Patch", "Minor", "Always"}, policy) {
		return fmt.Errorf("%s.upgradePolicy is %q. Use Never, Patch, Minor or Always", parent, policy)
	}
	return nil
}

// upgradeRules are a PluginInstallation's, passed on as they were typed. The provider checks them.
type upgradeRules struct {
	UpgradePolicy     string   `json:"upgradePolicy,omitempty"`
	UpgradeConstraint string   `json:"upgradeConstraint,omitempty"`
	MinimumReleaseAge string   `json:"minimumReleaseAge,omitempty"`
	UpgradeWindow     window   `json:"upgradeWindow,omitzero"`
	UpgradeAfter      canaries `json:"upgradeAfter,omitzero"`
}

type canaries struct {
	MatchLabels map[string]string `json:"matchLabels,omitempty"`
	Soak        string            `json:"soak,omitempty"`
}

type window struct {
	Schedule string `json:"schedule,omitempty"`
	Duration string `json:"duration,omitempty"`
	TimeZone string `json:"timeZone,omitempty"`
}

// typedRules tell an omitted rule, which takes the default, from an empty one, which lifts it.
type typedRules struct {
	UpgradePolicy     string    `json:"upgradePolicy"`
	UpgradeConstraint *string   `json:"upgradeConstraint"`
	MinimumReleaseAge *string   `json:"minimumReleaseAge"`
	UpgradeWindow     *window   `json:"upgradeWindow"`
	UpgradeAfter      *canaries `json:"upgradeAfter"`
}

func (t typedRules) over(defaults upgradeRules) upgradeRules {
	return upgradeRules{
		UpgradePolicy:     cmp.Or(t.UpgradePolicy, defaults.UpgradePolicy),
		UpgradeConstraint: *cmp.Or(t.UpgradeConstraint, &defaults.UpgradeConstraint),
		MinimumReleaseAge: *cmp.Or(t.MinimumReleaseAge, &defaults.MinimumReleaseAge),
		UpgradeWindow:     *cmp.Or(t.UpgradeWindow, &defaults.UpgradeWindow),
		UpgradeAfter:      *cmp.Or(t.UpgradeAfter, &defaults.UpgradeAfter),
	}
}

// canonicalSlug and pinnedVersion repeat the rules of config/patch, because importing
// it would link Upjet and the Terraform SDK. The convergence test holds the two together.

func canonicalSlug(slug string) string {
	return strings.ToLower(strings.TrimSpace(slug))
}

// pinnedVersion returns "" for a version that floats.
func pinnedVersion(version string) string {
	version = canonicalSlug(version)
	if version == "" || version == "latest" {
		return ""
	}
	if len(version) > 1 && version[1] >= '0' && version[1] <= '9' {
		return strings.TrimPrefix(version, "v")
	}
	return version
}
