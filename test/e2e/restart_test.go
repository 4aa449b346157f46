package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

// These tests are not parallel, as their load would starve the others.

func TestKillDuringABurstOfCreates(t *testing.T) {
	const sets = 500 / mixedSetSize
	env := privateEnvironment(t)
	f := newFixture(t, env, namespacedScope, cloudsim.Options{})
	var objects []*object
	for n := range sets {
		objects = append(objects, f.mixedSet(n)...)
	}
	// The worst moment for each kind: the write has happened, and its reply is on the way.
	var stalls []*stall
	for _, path := range createPaths {
		stalls = append(stalls, f.stall(cloudsim.Fault{Method: http.MethodPost, Path: path, Times: 2, AfterHandling: true}))
	}
	must(t, env.startProvider(t.Context(), patchedBinary, noPoll))
	for i, s := range stalls {
		f.awaitAtLeast(1, "creates that match "+createPaths[i], s.held)
	}
	f.awaitAtLeast(sets, "finished creates", func() int { return len(f.cloud.Writes()) })
	env.provider.Kill()
	for _, s := range stalls {
		s.release()
	}
	if f.census() == censusOfMixedSets(sets) && f.count(install) == 4*sets {
		t.Fatal("the burst was over before the kill")
	}

	must(t, env.startProvider(t.Context(), patchedBinary, noPoll))
	f.convergeAll(objects)
	f.expectCensus(censusOfMixedSets(sets))
	f.expectOnlyTokensDeleted()
}

func TestLeaderHandsOverWithoutADoubleWrite(t *testing.T) {
	const sets = 3
	env := environmentWith(t, noPoll, "--leader-election")
	f := newFixture(t, env, clusterScope, cloudsim.Options{})
	f.expectSteady(f.plugin(clock, nil), install)
	leader := env.provider
	t.Cleanup(leader.Kill)
	env.provider = nil
	must(t, env.startProvider(t.Context(), patchedBinary, noPoll, "--leader-election"))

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
		must(t, err)
		return strings.Count(log, "Stopping and waiting")
	})
	objects = append(objects, f.mixedSet(sets-1)...)
	if early := f.reconciles(pluginKind); early > 0 {
		t.Errorf("the standby ran %d reconciles while the leader was still writing", early)
	}
	writes.release()
	must(t, <-stopped)

	f.convergeAll(objects)
	f.expectCensus(censusOfMixedSets(sets))
	f.expectWrites(slices.Repeat([]string{`^POST `}, len(objects))...)
}

func TestNewObjectGoesAheadOfABacklog(t *testing.T) {
	const backlog = 100
	env := environmentWith(t, noPoll)
	f := newFixture(t, env, namespacedScope, cloudsim.Options{})
	// With a stack each, every object's turn shows as a request.
	var waiting []*object
	for n := range backlog {
		waiting = append(waiting, f.pluginsOn(fmt.Sprintf("old%d", n), 1)...)
	}
	f.convergeAll(waiting)
	must(t, env.stopProvider())
	expectUnchanged := f.remember(waiting)
	f.cloud.ResetLog()

	must(t, env.startProvider(t.Context(), patchedBinary, noPoll, "--max-reconcile-rate=2"))
	served := func() int { return f.count(`^GET /instances/old\d+/plugins`) }
	f.awaitAtLeast(1, "reads for the backlog", served)
	f.converge(f.plugin(clock, nil))
	if ahead := served(); ahead > backlog*3/4 {
		t.Errorf("the new object converged behind %d of %d others", ahead, backlog)
	}
	f.convergeAll(waiting)
	expectUnchanged()
	f.expectWrites(install)
}
