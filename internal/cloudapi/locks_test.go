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
		"HolderHangs": {
			reason: "A waiter gives up once the holder is taken to hang, and a later call does not wait at all.",
			args:   []caller{{holds: hangs}, {arrives: 1500 * ms}, {arrives: 5000 * ms}},
			want:   []outcome{{}, {At: maxLockWait, Busy: true}, {At: 5000 * ms, Busy: true}},
		},
		"HolderChanges": {
			reason: "The deadline of an earlier holder does not end the wait for a later one.",
			args:   []caller{{holds: 1500 * ms}, {arrives: 100 * ms, holds: 1000 * ms}, {arrives: 1000 * ms}},
			want:   []outcome{{}, {At: 1500 * ms}, {At: 2500 * ms}},
		},
		"LongQueue": {
			reason: "A call waits no longer than maxLockWait, even if no holder hangs.",
			args:   []caller{{holds: 1500 * ms}, {arrives: 100 * ms, holds: 1500 * ms}, {arrives: 200 * ms}},
			want:   []outcome{{}, {At: 1500 * ms}, {At: 200*ms + maxLockWait, Busy: true}},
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
						release, failure := locks.acquire(ctx, c.key)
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
