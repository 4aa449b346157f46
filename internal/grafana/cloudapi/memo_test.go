package cloudapi

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/schedule"
)

func TestFollowerOfASharedRead(t *testing.T) {
	type outcome struct {
		// Slept is the time spent inside the memo, and Served is when the value came.
		Slept, Served time.Duration
		Value         string
	}
	cases := map[string]struct {
		reason    string
		readTakes time.Duration
		hasCalled bool
		want      outcome
	}{
		"NoCallYet": {
			reason:    "The reconcile ends at once, and is woken when the reply is in.",
			readTakes: time.Second,
			want:      outcome{Served: time.Second, Value: "new"},
		},
		"SlowRead": {
			reason:    "It is woken at the read's deadline, and makes do with the value before.",
			readTakes: time.Minute,
			want:      outcome{Served: readDeadline, Value: "old"},
		},
		"AfterACall": {
			reason:    "It waits where it is, since it would have to repeat its call.",
			readTakes: time.Second, hasCalled: true,
			want: outcome{Slept: time.Second, Served: time.Second, Value: "new"},
		},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				shared := newMemo[string](time.Now, nil)
				get := func(ctx context.Context, value string, takes time.Duration) string {
					// A failure shows as an empty value.
					got, _ := shared.get(ctx, "list", time.Hour, func(context.Context) (string, error) {
						time.Sleep(takes)
						return value, nil
					})
					return got
				}
				get(t.Context(), "old", 0)
				time.Sleep(time.Hour)
				go get(t.Context(), "new", tc.readTakes)
				synctest.Wait()

				var got outcome
				start, woken := time.Now(), make(chan schedule.Cause)
				for {
					turn := &schedule.Turn{Wake: func(as schedule.Cause) { woken <- as }, FreeWorker: func() {}}
					ctx, entered := schedule.WithTurn(t.Context(), turn), time.Now()
					if tc.hasCalled {
						schedule.NewBudget(0).Admit(ctx, "")
					}
					got.Value = get(ctx, "the follower's own", 0)
					if got.Slept += time.Since(entered); !turn.Deferred {
						break
					}
					if as := <-woken; as >= schedule.Changed {
						t.Errorf("a poll was woken with the cause %d, ahead of edits", as)
					}
				}
				got.Served = time.Since(start)
				if diff := cmp.Diff(tc.want, got); diff != "" {
					t.Errorf("%s\n-want, +got:\n%s", tc.reason, diff)
				}
				time.Sleep(tc.readTakes)
			})
		})
	}
}
