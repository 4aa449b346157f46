package cli

import (
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"sigs.k8s.io/yaml"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/source"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func asLists(t testing.TB, items ...string) (inJSON, inYAML string) {
	inJSON = `{"apiVersion": "v1", "items": [` + strings.Join(items, ",\n") + `], "kind": "List"}`
	converted, err := yaml.JSONToYAML([]byte(inJSON))
	must(t, err)
	return inJSON, string(converted)
}

func TestDumpsAsPeopleSaveThem(t *testing.T) {
	a, b := plugin("a", "1.0.0", "latest"), bucket("", refused("region", "us", "eu"))
	const other = `{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "x"}, "data": {"text": "items:\n- a\n---\n"}, "spec": 1}`
	documents := a.String() + b.String()
	jsonList, yamlList := asLists(t, a.json(t), other, b.json(t))
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(yamlList)
	must(t, err)

	filler := `{"apiVersion": "v1", "kind": "ConfigMap", "data": {"text": "` + strings.Repeat("x", source.MaxObjectBytes/2) + `"}}`
	largeList := `{"apiVersion": "v1", "items": [` + strings.Join([]string{a.json(t), filler, filler, b.json(t)}, ",") + `], "kind": "List"}`
	var flowItems []string
	for _, item := range []string{a.json(t), filler, filler, b.json(t)} {
		flowItems = append(flowItems, "    "+item[1:len(item)-1]+",\n")
	}

	want := diagnose(t, documents, report.Findings)
	for name, input := range map[string]string{
		"a YAML list":                yamlList,
		"a JSON list":                jsonList,
		"several JSON objects":       a.json(t) + "\n" + other + b.json(t),
		"a JSON array":               "[" + a.json(t) + "," + b.json(t) + "]",
		"a large JSON array":         "\n[" + a.json(t) + strings.Repeat(","+other, source.MaxObjectBytes/len(other)) + "," + b.json(t) + "]",
		"JSON between markers":       a.json(t) + "\n---\n" + other + "\n---\n" + b.json(t),
		"indented items":             "kind: List\nitems: # all\n\n  - " + a.json(t) + "\n# next\n  - " + b.json(t),
		"jq -s over two large lists": "[" + largeList + "," + largeList + "]",
		"a large list in KYAML":      "---\n{\n  apiVersion: \"v1\",\n  items: [{\n" + strings.Join(flowItems, "  }, {\n") + "  }],\n  kind: \"List\",\n}\n",
		"two lists":                  yamlList + "---\n" + yamlList,
		"a BOM and CRLF":             "\ufeff" + strings.ReplaceAll(yamlList+documents, "\n", "\r\n"),
		"JSON with a BOM":            "\ufeff" + jsonList,
		"PowerShell's UTF-16":        utf16,
	} {
		if diff := cmp.Diff(want, diagnose(t, input, report.Findings)); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}

	folder := t.TempDir()
	must(t, os.Mkdir(filepath.Join(folder, "team"), 0o700))
	for name, content := range map[string]string{"team/b.JSON": b.json(t), "again.jsonl": b.json(t) + "\n" + other, "old.yaml.gz": gzipped(t, b.String())} {
		must(t, os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600))
	}
	if diff := cmp.Diff(want, diagnose(t, a.String(), report.Findings, "-f", folder)); diff != "" {
		t.Errorf("a folder:\n%s", diff)
	}
}

func gzipped(t *testing.T, text string) string {
	var packed strings.Builder
	packer := gzip.NewWriter(&packed)
	_, err := io.WriteString(packer, text)
	must(t, errors.Join(err, packer.Close()))
	return packed.String()
}

// endless is a JSON string that never ends. It counts what is read of it.
type endless struct{ read int }

func (e *endless) Read(buffer []byte) (int, error) {
	e.read += len(buffer)
	return copy(buffer, strings.Repeat("x", len(buffer))), nil
}

func TestAHugeItemIsRefusedAtTheLimit(t *testing.T) {
	var out strings.Builder
	item := &endless{}
	input := io.MultiReader(strings.NewReader(`{"items": [{"text": "`), item)
	status := run(t.Context(), []string{"doctor", "-f", "-"}, genericiooptions.IOStreams{In: input, Out: &out, ErrOut: &out})
	if status != report.CouldNotTell || !strings.Contains(out.String(), "limit of 8 MiB") || item.read > 3*source.MaxObjectBytes {
		t.Errorf("exit status %d after %d MiB:\n%s", status, item.read>>20, &out)
	}
}

