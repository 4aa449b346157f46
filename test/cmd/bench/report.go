package main

import (
	"cmp"
	"fmt"
	"runtime"
	"strings"
	"sync/atomic"
	"time"
)

// maxDelay is how many times longer anything may wait under load.
const maxDelay = 1.5

// A row is one measure, judged against its target. The baseline and the target can be empty.
type row struct {
	measure, baseline, provider, target string
	met                                 bool
}

func zeroRow(measure string, count int) row {
	return row{measure: measure, provider: fmt.Sprint(count), target: "0", met: count == 0}
}

func ratioRow(measure string, got, reference time.Duration, referenceName string, atMost float64) row {
	return row{
		measure: measure, provider: ratio(got, reference),
		target: fmt.Sprintf("at most %v times %s", atMost, referenceName), met: got.Seconds() <= atMost*reference.Seconds(),
	}
}

func ratio(got, reference time.Duration) string {
	return fmt.Sprintf("%.2f s (%.2f times %.2f s)", got.Seconds(), got.Seconds()/reference.Seconds(), reference.Seconds())
}

func millis(d time.Duration) string { return fmt.Sprintf("%.2f ms", d.Seconds()*1000) }

// A report prints Markdown, to be pasted into the documentation. It is safe for concurrent use.
type report struct{ missed, failed atomic.Bool }

func (*report) heading(s settings) {
	fmt.Printf("%s, %d cores, shared with etcd, kube-apiserver and the simulator. %s of latency.\n", cpuModel(), runtime.NumCPU(), latency)
	fmt.Printf("Parameters: `--stacks=%d --speed-up=%d --plugins=%d --large=%d`.\n", s.stacks, s.speedUp, s.plugins, s.large)
}

func (r *report) table(phase string, took time.Duration, rows []row) {
	if len(rows) == 0 {
		return
	}
	var out strings.Builder
	fmt.Fprintf(&out, "\n## %s (%s)\n\n| Measure | Baseline | Provider | Target | Result |\n|---|---|---|---|---|\n", phase, took.Round(time.Second))
	for _, row := range rows {
		result := "met"
		switch {
		case row.target == "":
			result = ""
		case !row.met:
			result = "**missed**"
			r.missed.Store(true)
		}
		fmt.Fprintf(&out, "| %s | %s | %s | %s | %s |\n", row.measure, cmp.Or(row.baseline, "not measured"), row.provider, row.target, result)
	}
	fmt.Print(out.String())
}

// fail does nothing with a nil error.
func (r *report) fail(what string, err error) {
	if err != nil {
		progress("Cannot measure %s: %v", what, err)
		r.failed.Store(true)
	}
}
