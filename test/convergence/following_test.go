package convergence

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/interceptor"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

// followedPlugin has no releases but those that a test publishes.
const followedPlugin = "grafana-followed-app"

// following runs a test on an object with those rules. Version 1.9.0 is a month old, and is installed unless the test removes it.
func following(t *testing.T, rules fields, test func(*testing.T, *specimen)) {
	forSamplesEitherWay(t, []sample{pluginSample.with(fields{"slug": followedPlugin, "version": nil}).with(rules)}, func(t *testing.T, o *specimen) {
		o.publish(cloudsim.Release{Version: "1.9.0", CreatedAt: o.w.Cloud.Now().Add(-30 * day)})
		o.w.Cloud.SetPlugin(parentStack, followedPlugin, "1.9.0")
		test(t, o)
	})
}

func (o *specimen) publish(releases ...cloudsim.Release) {
	for _, release := range releases {
		o.w.Cloud.PublishRelease(followedPlugin, release)
	}
}

// expectUpgradeState expects a converged object with that installed version, next version and hold.
func (o *specimen) expectUpgradeState(installed, next, heldBy string) {
	o.w.T.Helper()
	o.expect(local.Converged, local.HasField("status.atProvider.version", installed),
		local.HasField("status.atProvider.nextVersion", next), local.HasField("status.atProvider.upgradeHeldBy", heldBy))
}

// windowIn returns a daily window that opens in about that time.
func (o *specimen) windowIn(wait time.Duration, duration string) (window fields, opens time.Time) {
	opens = o.w.Cloud.Now().Add(wait).UTC().Truncate(time.Minute)
	return fields{"schedule": fmt.Sprintf("%d %d * * *", opens.Minute(), opens.Hour()), "duration": duration}, opens
}

func (o *specimen) reads(pathSuffix string) (count int) {
	for _, r := range o.w.Cloud.Requests() {
		if strings.HasSuffix(r.Path, pathSuffix) {
			count++
		}
	}
	return count
}

func TestUpgradeTakesTheGreatestReleaseThatIsAllowed(t *testing.T) {
	following(t, fields{"upgradePolicy": "Minor", "upgradeConstraint": "!= 1.11.0"}, func(t *testing.T, o *specimen) {
		o.establish()
		o.runFor(3 * pollInterval)
		if reads := o.reads("/versions"); reads > 0 {
			t.Errorf("with nothing newer, the releases were read %d times", reads)
		}
		o.publish(cloudsim.Release{Version: "1.10.0"}, cloudsim.Release{Version: "1.11.0"}, cloudsim.Release{Version: "1.12.0", Deprecated: true},
			cloudsim.Release{Version: "1.13.0", GrafanaDependency: ">=99.0.0"}, cloudsim.Release{Version: "1.14.0-rc.1"}, cloudsim.Release{Version: "2.0.0"})
		o.runFor(4 * pollInterval)
		o.expectUpgradeState("1.10.0", "", "Policy")
		if reads := o.reads("/versions"); reads < 1 || reads > 4 {
			t.Errorf("in four polls, the releases were read %d times", reads)
		}
		o.w.ExpectWriteCount(1)
	})
}

func TestUpgradeWaitsForItsAgeAndThenForAShortWindow(t *testing.T) {
	following(t, fields{"upgradePolicy": "Minor", "minimumReleaseAge": "3h"}, func(_ *testing.T, o *specimen) {
		window, opens := o.windowIn(4*time.Hour, "1m")
		o.edit(fields{"upgradeWindow": window})
		o.publish(cloudsim.Release{Version: "1.10.0"})
		o.establish()
		o.expectUpgradeState("1.9.0", "1.10.0", "MinimumReleaseAge")
		o.expect(local.HasField("status.atProvider.nextUpgradeAt", opens.Format(time.RFC3339)))

		unchanged := local.HasField("metadata.resourceVersion", o.GetResourceVersion())
		o.runFor(time.Hour, func() { o.expect(unchanged) })
		o.w.Restart()
		o.runFor(2*time.Hour + 30*time.Minute)
		o.expectUpgradeState("1.9.0", "1.10.0", "Window")
		o.w.ExpectWriteCount(0)

		o.runFor(time.Hour, func() { o.expect(local.Converged) })
		o.expectUpgradeState("1.10.0", "", "")
		o.w.ExpectWriteCount(1)
	})
}

