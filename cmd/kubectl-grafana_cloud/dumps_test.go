package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
	"sigs.k8s.io/yaml"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/doctor/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/doctor/source"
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

	want := diagnose(t, documents, report.Findings)
	for name, input := range map[string]string{
		"a YAML list":          yamlList,
		"a JSON list":          jsonList,
		"several JSON objects": a.json(t) + "\n" + other + b.json(t),
		"a JSON array":         "[" + a.json(t) + "," + b.json(t) + "]",
		"a large JSON array":   "\n[" + a.json(t) + strings.Repeat(","+other, source.MaxObjectBytes/len(other)) + "," + b.json(t) + "]",
		"JSON between markers": a.json(t) + "\n---\n" + other + "\n---\n" + b.json(t),
		"indented items":       "kind: List\nitems: # all\n\n  - " + a.json(t) + "\n# next\n  - " + b.json(t),
		"two lists":            yamlList + "---\n" + yamlList,
		"a BOM and CRLF":       "\ufeff" + strings.ReplaceAll(yamlList+documents, "\n", "\r\n"),
		"JSON with a BOM":      "\ufeff" + jsonList,
		"PowerShell's UTF-16":  utf16,
	} {
		if diff := cmp.Diff(want, diagnose(t, input, report.Findings)); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}

	folder := t.TempDir()
	must(t, os.Mkdir(filepath.Join(folder, "team"), 0o700))
	for name, content := range map[string]string{"team/b.JSON": b.json(t), "notes.txt": "not: [yaml"} {
		must(t, os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600))
	}
	if diff := cmp.Diff(want, diagnose(t, a.String(), report.Findings, "-f", folder)); diff != "" {
		t.Errorf("a folder:\n%s", diff)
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
