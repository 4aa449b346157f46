package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
)

const (
	backlogRate = 10
	// timedEdits is odd, so that they have a median.
	timedEdits = 15
)

func (f *fleet) backlogPhase(ctx context.Context) ([]row, error) {
	waits, err := compare(ctx, providerBuild, baselineBuild, f.measureBacklog)
	if err != nil {
		return nil, err
	}
	edit := ratioRow(fmt.Sprintf("Wait of an edit behind %d polls, with no ceiling", f.size), waits.provider, waits.baseline, "the baseline's", maxDelay)
	edit.baseline = fmt.Sprintf("%.2f s", waits.baseline.Seconds())
	return []row{edit}, nil
}

// measureBacklog returns the median time that an edit takes to be Synced, just after a restart.
func (f *fleet) measureBacklog(ctx context.Context, b build) (time.Duration, error) {
	progress("Restarting the %s on %d installations, at %d reconciles a second", b.name, f.size, backlogRate)
	if err := f.restart(ctx, b, backlogRate, noPoll); err != nil {
		return 0, err
	}
	// Each object has then been read or put in line, and the limiter's burst is spent.
	// The baseline's line shows as reconciles that its limiter has deferred.
	isInLine := func(c counters) bool {
		return c.visits+c.waiting >= float64(f.size) && c.visits >= min(backlogRate*burstSeconds, float64(f.size))
	}
	if err := f.awaitCounters(ctx, isInLine); err != nil {
		return 0, err
	}
	// The two builds set different values, so that each edit is one.
	policy := map[bool]string{true: "Patch", false: "Minor"}[b.name == providerBuild.name]
	var waits []time.Duration
	for i := range timedEdits {
		// The last by name are at the back of the queue.
		wait, err := f.timeEdit(ctx, floatingInstallation(f.size-1-i), fmt.Sprintf(`{"spec": {"forProvider": {"upgradePolicy": %q}}}`, policy))
		if err := errors.Join(err, sleep(ctx, 2*time.Second/backlogRate)); err != nil {
			return 0, err
		}
		waits = append(waits, wait)
	}
	if left, err := f.counters(ctx); err != nil || b.name == providerBuild.name && left.waiting == 0 {
		return 0, cmp.Or(err, errors.New("the polls ran out before the edits did: raise --plugins"))
	}
	return median(waits), nil
}

func median(waits []time.Duration) time.Duration {
	return slices.Sorted(slices.Values(waits))[len(waits)/2]
}

func (f *fleet) timeEdit(ctx context.Context, o *unstructured.Unstructured, patch string) (time.Duration, error) {
	revision, err := f.revision(ctx, installationKind)
	if err != nil {
		return 0, err
	}
	start := time.Now()
	if err := f.cluster.Patch(ctx, o, patch); err != nil {
		return 0, err
	}
	err = f.awaitAll(ctx, installationKind, revision, []string{o.GetName()}, func(seen *unstructured.Unstructured) error {
		if synced := local.ConditionOf(seen, "Synced"); synced.Status != "True" || synced.ObservedGeneration < o.GetGeneration() {
			return errors.New("not Synced since the edit")
		}
		return nil
	})
	return time.Since(start), err
}
