package e2e

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

func TestFivePluginsOnABusyStack(t *testing.T) {
	inBothScopesWith(t, cloudsim.Options{BusyFor: 300 * time.Millisecond}, func(t *testing.T, f *fixture) {
		const plugins = 5
		var installations []*object
		for i := range plugins {
			slug := fmt.Sprintf("panel-%d", i)
			f.Cloud.Publish(slug, newest)
			installations = append(installations, f.plugin(slug, nil))
		}
		for _, p := range installations {
			f.Converge(p, atVersion(newest))
		}
		accepted := 0
		for _, w := range f.Cloud.Writes() {
			if w.Status == http.StatusOK {
				accepted++
			}
		}
		if accepted != plugins {
			t.Errorf("want %d accepted writes, got %d", plugins, accepted)
		}
	})
}

func TestOneOperationPerStackAtATime(t *testing.T) {
	inBothScopes(t, func(t *testing.T, f *fixture) {
		// The hook keeps each install open long enough for another to overlap it.
		inFlight := make(chan struct{}, 1)
		f.Cloud.Inject(cloudsim.Fault{Method: http.MethodPost, Path: `/plugins$`, Hook: func() {
			select {
			case inFlight <- struct{}{}:
				time.Sleep(300 * time.Millisecond)
				<-inFlight
			default:
				t.Error("two installs were in flight on one stack")
			}
		}})
		var installations []*object
		for _, slug := range []string{"panel-a", "panel-b", "panel-c"} {
			f.Cloud.Publish(slug, newest)
			installations = append(installations, f.plugin(slug, nil))
		}
		for _, p := range installations {
			f.Converge(p)
		}
		f.ExpectWrites(install, install, install)
	})
}

func TestInstalledPluginIsAdoptedAndLeft(t *testing.T) {
	inBothScopes(t, func(_ *testing.T, f *fixture) {
		f.Cloud.SetPlugin(homeStack, clock, older)
		p := f.plugin(clock, fields{"version": "latest"})
		f.expectSteady(p)
		f.Await(p, atVersion(older), hasExternalName(homeStack+":"+clock))

		f.Delete(p)
		f.ExpectWrites()
		f.expectInstalled(older)
	})
}

func TestPluginRemovedElsewhereIsInstalledAgain(t *testing.T) {
	inBothScopes(t, func(_ *testing.T, f *fixture) {
		f.Cloud.SetPlugin(homeStack, clock, older)
		p := f.plugin(clock, nil)
		f.Converge(p, atVersion(older))

		f.Cloud.RemovePlugin(homeStack, clock)
		f.Converge(p, atVersion(newest))
		f.expectSteady(p, install)
	})
}

func TestStackSlugHoldsTheNumericID(t *testing.T) {
	t.Parallel()
	for name, assumptions := range map[string]cloudsim.Assumptions{"Assumed": {}, "Contrary": cloudsim.Contrary()} {
		t.Run(name, func(t *testing.T) {
			inBothScopesWith(t, cloudsim.Options{Assumptions: assumptions}, func(_ *testing.T, f *fixture) {
				p := f.plugin(clock, fields{"stackSlug": fmt.Sprint(f.remoteStack(homeStack).ID)})
				f.expectSteady(p, install)
				f.expectInstalled(newest)
			})
		})
	}
}

func TestUnknownPluginOrVersion(t *testing.T) {
	t.Parallel()
	cases := map[string]struct {
		reason      string
		forProvider fields
		named       string
	}{
		"Plugin":  {"The message names the plugin.", fields{"slug": "no-such-panel"}, "no-such-panel"},
		"Version": {"The message names the version.", fields{"version": "9.9.9"}, "9.9.9"},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			inBothScopes(t, func(t *testing.T, f *fixture) {
				t.Log(tc.reason)
				p := f.plugin(clock, tc.forProvider)
				f.Await(p, harness.Blocked("NotFound", tc.named))
				f.settle(p)
				if writes := f.Count(install); writes > 1 {
					t.Errorf("the refused install was sent %d times", writes)
				}

				f.Edit(p, fields{"slug": clock, "version": older})
				f.Converge(p, atVersion(older), hasExternalName(homeStack+":"+clock))
			})
		})
	}
}

func TestUnknownPinLeavesThePluginInstalled(t *testing.T) {
	inBothScopes(t, func(t *testing.T, f *fixture) {
		f.Cloud.SetPlugin(homeStack, clock, older)
		p := f.plugin(clock, fields{"version": "9.9.9"})
		f.Await(p, harness.Blocked("NotFound", "9.9.9"))
		f.settle(p)
		if writes := f.Cloud.Writes(); len(writes) > 1 {
			t.Errorf("want at most one write, got %q", harness.Lines(writes))
		}
		f.Await(p, atVersion(older))
		f.expectInstalled(older)

		f.Cloud.Publish(clock, "9.9.9")
		f.touch(p, "crossplane.io/reconcile-requested-at")
		f.Converge(p, atVersion("9.9.9"))
	})
}

func TestPluginOfAStackDeletedElsewhere(t *testing.T) {
	inBothScopes(t, func(_ *testing.T, f *fixture) {
		f.Cloud.SetPlugin(homeStack, clock, older)
		p := f.plugin(clock, nil)
		f.Converge(p)

		f.Cloud.RemoveStack(homeStack)
		f.Await(p, harness.Blocked("ParentMissing", homeStack))
		f.Delete(p)
	})
}

func TestCloudStackRef(t *testing.T) {
	inBothScopes(t, func(_ *testing.T, f *fixture) {
		s := f.stack("shop", nil)
		p := f.plugin(clock, fields{"stackSlug": nil, "cloudStackRef": fields{"name": s.GetName()}})
		f.Converge(p, local.HasField("spec.forProvider.stackSlug", "shop"), hasExternalName("shop:"+clock), atVersion(newest))
	})
}

func TestFailedReadIsNeverMissing(t *testing.T) {
	inBothScopes(t, func(_ *testing.T, f *fixture) {
		const slug = "shop404"
		s := f.stack(slug, nil)
		f.Converge(s)
		p := f.plugin(clock, fields{"stackSlug": slug})
		f.Converge(p)
		f.ExpectWrites(createStack, install)

		recoverAPI := f.Cloud.Inject(cloudsim.Fault{
			Method: http.MethodGet, Path: `^/instances/`, Status: http.StatusInternalServerError,
			Body: `{"code":"InternalError","message":"cannot load shop404"}`,
		})
		f.Await(s, harness.Blocked("Unavailable"))
		f.Await(p, harness.Blocked("Unavailable"))

		recoverAPI()
		f.nudge(s)
		f.nudge(p)
		f.expectSteady(s)
		f.expectSteady(p)
	})
}