// beforeFirstUpdate returns a client for the provider that calls the hook once, before it updates an object.
func beforeFirstUpdate(hook func()) client.Client {
	once := sync.OnceFunc(hook)
	return interceptor.NewClient(kube, interceptor.Funcs{Patch: func(ctx context.Context, c client.WithWatch, o client.Object, patch client.Patch, options ...client.PatchOption) error {
		once()
		return c.Patch(ctx, o, patch, options...)
	}})
}

func TestNoUpgradeStartsAfterItsWindowShuts(t *testing.T) {
	following(t, fields{"upgradePolicy": "Minor"}, func(_ *testing.T, o *specimen) {
		window, opens := o.windowIn(time.Hour, "1m")
		o.edit(fields{"upgradeWindow": window})
		o.publish(cloudsim.Release{Version: "1.10.0"})
		o.establish()

		o.pass(opens.Sub(o.w.Cloud.Now()))
		// The window shuts between the decision and the write, as it can while a call waits for its slot.
		// Storing a missing external name is a step that comes between the two.
		o.w.Kube = beforeFirstUpdate(func() { o.w.Cloud.Advance(time.Minute) })
		o.w.Restart()
		o.patch(`{"metadata":{"annotations":{"crossplane.io/external-name":null}}}`)
		o.reconcile()
		o.runFor(time.Minute, func() { o.expect(local.Converged) })
		o.expectUpgradeState("1.9.0", "1.10.0", "Window")
		o.w.ExpectWriteCount(0)
	})
}

func TestUpgradeWithoutTheListOfReleases(t *testing.T) {
	following(t, fields{"upgradePolicy": "Minor", "minimumReleaseAge": "1s"}, func(_ *testing.T, o *specimen) {
		o.w.Cloud.Inject(cloudsim.Fault{Path: "/versions$", Status: http.StatusNotFound})
		o.publish(cloudsim.Release{Version: "1.10.0"})
		o.establish()
		o.runFor(2 * pollInterval)
		o.expectUpgradeState("1.9.0", "", "MissingData")

		o.edit(fields{"minimumReleaseAge": nil})
		o.settle()
		o.expectUpgradeState("1.10.0", "", "")
		o.w.ExpectWriteCount(1)
	})
}

func TestFailedListDoesNotForgetThatAReleaseIsDeprecated(t *testing.T) {
	following(t, fields{"upgradePolicy": "Minor"}, func(_ *testing.T, o *specimen) {
		o.publish(cloudsim.Release{Version: "1.10.0", Deprecated: true})
		o.establish()
		o.w.Cloud.Inject(cloudsim.Fault{Path: "/versions$", Status: http.StatusServiceUnavailable})
		o.runFor(3 * pollInterval)
		o.expectUpgradeState("1.9.0", "", "Deprecated")
	})
}

func TestFirstInstallOfAPluginThatGrafanaMayManage(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		management cloudsim.Management
		sent, want string
	}{
		"assigned":                {cloudsim.Management{Strategy: cloudsim.Assigned, Target: "2.0.0"}, "1.9.0", "2.0.0"},
		"assigned with no target": {cloudsim.Management{Strategy: cloudsim.Assigned}, "1.9.0", "1.9.0"},
		"major-aligned":           {cloudsim.Management{Strategy: cloudsim.MajorAligned}, "1.10.0", "1.10.0"},
	} {
		t.Run(name, func(t *testing.T) {
			following(t, fields{"upgradeConstraint": "< 2", "minimumReleaseAge": "3d"}, func(t *testing.T, o *specimen) {
				o.w.Cloud.RemovePlugin(parentStack, followedPlugin)
				o.publish(cloudsim.Release{Version: "1.10.0"}, cloudsim.Release{Version: "2.0.0"})
				o.w.Cloud.Manage(followedPlugin, c.management)
				o.runFor(time.Minute)
				o.expect(local.Converged, local.HasField("status.atProvider.version", c.want))
				if writes := o.w.Cloud.Writes(); len(writes) != 1 || !strings.Contains(writes[0].Body, c.sent) {
					t.Errorf("want one install of %s, got %v", c.sent, writes)
				}
			})
		})
	}
}

