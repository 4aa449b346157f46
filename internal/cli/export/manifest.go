package export

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	yaml "go.yaml.in/yaml/v3"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/survey"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
)

// policies leave Delete out, so that pruning an exported object leaves its resource.
var policies = []string{"Observe", "Create", "Update", "LateInitialize"}

type manifest[Spec any] struct {
	APIVersion string `yaml:"apiVersion"`
	Kind       string `yaml:"kind"`
	Metadata   struct {
		Name        string          `yaml:"name"`
		Namespace   string          `yaml:"namespace,omitempty"`
		Annotations map[string]text `yaml:"annotations"`
	} `yaml:"metadata"`
	Spec struct {
		Policies    []string  `yaml:"managementPolicies,flow"`
		Config      configRef `yaml:"providerConfigRef"`
		ForProvider Spec      `yaml:"forProvider"`
	} `yaml:"spec"`
}

type configRef struct {
	Kind string `yaml:"kind,omitempty"`
	Name string `yaml:"name"`
}

// add exports a resource, and returns its object's name, which is made of the parts.
func add[Spec any](x *exporter, r survey.Resource, spec Spec, parts ...string) string {
	ref := x.refTo(r.Kind, nameFrom(parts, r.ExternalName))
	for attempt := 1; x.taken[ref]; attempt++ {
		ref.Name = withDigest(parts, fmt.Sprint(r.ExternalName, " ", attempt))
	}
	x.taken[ref] = true

	m := manifest[Spec]{APIVersion: ref.Group + "/v1alpha1", Kind: r.Kind}
	m.Metadata.Name, m.Metadata.Namespace = ref.Name, ref.Namespace
	m.Metadata.Annotations = map[string]text{meta.AnnotationKeyExternalName: text(r.ExternalName)}
	m.Spec.Policies, m.Spec.Config, m.Spec.ForProvider = policies, x.config, spec

	var document strings.Builder
	encoder := yaml.NewEncoder(&document)
	encoder.SetIndent(2)
	// Texts and flags can always be encoded.
	_ = errors.Join(encoder.Encode(m), encoder.Close())
	x.result.Resources = append(x.result.Resources, Exported{Resource: r, Object: ref, manifest: document.String()})
	return ref.Name
}

// maxName lets a name serve as the value of a label too.
const maxName = 63

var notInName = regexp.MustCompile(`[^a-z0-9]+`)

func plain(part string) string {
	return strings.Trim(notInName.ReplaceAllString(strings.ToLower(part), "-"), "-")
}

// nameFrom depends on the resource alone, so that it is the same in every export. No part has a dot,
// so different parts give different names. Where a part has to be changed, a digest keeps that so.
func nameFrom(parts []string, externalName string) string {
	name := strings.Join(parts, ".")
	if len(name) > maxName || slices.ContainsFunc(parts, func(part string) bool { return part == "" || part != plain(part) }) {
		return withDigest(parts, externalName)
	}
	return name
}

func withDigest(parts []string, identity string) string {
	var kept []string
	for _, part := range parts {
		if plain(part) != "" {
			kept = append(kept, plain(part))
		}
	}
	suffix := "-" + ownership.Digest(identity)
	stem := fmt.Sprintf("%.*s", maxName-len(suffix), strings.Join(kept, "."))
	return strings.TrimPrefix(strings.TrimRight(stem, ".-")+suffix, "-")
}
