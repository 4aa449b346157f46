package cli

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/inventory"
)

func installed(name, stack, plugin, pin, status string) string {
	return manifest("PluginInstallation", name, "stackSlug: "+stack+", slug: "+plugin+", version: '"+pin+"'", "") + "status: {atProvider: {" + status + "}}\n"
}

var installedFleet = installed("a", "dev", "clock", "", "version: 1.10.0, latestVersion: 1.10.0") +
	installed("b", "eu", "clock", " Latest", "version: 1.9.0, latestVersion: 1.9.0, nextVersion: 1.10.0, nextUpgradeAt: '2030-01-05T01:00:00Z', upgradeHeldBy: Window") +
	installed("c", "us", "Clock", "v1.9.0", "version: 1.9.0") +
	installed("same-as-c", "us", "clock", "", "version: 1.9.0") +
	installed("d", "old", "clock", "latest", "version: latest") +
	installed("e", "new", "clock", "", "") +
	installed("f", "eu", `"on\tcall\e[2J"`, "", "version: 3.0.0, versionManagedBy: Grafana") +
	manifest("Stack", "g", "slug: eu", "")

func pluginsSay(t *testing.T, input string, wantStatus int, arguments ...string) string {
	t.Helper()
	var out strings.Builder
	status := run(t.Context(), append([]string{"plugins", "-f", "-"}, arguments...), genericiooptions.IOStreams{In: strings.NewReader(input), Out: &out, ErrOut: &out})
	if status != wantStatus {
		t.Fatalf("exit status %d, want %d:\n%s", status, wantStatus, &out)
	}
	return out.String()
}

func TestPluginsHasARowForEachInstalledVersion(t *testing.T) {
	want := `PLUGIN                  VERSION   STACKS   NEWEST   PINNED   FLOATING   WAITING   MANAGED
clock                   1.10.0    1        1.10.0   0        1          0         0
clock                   1.9.0     2        1.10.0   1        0          1         0
clock                   none      1        1.10.0   0        1          0         0
clock                   unknown   1        1.10.0   0        1          0         0
on\u0009call\u001b[2j   3.0.0     1        -        0        0          0         1
`
	if diff := cmp.Diff(want, pluginsSay(t, installedFleet, 0)); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func TestNamingAPluginListsItsStacks(t *testing.T) {
	var got inventory.Inventory
	if err := json.Unmarshal([]byte(pluginsSay(t, installedFleet, 0, " CLOCK", "-o", "json")), &got); err != nil {
		t.Fatal(err)
	}
	var stacks []string
	for _, i := range got.Installations {
		stacks = append(stacks, strings.TrimSpace(strings.Join([]string{i.Stack, string(i.State), i.NextVersion, i.HeldBy}, " ")))
	}
	if diff := cmp.Diff([]string{"dev floating", "eu waiting 1.10.0 Window", "us pinned", "new floating", "old floating"}, stacks); diff != "" || len(got.Rows) != 4 {
		t.Errorf("%d rows, and -want +got:\n%s", len(got.Rows), diff)
	}
	if table := pluginsSay(t, installedFleet, 0, "clock"); !strings.Contains(table, "2030-01-05T01:00:00Z   Window") {
		t.Errorf("the table lacks the upgrade that waits:\n%s", table)
	}
}

func TestPluginsSaysWhatItCouldNotRead(t *testing.T) {
	output := pluginsSay(t, clockAt("a", "1.10")+installedFleet, 2)
	if !strings.Contains(output, `Could not tell: standard input: cannot read the PluginInstallation "a"`) || !strings.Contains(output, "1.9.0") {
		t.Errorf("got:\n%s", output)
	}
}
