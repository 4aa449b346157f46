// Package rebuild puts our controllers into Grafana's own provider package,
// which is called the base.
package rebuild

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/mutate"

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

// A Request says what to rebuild, for one platform.
type Request struct {
	// Base is a package file or a registry reference.
	Base string
	// Kinds is a list as a user types it. If it is empty, every kind is taken over.
	Kinds        string
	Architecture string
	// CRDFolder holds our CRDs.
	CRDFolder string
}

// A Plan is a request that has passed every check, and lacks only our binary.
type Plan struct {
	base      xpkg.Source
	takeover  takeover.Takeover
	manifests []byte
}

// Plan reads the base, and refuses a rebuild that would not work.
func (r Request) Plan(ctx context.Context) (Plan, error) {
	ours, err := loadOurCRDs(r.CRDFolder)
	if err != nil {
		return Plan{}, err
	}
	kinds, err := takeover.ParseKinds(r.Kinds, ours.managedKinds())
	if err != nil {
		return Plan{}, err
	}
	base, err := xpkg.Open(ctx, r.Base, r.Architecture)
	if err != nil {
		return Plan{}, err
	}
	plan, err := planOn(base, ours, kinds)
	if err != nil {
		return Plan{}, fmt.Errorf("cannot rebuild %s: %w", r.Base, err)
	}
	return plan, nil
}

func planOn(base xpkg.Source, ours documents, kinds []string) (Plan, error) {
	configFile, err := base.Image.ConfigFile()
	if err != nil {
		return Plan{}, err
	}
	config := configFile.Config
	if slices.Contains(config.Entrypoint, ProviderPath) || config.Labels[kindsLabel] != "" {
		return Plan{}, fmt.Errorf("it is already rebuilt. Set BASE to the package that it was built from, %s (%s), and name every kind to take over in KINDS",
			config.Labels[baseNameLabel], config.Labels[baseDigestLabel])
	}
	theirs, err := readDocuments(base.Image)
	if err != nil {
		return Plan{}, fmt.Errorf("it is not a Grafana provider package: %w", err)
	}
	if err := checkIsGrafanaProvider(theirs, ours); err != nil {
		return Plan{}, err
	}
	if theirs, err = withRebuiltMetadata(theirs); err != nil {
		return Plan{}, err
	}
	if len(config.Entrypoint) == 0 {
		return Plan{}, errors.New("its image has no entrypoint, so there is no provider to run the other kinds")
	}
	if err := checkAdditive(theirs, ours, kinds); err != nil {
		return Plan{}, err
	}
	return Plan{
		base:      base,
		takeover:  takeover.Takeover{Kinds: kinds, Base: config.Entrypoint},
		manifests: withOurCRDs(theirs, ours, kinds).join(),
	}, nil
}

// Build returns the rebuilt image, given the path and the version of our
// provider's binary. The same inputs always give the same bytes.
func (p Plan) Build(binary, version string) (v1.Image, error) {
	program, err := os.ReadFile(binary)
	if err != nil {
		return nil, err
	}
	argument, err := p.takeover.Argument()
	if err != nil {
		return nil, err
	}
	image, err := xpkg.Overlay{ProgramPath: ProviderPath, Program: program, Manifests: p.manifests}.AddTo(p.base.Image)
	if err != nil {
		return nil, err
	}
	configFile, err := image.ConfigFile()
	if err != nil {
		return nil, err
	}
	config := *configFile.Config.DeepCopy()
	config.Entrypoint = []string{ProviderPath, argument}
	if user, _, _ := strings.Cut(config.User, ":"); user != nonRootUser {
		config.User = nonRootUser
	}
	config.Labels[baseNameLabel] = p.base.Name
	config.Labels[baseDigestLabel] = p.base.Digest.String()
	config.Labels[versionLabel] = version
	config.Labels[kindsLabel] = strings.Join(p.takeover.Kinds, ",")
	return mutate.Config(image, config)
}
