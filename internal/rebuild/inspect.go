package rebuild

import (
	"context"
	"fmt"
	"slices"
	"strings"

	extv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild/xpkg"
)

const (
	// dropInName is in the metadata of our package that serves Grafana's API groups.
	dropInName = "provider-grafana-cloud"
	// providerConfigCRD is in every package that serves those groups.
	providerConfigCRD = "providerconfigs.grafana.crossplane.io"
)

// A Package is Grafana's own package, a rebuilt one or our drop-in one.
type Package struct {
	// Kinds are those that our controllers run, sorted. Grafana's own package has none.
	Kinds   []string
	Rebuilt bool
	// Base and BaseDigest say what a rebuilt package was built from. Base is empty if that was a file.
	Base, BaseDigest string
	// Digest is that of one platform's image, as BaseDigest is.
	Digest string
	CRDs   []*extv1.CustomResourceDefinition
}

// Inspect describes the package at a registry reference, from its image for
// amd64, or else its first for Linux. It refuses any other kind of package.
func Inspect(ctx context.Context, reference string) (Package, error) {
	platforms, err := xpkg.FindInRegistry(ctx, reference)
	if err != nil {
		return Package{}, err
	}
	source, err := platforms.Open(platforms.Architectures[max(0, slices.Index(platforms.Architectures, "amd64"))])
	if err != nil {
		return Package{}, err
	}
	config, err := source.Image.ConfigFile()
	if err != nil {
		return Package{}, fmt.Errorf("cannot read %s: %w", reference, err)
	}
	all, err := readDocuments(source.Image)
	if err != nil {
		return Package{}, fmt.Errorf("cannot read %s as a Crossplane package: %w", reference, err)
	}
	if !all.servesGrafanasGroups() {
		return Package{}, fmt.Errorf("%s is not Grafana's provider, a rebuilt one or our drop-in package: it is no provider with the CRD %s", reference, providerConfigCRD)
	}
	found := Package{Digest: source.Digest.String()}
	for _, d := range all {
		if d.crd != nil {
			found.CRDs = append(found.CRDs, d.crd)
		}
	}
	switch labels := config.Config.Labels; {
	case labels[kindsLabel] != "":
		found.Rebuilt, found.Kinds, found.BaseDigest = true, strings.Split(labels[kindsLabel], ","), labels[baseDigestLabel]
		if xpkg.IsReference(labels[baseNameLabel]) {
			found.Base = labels[baseNameLabel]
		}
	case all.isDropIn():
		found.Kinds = slices.Compact(slices.Sorted(slices.Values(all.managedKinds())))
	}
	return found, nil
}

func (all documents) servesGrafanasGroups() bool {
	return slices.ContainsFunc(all, document.isProviderMetadata) &&
		slices.ContainsFunc(all, func(d document) bool { return d.crd != nil && d.name == providerConfigCRD })
}

func (all documents) isDropIn() bool {
	return slices.ContainsFunc(all, func(d document) bool { return d.isProviderMetadata() && d.name == dropInName })
}
