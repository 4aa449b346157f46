package main

import (
	"fmt"
	"time"
)

const (
	maxCloudReads           = 0.1
	maxDriftPolls           = 2.0
	cpuDivisor              = 2
	maxMemory     mebibytes = 400
	maxGrowth               = 1.3

	maxExtraMemory mebibytes = 80
	maxSlowdown    float64   = 1.1

	notMeasured = "not measured"
)

// A row is one measure, judged against its target.
type row struct {
	measure, baseline, provider, target string
	met                                 bool
}

func (r *results) rows(s settings) []row {
	var rows []row
	if r.mix != nil {
		rows = r.mix.rows(s)
	}
	if r.secrets != nil {
		rows = append(rows, r.secrets.row())
	}
	if r.steady != nil {
		rows = append(rows, steadyRows(r.steady.baseline, r.steady.provider)...)
	}
	if r.backlog != nil {
		rows = append(rows, backlogRow(s, r.backlog.baseline, r.backlog.provider))
	}
	if r.small != nil && r.large != nil {
		rows = append(rows,
			r.memoryRow(s),
			growthRow(s, "Time to converge per object", r.small.converge.timePerObject, r.large.converge.timePerObject),
			growthRow(s, "CPU to converge per object", r.small.converge.cpuPerObject, r.large.converge.cpuPerObject),
			growthRow(s, "CPU per object per poll", r.small.polling.cpu, r.large.polling.cpu),
		)
	}
	if r.idleMemory != nil {
		rows = append(rows, idleMemoryRow(r.idleMemory.baseline, r.idleMemory.provider))
	}
	if r.reconcileTime != nil {
		rows = append(rows, reconcileTimeRow(r.reconcileTime.baseline.mean(), r.reconcileTime.provider.mean()))
	}
	return rows
}

func steadyRows(baseline, provider steadyCost) []row {
	return []row{{
		measure:  "Grafana Cloud reads per installation per poll",
		baseline: fmt.Sprintf("%.3g", baseline.cloudReads),
		provider: fmt.Sprintf("%.3g", provider.cloudReads),
		target:   fmt.Sprint("at most ", maxCloudReads),
		met:      provider.cloudReads <= maxCloudReads,
	}, {
		measure:  "Polls until drift shows in the status, on the slowest stack",
		baseline: fmt.Sprintf("%.2f", baseline.driftPolls),
		provider: fmt.Sprintf("%.2f", provider.driftPolls),
		target:   fmt.Sprint("at most ", maxDriftPolls),
		met:      provider.driftPolls <= maxDriftPolls,
	}, {
		measure:  "Kubernetes writes per installation per poll",
		baseline: fmt.Sprintf("%.3g", baseline.kubeWrites),
		provider: fmt.Sprintf("%.3g", provider.kubeWrites),
		target:   "0",
		met:      provider.kubeWrites == 0,
	}, {
		measure:  "CPU per installation per poll",
		baseline: millis(baseline.cpu),
		provider: millis(provider.cpu),
		target:   fmt.Sprintf("at most 1/%d of the baseline's", cpuDivisor),
		met:      provider.cpu <= baseline.cpu/cpuDivisor,
	}}
}

func backlogRow(s settings, baseline, provider time.Duration) row {
	edit := ratioRow(fmt.Sprintf("Wait of an edit behind %d polls, with no ceiling", s.medium), provider, baseline, "the baseline's", maxDelay)
	edit.baseline = fmt.Sprintf("%.2f s", baseline.Seconds())
	return edit
}

func (r *results) memoryRow(s settings) row {
	converging, polling := r.large.converge.peakMemory, r.large.polling.peakMemory
	memory := row{
		measure:  "Peak resident memory",
		baseline: notMeasured,
		provider: fmt.Sprintf("%.0f MiB converging %d, %.0f MiB polling them", converging, s.large, polling),
		target:   fmt.Sprintf("at most %.0f MiB at %d", maxMemory, s.large),
		met:      max(converging, polling) <= maxMemory,
	}
	if r.steady != nil {
		memory.baseline = fmt.Sprintf("%.0f MiB polling %d", r.steady.baseline.peakMemory, s.medium)
		memory.provider = fmt.Sprintf("%.0f MiB polling %d; %s", r.steady.provider.peakMemory, s.medium, memory.provider)
	}
	return memory
}

func growthRow(s settings, measure string, small, large time.Duration) row {
	growth := large.Seconds() / small.Seconds()
	return row{
		measure:  fmt.Sprintf("%s, from %d to %d objects", measure, s.small, s.large),
		baseline: notMeasured,
		provider: fmt.Sprintf("%.2f times (%s to %s)", growth, millis(small), millis(large)),
		target:   fmt.Sprintf("at most %v times", maxGrowth),
		met:      growth <= maxGrowth,
	}
}

func idleMemoryRow(alone, pod mebibytes) row {
	extra := pod - alone
	return row{
		measure:  "Resident memory of an idle rebuilt pod",
		baseline: fmt.Sprintf("%.0f MiB", alone),
		provider: fmt.Sprintf("%.0f MiB (%.0f MiB more)", pod, extra),
		target:   fmt.Sprintf("at most %.0f MiB more", maxExtraMemory),
		met:      extra <= maxExtraMemory,
	}
}

func reconcileTimeRow(alone, proxied time.Duration) row {
	slowdown := proxied.Seconds() / alone.Seconds()
	return row{
		measure:  "Mean time of the base's reconciles in a rebuilt pod",
		baseline: millis(alone),
		provider: fmt.Sprintf("%s (%.2f times)", millis(proxied), slowdown),
		target:   fmt.Sprintf("at most %v times", maxSlowdown),
		met:      slowdown <= maxSlowdown,
	}
}
