package schedule

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// A crowd plays objects that each want to make some calls.
type crowd struct {
	budget  *Budget
	start   time.Time
	objects sync.WaitGroup

	mu sync.Mutex
	// sent has an object's name and a time for each call, and fetched the shared reads that were made.
	sent    []string
	fetched map[string]bool
}

func newCrowd(perSecond float64) *crowd {
	return &crowd{budget: NewBudget(perSecond), start: time.Now(), fetched: map[string]bool{}}
}

// add returns once the object has made its first call, or is in line.
func (c *crowd) add(name string, why Cause, calls int, sharedRead string) {
	c.objects.Go(func() {
		ticket, woken := &Ticket{}, make(chan struct{}, 1)
		defer ticket.Leave()
		for !c.reconcile(name, &Turn{Ticket: ticket, Cause: why, Wake: func(Cause) { woken <- struct{}{} }, FreeWorker: func() {}}, calls, sharedRead) {
			<-woken
		}
	})
	synctest.Wait()
}

func (c *crowd) reconcile(name string, turn *Turn, calls int, sharedRead string) (done bool) {
	ctx := WithTurn(context.Background(), turn)
	for range calls {
		c.mu.Lock()
		cached := sharedRead != "" && c.fetched[sharedRead]
		c.mu.Unlock()
		if cached {
			return true
		}
		if !c.budget.Admit(ctx, sharedRead) || !send(ctx, c.budget) {
			return false
		}
		c.mu.Lock()
		c.sent, c.fetched[sharedRead] = append(c.sent, fmt.Sprint(name, "@", time.Since(c.start).Round(10*time.Millisecond))), true
		c.mu.Unlock()
	}
	return true
}

func send(ctx context.Context, budget *Budget) bool {
	sent, err := budget.AwaitSlot(ctx)
	if err == nil {
		sent()
	}
	return err == nil
}

func TestCallsThatAreSentLateDoNotMakeABurst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		budget, start := NewBudget(5), time.Now()
		var mu sync.Mutex
		var calls sync.WaitGroup
		var times []time.Time
		for range 20 {
			calls.Go(func() {
				sent, err := budget.AwaitSlot(t.Context())
				if err != nil {
					t.Error(err)
					return
				}
				// The process stalls for its first two seconds.
				time.Sleep(time.Until(start.Add(2 * time.Second)))
				mu.Lock()
				defer mu.Unlock()
				times = append(times, time.Now())
				sent()
			})
		}
		calls.Wait()
		for i := 6; i < len(times); i++ {
			if span := times[i].Sub(times[i-6]); span < time.Second {
				t.Fatalf("seven calls were sent within %s", span)
			}
		}
	})
}

func TestBudget(t *testing.T) {
	type object struct {
		name       string
		why        Cause
		calls      int
		sharedRead string
	}
	cases := map[string]struct {
		reason string
		args   []object
		want   []string
	}{
		"Spacing": {
			reason: "Calls are evenly spaced, in order of arrival.",
			args:   []object{{"a", Routine, 1, ""}, {"b", Routine, 1, ""}, {"c", Routine, 1, ""}},
			want:   []string{"a@0s", "b@750ms", "c@1.92s"},
		},
		"Order": {
			reason: "Rotations go first, then edits, then polls.",
			args:   []object{{"first", Routine, 1, ""}, {"poll", Routine, 1, ""}, {"edit", Changed, 1, ""}, {"rotation", Rotating, 1, ""}},
			want:   []string{"first@0s", "rotation@750ms", "edit@1.92s", "poll@2.75s"},
		},
		"WholeTurn": {
			reason: "No poll comes between the calls of a reconcile that has begun.",
			args:   []object{{"rotation", Rotating, 3, ""}, {"poll", Routine, 1, ""}},
			want:   []string{"rotation@0s", "rotation@750ms", "rotation@1.92s", "poll@2.75s"},
		},
		"SharedRead": {
			reason: "Objects that wait for the same list take up one slot between them.",
			args:   []object{{"first", Routine, 1, ""}, {"a", Routine, 1, "list"}, {"b", Routine, 1, "list"}, {"c", Routine, 1, "list"}, {"last", Routine, 1, ""}},
			want:   []string{"first@0s", "a@750ms", "last@1.92s"},
		},
	}
	for name, tc := range cases {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				c := newCrowd(1)
				for _, o := range tc.args {
					c.add(o.name, o.why, o.calls, o.sharedRead)
				}
				if c.objects.Wait(); !slices.Equal(c.sent, tc.want) {
					t.Errorf("%s\ngot  %v\nwant %v", tc.reason, c.sent, tc.want)
				}
			})
		})
	}
}

