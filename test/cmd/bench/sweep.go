package main

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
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
)

// A sweepCost describes the first read of every object after a restart, at the real pace.
type sweepCost struct {
	took, least       time.Duration
	refused, unsynced int
	// These are the mean time from when a token is due until its successor is minted.
	lateInSweep, lateWhenIdle time.Duration
}

func (o *organization) measureSweep(ctx context.Context) (sweepCost, error) {
	progress("Restarting the provider on %d stacks, at the real pace", o.stacks)
	account := o.cloud.AddAccount(cloudsim.Account{Stack: "stack0000", Name: quickPrefix})
	token := local.RotatingAccountToken(namespace, quickPrefix, account, quickLifetime, quickWindow)
	// With no poll, this takes all the others through one read too. That is not awaited.
	if _, err := o.converge(ctx, []*unstructured.Unstructured{token}); err != nil {
		return sweepCost{}, err
	}
	ctx, stopWatching := context.WithCancel(ctx)
	defer stopWatching()
	countUnsynced, err := o.watchUnsynced(ctx)
	if err != nil {
		return sweepCost{}, err
	}
	if err := o.restartPaced(ctx, 1); err != nil {
		return sweepCost{}, err
	}
	start := time.Now()
	if err := o.awaitReconciles(ctx, o.objects()); err != nil {
		return sweepCost{}, err
	}
	end := time.Now()
	if err := sleep(ctx, idleRotations*(quickLifetime-quickWindow)+time.Second); err != nil {
		return sweepCost{}, err
	}
	cost := sweepCost{took: end.Sub(start), least: time.Duration(listsPerStack*o.stacks) * time.Second / defaultPace, refused: o.refusals()}
	var watchErr, sweepErr, idleErr error
	cost.unsynced, watchErr = countUnsynced()
	cost.lateInSweep, sweepErr = o.meanLateness(start, end)
	cost.lateWhenIdle, idleErr = o.meanLateness(end, time.Now())

	if err := errors.Join(watchErr, sweepErr, idleErr, o.resource(token.GetKind()).Delete(ctx, token.GetName(), metav1.DeleteOptions{})); err != nil {
		return sweepCost{}, err
	}
	return cost, o.cluster.AwaitGone(ctx, token)
}

// meanLateness is of the rotations that fell due between the two times.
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
