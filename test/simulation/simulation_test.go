//go:debug randseednop=0

// Package simulation drives the real reconciler through seeded random
// histories, against a cloud and an API server in memory and on a fake clock.
// It judges each history by what happens in the cloud and in Secrets.
package simulation

import (
	"flag"
	"math/rand"
	"runtime/debug"
	"slices"
	"testing"
	"testing/synctest"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness/inprocess"
)

var (
	histories   = flag.Uint64("histories", 2000, "how many histories to play")
	firstSeed   = flag.Uint64("first-seed", 1, "the seed of the first history")
	oneSeed     = flag.Uint64("seed", 0, "play only the history with this seed, and show it")
	maxFailures = flag.Int("max-failures", 3, "how many histories may fail before the run stops")
)

func TestMain(m *testing.M) {
	// Upjet's diff makes much garbage, and the heap is small.
	debug.SetGCPercent(1000)
	m.Run()
}

func TestSimulation(t *testing.T) {
	if *oneSeed != 0 {
		if w := play(t, newPlan(*oneSeed)); len(w.violations) > 0 {
			report(t, w)
		} else {
			t.Logf("%s\n%s", w.plan, w)
		}
		return
	}
	var played, reconciles, failures int
	for seed := *firstSeed; seed < *firstSeed+*histories && failures < *maxFailures; seed++ {
		w := play(t, newPlan(seed))
		played, reconciles = played+1, reconciles+w.reconciles
		if len(w.violations) > 0 {
			failures++
			report(t, w)
		}
	}
	t.Logf("played %d histories, with %d reconciles", played, reconciles)
}

func TestEveryKindIsSimulated(t *testing.T) {
	for served := range inprocess.Kinds() {
		// An Installation joins the histories of policy tokens, as their consumer.
		if served.Kind != harness.MonitoringKind && !slices.ContainsFunc(kinds, func(k *kind) bool { return k.name == served.Kind }) {
			t.Errorf("%s has no entry in kinds", served)
		}
	}
}

func play(t *testing.T, p plan) (w *world) {
	t.Helper()
	// Crossplane and client-go take their jitter from the global source. So that
	// a seed can be replayed, it is seeded, and histories run one at a time.
	rand.Seed(int64(p.seed)) //nolint:gosec // Any 64 bits will do.
	defer func() {
		if w == nil {
			t.Fatalf("seed %d did not end", p.seed)
		}
	}()
	synctest.Test(t, func(*testing.T) {
		stage := newWorld(p)
		stage.play()
		stage.process.Stop()
		w = stage
	})
	return w
}

func report(t *testing.T, w *world) {
	t.Helper()
	w = shorten(t, w)
	v := w.violations[0]
	t.Errorf("seed %d breaks %s: %s\nReplay it with: go test ./test/simulation -run TestSimulation -seed %[1]d\n%[4]s\n%[5]s",
		w.plan.seed, v.invariant, v.message, w.plan, w)
}

// shorten leaves out whatever a history does not need to break its invariant.
func shorten(t *testing.T, w *world) *world {
	t.Helper()
	try := func(simplify func(*plan)) {
		p := w.plan
		p.steps = slices.Clone(p.steps)
		simplify(&p)
		if simpler := play(t, p); len(simpler.violations) > 0 && simpler.violations[0].invariant == w.violations[0].invariant {
			w = simpler
		}
	}
	for i := range slices.Backward(w.plan.steps) {
		try(func(p *plan) {
			if i+1 < len(p.steps) {
				p.steps[i+1].after += p.steps[i].after
			}
			p.steps = slices.Delete(p.steps, i, i+1)
		})
	}
	try(func(p *plan) { p.readLag = 0 })
	try(func(p *plan) { p.feedsMonitoring = false })
	try(func(p *plan) { p.skew = 0 })
	try(func(p *plan) { p.contrary = false })
	try(func(p *plan) { p.documentedScopes = false })
	try(func(p *plan) { p.managedParents = false })
	return w
}