func TestBadInputIsNeverHealthy(t *testing.T) {
	healthy := plugin("a", "1.0.0", "1.0.0")
	jsonList, yamlList := asLists(t, healthy.json(t))
	huge := filepath.Join(t.TempDir(), "huge.yaml")
	must(t, os.WriteFile(huge, nil, 0o600))
	must(t, os.Truncate(huge, source.MaxDumpBytes+1))
	beside := func(content string) []string {
		path := filepath.Join(t.TempDir(), "beside.yaml")
		must(t, os.WriteFile(path, []byte(content), 0o600))
		return []string{"-f", path}
	}
	mixed, linking := filepath.Dir(beside(yamlList)[1]), filepath.Dir(beside(yamlList)[1])
	must(t, errors.Join(os.WriteFile(filepath.Join(mixed, "dump.txt"), nil, 0o600), os.Symlink(mixed, filepath.Join(linking, "latest"))))
	const warning = "Warning: a.example.org/v1 is deprecated: use v2\n"
	for _, c := range []struct {
		input, want string
		arguments   []string
	}{
		{input: "", want: "no Kubernetes object"},
		{input: "NAME  SYNCED\nclock  False\n", want: "-o yaml"},
		{input: jsonList[:len(jsonList)-30], want: "in the JSON"},
		{input: strings.TrimSuffix(yamlList, "kind: List\n"), want: "cut off"},
		{input: `{"apiVersion": "v1", "kind": "Status", "code": 403}`, want: "Status reply"},
		{input: strings.Replace(healthy.String(), "kind: PluginInstallation\n", "", 1), want: "no apiVersion or kind"},
		{input: yamlList, arguments: []string{"-n", "team"}, want: "is in namespace team"},
		{input: yamlList, arguments: []string{"-f", t.TempDir()}, want: "holds no .yaml"},
		{input: yamlList, arguments: beside(""), want: "beside.yaml: holds no Kubernetes object"},
		{input: yamlList, arguments: beside("Name: clock\nAPI Version: v1alpha1\nKind: Stack\n"), want: "beside.yaml: in the YAML that ends at line 3: holds a line that belongs to no object"},
		{input: yamlList + "Unable to connect to the server: EOF\n", want: "an error from kubectl"},
		{input: config("own", "team"), want: "no managed resource"},
		{input: config("own", "team"), arguments: []string{"--preflight"}, want: "no managed resource"},
		{input: yamlList + "error: no such resource type\n", want: "an error from kubectl"},
		{input: "Error from server (Forbidden): stacks is forbidden\n" + yamlList, want: "an error from kubectl"},
		{input: "apiVersion: v1\nkind: Pod\n", want: `no managed resource: save them with "kubectl get crossplane -A `},
		{input: warning + warning + yamlList, want: "a warning or an error from kubectl"},
		{input: warning + jsonList, want: "a warning or an error from kubectl"},
		{input: yamlList, arguments: []string{"-f", mixed}, want: "dump.txt: was not read"},
		{input: yamlList, arguments: []string{"-f", linking}, want: "latest: is a link to a folder"},
		{input: "---\n{\n  kind: List,\n  items: [{\n    a: b,\n", want: "cut off"},
		{input: yamlList + yamlList, want: "already set"},
		{input: yamlList + "metadata: {continue: next}\n", want: "one page"},
		{input: strings.Split(healthy.String(), "status:")[0], want: `manifests or cut off: save them with "kubectl get crossplane -A `},
		{input: "a: " + strings.Repeat("x", source.MaxObjectBytes), want: "limit of 8 MiB"},
		{input: yamlList, arguments: []string{"-f", huge}, want: "limit of 256 MiB"},
		{input: yamlList, arguments: []string{"-f", "missing.yaml"}, want: "missing.yaml"},
		{input: yamlList, arguments: []string{"-o", "xml"}, want: "table or json"},
		{input: yamlList, arguments: []string{"--preflight", "-n", "team"}, want: "whole cluster"},
	} {
		if output, status := doctorSays(t, c.input, c.arguments...); status != report.CouldNotTell || !strings.Contains(output, c.want) {
			t.Errorf("want exit status 2 and %q, got %d:\n%s", c.want, status, output)
		}
	}
}

func TestDumpOfAnEmptyClusterIsHealthy(t *testing.T) {
	jsonList, yamlList := asLists(t)
	diagnose(t, jsonList, report.NothingFound)
	diagnose(t, yamlList, report.NothingFound)
	diagnose(t, "[]", report.NothingFound)
}
