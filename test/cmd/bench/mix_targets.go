package main

import (
	"fmt"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
)

const (
	maxCallsPerStack           = 4
	maxSweep                   = 1.25
	maxDelay                   = 1.5
	mixCPUDivisor              = 4
	maxMixMemory     mebibytes = 300
	maxMixGrowth               = 1.2
	// growthFactor is how many times smaller the organization is that growth is measured from.
	growthFactor = 10
)

func (r *mixResults) rows(s settings) []row {
	perStack := func(c pollCost) float64 { return c.calls * local.ObjectsPerStack }
	refused, unsynced := r.full.refused+r.withoutRoles.refused+r.sweep.refused, r.full.unsynced+r.withoutRoles.unsynced+r.sweep.unsynced
	kubeWrites := max(r.full.kubeWrites, r.withoutRoles.kubeWrites)
	cpuGrowth, callGrowth := r.full.cpu.Seconds()/r.small.cpu.Seconds(), r.full.calls/r.small.calls
	return []row{{
		measure:  "Calls per stack per poll",
		baseline: fmt.Sprintf("%.1f", perStack(r.baseline)),
		provider: fmt.Sprintf("%.2f, or %.2f if the accounts' list lacks the role", perStack(r.full), perStack(r.withoutRoles)),
		target:   fmt.Sprint("at most ", maxCallsPerStack),
		met:      max(perStack(r.full), perStack(r.withoutRoles)) <= maxCallsPerStack,
	}, {
		measure: "Calls refused with 429, through a restart and three polls", baseline: notMeasured, provider: fmt.Sprint(refused), target: "0", met: refused == 0,
	}, {
		measure: "Healthy objects that go unsynced meanwhile", baseline: notMeasured, provider: fmt.Sprint(unsynced), target: "0", met: unsynced == 0,
	},
		ratioRow("Time until every object has been read after a restart", r.sweep.took, r.sweep.least, "the least that the pace allows", maxSweep),
		ratioRow("Lateness of a rotation during that sweep", r.sweep.lateInSweep, r.sweep.lateWhenIdle, "that on an idle provider", maxDelay),
		{
			measure:  "Kubernetes writes per idle poll, for the kinds of the mix",
			baseline: fmt.Sprintf("%.3g", r.baseline.kubeWrites), provider: fmt.Sprintf("%.3g", kubeWrites), target: "0", met: kubeWrites == 0,
		}, {
			measure:  "CPU per object per poll",
			baseline: millis(r.baseline.cpu), provider: millis(r.full.cpu),
			target: fmt.Sprintf("at most 1/%d of the baseline's", mixCPUDivisor), met: r.full.cpu <= r.baseline.cpu/mixCPUDivisor,
		}, {
			measure:  fmt.Sprintf("Peak resident memory with %d objects", s.large),
			baseline: fmt.Sprintf("%.0f MiB with %d", r.baseline.peakMemory, s.stacks*local.ObjectsPerStack),
			provider: fmt.Sprintf("%.0f MiB converging the last %d, %.0f MiB polling", r.convergingMemory, s.large-s.stacks*local.ObjectsPerStack, r.pollingMemory),
			target:   fmt.Sprintf("at most %.0f MiB", maxMixMemory), met: max(r.convergingMemory, r.pollingMemory) <= maxMixMemory,
		}, {
			measure:  fmt.Sprintf("Growth per object, from %d to %d stacks", s.stacks/growthFactor, s.stacks),
			baseline: notMeasured, provider: fmt.Sprintf("CPU %.2f times, calls %.2f times", cpuGrowth, callGrowth),
			target: fmt.Sprintf("at most %v times", maxMixGrowth), met: max(cpuGrowth, callGrowth) <= maxMixGrowth,
		},
	}
}

func ratioRow(measure string, got, reference time.Duration, referenceName string, atMost float64) row {
	return row{
		measure: measure, baseline: notMeasured,
		provider: fmt.Sprintf("%.2f s (%.2f times %.2f s)", got.Seconds(), got.Seconds()/reference.Seconds(), reference.Seconds()),
		target:   fmt.Sprintf("at most %v times %s", atMost, referenceName), met: got.Seconds() <= atMost*reference.Seconds(),
	}
}

func (c *secretsCost) row() row {
	return row{
		measure:  fmt.Sprintf("Peak resident memory with %d unrelated Secrets of %d KiB", unrelatedSecrets, secretBytes>>10),
		baseline: notMeasured, provider: fmt.Sprintf("%.0f MiB, against %.0f MiB", c.with, c.without),
		target: fmt.Sprintf("at most %v times that without them", maxMixGrowth), met: c.with <= maxMixGrowth*c.without,
	}
}
