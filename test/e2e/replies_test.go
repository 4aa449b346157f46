package e2e

import (
	"net/http"
	"sync/atomic"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

const htmlPage = "<html><body>Not Found</body></html>"

func TestBadRepliesAreNeverMissing(t *testing.T) {
	t.Parallel()
	inject := func(fault cloudsim.Fault) func(*fixture) func() {
		return func(f *fixture) func() { return f.cloud.Inject(fault) }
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
			f := newFixture(t, shared, namespacedScope, cloudsim.Options{})
			objects, leaving := f.mixedSet(0), f.plugin(clock, nil)
			f.convergeAll(objects)
			f.converge(leaving)
			expectUnchanged := f.remember(objects)
			f.cloud.ResetLog()

			restore := disturb(f)
			f.requestDeletion(leaving)
			f.nudgeAll(objects)
			for _, o := range objects {
				f.await(o, blocked("Unavailable"))
			}
			// Its finalizer must stay, as nothing says that the plugin is gone.
			f.await(leaving, blocked("Unavailable"))
			expectUnchanged()

			restore()
			f.nudgeAll(objects)
			f.convergeAll(objects)
			must(t, f.env.AwaitGone(f.ctx(), leaving))
			expectUnchanged()
			f.expectInstalled("")
			f.expectWrites(uninstall)
		})
	}
}

// createPaths match the creates of a mixed set.
var createPaths = []string{`/plugins$`, `^/v1/stacks$`, `^/v1/accesspolicies$`, `^/v1/tokens$`, `/serviceaccounts$`, `/serviceaccounts/\d+/tokens$`, `/members$`}

func TestLostRepliesDuplicateNothing(t *testing.T) {
	inBothScopes(t, func(t *testing.T, f *fixture) {
		var lost atomic.Int64
		loseOnce := func(method, path string) {
			f.cloud.Inject(cloudsim.Fault{Method: method, Path: path, Times: 1, AfterHandling: true, Drop: true, Hook: func() { lost.Add(1) }})
		}
		for _, path := range createPaths {
			loseOnce(http.MethodPost, path)
		}
		objects := f.mixedSet(0)
		f.convergeAll(objects)
		f.expectCensus(censusOfMixedSets(1))
		f.expectOnlyTokensDeleted()
		f.cloud.ResetLog()

		plugin := objects[0]
		loseOnce(http.MethodPost, `/plugins/`)
		f.edit(plugin, fields{"version": newest})
		f.converge(plugin, f.isDelivered)
		f.expectSteady(plugin, moveVersion)
		loseOnce(http.MethodDelete, `/plugins/`)
		f.delete(plugin)
		f.expectWrites(uninstall)
		if got, want := int(lost.Load()), len(createPaths)+2; got != want {
			t.Errorf("want %d replies lost, got %d", want, got)
		}
	})
}

// expectOnlyTokensDeleted allows for a token whose value never arrived, which
// can only be replaced.
func (f *fixture) expectOnlyTokensDeleted() {
	f.t.Helper()
	if others := f.count(`^DELETE `) - f.count(`^DELETE .*/tokens/`); others > 0 {
		f.t.Errorf("%d deletes were not of tokens", others)
	}
}
