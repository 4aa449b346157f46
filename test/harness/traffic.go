package harness

import (
	"regexp"
	"slices"
	"strings"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

// Lines describes each request.
func Lines(requests []cloudsim.Request) []string {
	out := make([]string, len(requests))
	for i, r := range requests {
		out[i] = r.String()
	}
	return out
}

// Count returns how many logged requests match a "METHOD path" pattern.
func (w *World) Count(pattern string) int {
	matcher, n := regexp.MustCompile(pattern), 0
	for _, r := range w.Cloud.Requests() {
		if matcher.MatchString(r.Method + " " + r.Path) {
			n++
		}
	}
	return n
}

// ExpectWrites expects a write for each such pattern, in order, and no other. It then empties the log.
func (w *World) ExpectWrites(patterns ...string) {
	w.T.Helper()
	writes := w.Cloud.Writes()
	matches := func(r cloudsim.Request, pattern string) bool {
		return regexp.MustCompile(pattern).MatchString(r.Method + " " + r.Path)
	}
	if !slices.EqualFunc(writes, patterns, matches) {
		w.T.Fatalf("want %d writes %q, got:\n%s", len(patterns), patterns, strings.Join(Lines(writes), "\n"))
	}
	w.Cloud.ResetLog()
}

// ExpectWriteCount is ExpectWrites for writes of any kind.
func (w *World) ExpectWriteCount(want int) {
	w.T.Helper()
	w.ExpectWrites(slices.Repeat([]string{".*"}, want)...)
}
