package livecheck

import (
	"fmt"
	"strings"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/version"
)

type result struct {
	assumption
	finding
}

func (r result) String() string {
	return fmt.Sprintf("%-12s  %s: %s\n%14s%s\n", r.verdict, r.name, r.belief, "", r.evidence)
}

// A report is built from fixed words, counts and status codes. It has no access
// to the settings or to any reply, so there is nothing to scrub.
type report struct {
	results     []result
	interrupted bool
	leftovers   []leftover
}

func (r report) count(v verdict) (n int) {
	for _, result := range r.results {
		if result.verdict == v {
			n++
		}
	}
	return n
}

func (r report) summary() string {
	text := fmt.Sprintf("%d confirmed, %d contradicted, %d not tried.\n", r.count(confirmed), r.count(contradicted), r.count(notTried))
	if r.interrupted {
		text += "The run was interrupted.\n"
	}
	return text
}

func (r report) String() string {
	var text strings.Builder
	text.WriteString("Live check of provider-grafana-cloud " + version.Version + "\n\nEach entry names a switch of the simulator, and what it assumes while the switch is off.\n\n")
	for _, result := range r.results {
		text.WriteString(result.String())
	}
	text.WriteString("\n" + r.summary())
	for _, left := range r.leftovers {
		fmt.Fprintf(&text, "Not removed: one %s, because %s.\n", left.kind, left.reason)
	}
	return text.String()
}
