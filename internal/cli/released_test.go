package cli

import (
	"archive/tar"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"sigs.k8s.io/yaml"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
)

const (
	releasedPackage  = "released-package-v2.13.0.tar.gz"
	releasedCRDCount = 277
	// Two ProviderConfigs, their two usages, and ClusterProviderConfig.
	releasedConfigCount = 5
)

// A definition is the part of a CRD's spec that discovery shows.
type definition struct {
	Group, Scope string
	Names        struct {
		Kind, Plural string
		Categories   []string
	}
	Versions []struct{ Name string }
}

func (d definition) apiVersion() string { return d.Group + "/" + d.Versions[0].Name }

// object has an empty spec, so that only its kind can give it away.
func (d definition) object() string {
	return fmt.Sprintf(`{"apiVersion": %q, "kind": %q, "metadata": {"name": "one"}, "spec": {}, "status": {"conditions": [{"type": "Ready"}]}}`,
		d.apiVersion(), d.Names.Kind)
}

func TestPreflightSeesEveryReleasedKind(t *testing.T) {
	definitions := releasedDefinitions(t)
	var dumped, unserved []string
	for _, d := range definitions {
		// The documented dump command asks for this category.
		if slices.Contains(d.Names.Categories, "crossplane") {
			dumped = append(dumped, d.object())
		}
		isConfig := slices.Contains(d.Names.Categories, "provider")
		_, err := os.Stat(fmt.Sprintf("../../package/crds/%s_%s.yaml", d.Group, d.Names.Plural))
		if !isConfig && errors.Is(err, os.ErrNotExist) {
			unserved = append(unserved, d.Names.Kind+"."+d.Group)
		}
	}
	slices.Sort(unserved)
	list, _ := asLists(t, dumped...)

	for source, found := range map[string]report.Report{
		"a dump":    diagnose(t, list, report.Findings, "--preflight"),
		"a cluster": preflightOf(t, clusterWithOneOfEach(t, definitions)),
	} {
		if want := releasedCRDCount - releasedConfigCount; found.Examined != want || len(found.Gaps) > 0 {
			t.Errorf("%s: examined %d objects, want %d; gaps: %q", source, found.Examined, want, found.Gaps)
		}
		if diff := cmp.Diff(unserved, found.Preflight.UnservedKinds); diff != "" {
			t.Errorf("%s:\n%s", source, diff)
		}
	}
}

func releasedDefinitions(t *testing.T) (definitions []definition) {
	t.Helper()
	reference := os.Getenv("REFERENCE_DIR")
	if reference == "" {
		t.Skipf("set REFERENCE_DIR to a folder with %s to check every released kind", releasedPackage)
	}
	file, err := os.Open(filepath.Join(reference, releasedPackage))
	if err != nil {
		t.Fatalf("REFERENCE_DIR is set, but: %v", err)
	}
	defer func() { must(t, file.Close()) }()
	unzipped, err := gzip.NewReader(file)
	must(t, err)

	for archive := tar.NewReader(unzipped); ; {
		entry, err := archive.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		must(t, err)
		if isCRD, _ := path.Match("crds/*.yaml", entry.Name); !isCRD {
			continue
		}
		manifest, err := io.ReadAll(archive)
		must(t, err)
		var crd struct{ Spec definition }
		must(t, yaml.Unmarshal(manifest, &crd))
		definitions = append(definitions, crd.Spec)
	}
	if len(definitions) != releasedCRDCount {
		t.Fatalf("%s has %d CRDs, want %d", releasedPackage, len(definitions), releasedCRDCount)
	}
	return definitions
}

// clusterWithOneOfEach answers discovery and list calls as an API server would, and returns its address.
func clusterWithOneOfEach(t *testing.T, definitions []definition) string {
	groups := &metav1.APIGroupList{}
	replies := map[string]any{"/api": metav1.APIVersions{}, "/apis": groups}
	for _, d := range definitions {
		groupPath := "/apis/" + d.apiVersion()
		resources, known := replies[groupPath].(*metav1.APIResourceList)
		if !known {
			resources = &metav1.APIResourceList{GroupVersion: d.apiVersion()}
			replies[groupPath] = resources
			versions := []metav1.GroupVersionForDiscovery{{GroupVersion: d.apiVersion(), Version: d.Versions[0].Name}}
			if i := slices.IndexFunc(groups.Groups, func(g metav1.APIGroup) bool { return g.Name == d.Group }); i >= 0 {
				groups.Groups[i].Versions = append(groups.Groups[i].Versions, versions...)
			} else {
				groups.Groups = append(groups.Groups, metav1.APIGroup{Name: d.Group, Versions: versions})
			}
		}
		resources.APIResources = append(resources.APIResources, metav1.APIResource{
			Name: d.Names.Plural, Kind: d.Names.Kind, Categories: d.Names.Categories, Namespaced: d.Scope == "Namespaced",
		})
		list, _ := asLists(t, d.object())
		replies[groupPath+"/"+d.Names.Plural] = json.RawMessage(list)
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		if reply, known := replies[r.URL.Path]; !known {
			http.NotFound(w, r)
		} else if err := json.NewEncoder(w).Encode(reply); err != nil {
			t.Error(err)
		}
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func preflightOf(t *testing.T, server string) (found report.Report) {
	t.Helper()
	var out strings.Builder
	// An empty kubeconfig keeps the developer's own credentials out of the test.
	arguments := []string{"doctor", "--preflight", "-o", "json", "--kubeconfig", os.DevNull, "--server", server}
	status := run(t.Context(), arguments, genericiooptions.IOStreams{Out: &out, ErrOut: &out})
	if err := json.Unmarshal([]byte(out.String()), &found); err != nil || status != report.Findings {
		t.Fatalf("exit status %d; error: %v; output:\n%s", status, err, &out)
	}
	return found
}
