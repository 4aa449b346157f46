package e2e

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

func TestKillDuringABurstOfCreates(t *testing.T) {
	t.Parallel()
	const sets = 5
	env := privateEnvironment(t)
	f := newFixture(t, env, harness.NamespacedScope, cloudsim.Options{})
	var objects []*object
	for n := range sets - 1 {
		objects = append(objects, f.mixedSet(n)...)
	}
	// The worst moment for each kind: the write has happened, and its reply is on the way.
	var stalls []*stall
	for _, path := range createPaths {
		stalls = append(stalls, f.stall(cloudsim.Fault{Method: http.MethodPost, Path: path, Times: 1, AfterHandling: true}))
	}
	harness.Must(t, env.Run(t.Context(), patchedBinary))
	for i, s := range stalls {
		f.awaitAtLeast(1, "creates that match "+createPaths[i], s.held)
	}
	f.awaitAtLeast(sets, "finished creates", func() int { return len(f.Cloud.Writes()) })
	// However long that took, some creates have yet to begin.
	objects = append(objects, f.mixedSet(sets-1)...)
	env.Provider.Kill()
	for _, s := range stalls {
		s.release()
	}
	if f.census() == censusOfMixedSets(sets) && f.Count(install) == 4*sets {
		t.Fatal("the burst was over before the kill")
	}

	harness.Must(t, env.Run(t.Context(), patchedBinary))
	f.convergeAll(objects)
	f.expectCensus(censusOfMixedSets(sets))
	f.expectOnlyTokensDeleted()
}

func TestLeaderHandsOverWithoutADoubleWrite(t *testing.T) {
	t.Parallel()
	const sets = 3
	env := environmentWith(t, "--leader-election")
	f := newFixture(t, env, harness.ClusterScope, cloudsim.Options{})
	f.expectSteady(f.plugin(clock, nil), install)
	leader := env.Provider
	t.Cleanup(leader.Kill)
	env.Provider = nil
	harness.Must(t, env.Run(t.Context(), patchedBinary, "--leader-election"))

	writes := f.stall(cloudsim.Fault{Method: http.MethodPost, AfterHandling: true})
	var objects []*object
	for n := range sets - 1 {
		objects = append(objects, f.mixedSet(n)...)
	}
	f.awaitAtLeast(mixedSetSize, "writes under way", writes.held)
	stopped := make(chan error, 1)
	go func() { stopped <- leader.Stop() }()
	f.awaitAtLeast(1, "signs of a shutdown", func() int {
		log, err := leader.Log()
		harness.Must(t, err)
		return strings.Count(log, "Stopping and waiting")
	})
	objects = append(objects, f.mixedSet(sets-1)...)
	if early := f.reconciles(harness.PluginKind); early > 0 {
		t.Errorf("the standby ran %d reconciles while the leader was still writing", early)
	}
	writes.release()
	harness.Must(t, <-stopped)

	f.convergeAll(objects)
	f.expectCensus(censusOfMixedSets(sets))
	f.ExpectWrites(slices.Repeat([]string{`^POST `}, len(objects))...)
}

func TestChangesGoAheadOfTheBacklogOfARestart(t *testing.T) {
	t.Parallel()
	const backlog = 60
	f := newFixture(t, environmentWith(t), harness.NamespacedScope, cloudsim.Options{})
	f.Cloud.AddStack(cloudsim.Stack{Slug: "new"})
	edited, waiting := f.plugin(clock, nil), f.foundPlugins(backlog, fields{"version": older})
	f.convergeAll(append(waiting, edited))
	f.Must(f.Cluster.StopProvider())
	expectUnchanged := f.remember(waiting)
	// The backlog gets no answer until the changes are stored, however long the test takes over them.
	start := f.stall(cloudsim.Fault{Path: `^/instances/stack`})
	f.Cloud.ResetLog()

	f.Must(f.Cluster.Run(f.Ctx(), patchedBinary))
	f.awaitAtLeast(backlog/2, "waiting objects", f.waiting)
	f.Edit(edited, fields{"version": older})
	added := f.pluginsOn("new", 1)[0]
	start.release()
	f.convergeAll([]*object{edited, added})
	polls := func() int { return f.Count(`^GET /instances/stack\d+/plugins`) }
	f.awaitAtLeast(backlog, "polls", polls)

	ahead := 0
	for _, r := range f.Cloud.Requests() {
		switch {
		case strings.HasPrefix(r.Path, "/instances/stack"):
			ahead++
		case r.Method == http.MethodPost && ahead > backlog/2:
			t.Errorf("%s came behind %d of %d polls", r, ahead, backlog)
		}
	}
	f.convergeAll(waiting)
	expectUnchanged()
	if installs, moves := f.Count(install), f.Count(moveVersion); installs != 1 || moves != 1 {
		t.Errorf("want one install and one change of version, got %d and %d", installs, moves)
	}
	f.ExpectWriteCount(2)
}
