package main

import (
	"context"
	"errors"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
)

const backlogRate = 10

// A backlogWait is how long changes took to be Synced just after a restart.
type backlogWait struct{ created, edited time.Duration }

func (w backlogWait) longer() time.Duration { return max(w.created, w.edited) }

func (f *fleet) measureBacklog(ctx context.Context, b build) (backlogWait, error) {
	progress("Restarting the %s on %d installations, at %d reconciles a second", b.name, f.size, backlogRate)
	if err := f.restart(ctx, b, backlogRate, noPoll); err != nil {
		return backlogWait{}, err
	}
	// Until the limiter's burst is spent, nothing has to wait.
	if err := f.awaitReconciles(ctx, min(f.size, backlogRate*burstSeconds)); err != nil {
		return backlogWait{}, err
	}
	// The last by name is at the back of the queue. Each build adds one, so none is edited twice.
	edited, created := floatingInstallation(f.size-1), floatingInstallation(f.size)
	var wait backlogWait
	var createErr, editErr error
	var group sync.WaitGroup
	group.Go(func() {
		wait.created, createErr = f.timeUntilSynced(ctx, created, func() error {
			_, err := f.add(ctx, 1)
			return err
		})
	})
	group.Go(func() {
		wait.edited, editErr = f.timeUntilSynced(ctx, edited, func() error {
			return f.cluster.Patch(ctx, edited, `{"spec": {"forProvider": {"upgradePolicy": "Patch"}}}`)
		})
	})
	group.Wait()
	return wait, errors.Join(createErr, editErr)
}

func (f *fleet) timeUntilSynced(ctx context.Context, o *unstructured.Unstructured, change func() error) (time.Duration, error) {
	revision, err := f.revision(ctx)
	if err != nil {
		return 0, err
	}
	start := time.Now()
	if err := change(); err != nil {
		return 0, err
	}
	err = f.awaitAll(ctx, revision, []string{o.GetName()}, syncedSince(o.GetGeneration()))
	return time.Since(start), err
}

// syncedSince does not ask for Ready, which would take the baseline a second turn in the queue.
func syncedSince(generation int64) local.Check {
	return func(o *unstructured.Unstructured) error {
		if synced := local.ConditionOf(o, "Synced"); synced.Status != "True" || synced.ObservedGeneration < generation {
			return errors.New("not Synced since the change")
		}
		return nil
	}
}
