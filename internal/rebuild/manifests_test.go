package rebuild

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	v1 "github.com/google/go-containerregistry/pkg/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild/xpkg"
)

// replacedCRDs names the CRDs that became ours, and fails if anything else but the metadata changed.
func replacedCRDs(t *testing.T, before, after documents) []string {
	t.Helper()
	if len(before) != len(after) {
		t.Fatalf("%d documents became %d", len(before), len(after))
	}
	ours := ourCRDs(t)
	var replaced []string
	for i, d := range after {
		if d.kind.Kind == "Provider" || string(d.text) == string(before[i].text) {
			continue
		}
		if !slices.ContainsFunc(ours, func(our document) bool { return string(our.text) == string(d.text) }) {
			t.Fatalf("document %d is neither the base's nor ours:\n%.300s", i, d.text)
		}
		replaced = append(replaced, d.crd.Name)
	}
	return replaced
}

func TestOnlyTheKindsTakenOverChange(t *testing.T) {
	base := newStandIn(t)
	before, err := splitDocuments([]byte(base.manifests))
	must(t, err)
	after := documentsOf(t, rebuilt(t, request(t, inFile(t, base.image(t)), "Stack")))

	want := []string{"stacks.cloud.grafana.crossplane.io", "stacks.cloud.grafana.m.crossplane.io"}
	if diff := cmp.Diff(want, replacedCRDs(t, before, after)); diff != "" {
		t.Errorf("-want, +got:\n%s", diff)
	}
	for _, want := range []string{otherDocuments, "fieldOfTheFuture: kept", crossplaneVersions} {
		if !strings.Contains(string(after.join()), want) {
			t.Errorf("package.yaml lacks %q", want)
		}
	}
}

func TestKindThatTheBaseLacksIsAdded(t *testing.T) {
	base := newStandIn(t)
	base.manifests = strings.NewReplacer("OrgMember", "Other", "orgmember", "other").Replace(base.manifests)
	if added := documentsOf(t, rebuilt(t, request(t, inFile(t, base.image(t)), "OrgMember"))).defining("OrgMember"); len(added) != 2 {
		t.Errorf("got %d CRDs for OrgMember, want one for each scope", len(added))
	}
}

func TestRefusals(t *testing.T) {
	const pluginFields = "              forProvider:\n                properties:\n                  cloudStackRef:"
	manifests := baseManifests(t)
	// withNewField gives the namespaced PluginInstallation alone a field that ours lacks.
	start := strings.Index(manifests, "name: plugininstallations.cloud.grafana.m.")
	withNewField := manifests[:start] + strings.Replace(manifests[start:], pluginFields,
		strings.Replace(pluginFields, "cloudStackRef:", "channel: {type: string}\n                  cloudStackRef:", 1), 1)

	cases := map[string]struct {
		manifests, kinds string
		editConfig       func(*v1.Config)
		want             []string
	}{
		"UnknownKind":     {manifests: manifests, kinds: "Stack,Folder", want: []string{`"Folder" is not a kind`, "PluginInstallation"}},
		"ProviderConfig":  {manifests: manifests, kinds: "ProviderConfig", want: []string{`"ProviderConfig" is not a kind`}},
		"NotYAML":         {manifests: "{", want: []string{"not a Grafana provider package", "document 1"}},
		"AnotherProvider": {manifests: baseMetadata, want: []string{"not a Grafana provider package", "providerconfigs.grafana.crossplane.io"}},
		"Configuration":   {manifests: strings.Replace(manifests, "kind: Provider\n", "kind: Configuration\n", 1), want: []string{"not a Grafana provider package"}},
		"NoSafeStart":     {manifests: strings.Replace(manifests, "[SafeStart]", "[]", 1), want: []string{"lacks the SafeStart capability"}},
		"ControllerImage": {
			manifests: strings.Replace(manifests, "fieldOfTheFuture: kept", "controller: {image: example.org/controller}", 1),
			want:      []string{"separate image, example.org/controller"},
		},
		"BadConstraint": {
			manifests: strings.Replace(manifests, "fieldOfTheFuture: kept", "crossplane: {version: recent}", 1),
			want:      []string{"spec.crossplane.version"},
		},
		"NoEntrypoint": {manifests: manifests, editConfig: func(c *v1.Config) { c.Entrypoint = nil }, want: []string{"no entrypoint"}},
		"NewField": {
			manifests: withNewField, kinds: "orgmember,plugininstallation,accesspolicy",
			want: []string{"PluginInstallation (v1alpha1 spec.forProvider.channel: field removed)", "leave PluginInstallation to the base, use --kinds AccessPolicy,OrgMember"},
		},
		"NewFieldInTheOnlyKind": {manifests: withNewField, kinds: "PluginInstallation", want: []string{"spec.forProvider.channel", "nothing to take over"}},
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			base := standIn{manifests: c.manifests, architecture: "amd64", editConfig: c.editConfig}
			expectRefusal(t, request(t, inFile(t, base.image(t)), c.kinds), c.want...)
		})
	}

	t.Run("NewFieldInAKindLeftOut", func(t *testing.T) {
		base := standIn{manifests: withNewField, architecture: "amd64"}
		if after := documentsOf(t, rebuilt(t, request(t, inFile(t, base.image(t)), "OrgMember"))); !strings.Contains(string(after.join()), "channel: {type: string}") {
			t.Error("the base's new field is gone")
		}
	})
}

func TestReleasedPackage(t *testing.T) {
	reference := os.Getenv("REFERENCE_DIR")
	if reference == "" {
		t.Skip("set REFERENCE_DIR to a folder with released-package-v2.13.0.tar.gz to rebuild the released package")
	}
	folder := t.TempDir()
	if out, err := exec.Command("tar", "-xzf", filepath.Join(reference, "released-package-v2.13.0.tar.gz"), "-C", folder).CombinedOutput(); err != nil {
		t.Fatalf("REFERENCE_DIR is set, but: %s (%v)", out, err)
	}
	crds, err := filepath.Glob(filepath.Join(folder, "crds", "*.yaml"))
	must(t, err)
	binary := filepath.Join(folder, "provider")
	must(t, os.WriteFile(binary, []byte("theirs"), 0o600))
	base, err := xpkg.Package{Binary: binary, Architecture: "amd64", Manifests: append(crds, filepath.Join(folder, "crossplane.yaml"))}.Build()
	must(t, err)

	after := documentsOf(t, rebuilt(t, request(t, inFile(t, base), "")))
	if replaced := replacedCRDs(t, documentsOf(t, base), after); len(after) != 277+1 || len(replaced) != 2*13 {
		t.Errorf("got %d documents, of which these are ours: %v", len(after), replaced)
	}
}
