package rebuild

import (
	"context"
	"fmt"
	"strings"
	"unicode"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild/takeover"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild/xpkg"
)

// A Request says what to rebuild. Its fields are the arguments of "kubectl grafana-cloud rebuild", which its errors name.
type Request struct {
	// Base is a package file or a registry reference.
	Base string
	// Controllers are the files or references of our drop-in package. There is at least one.
	Controllers []string
	// Kinds is a list as a user types it. If it is empty, every kind is taken over.
	Kinds string
	// Platforms is such a list too. If it is empty, it means those that both packages have.
	Platforms string
	// Progress is told of each step.
	Progress func(string)
}

// An Image is one platform's rebuilt package. It reads the base's layers only when it is written.
type Image struct {
	v1.Image
	Architecture string
}

// Build returns an image for each platform, sorted, and refuses a rebuild that
// would not work. The same inputs always give the same bytes.
func (r Request) Build(ctx context.Context) ([]Image, error) {
	wanted, err := parsePlatforms(r.Platforms)
	if err != nil {
		return nil, err
	}
	r.Progress("Finding the packages")
	bases, err := xpkg.Find(ctx, r.Base)
	if err != nil {
		return nil, err
	}
	dropIns, err := findDropIns(ctx, r.Controllers)
	if err != nil {
		return nil, err
	}
	architectures, err := choose(wanted, bases.Architectures, dropIns.architectures())
	if err != nil {
		return nil, err
	}
	var (
		images  []Image
		version string
	)
	for _, architecture := range architectures {
		r.Progress("Reading our controllers for linux/" + architecture)
		ours, err := dropIns.read(architecture)
		if err != nil {
			return nil, err
		}
		if len(images) > 0 && ours.version != version {
			return nil, fmt.Errorf("--controllers mixes the versions %s and %s", version, ours.version)
		}
		r.Progress("Rebuilding for linux/" + architecture)
		image, err := r.buildFor(architecture, bases, ours)
		if err != nil {
			return nil, err
		}
		images, version = append(images, Image{Image: image, Architecture: architecture}), ours.version
	}
	return images, ctx.Err()
}

func (r Request) buildFor(architecture string, bases xpkg.Platforms, ours controllers) (v1.Image, error) {
	kinds, err := takeover.ParseKinds(r.Kinds, ours.crds.managedKinds())
	if err != nil {
		return nil, fmt.Errorf("--kinds: %w", err)
	}
	base, err := bases.Open(architecture)
	if err != nil {
		return nil, err
	}
	image, err := ours.putInto(base, kinds)
	if err != nil {
		return nil, fmt.Errorf("cannot rebuild %s: %w", r.Base, err)
	}
	return image, nil
}

// parsePlatforms returns architectures.
func parsePlatforms(list string) (sets.Set[string], error) {
	architectures := sets.New[string]()
	for _, platform := range strings.FieldsFunc(list, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		architecture, isLinux := strings.CutPrefix(platform, "linux/")
		if !isLinux || architecture == "" || strings.Contains(architecture, "/") {
			return nil, fmt.Errorf("--platforms has %s, which is not linux/<architecture>", platform)
		}
		architectures.Insert(architecture)
	}
	return architectures, nil
}

// choose returns the wanted architectures, or else all that both packages have.
// They are sorted, so that equal choices build equal packages.
func choose(wanted sets.Set[string], theirs, ours []string) ([]string, error) {
	common := sets.New(ours...).Intersection(sets.New(theirs...))
	available := fmt.Sprintf("the base has %s, and --controllers has %s", xpkg.PlatformList(theirs), xpkg.PlatformList(ours))
	switch missing := sets.List(wanted.Difference(common)); {
	case len(missing) > 0:
		return nil, fmt.Errorf("--platforms has linux/%s, but %s", missing[0], available)
	case len(wanted) > 0:
		return sets.List(wanted), nil
	case len(common) == 0:
		return nil, fmt.Errorf("the packages have no platform in common: %s", available)
	default:
		return sets.List(common), nil
	}
}
