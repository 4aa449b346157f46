package main

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

const (
	// listsPerStack are those of its plugins, its accounts and one account's tokens.
	listsPerStack = 3
	// One more token falls due every 15 seconds.
	quickLifetime, quickWindow = 75 * time.Second, 60 * time.Second
	quickPrefix                = "quick"
	idleRotations              = 3

	maxSweep = 1.25
)

// sweepPhase times the first read of every object after a restart, at the real pace.
func (o *organization) sweepPhase(ctx context.Context) ([]row, error) {
	if err := o.growTo(ctx, o.settings.stacks, noPoll); err != nil {
		return nil, err
	}
	progress("Restarting the provider on %d stacks, at the real pace", o.stacks)
	account := o.cloud.AddAccount(cloudsim.Account{Stack: "stack0000", Name: quickPrefix})
	token := local.RotatingAccountToken(namespace, quickPrefix, account, quickLifetime, quickWindow)
	// With no poll, this takes all the others through one read too. That is not awaited.
	if err := o.converge(ctx, []*unstructured.Unstructured{token}, noPoll); err != nil {
		return nil, err
	}
	ctx, stopWatching := context.WithCancel(ctx)
	defer stopWatching()
	countUnsynced, err := o.watchUnsynced(ctx)
	if err != nil {
		return nil, err
	}
	if err := o.restartPaced(ctx, 1, defaultPoll); err != nil {
		return nil, err
	}
	start := time.Now()
	if err := o.awaitReconciles(ctx, len(o.objects)); err != nil {
		return nil, err
	}
	end := time.Now()
	if err := sleep(ctx, idleRotations*(quickLifetime-quickWindow)+time.Second); err != nil {
		return nil, err
	}
	unsynced, watchErr := countUnsynced()
	lateInSweep, sweepErr := o.meanLateness(start, end)
	lateWhenIdle, idleErr := o.meanLateness(end, time.Now())
	if err := errors.Join(watchErr, sweepErr, idleErr); err != nil {
		return nil, err
	}
	least := time.Duration(listsPerStack*o.stacks) * time.Second / defaultPace
	rows := []row{
		ratioRow("Time to read every object after a restart", end.Sub(start), least, "the least that the pace allows", maxSweep),
		ratioRow("Lateness of a rotation during that sweep", lateInSweep, lateWhenIdle, "that on an idle provider", maxDelay),
		zeroRow("Calls refused with 429", o.refusals()),
		zeroRow("Healthy objects that go unsynced", unsynced),
	}
	if err := o.delete(ctx, []*unstructured.Unstructured{token}); err != nil {
		return rows, err
	}
	return rows, o.cluster.AwaitGone(ctx, token)
}

// meanLateness is the mean time from when a token is due until its successor is minted,
// for the rotations that fell due between the two times.
func (o *organization) meanLateness(from, to time.Time) (time.Duration, error) {
	mints := slices.DeleteFunc(o.cloud.Writes(), func(r cloudsim.Request) bool { return r.Status != http.StatusOK })
	var total, count time.Duration
	for _, token := range o.cloud.Tokens() {
		due := token.ExpiresAt.Add(-quickWindow)
		next := slices.IndexFunc(mints, func(r cloudsim.Request) bool { return r.Time.After(due) })
		if due.After(from) && due.Before(to) && next >= 0 {
			total, count = total+mints[next].Time.Sub(due), count+1
		}
	}
	if count == 0 {
		return 0, errors.New("no rotation fell due: raise --stacks")
	}
	return total / count, nil
}
