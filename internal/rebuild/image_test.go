package rebuild

import (
	"archive/tar"
	"bytes"
	"io"
	"os"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/validate"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild/xpkg"
)

func TestLayersSurviveTheFileAndThePush(t *testing.T) {
	cases := map[string]struct {
		base     standIn
		store    func(*testing.T, v1.Image) string
		examples string
	}{
		"FileWithLabels":          {standIn{labelled: true}, inFile, "upbound"},
		"FileWithoutMarks":        {standIn{}, inFile, ""},
		"OCIFile":                 {standIn{oci: true, labelled: true}, inFile, "upbound"},
		"RegistryWithAnnotations": {standIn{annotated: true}, inRegistry, "upbound"},
		"RegistryWithoutMarks":    {standIn{}, inRegistry, ""},
		"OCIRegistryWithBoth":     {standIn{oci: true, annotated: true, labelled: true}, inRegistry, "upbound"},
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			c.base.manifests, c.base.architecture = baseManifests(t), "amd64"
			base := c.base.image(t)
			written := rebuilt(t, request(t, c.store(t, base), "OrgMember"))
			tag := newTag(t)
			_, err := xpkg.Push(t.Context(), tag.String(), written)
			must(t, err)
			pushed, err := remote.Image(tag)
			must(t, err)
			must(t, validate.Image(pushed, validate.Fast))

			want, got := manifestOf(t, base), manifestOf(t, pushed)
			sameBlob := func(a, b v1.Descriptor) bool { return a.Digest == b.Digest && a.MediaType == b.MediaType }
			for _, layers := range [][]v1.Descriptor{manifestOf(t, written).Layers, got.Layers} {
				if !slices.EqualFunc(layers[:len(layers)-2], want.Layers, sameBlob) {
					t.Errorf("the layers %v do not start with the base's, %v", layers, want.Layers)
				}
			}
			if got.MediaType != want.MediaType || got.Layers[len(got.Layers)-1].MediaType != want.Layers[0].MediaType {
				t.Errorf("the base is a %s, and the result is %+v", want.MediaType, got)
			}

			wantMarks := make([]string, len(got.Layers))
			wantMarks[2], wantMarks[len(wantMarks)-1] = c.examples, "base"
			labels := configOf(t, written).Config.Labels
			for i, layer := range got.Layers {
				if annotation, label := layer.Annotations[markKey], labels[markKey+":"+layer.Digest.String()]; annotation != wantMarks[i] || label != wantMarks[i] {
					t.Errorf("layer %d is annotated %q and labelled %q, want %q", i, annotation, label, wantMarks[i])
				}
			}
		})
	}
}

func TestConfig(t *testing.T) {
	base := newStandIn(t)
	base.labelled = false
	image := base.image(t)
	digest, err := image.Digest()
	must(t, err)
	reference := inRegistry(t, image)

	for location, recorded := range map[string]string{inFile(t, image): "base.xpkg", reference: reference} {
		result := rebuilt(t, request(t, location, "stack, PLUGININSTALLATION"))
		layers := manifestOf(t, result).Layers
		want := configOf(t, image).Config
		want.Entrypoint = []string{"/opt/provider-grafana-cloud/provider", `--take-over={"kinds":["PluginInstallation","Stack"],"base":["provider"]}`}
		want.Labels = map[string]string{
			"org.opencontainers.image.version":                    "v2.13.0",
			"org.opencontainers.image.base.name":                  recorded,
			"org.opencontainers.image.base.digest":                digest.String(),
			"provider-grafana-cloud.version":                      "v1.2.3",
			"provider-grafana-cloud.kinds":                        "PluginInstallation,Stack",
			markKey + ":" + layers[len(layers)-1].Digest.String(): "base",
		}
		if diff := cmp.Diff(want, configOf(t, result).Config); diff != "" {
			t.Errorf("-want, +got:\n%s", diff)
		}
	}
}

func TestUserIsNeverRoot(t *testing.T) {
	for user, want := range map[string]string{"": "65532", "root": "65532", "65532:65532": "65532:65532"} {
		base := newStandIn(t)
		base.editConfig = func(config *v1.Config) { config.User = user }
		if got := configOf(t, rebuilt(t, request(t, inFile(t, base.image(t)), "OrgMember"))).Config.User; got != want {
			t.Errorf("the base's user %q became %q, want %q", user, got, want)
		}
	}
}

func TestOurBinaryIsExecutableByAnyone(t *testing.T) {
	files := tar.NewReader(mutate.Extract(rebuilt(t, request(t, inFile(t, newStandIn(t).image(t)), "OrgMember"))))
	for {
		header, err := files.Next()
		must(t, err)
		if "/"+header.Name == ProviderPath {
			content, err := io.ReadAll(files)
			must(t, err)
			if string(content) != "ours" || header.Mode != 0o755 {
				t.Errorf("the binary is %q, with the mode %o", content, header.Mode)
			}
			return
		}
	}
}

func TestEqualChoicesGiveEqualBytes(t *testing.T) {
	base := newStandIn(t).image(t)
	first, err := os.ReadFile(rebuiltFile(t, request(t, inFile(t, base), "OrgMember,AccessPolicy")))
	must(t, err)
	second, err := os.ReadFile(rebuiltFile(t, request(t, inFile(t, base), "accesspolicy orgmember")))
	must(t, err)
	if !bytes.Equal(first, second) {
		t.Error("the same base in another folder gave another package")
	}
}

func TestEachPlatformGetsItsOwnBase(t *testing.T) {
	amd64, arm64 := newStandIn(t), newStandIn(t)
	arm64.architecture = "arm64"
	pushed, err := xpkg.Push(t.Context(), newTag(t).String(), amd64.image(t), arm64.image(t))
	must(t, err)

	r := request(t, pushed, "OrgMember")
	r.Controllers = []string{inFile(t, dropIn(t, "arm64"))}
	result := rebuilt(t, r)
	if got, want := manifestOf(t, result).Layers[0].Digest, manifestOf(t, arm64.image(t)).Layers[0].Digest; got != want {
		t.Errorf("the base's binary is in the layer %s, want %s", got, want)
	}

	r.Controllers = []string{inFile(t, dropIn(t, "s390x"))}
	for _, r.Base = range []string{pushed, inRegistry(t, amd64.image(t)), inFile(t, amd64.image(t))} {
		expectRefusal(t, r, "no platform in common", "linux/amd64", "linux/s390x")
	}
}

func TestRebuiltBaseIsRefused(t *testing.T) {
	base := inRegistry(t, standIn{manifests: baseManifests(t), architecture: "amd64"}.image(t))
	expectRefusal(t, request(t, rebuiltFile(t, request(t, base, "OrgMember")), "Stack"), "already rebuilt", base+" (sha256:")
}
