// Package rebuild puts our controllers into Grafana's own provider package,
// which is called the base.
package rebuild

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild/takeover"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild/xpkg"
)

const (
	// ProviderPath is outside the base's PATH, where "provider" must stay the base's binary.
	ProviderPath = "/opt/provider-grafana-cloud/provider"

	nonRootUser = "65532"

	baseNameLabel   = "org.opencontainers.image.base.name"
	baseDigestLabel = "org.opencontainers.image.base.digest"
	// The standard label for a version stays the base's.
	versionLabel = "provider-grafana-cloud.version"
	kindsLabel   = "provider-grafana-cloud.kinds"
)

// putInto returns the base with our controllers for the kinds.
func (c controllers) putInto(base xpkg.Source, kinds []string) (v1.Image, error) {
	configFile, err := base.Image.ConfigFile()
	if err != nil {
		return nil, err
	}
	config := configFile.Config
	if slices.Contains(config.Entrypoint, ProviderPath) || config.Labels[kindsLabel] != "" {
		return nil, fmt.Errorf("it is already rebuilt. Start from the package that it was built from, %s (%s), and name every kind to take over in --kinds",
			config.Labels[baseNameLabel], config.Labels[baseDigestLabel])
	}
	theirs, err := readDocuments(base.Image)
	if err != nil {
		return nil, fmt.Errorf("it is not a Grafana provider package: %w", err)
	}
	manifests, err := rebuiltManifests(theirs, c.crds, kinds)
	if err != nil {
		return nil, err
	}
	if len(config.Entrypoint) == 0 {
		return nil, errors.New("its image has no entrypoint, so there is no provider to run the other kinds")
	}
	return xpkg.Overlay(base.Image, c.configure(config, base, kinds), ProviderPath, c.program, manifests.join())
}

func rebuiltManifests(theirs, ours documents, kinds []string) (documents, error) {
	if err := checkIsGrafanaProvider(theirs, ours); err != nil {
		return nil, err
	}
	theirs, err := withRebuiltMetadata(theirs)
	if err != nil {
		return nil, err
	}
	replacements, err := withTheirStatus(ours.defining(kinds...), theirs)
	if err != nil {
		return nil, err
	}
	if err := checkAdditive(theirs, replacements, kinds); err != nil {
		return nil, err
	}
	return withOurCRDs(theirs, replacements), nil
}

// configure has the image start our provider, and records what it was built from.
func (c controllers) configure(config v1.Config, base xpkg.Source, kinds []string) v1.Config {
	config.Entrypoint = []string{ProviderPath, takeover.Takeover{Kinds: kinds, Base: config.Entrypoint}.Argument()}
	if user, _, _ := strings.Cut(config.User, ":"); user != nonRootUser {
		config.User = nonRootUser
	}
	config.Labels = labels.Merge(config.Labels, labels.Set{
		baseNameLabel:   base.Name,
		baseDigestLabel: base.Digest.String(),
		versionLabel:    c.version,
		kindsLabel:      strings.Join(kinds, ","),
	})
	return config
}
