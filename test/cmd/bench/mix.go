package main

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

// mixResults are about organizations with a real mix of kinds.
type mixResults struct {
	// small is at a tenth of the stacks. The baseline runs with no ceiling.
	small, full, withoutRoles, baseline pollCost
	sweep                               sweepCost
	// convergingMemory and pollingMemory are at --large objects.
	convergingMemory, pollingMemory mebibytes
}

// A pollCost describes a restart and the polls that follow it.
type pollCost struct {
	// These are for one poll of one object, after the first.
	calls, kubeWrites float64
	cpu               time.Duration
	// These count from the restart.
	refused, unsynced int
	peakMemory        mebibytes
}

func (o *organization) measureMix(ctx context.Context) (*mixResults, error) {
	var r mixResults
	s := o.settings
	listRoles := func(listed bool) {
		o.stop()
		o.cloud.Configure(func(options *cloudsim.Options) { options.Assumptions.AccountSearchLacksRole = !listed })
	}
	for _, step := range []func() (err error){
		func() (err error) { _, err = o.growTo(ctx, s.stacks/growthFactor); return },
		func() (err error) { r.small, err = o.measureProviderPolls(ctx, 1); return },
		func() (err error) { _, err = o.growTo(ctx, s.stacks); return },
		func() (err error) { r.full, err = o.measureProviderPolls(ctx, 3); return },
		func() (err error) {
			listRoles(false)
			defer listRoles(true)
			// An account is then read every second poll, so the number must be even.
			r.withoutRoles, err = o.measureProviderPolls(ctx, 2)
			return
		},
		func() (err error) { r.sweep, err = o.measureSweep(ctx); return },
		func() (err error) { r.baseline, err = o.measureBaselinePolls(ctx); return },
		func() (err error) { r.convergingMemory, err = o.growTo(ctx, s.large/local.ObjectsPerStack); return },
		func() error {
			polling, err := o.measureProviderPolls(ctx, 1)
			r.pollingMemory = polling.peakMemory
			return err
		},
	} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return &r, nil
}

// measureBaselinePolls counts until each object has had one more poll. The
// baseline needs more CPU than the machine has, and so falls behind its interval.
func (o *organization) measureBaselinePolls(ctx context.Context) (pollCost, error) {
	progress("Restarting the baseline on %d stacks", o.stacks)
	o.limit(0)
	if err := o.restart(ctx, o.settings.baseline(), defaultRate*o.settings.speedUp, o.settings.mixPoll()); err != nil {
		return pollCost{}, err
	}
	if err := o.awaitReconciles(ctx, o.objects()); err != nil {
		return pollCost{}, err
	}
	cost, err := o.measureWhile(ctx, func() error { return o.awaitReconciles(ctx, 2*o.objects()) })
	return pollCost{calls: cost.cloudReads, kubeWrites: cost.kubeWrites, cpu: cost.cpu, peakMemory: cost.peakMemory}, err
}

// measureProviderPolls counts whole poll intervals, from when every object has been
// read once. It divides by the polls that were done, so that falling behind cannot look cheap.
func (o *organization) measureProviderPolls(ctx context.Context, polls int) (pollCost, error) {
	progress("Restarting the provider on %d stacks, for %d polls", o.stacks, polls)
	ctx, stopWatching := context.WithCancel(ctx)
	defer stopWatching()
	countUnsynced, err := o.watchUnsynced(ctx)
	if err != nil {
		return pollCost{}, err
	}
	if err := o.restartPaced(ctx, o.settings.speedUp); err != nil {
		return pollCost{}, err
	}
	if err := o.awaitReconciles(ctx, o.objects()); err != nil {
		return pollCost{}, err
	}
	// The polls come in waves, and this moves the ends of the count into the gap between two.
	if err := sleep(ctx, o.settings.mixPoll()/10); err != nil {
		return pollCost{}, err
	}
	refused := o.refusals()
	cost, err := o.measurePolls(ctx, o.settings.mixPoll(), polls)
	if err == nil && cost.polls < 0.9*float64(o.objects()*polls) {
		err = errors.New("the polls fell behind: lower --speed-up")
	}
	unsynced, watchErr := countUnsynced()
	return pollCost{
		calls: cost.cloudReads, kubeWrites: cost.kubeWrites, cpu: cost.cpu, peakMemory: cost.peakMemory,
		refused: refused + o.refusals(), unsynced: unsynced,
	}, errors.Join(err, watchErr)
}

func (o *organization) refusals() (count int) {
	for _, request := range o.cloud.Requests() {
		if request.Status == http.StatusTooManyRequests {
			count++
		}
	}
	return count
}
