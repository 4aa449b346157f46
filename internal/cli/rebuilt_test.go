package cli

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
)

var (
	ossFolder     = dump{apiVersion: "oss.grafana.crossplane.io/v1alpha1", kind: "Folder", metadata: "name: folder"}
	observedStack = dump{apiVersion: "cloud.grafana.o.crossplane.io/v1alpha1", kind: "Stack", metadata: "name: observed, namespace: team"}

	allKinds = []string{
		"AccessPolicy", "AccessPolicyRotatingToken", "AccessPolicyToken", "Installation", "OrgMember", "PluginInstallation",
		"PrivateDataSourceConnectNetwork", "PrivateDataSourceConnectNetworkToken", "ServiceAccountRotatingToken",
		"Stack", "StackServiceAccount", "StackServiceAccountRotatingToken", "StackServiceAccountToken",
	}
)

// using moves an object to the namespaced scope, where it uses the ProviderConfig of that name.
func (d dump) using(config string) dump {
	d.apiVersion = strings.Replace(d.apiVersion, ".grafana.crossplane.io", ".grafana.m.crossplane.io", 1)
	d.metadata += ", namespace: team"
	d.spec = "providerConfigRef: {kind: ProviderConfig, name: " + config + "}"
	return d
}

func TestPreflightNamesThePackage(t *testing.T) {
	// These keys are an interface, so the test spells them out for itself.
	type verdict struct {
		Package       string   `json:"package"`
		Recommended   string   `json:"recommended"`
		Kinds         []string `json:"kinds"`
		UnservedKinds []string `json:"unservedKinds"`
	}
	stuck := plugin("clock", "1.0.0", "latest")
	cases := map[string]struct {
		input     string
		arguments []string
		status    int
		want      verdict
		advice    string
	}{
		"only served kinds": {
			input: stuck.String(), status: report.NothingFound,
			want:   verdict{"drop-in", "drop-in", allKinds, []string{}},
			advice: "Take the drop-in package. Writes: 0.",
		},
		"another kind": {
			input: joined(stuck, ossFolder), status: report.Findings,
			want:   verdict{"rebuilt", "rebuilt", allKinds, []string{"Folder.oss.grafana.crossplane.io"}},
			advice: "--preflight --kinds",
		},
		"an observe-only kind with the name of a served one": {
			input: joined(stuck, observedStack), status: report.Findings,
			want:   verdict{"rebuilt", "rebuilt", allKinds, []string{"Stack.cloud.grafana.o.crossplane.io"}},
			advice: "Take the rebuilt package.",
		},
		"other kinds stay with the base": {
			input: joined(stuck, ossFolder, observedStack), arguments: []string{"--kinds", "stack,PLUGININSTALLATION"}, status: report.NothingFound,
			want:   verdict{"rebuilt", "rebuilt", []string{"PluginInstallation", "Stack"}, []string{}},
			advice: "The rebuilt package would take over PluginInstallation, Stack. Writes: 0.",
		},
		"repeated flags add up": {
			input: stuck.String(), arguments: []string{"--kinds", "Stack", "--kinds", "OrgMember,Stack"}, status: report.NothingFound,
			want:   verdict{"rebuilt", "rebuilt", []string{"OrgMember", "Stack"}, []string{}},
			advice: "would take over OrgMember, Stack.",
		},
		"an empty list means all": {
			input: joined(stuck, ossFolder), arguments: []string{"--kinds", ""}, status: report.NothingFound,
			want:   verdict{"rebuilt", "rebuilt", allKinds, []string{}},
			advice: "would take over AccessPolicy, ",
		},
		"an empty list adds up too": {
			input: stuck.String(), arguments: []string{"--kinds", "", "--kinds", "Stack"}, status: report.NothingFound,
			want:   verdict{"rebuilt", "rebuilt", allKinds, []string{}},
			advice: "would take over AccessPolicy, ",
		},
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			arguments := append([]string{"--preflight"}, c.arguments...)
			if table, status := doctorSays(t, c.input, arguments...); status != c.status || !strings.Contains(table, c.advice) {
				t.Errorf("want exit status %d and %q, got %d:\n%s", c.status, c.advice, status, table)
			}
			output, _ := doctorSays(t, c.input, append(arguments, "-o", "json")...)
			var got struct{ Preflight verdict }
			must(t, json.Unmarshal([]byte(output), &got))
			if diff := cmp.Diff(c.want, got.Preflight); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestOnlyKindsTakenOverAreJudged(t *testing.T) {
	due := rotatingToken("due", time.Hour)
	due.refusal = refused("ready_for_rotation", "", "true")
	// The side-by-side package runs this one, whatever a rebuilt package takes over.
	beside := plugin("beside", "1.0.0", "latest")
	beside.apiVersion = "cloud.grafanacloud.crossplane.io/v1alpha1"
	input := joined(due, beside, plugin("pinned", "2.0.0", "1.0.0"), dump{grafana, "Stack", "name: moved", "", "regionSlug: us", "slug: moved, regionSlug: eu", ""})

	const (
		addToken  = "due: no: add AccessPolicyRotatingToken to the kinds taken over"
		addPlugin = "pinned: no: add PluginInstallation to the kinds taken over"
		unchanged = "beside: yes, with no write"
	)
	for kinds, want := range map[string]struct {
		status int
		lines  []string
	}{
		"OrgMember":                 {report.NothingFound, []string{addToken, addPlugin, unchanged}},
		"Stack":                     {report.Findings, []string{addToken, addPlugin, unchanged, "moved: blocked"}},
		"PluginInstallation":        {report.Findings, []string{addToken, "pinned: only by a DOWNGRADE from 2.0.0 to 1.0.0, unless a provider copied that version: dump with --show-managed-fields", unchanged, "pinned: DOWNGRADE"}},
		"AccessPolicyRotatingToken": {report.Findings, []string{"due: yes, by rotating it", addPlugin, unchanged, "due: mint a successor"}},
	} {
		t.Run(kinds, func(t *testing.T) {
			found := diagnose(t, input, want.status, "--preflight", "--kinds", kinds)
			var lines []string
			for _, stuck := range found.Stuck {
				lines = append(lines, stuck.Object.Name+": "+stuck.Heals)
			}
			for _, write := range found.Preflight.Writes {
				lines = append(lines, write.Object.Name+": "+write.Action)
			}
			for _, blocked := range found.Preflight.Blocked {
				lines = append(lines, blocked.Object.Name+": blocked")
			}
			if diff := cmp.Diff(want.lines, lines); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestOnlyConfigsOfKindsTakenOverAreJudged(t *testing.T) {
	stack := dump{grafana, "Stack", "name: shop", "", "slug: shop", "slug: shop", ""}
	objects := joined(plugin("clock", "1.0.0", "1.0.0").using("plugins"), stack.using("stacks"), ossFolder.using("folders"))
	foreign := config("plugins", "other") + config("stacks", "other") + config("folders", "other") + config("unused", "other")
	cases := map[string]struct {
		input, flag string
		status      int
		refused     []string
	}{
		"the drop-in package refuses them all": {objects + foreign, "--preflight", report.Findings, []string{"folders", "plugins", "stacks", "unused"}},
		"configs after their objects":          {objects + foreign, "--kinds=Stack", report.Findings, []string{"stacks"}},
		"configs before their objects, twice":  {foreign + foreign + objects, "--kinds=", report.Findings, []string{"plugins", "stacks"}},
		"only the base uses them":              {objects + foreign, "--kinds=OrgMember", report.NothingFound, nil},
		"the base's configs are missing":       {objects + config("stacks", "team"), "--kinds=Stack", report.NothingFound, nil},
		"a config of ours is missing":          {objects + config("stacks", "team"), "--kinds=PluginInstallation", report.CouldNotTell, nil},
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			var got []string
			for _, refusal := range diagnose(t, c.input, c.status, "--preflight", c.flag).Preflight.RefusedConfigs {
				got = append(got, refusal.Object.Name)
			}
			if diff := cmp.Diff(c.refused, got); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestBadKindsAreRefused(t *testing.T) {
	for arguments, want := range map[string]string{
		"--kinds Stack": "--kinds needs --preflight",
		"--kinds=":      "--kinds needs --preflight",
		"--preflight --kinds Stack --kinds Folder": `--kinds: "Folder" is not a kind that can be named here. Choose from AccessPolicy, `,
		"--preflight --kinds Stack --kinds ,":      `--kinds: "," names no kind`,
	} {
		output, status := doctorSays(t, ossFolder.String(), strings.Fields(arguments)...)
		if status != report.CouldNotTell || !strings.HasPrefix(output, "error: "+want) {
			t.Errorf("%s: want exit status 2 and %q, got %d:\n%s", arguments, want, status, output)
		}
	}
}