func TestExpectedRotationIsAsPunctualAmongPollsAsAlone(t *testing.T) {
	const polls = 20
	// play returns the rotation's calls, and how long all calls took.
	play := func(polls int, due time.Duration, arrives bool) (calls []string, took time.Duration) {
		synctest.Test(t, func(*testing.T) {
			c := newCrowd(1)
			c.budget.ExpectRotation(due)
			for range polls {
				c.add("poll", Routine, 1, "")
			}
			if time.Sleep(due); arrives {
				c.add("rotation", Rotating, 2, "")
			}
			c.objects.Wait()
			calls, took = slices.DeleteFunc(c.sent, func(call string) bool { return strings.HasPrefix(call, "poll") }), time.Since(c.start)
		})
		return calls, took
	}
	for due := 10 * time.Second; due < 11*time.Second; due += 100 * time.Millisecond {
		alone, _ := play(0, due, true)
		if amongPolls, took := play(polls, due, true); !slices.Equal(amongPolls, alone) || took > (polls+3)*time.Second {
			t.Errorf("the rotation made the calls %v, and %v when alone. All calls took %s", amongPolls, alone, took)
		}
		if _, took := play(polls, due, false); took > (polls+2)*time.Second {
			t.Errorf("the polls took %s around a rotation that never came", took)
		}
	}
}

func TestBudgetSlowsDownAndRecovers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		budget := NewBudget(10)
		callsInASecond := func() (calls int) {
			for start := time.Now(); time.Since(start) < time.Second; calls++ {
				if !budget.Admit(t.Context(), "") || !send(t.Context(), budget) {
					t.Fatal("a call without a turn was refused")
				}
			}
			return calls
		}
		full := callsInASecond()
		// Calls that were in flight together count once.
		budget.SlowDown()
		budget.SlowDown()
		slowed := callsInASecond()
		time.Sleep(recovery)
		if recovered := callsInASecond(); full < 10 || slowed < 5 || slowed > 6 || recovered != full {
			t.Errorf("a second had %d calls, then %d, then %d", full, slowed, recovered)
		}
	})
}

func TestFollowersAreWokenWhenTheirLeaderLeaves(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, deleted := newCrowd(1), &Ticket{}
		c.add("first", Routine, 1, "")
		c.budget.gate.Enter(deleted, Request{SharedRead: "list", Wake: func(Cause) { t.Error("an object that had left was woken") }})
		c.add("follower", Routine, 1, "list")
		deleted.Leave()
		if c.objects.Wait(); !slices.Equal(c.sent, []string{"first@0s", "follower@750ms"}) {
			t.Errorf("got the calls %v", c.sent)
		}
	})
}

func TestFollowersDoNotOvertakeEdits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, woken := newCrowd(1), make(chan Cause, 1)
		c.add("first", Routine, 1, "")
		c.add("leader", Routine, 1, "list")
		c.budget.gate.Enter(&Ticket{}, Request{SharedRead: "list", Wake: func(as Cause) { woken <- as }})
		if as := <-woken; as != Timely {
			t.Errorf("a poll was woken with the cause %d, want %d", as, Timely)
		}
	})
}

func TestReconcileGateKeepsRoomForChanges(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		gate, start := NewReconcileGate(2), time.Now()
		var waiting sync.WaitGroup
		enter := func(why Cause) bool {
			waiting.Add(1)
			entered := gate.Enter(&Ticket{}, Request{Cause: why, Wake: func(Cause) { waiting.Done() }})
			if entered {
				waiting.Done()
			}
			return entered
		}
		for range 28 {
			enter(Routine)
		}
		if first, second, third := enter(Changed), enter(Changed), enter(Changed); !first || !second || third {
			t.Errorf("behind the polls, three changes entered at once: %t, %t, %t. Want one second's worth", first, second, third)
		}
		// 31 reconciles less the burst of 20, and then room for two changes again.
		if waiting.Wait(); time.Since(start).Round(time.Second/2) != 13*time.Second/2 {
			t.Errorf("the line took %s of simulated time", time.Since(start))
		}
	})
}

func TestHowLongAWaitGoesUnseen(t *testing.T) {
	const poll = 10 * time.Minute
	cases := map[string]struct {
		delay  Delay
		waited time.Duration
		// The result is at least want, and at most a second more.
		want time.Duration
	}{
		"a poll in line comes back only to report":      {Delay{InLine: true}, poll, 4 * poll},
		"and is reported after five polls":              {Delay{InLine: true}, 5 * poll, 0},
		"but not an upgrade that stands in line":        {Delay{InLine: true, IsPlanned: true}, 9 * poll, poll},
		"a poll waits as long as the API asks":          {Delay{RetryAfter: time.Minute}, 0, time.Minute},
		"a poll behind a lock tries again soon":         {Delay{}, 0, time.Second / 2},
		"a write in line gets some seconds":             {Delay{InLine: true, HoldsUpWrite: true}, 0, writePatience},
		"even if its poll has waited for long":          {Delay{InLine: true, HoldsUpWrite: true}, poll, writePatience},
		"a write that the API holds up is told at once": {Delay{RetryAfter: time.Minute, HoldsUpWrite: true}, 0, 0},
	}
	for name, c := range cases {
		wait, now := &Wait{}, time.Now()
		wait.Begin(now.Add(-c.waited))
		if got := wait.Unseen(c.delay, now, poll); got < c.want || got > c.want+min(c.want, time.Second) {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}
