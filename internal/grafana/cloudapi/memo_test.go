package cloudapi

import (
	"context"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	gocmp "github.com/google/go-cmp/cmp"
)

func TestMemo(t *testing.T) {
	type args struct {
		// The first read gives 1, and takes a second. Any later one gives 2.
		firstErr, laterErr error
		// between runs after the first read, or during it.
		between func(*memo[int])
		during  bool
	}
	type want struct {
		Value, Reads int
		Failed       bool
	}
	nothing, age := func(*memo[int]) {}, func(*memo[int]) { time.Sleep(time.Minute - time.Second) }
	forget := func(m *memo[int]) { m.forget("key") }
	amend := func(m *memo[int]) { m.amend("key", func(v int) int { return v + 10 }) }
	throttled, down := &Error{Cause: Throttled}, &Error{Cause: Unavailable}
	for name, c := range map[string]struct {
		reason string
		args   args
		want   want
	}{
		"Fresh":         {"One read answers many.", args{between: nothing}, want{1, 1, false}},
		"InFlight":      {"A read in flight is waited for.", args{between: nothing, during: true}, want{1, 1, false}},
		"Old":           {"Age counts from the start of a read.", args{between: age}, want{2, 2, false}},
		"Failed":        {"A failure is shared too.", args{firstErr: down, between: nothing}, want{1, 1, true}},
		"Throttled":     {"One that is soon over is not.", args{firstErr: throttled, between: nothing}, want{2, 2, false}},
		"FailedRefresh": {"An old value does not hide an outage.", args{laterErr: down, between: age}, want{2, 2, true}},
		"Forgotten":     {"A write drops the value.", args{between: forget}, want{2, 2, false}},
		"Disowned":      {"It disowns a read in flight.", args{between: forget, during: true}, want{2, 2, false}},
		"Amended":       {"An amendment costs no read.", args{between: amend}, want{11, 1, false}},
		"AmendedOld":    {"It makes the value no younger.", args{between: func(m *memo[int]) { age(m); amend(m) }}, want{2, 2, false}},
		"AmendedFailed": {"It ends a failure.", args{firstErr: down, between: amend}, want{2, 2, false}},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				m, reads := newMemo[int](time.Now), make(chan struct{}, 2)
				var first sync.WaitGroup
				defer first.Wait()
				first.Go(func() {
					_, _ = m.get(t.Context(), "key", time.Minute, func(context.Context) (int, error) {
						reads <- struct{}{}
						time.Sleep(time.Second)
						return 1, c.args.firstErr
					})
				})
				if synctest.Wait(); !c.args.during {
					first.Wait()
				}
				c.args.between(m)
				value, err := m.get(t.Context(), "key", time.Minute, func(context.Context) (int, error) {
					reads <- struct{}{}
					return 2, c.args.laterErr
				})
				if diff := gocmp.Diff(c.want, want{value, len(reads), err != nil}); diff != "" {
					t.Errorf("%s\n-want, +got:\n%s", c.reason, diff)
				}
			})
		})
	}
}

func TestKeyedLocks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var locks keyedLocks
		var holders sync.WaitGroup
		start := time.Now()
		for _, key := range []string{"a", "a", "a", "b", "b"} {
			holders.Go(func() {
				defer locks.acquire(key)()
				time.Sleep(time.Second)
			})
		}
		if holders.Wait(); time.Since(start) != 3*time.Second {
			t.Errorf("three calls of a second under one key, and two under another, took %s", time.Since(start))
		}
		for key := range locks.held.Range {
			t.Errorf("the key %v has stayed", key)
		}
	})
}
