package rebuild

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"
	pkgmetav1 "github.com/crossplane/crossplane/apis/v2/pkg/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"
)

// crossplaneVersions is the constraint in our own packages' metadata.
// The comma matters: Crossplane 2.0 and 2.1 cannot read terms that only a space separates.
const crossplaneVersions = ">=2.0.0-0, <3.0.0-0"

// providerSpec is what a rebuild reads of the base's metadata.
type providerSpec struct {
	Capabilities []string                        `json:"capabilities"`
	Crossplane   pkgmetav1.CrossplaneConstraints `json:"crossplane"`
	// Controller is from Crossplane 1, and is gone from Crossplane 2's types.
	Controller struct {
		Image string `json:"image"`
	} `json:"controller"`
}

func (d document) isProviderMetadata() bool {
	return d.kind == pkgmetav1.ProviderGroupVersionKind.GroupKind()
}

// withRebuiltMetadata checks the base's metadata, and adds our constraint on Crossplane's version.
func withRebuiltMetadata(theirs documents) (documents, error) {
	i := slices.IndexFunc(theirs, document.isProviderMetadata)
	if i < 0 {
		return nil, errors.New("it is not a Grafana provider package: it has no metadata of the kind Provider")
	}
	var metadata struct {
		Spec providerSpec `json:"spec"`
	}
	// The edit is made without a type, to keep the fields that we do not know.
	var whole unstructured.Unstructured
	if err := cmp.Or(yaml.Unmarshal(theirs[i].text, &metadata), yaml.Unmarshal(theirs[i].text, &whole)); err != nil {
		return nil, fmt.Errorf("cannot read its metadata: %w", err)
	}
	if err := metadata.Spec.check(); err != nil {
		return nil, err
	}
	versions, err := narrowToOurVersions(metadata.Spec.Crossplane.Version)
	if err != nil {
		return nil, err
	}
	if err := unstructured.SetNestedField(whole.Object, versions, "spec", "crossplane", "version"); err != nil {
		return nil, err
	}
	edited := slices.Clone(theirs)
	edited[i].text, err = yaml.Marshal(whole.Object)
	return edited, err
}

func (s providerSpec) check() error {
	if !pkgmetav1.CapabilitiesContainFuzzyMatch(s.Capabilities, pkgmetav1.ProviderCapabilitySafeStart) {
		return errors.New("it lacks the SafeStart capability, so its controllers cannot be kept from the kinds taken over. Use a newer release as the base")
	}
	if s.Controller.Image != "" {
		return fmt.Errorf("its provider is in a separate image, %s (spec.controller.image). Use a package that holds its own provider as the base", s.Controller.Image)
	}
	return nil
}

// narrowToOurVersions returns a constraint that demands both the base's and
// ours. The syntax has no parentheses, so ours goes into every alternative.
func narrowToOurVersions(constraint string) (string, error) {
	if constraint == "" {
		return crossplaneVersions, nil
	}
	if _, err := semver.NewConstraint(constraint); err != nil {
		return "", fmt.Errorf("cannot read its spec.crossplane.version: %w", err)
	}
	alternatives := strings.Split(constraint, "||")
	for i := range alternatives {
		alternatives[i] = strings.TrimSpace(alternatives[i]) + ", " + crossplaneVersions
	}
	return strings.Join(alternatives, " || "), nil
}
