package convergence

import (
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness/inprocess"
)

type release [3]int

func (r release) String() string { return fmt.Sprintf("%d.%d.%d", r[0], r[1], r[2]) }

// versionModel is the table of what version means, with no code of the provider's.
type versionModel struct {
	// releases are in the order of publication, which need not be ascending.
	releases  []release
	installed *release
	pin       *release
	policy    string
}

// expected returns the version after a reconcile.
func (m *versionModel) expected() release {
	newest := m.releases[len(m.releases)-1]
	if m.pin != nil {
		return *m.pin
	}
	if m.installed == nil {
		return newest
	}
	fixedParts, upgrades := map[string]int{"Always": 0, "Minor": 1, "Patch": 2}[m.policy]
	greatest := *m.installed
	if !upgrades || slices.Compare(newest[:], greatest[:]) <= 0 {
		return greatest
	}
	for _, r := range m.releases {
		if slices.Compare(r[:], greatest[:]) > 0 && slices.Equal(r[:fixedParts], m.installed[:fixedParts]) {
			greatest = r
		}
	}
	return greatest
}

// Under stock wiring, nothing stands between the diff and assertNoForceNew.
func TestVersionIsNeverRefused(t *testing.T) {
	for name, b := range map[string]inprocess.Build{"the patches alone": inprocess.PatchesOnly, "the shipped provider": inprocess.Shipped} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			rapid.Check(t, func(t *rapid.T) { checkVersionHistory(t, b) })
		})
	}
}

func checkVersionHistory(t *rapid.T, b inprocess.Build) {
	var options cloudsim.Options
	if b.Guarded && rapid.Bool().Draw(t, "contrary") {
		options.Assumptions = cloudsim.Contrary()
	}
	w := newWorld(t, b, options)
	w.Cloud.AddStack(cloudsim.Stack{Slug: "shop"})
	model := &versionModel{}
	publish := func(t *rapid.T) {
		next := release{rapid.IntRange(1, 2).Draw(t, "major"), rapid.IntRange(9, 10).Draw(t, "minor"), rapid.IntRange(0, 11).Draw(t, "patch")}
		if !slices.Contains(model.releases, next) {
			model.releases = append(model.releases, next)
			w.Cloud.Publish("clock", next.String())
		}
	}
	publish(t)
	o := w.create("PluginInstallation", fields{"stackSlug": "shop", "slug": "clock"})

	t.Repeat(map[string]func(*rapid.T){
		"release": publish,
		"restart": func(*rapid.T) { w.Restart() },
		"float": func(t *rapid.T) {
			model.pin = nil
			o.edit(fields{"version": rapid.SampledFrom([]*string{nil, new(""), new("latest"), new(" LATEST ")}).Draw(t, "version")})
		},
		"pin": func(t *rapid.T) {
			model.pin = new(rapid.SampledFrom(model.releases).Draw(t, "pin"))
			o.edit(fields{"version": fmt.Sprintf(rapid.SampledFrom([]string{"%s", "v%s", " V%s\n"}).Draw(t, "spelling"), model.pin)})
		},
		"policy": func(t *rapid.T) {
			if !b.Guarded {
				t.Skip("an upgrade is the reconciler's decision, which stock wiring lacks")
			}
			model.policy = rapid.SampledFrom([]string{"Never", "Patch", "Minor", "Always"}).Draw(t, "policy")
			o.edit(fields{"upgradePolicy": model.policy})
		},
		"remote change": func(t *rapid.T) {
			model.installed = new(rapid.SampledFrom(model.releases).Draw(t, "installed"))
			w.Cloud.SetPlugin("shop", "clock", model.installed.String())
		},
		"": func(t *rapid.T) {
			// Far enough apart that correcting the same drift again is no contest.
			w.Cloud.Advance(72 * time.Hour)
			typed, want, writes := o.field("spec.forProvider.version"), model.expected(), 1
			if model.installed != nil && *model.installed == want {
				writes = 0
			}
			o.converge()
			model.installed = &want

			if installed, _ := w.Cloud.Installed("shop", "clock"); installed != want.String() {
				t.Fatalf("%s is installed, want %s", installed, want)
			}
			w.Must(local.HasField("status.atProvider.version", want.String())(o.Unstructured))
			if b.Guarded {
				w.Must(local.HasField("status.atProvider.latestVersion", model.releases[len(model.releases)-1].String())(o.Unstructured))
			}
			w.Must(local.HasField("spec.forProvider.version", typed)(o.Unstructured))
			if slices.ContainsFunc(w.Cloud.Writes(), func(r cloudsim.Request) bool { return r.Method == http.MethodDelete }) {
				t.Fatalf("the plugin was uninstalled")
			}
			w.ExpectWriteCount(writes)
		},
	})
}

func TestLatestIsRefusedWithoutThePatches(t *testing.T) {
	t.Parallel()
	w := newWorld(t, inprocess.Unpatched, cloudsim.Options{})
	w.Cloud.AddStack(cloudsim.Stack{Slug: "shop"})
	w.Cloud.Publish("clock", "1.0.0")
	o := w.create("PluginInstallation", fields{"stackSlug": "shop", "slug": "clock", "version": "latest"})
	o.settle()
	w.Must(local.HasCondition("Synced", "False", `cannot change the value of the argument "version" from "1.0.0" to "latest"`)(o.Unstructured))

	w.Build = inprocess.Shipped
	w.Restart()
	w.Cloud.ResetLog()
	generation := o.GetGeneration()
	o.reconcile()
	w.Must(local.Converged(o.Unstructured))
	w.ExpectWriteCount(0)
	if o.GetGeneration() != generation {
		t.Error("healing changed the spec")
	}
}
