package releases

import (
	"testing"
	"time"
)

// canaryThatRan takes versions, each with the hours until the next or until noon.
func canaryThatRan(runs ...run) Canary {
	at := noon
	for _, r := range runs {
		at = at.Add(-r.hours * time.Hour)
	}
	canary := Canary{Name: "canary", Healthy: true}
	for _, r := range runs {
		canary.History, at = canary.History.Saw(r.version, at, false), at.Add(r.hours*time.Hour)
	}
	return canary
}

type run struct {
	version string
	hours   time.Duration
}

func TestChooseAfterCanaries(t *testing.T) {
	var (
		soaked, soaking = canaryThatRan(run{"1.1.0", 30}), canaryThatRan(run{"1.0.0", 99}, run{"1.1.0", 4})
		ahead, wentBack = canaryThatRan(run{"1.1.0", 30}, run{"1.2.0", 1}), canaryThatRan(run{"1.1.0", 30}, run{"1.2.0", 30}, run{"1.1.0", 1})
		failing         = Canary{History: soaked.History}
	)
	for reason, c := range map[string]struct {
		installed string
		canaries  []Canary
		want      string
	}{
		"it takes what has soaked, and nothing newer":     {"1.0.0", []Canary{soaked}, "1.1.0"},
		"it waits for the last canary":                    {"1.0.0", []Canary{soaked, soaking}, "1.1.0 Soak 20h0m0s"},
		"and for one that has not converged":              {"1.0.0", []Canary{soaked, failing}, "1.2.0 Canaries"},
		"and for all to run the same":                     {"1.0.0", []Canary{soaked, ahead}, "1.2.0 Canaries"},
		"a canary that goes back withdraws its word":      {"1.1.0", []Canary{wentBack}, "1.2.0 Canaries"},
		"but not for the release that it returns to":      {"1.0.0", []Canary{wentBack}, "1.1.0"},
		"no canary is no licence":                         {"1.0.0", nil, "1.2.0 CanarySelection"},
		"a first install may take their previous version": {"", []Canary{soaked, ahead}, "1.1.0"},
		"unless they went back from it":                   {"", []Canary{wentBack}, "1.1.0"},
		"or did not run it for long enough":               {"", []Canary{canaryThatRan(run{"1.1.0", 2}, run{"1.2.0", 1})}, "1.2.0 Soak 23h0m0s"},
		"a soak starts anew after a canary has gone back": {"1.1.0", []Canary{canaryThatRan(run{"1.2.0", 30}, run{"1.1.0", 1}, run{"1.2.0", 1})}, "1.2.0 Soak 23h0m0s"},
	} {
		rules := mustParse(t, TypedRules{Policy: "Minor", After: &TypedAfter{MatchLabels: map[string]string{"ring": "canary"}, Soak: "1d"}})
		choice := Choose(rules, Situation{Now: noon, Installed: c.installed, Releases: catalogueOf("1.0.0", "1.1.0", "1.2.0"), Canaries: Canaries{Selected: c.canaries}})
		if outcomeOf(choice) != c.want || (choice.Hold == "") != (choice.Note == "") {
			t.Errorf("%s: got %+v, want %q", reason, choice, c.want)
		}
	}
}

func TestRingsAreChainedAndCirclesFound(t *testing.T) {
	ring := func(name string) map[string]string { return map[string]string{"ring": name} }
	rings := Rings{Members: []Member{
		{Labels: ring("a")}, {ring("b"), ring("a")}, {ring("c"), ring("b")}, {ring("self"), ring("self")}, {ring("x"), ring("y")}, {ring("y"), ring("x")}, {ring("z"), ring("x")},
	}}
	for follows, want := range map[string]int{"a": 2, "b": 3, "c": 4, "nobody": 2, "self": 0, "x": 0, "y": 0, "z": 0} {
		if got := rings.Of(ring(follows)); got != want {
			t.Errorf("what follows %s is in ring %d, want %d", follows, got, want)
		}
	}
}
