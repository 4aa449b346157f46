package main

import (
	"fmt"
	"runtime"
	"strings"
	"time"
)

// report is Markdown, to be pasted into the documentation.
func report(s settings, rows []row) string {
	var out strings.Builder
	out.WriteString("| Measure | Baseline | Provider | Target | Result |\n|---|---|---|---|---|\n")
	for _, r := range rows {
		result := "**missed**"
		if r.met {
			result = "met"
		}
		fmt.Fprintf(&out, "| %s | %s | %s | %s | %s |\n", r.measure, r.baseline, r.provider, r.target, result)
	}
	fmt.Fprintf(&out, "\n%s, %d cores, shared with etcd, kube-apiserver and the simulator. %s of latency.\n",
		cpuModel(), runtime.NumCPU(), latency)
	fmt.Fprintf(&out, "Parameters: `--stacks=%d --speed-up=%d --small=%d --medium=%d --large=%d --rate=%d --poll=%s --polls=%d --rounds=%d`.\n",
		s.stacks, s.speedUp, s.small, s.medium, s.large, s.rate, s.poll, s.polls, s.rounds)
	return out.String()
}

func millis(d time.Duration) string { return fmt.Sprintf("%.2f ms", d.Seconds()*1000) }