func TestUpgradeOnATokenThatMayNotReadStacks(t *testing.T) {
	following(t, fields{"upgradePolicy": "Minor"}, func(_ *testing.T, o *specimen) {
		o.w.Cloud.AcceptScopedToken("glc_narrow", o.sample.scopes...)
		o.w.StoreToken("glc_narrow")
		o.publish(cloudsim.Release{Version: "1.10.0", GrafanaDependency: ">=99.0.0"})
		o.establish()
		o.expectUpgradeState("1.10.0", "", "")
	})
}

func TestInstalledVersionOutsideTheConstraintStays(t *testing.T) {
	following(t, fields{"upgradePolicy": "Always", "upgradeConstraint": "< 1.9"}, func(t *testing.T, o *specimen) {
		o.runFor(2 * pollInterval)
		o.expectUpgradeState("1.9.0", "", "Constraint")
		if note := o.field("status.atProvider.upgradeNote"); !strings.Contains(note, "1.9.0 is outside upgradeConstraint") {
			t.Errorf("the note is %q", note)
		}
		o.w.ExpectWriteCount(0)
	})
}

func TestFirstInstallObeysTheConstraintAndTheAgeButNotTheWindow(t *testing.T) {
	following(t, fields{"upgradeConstraint": "> 1.9.0, < 2", "minimumReleaseAge": "95m"}, func(_ *testing.T, o *specimen) {
		o.w.Cloud.RemovePlugin(parentStack, followedPlugin)
		window, _ := o.windowIn(12*time.Hour, "1m")
		o.edit(fields{"upgradeWindow": window})
		o.publish(cloudsim.Release{Version: "1.10.0"}, cloudsim.Release{Version: "2.0.0", CreatedAt: o.w.Cloud.Now().Add(-day)})
		o.runFor(90 * time.Minute)
		o.expectBlocked("NoRelease", "1.10.0 is younger than minimumReleaseAge")
		o.expectHealth(inProgress)
		o.w.ExpectWriteCount(0)

		o.runFor(6 * time.Minute)
		o.expectUpgradeState("1.10.0", "", "")
		o.w.ExpectWriteCount(1)
	})
}

func TestPinIgnoresTheUpgradeRules(t *testing.T) {
	following(t, fields{"version": "1.10.0", "upgradePolicy": "Always", "upgradeConstraint": "< 1", "minimumReleaseAge": "3d"}, func(_ *testing.T, o *specimen) {
		o.publish(cloudsim.Release{Version: "1.10.0"}, cloudsim.Release{Version: "2.0.0"})
		o.runFor(2 * pollInterval)
		o.expectUpgradeState("1.10.0", "", "")
		o.w.ExpectWriteCount(1)
	})
}

func TestMalformedUpgradeRuleBlocksAllButTheDeletion(t *testing.T) {
	following(t, fields{"upgradePolicy": "Always"}, func(_ *testing.T, o *specimen) {
		o.patch(named(parentStack + ":" + followedPlugin))
		o.establish()
		o.publish(cloudsim.Release{Version: "2.0.0"})
		o.edit(fields{"upgradeWindow": fields{"schedule": "Saturday night", "duration": "3h"}})
		o.runFor(2 * pollInterval)
		o.expectBlocked("InvalidSpec", "spec.forProvider.upgradeWindow.schedule", `"0 2 * * SAT"`)
		o.w.ExpectWriteCount(0)

		o.destroy()
		o.w.ExpectWriteCount(1)
	})
}

func TestRemovedUpgradeRuleDoesNotComeBack(t *testing.T) {
	rules := fields{"upgradePolicy": "Minor", "minimumReleaseAge": "3d", "upgradeWindow": fields{"schedule": "0 2 * * *", "duration": "1h"}}
	following(t, rules, func(_ *testing.T, o *specimen) {
		o.establish()
		o.edit(fields{"upgradePolicy": nil, "minimumReleaseAge": nil, "upgradeWindow": nil})
		o.runFor(pollInterval)
		for rule := range rules {
			o.expect(local.Converged, local.HasField("spec.forProvider."+rule, ""))
		}
	})
}
