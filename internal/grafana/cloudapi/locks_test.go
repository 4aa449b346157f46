package cloudapi

import (
	"context"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
)

func TestKeyedLocks(t *testing.T) {
	const (
		ms    = time.Millisecond
		hangs = time.Minute
	)
	// The times of a caller and of an outcome count from the start of the case.
	type caller struct {
		key            string
		arrives, holds time.Duration
		// cancelled is when the caller's context ends. Zero means never.
		cancelled time.Duration
	}
	type outcome struct {
		At   time.Duration
		Busy bool
	}
	cases := map[string]struct {
		reason string
		args   []caller
		want   []outcome
	}{
		"SameKey": {
			reason: "A call waits until the holder has released the lock.",
			args:   []caller{{holds: 500 * ms}, {arrives: 100 * ms}},
			want:   []outcome{{}, {At: 500 * ms}},
		},
		"OtherKey": {
			reason: "A call does not wait for the holder of another key.",
			args:   []caller{{holds: hangs}, {key: "other", arrives: 100 * ms}},
			want:   []outcome{{}, {At: 100 * ms}},
		},
		"SlowHolders": {
			reason: "A stack that is merely slow serves its calls in order.",
			args:   []caller{{holds: 4000 * ms}, {arrives: 100 * ms, holds: 4000 * ms}, {arrives: 200 * ms}},
			want:   []outcome{{}, {At: 4000 * ms}, {At: 8000 * ms}},
		},
		"HolderHangs": {
			reason: "A waiter gives up when its patience ends.",
			args:   []caller{{holds: hangs}, {arrives: 1500 * ms}},
			want:   []outcome{{}, {At: 1500*ms + DefaultTimeout, Busy: true}},
		},
		"Cancelled": {
			reason: "A call stops waiting when its context ends.",
			args:   []caller{{holds: hangs}, {arrives: 100 * ms, cancelled: 300 * ms}},
			want:   []outcome{{}, {At: 300 * ms, Busy: true}},
		},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				locks, start, got := newKeyedLocks(), time.Now(), make([]outcome, len(tc.args))
				var callers sync.WaitGroup
				for i, c := range tc.args {
					callers.Go(func() {
						ctx, cancel := context.WithCancel(t.Context())
						defer cancel()
						if c.cancelled != 0 {
							time.AfterFunc(c.cancelled, cancel)
						}
						time.Sleep(c.arrives)
						release, failure := locks.acquire(ctx, c.key, DefaultTimeout)
						got[i] = outcome{At: time.Since(start), Busy: failure != nil && failure.Cause == Busy}
						if failure == nil {
							time.Sleep(c.holds)
							release()
						}
					})
				}
				callers.Wait()
				if diff := cmp.Diff(tc.want, got); diff != "" {
					t.Errorf("%s\n-want, +got:\n%s", tc.reason, diff)
				}
				if len(locks.byKey) != 0 {
					t.Errorf("%d idle keys are still stored", len(locks.byKey))
				}
			})
		})
	}
}
