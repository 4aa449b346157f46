package e2e

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
)

func TestFloatingVersionAcceptsWhatIsInstalled(t *testing.T) {
	t.Parallel()
	for name, forProvider := range map[string]fields{"Omitted": nil, "Empty": {"version": ""}, "Latest": {"version": "latest"}} {
		t.Run(name, func(t *testing.T) {
			inBothScopes(t, func(_ *testing.T, f *fixture) {
				p := f.plugin(clock, forProvider)
				asWritten := asksFor(local.Field(p, "spec.forProvider.version"))
				f.Converge(p, atVersion(newest), seesLatest(newest))

				f.Cloud.Publish(clock, "2.0.0")
				f.Converge(p, atVersion(newest), seesLatest("2.0.0"))

				f.Cloud.SetPlugin(homeStack, clock, "2.0.0")
				f.Converge(p, atVersion("2.0.0"))
				f.expectSteady(p, install)
				f.Await(p, asWritten)
			})
		})
	}
}

func TestVersionAsPeopleTypeIt(t *testing.T) {
	t.Parallel()
	cases := map[string]struct {
		reason, typed, want string
	}{
		"LetterCase":   {"Latest is latest.", "Latest", newest},
		"PaddedLatest": {"White space around latest is ignored.", " latest\n", newest},
		"Blank":        {"White space alone is empty.", " ", newest},
		"Prefix":       {"A v in front of a pin is ignored.", "v" + older, older},
		"PaddedPin":    {"So are a capital V and white space.", " V" + older + " ", older},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			inBothScopes(t, func(t *testing.T, f *fixture) {
				t.Log(tc.reason)
				p := f.plugin(clock, fields{"version": tc.typed})
				f.expectSteady(p, install)
				f.Await(p, atVersion(tc.want), asksFor(tc.typed))
			})
		})
	}
}

func TestPinHolds(t *testing.T) {
	inBothScopes(t, func(_ *testing.T, f *fixture) {
		p := f.plugin(clock, fields{"version": older, "upgradePolicy": "Always"})
		f.Converge(p, atVersion(older), seesLatest(newest))
		f.expectSteady(p, install)

		f.Cloud.SetPlugin(homeStack, clock, newest)
		f.settle(p)
		f.expectSteady(p, moveVersion)
		f.expectInstalled(older)
	})
}

func TestUpgradePolicy(t *testing.T) {
	t.Parallel()
	cases := map[string]struct {
		reason                   string
		policy                   string
		installed, release, want string
	}{
		"Never":          {"Never takes nothing.", "Never", newest, "1.2.1", newest},
		"PatchTaken":     {"Patch takes a patch release.", "Patch", newest, "1.2.1", "1.2.1"},
		"MinorLeft":      {"Patch leaves a minor release.", "Patch", newest, "1.3.0", newest},
		"MinorTaken":     {"Minor takes a minor release, compared as numbers.", "Minor", newest, "1.10.0", "1.10.0"},
		"MajorLeft":      {"Minor leaves a major release.", "Minor", newest, "2.0.0", newest},
		"MajorTaken":     {"Always takes a major release.", "Always", newest, "2.0.0", "2.0.0"},
		"NeverDowngrade": {"A version ahead of the catalogue stays.", "Always", "3.0.0", "2.0.0", "3.0.0"},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			inBothScopes(t, func(t *testing.T, f *fixture) {
				t.Log(tc.reason)
				f.Cloud.SetPlugin(homeStack, clock, tc.installed)
				p := f.plugin(clock, fields{"upgradePolicy": tc.policy})
				f.Converge(p, atVersion(tc.installed))

				f.Cloud.Publish(clock, tc.release)
				f.nudge(p)
				f.Converge(p, seesLatest(tc.release), atVersion(tc.want), asksFor(""))
				if tc.want == tc.installed {
					f.expectSteady(p)
				} else {
					f.expectSteady(p, moveVersion)
				}
			})
		})
	}
}

// Apply does not force, so this also fails if the provider comes to own the field.
func TestServerSideApplyAddsAndRemovesVersion(t *testing.T) {
	inBothScopes(t, func(_ *testing.T, f *fixture) {
		f.expectSteady(f.plugin(clock, nil), install)

		p := f.plugin(clock, fields{"version": older})
		f.Converge(p, atVersion(older))
		f.expectSteady(p, moveVersion)

		p = f.plugin(clock, nil)
		f.expectSteady(p)
		f.Await(p, asksFor(""), atVersion(older))
	})
}

func TestKubectlShowsInstalledAndLatest(t *testing.T) {
	inBothScopes(t, func(t *testing.T, f *fixture) {
		p := f.plugin(clock, fields{"version": older})
		f.Converge(p, atVersion(older))

		table := f.Kubectl("get", "plugininstallations.cloud."+f.Scope.Group(), p.GetName(), "--namespace", f.Name)
		header, row, _ := strings.Cut(table, "\n")
		got := map[string]string{}
		for _, column := range []string{"INSTALLED", "LATEST"} {
			if start := strings.Index(header, column); start >= 0 {
				got[column], _, _ = strings.Cut(row[start:], " ")
			}
		}
		if diff := cmp.Diff(map[string]string{"INSTALLED": older, "LATEST": newest}, got); diff != "" {
			t.Errorf("columns (-want +got):\n%s\n%s", diff, table)
		}
	})
}
