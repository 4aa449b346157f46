package e2e

import (
	"net/http"
	"sync/atomic"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

const htmlPage = "<html><body>Not Found</body></html>"

func TestBadRepliesAreNeverMissing(t *testing.T) {
	t.Parallel()
	inject := func(fault cloudsim.Fault) func(*fixture) func() {
		return func(f *fixture) func() { return f.Cloud.Inject(fault) }
	}
	for name, disturb := range map[string]func(*fixture) (restore func()){
		"500":       inject(cloudsim.Fault{Status: http.StatusInternalServerError}),
		"HTML502":   inject(cloudsim.Fault{Status: http.StatusBadGateway, Body: htmlPage}),
		"HTML200":   inject(cloudsim.Fault{Body: htmlPage}),
		"HTML404":   inject(cloudsim.Fault{Status: http.StatusNotFound, Body: htmlPage}),
		"Truncated": inject(cloudsim.Fault{Truncate: true}),
		"Dropped":   inject(cloudsim.Fault{Drop: true}),
		"Timeout":   func(f *fixture) func() { return f.stall(cloudsim.Fault{}).release },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFixture(t, shared, harness.NamespacedScope, cloudsim.Options{})
			objects, leaving := f.mixedSet(0), f.plugin(clock, nil)
			f.convergeAll(objects)
			f.Converge(leaving)
			expectUnchanged := f.remember(objects)
			f.Cloud.ResetLog()

			restore := disturb(f)
			f.RequestDeletion(leaving)
			f.nudgeAll(objects)
			for _, o := range objects {
				f.Await(o, harness.Blocked("Unavailable"))
			}
			// Its finalizer must stay, as nothing says that the plugin is gone.
			f.Await(leaving, harness.Blocked("Unavailable"))
			expectUnchanged()

			restore()
			f.nudgeAll(objects)
			f.convergeAll(objects)
			harness.Must(t, f.Cluster.AwaitGone(f.Ctx(), leaving))
			expectUnchanged()
			f.expectInstalled("")
			f.ExpectWrites(uninstall)
		})
	}
}

// createPaths match the creates of a mixed set.
var createPaths = []string{`/plugins$`, `^/v1/stacks$`, `^/v1/accesspolicies$`, `^/v1/tokens$`, `/serviceaccounts$`, `/serviceaccounts/\d+/tokens$`, `/members$`}

func TestLostRepliesDuplicateNothing(t *testing.T) {
	inBothScopes(t, func(t *testing.T, f *fixture) {
		var lost atomic.Int64
		loseOnce := func(method, path string) {
			f.Cloud.Inject(cloudsim.Fault{Method: method, Path: path, Times: 1, AfterHandling: true, Drop: true, Hook: func() { lost.Add(1) }})
		}
		for _, path := range createPaths {
			loseOnce(http.MethodPost, path)
		}
		objects := f.mixedSet(0)
		f.convergeAll(objects)
		f.expectCensus(censusOfMixedSets(1))
		f.expectOnlyTokensDeleted()
		f.Cloud.ResetLog()

		plugin := objects[0]
		loseOnce(http.MethodPost, `/plugins/`)
		f.Edit(plugin, fields{"version": newest})
		f.Converge(plugin, f.isDelivered)
		f.expectSteady(plugin, moveVersion)
		loseOnce(http.MethodDelete, `/plugins/`)
		f.Delete(plugin)
		f.ExpectWrites(uninstall)
		if got, want := int(lost.Load()), len(createPaths)+2; got != want {
			t.Errorf("want %d replies lost, got %d", want, got)
		}
	})
}

// expectOnlyTokensDeleted allows for a token whose value never arrived, which
// can only be replaced.
func (f *fixture) expectOnlyTokensDeleted() {
	f.T.Helper()
	if others := f.Count(`^DELETE `) - f.Count(`^DELETE .*/tokens/`); others > 0 {
		f.T.Errorf("%d deletes were not of tokens", others)
	}
}
