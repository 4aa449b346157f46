package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

const (
	maxCallsPerStack, maxGrowth = 4, 1.2
	// growthFactor is how many times smaller the organization is that growth is measured from.
	growthFactor = 10
	// callsOnlySpeedUp is a further factor for a small organization whose CPU is not measured.
	callsOnlySpeedUp = 4
)

// A pacedCost describes a restart under the ceiling, and the polls that follow it.
type pacedCost struct {
	pollCost
	// These count from the restart.
	refused, unsynced int
}

func (o *organization) mixPhase(ctx context.Context) ([]row, error) {
	var small, withoutRoles, full pacedCost
	var baseline pollCost
	s := o.settings
	for _, step := range []func() (err error){
		func() (err error) { return o.growTo(ctx, s.stacks/growthFactor, noPoll) },
		func() (err error) { small, err = o.measureProviderPolls(ctx, s.speedUp, 1); return },
		func() (err error) { withoutRoles, err = o.measureWithoutRoles(ctx); return },
		func() (err error) { return o.growTo(ctx, s.stacks, noPoll) },
		func() (err error) { full, err = o.measureProviderPolls(ctx, s.speedUp, 3); return },
		func() (err error) { baseline, err = o.measureBaselinePolls(ctx); return },
	} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	o.stop()
	perStack := func(c pollCost) float64 { return c.cloudReads * local.ObjectsPerStack }
	cpuGrowth, callGrowth := full.cpu.Seconds()/small.cpu.Seconds(), full.cloudReads/small.cloudReads
	return []row{
		{
			measure: "Calls per stack per poll", baseline: fmt.Sprintf("%.1f", perStack(baseline)), provider: fmt.Sprintf("%.2f", perStack(full.pollCost)),
			target: fmt.Sprint("at most ", maxCallsPerStack), met: perStack(full.pollCost) <= maxCallsPerStack,
		},
		{
			measure:  fmt.Sprintf("The same on %d stacks, if the accounts' list lacks the role", s.stacks/growthFactor),
			provider: fmt.Sprintf("%.2f", perStack(withoutRoles.pollCost)),
			target:   fmt.Sprint("at most ", maxCallsPerStack), met: perStack(withoutRoles.pollCost) <= maxCallsPerStack,
		},
		zeroRow("Calls refused with 429, through a restart and three polls", full.refused+withoutRoles.refused),
		zeroRow("Healthy objects that go unsynced meanwhile", full.unsynced+withoutRoles.unsynced),
		kubeWritesRow(baseline.kubeWrites, max(full.kubeWrites, withoutRoles.kubeWrites)),
		cpuRow(baseline, full.pollCost),
		{measure: "Peak resident memory", baseline: fmt.Sprintf("%.0f MiB", baseline.peakMemory), provider: fmt.Sprintf("%.0f MiB", full.peakMemory)},
		{
			measure:  fmt.Sprintf("Growth per object, from %d to %d stacks", s.stacks/growthFactor, s.stacks),
			provider: fmt.Sprintf("CPU %.2f times, calls %.2f times", cpuGrowth, callGrowth),
			target:   fmt.Sprintf("at most %v times", maxGrowth), met: max(cpuGrowth, callGrowth) <= maxGrowth,
		},
	}, nil
}

// measureWithoutRoles is meant for the small organization. That is the harder
// case, since the lists that all stacks share weigh more on each of them.
func (o *organization) measureWithoutRoles(ctx context.Context) (pacedCost, error) {
	o.configure(func(options *cloudsim.Options) { options.Assumptions.AccountSearchLacksRole = true })
	defer o.configure(func(options *cloudsim.Options) { options.Assumptions.AccountSearchLacksRole = false })
	// An account is then read every second poll, so the number must be even.
	return o.measureProviderPolls(ctx, o.settings.speedUp*callsOnlySpeedUp, 2)
}

// measureBaselinePolls counts until each object has had one more poll. The
// baseline needs more CPU than the machine has, and so falls behind its interval.
func (o *organization) measureBaselinePolls(ctx context.Context) (pollCost, error) {
	progress("Restarting the baseline on %d stacks", o.stacks)
	o.limit(0)
	if err := o.restart(ctx, baselineBuild, defaultRate*o.settings.speedUp, o.settings.mixPoll()); err != nil {
		return pollCost{}, err
	}
	if err := o.awaitReconciles(ctx, len(o.objects)); err != nil {
		return pollCost{}, err
	}
	return o.measureWhile(ctx, func() error { return o.awaitReconciles(ctx, 2*len(o.objects)) })
}

// measureProviderPolls counts whole poll intervals, from when every object has been read once.
func (o *organization) measureProviderPolls(ctx context.Context, speedUp, polls int) (pacedCost, error) {
	progress("Restarting the provider on %d stacks, for %d polls", o.stacks, polls)
	ctx, stopWatching := context.WithCancel(ctx)
	defer stopWatching()
	countUnsynced, err := o.watchUnsynced(ctx)
	if err != nil {
		return pacedCost{}, err
	}
	poll := defaultPoll / time.Duration(speedUp)
	if err := o.restartPaced(ctx, speedUp, poll); err != nil {
		return pacedCost{}, err
	}
	if err := o.awaitReconciles(ctx, len(o.objects)); err != nil {
		return pacedCost{}, err
	}
	// The polls come in waves, and this moves the ends of the count into the gap between two.
	if err := sleep(ctx, poll/10); err != nil {
		return pacedCost{}, err
	}
	refused := o.refusals()
	cost, err := o.measurePolls(ctx, poll, polls)
	if err == nil && cost.polls < 0.9*float64(len(o.objects)*polls) {
		err = errors.New("the polls fell behind: lower --speed-up")
	}
	unsynced, watchErr := countUnsynced()
	return pacedCost{pollCost: cost, refused: refused + o.refusals(), unsynced: unsynced}, errors.Join(err, watchErr)
}
