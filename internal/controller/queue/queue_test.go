package queue

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	gocmp "github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/metrics"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/limits"
)

// A rig is a queue whose reconciles last until the test ends them.
type rig struct {
	*testing.T
	*Queue
	// needs holds a Need for each name.
	needs sync.Map
}

func key(name string) reconcile.Request {
	return reconcile.Request{NamespacedName: types.NamespacedName{Name: name}}
}

func run(t *testing.T, name string, perSecond int, test func(*rig)) {
	t.Run(name, func(t *testing.T) {
		synctest.Test(t, func(t *testing.T) {
			r := &rig{T: t}
			r.Queue = NewScheduler(perSecond).NewQueue("", workqueue.DefaultTypedItemBasedRateLimiter[reconcile.Request](), r.describe)
			defer r.ShutDown()
			test(r)
		})
	})
}

func (r *rig) describe(key reconcile.Request, cause limits.Cause, _ time.Time) Need {
	stored, _ := r.needs.Load(key.Name)
	need, _ := stored.(Need)
	if need.Cause = max(need.Cause, cause); !need.NoticeAt.After(time.Now()) {
		need.NoticeAt = time.Time{}
	}
	return need
}

func (r *rig) add(name string, need Need) {
	r.needs.Store(name, need)
	r.Wake(key(name), need.Cause)
}

func (r *rig) addMany(prefix string, count int, need Need) {
	for i := range count {
		r.add(prefix+strconv.Itoa(i), need)
	}
}

// started returns the objects that have been handed out since it was last called.
func (r *rig) started() (names []string) {
	r.Open()
	for synctest.Wait(); r.Len() > 0; {
		next, _ := r.Get()
		names = append(names, next.Name)
	}
	return names
}

func (r *rig) expect(reason string, want ...string) {
	r.Helper()
	if got := r.started(); !slices.Equal(got, want) {
		r.Fatalf("%s\nStarted %q, want %q.", reason, got, want)
	}
}

// A throttler answers with 429 if the request names a Retry-After.
type throttler struct{}

func (throttler) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.Header.Get("Retry-After") != "" {
		return &http.Response{StatusCode: http.StatusTooManyRequests, Header: request.Header, Body: http.NoBody}, nil
	}
	return &http.Response{StatusCode: http.StatusOK, Body: http.NoBody}, nil
}

// credential has 16 places.
func credential() *limits.Limiter {
	return limits.New(throttler{}, limits.Options{PerSecond: limits.DefaultPace, Now: time.Now})
}

// send makes a policy call.
func send(l *limits.Limiter, caller *limits.Caller, method, retryAfter string) (succeeded bool) {
	request := &http.Request{Method: method, URL: &url.URL{Path: "/api/v1/tokens"}, Header: http.Header{"Retry-After": {retryAfter}}}
	response, err := l.RoundTrip(request.WithContext(limits.WithCaller(context.Background(), caller)))
	return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
}

// held returns a credential whose policy calls have just been put on hold for an hour.
func held() *limits.Limiter {
	l := credential()
	send(l, &limits.Caller{Cause: limits.Routine}, http.MethodGet, "3600")
	return l
}

// spent returns a credential whose quota for that cause is gone.
func spent(cause limits.Cause) *limits.Limiter {
	l := credential()
	l.ExpectRotation("token", time.Now())
	for range 600 {
		send(l, &limits.Caller{Cause: cause}, http.MethodGet, "")
	}
	return l
}

func need(l *limits.Limiter, cause limits.Cause) Need {
	return Need{Caller: limits.Caller{Cause: cause}, Limiter: l, Class: cloudapi.Policies, Spends: cause >= limits.Changed}
}

func rotation(l *limits.Limiter, expiresIn time.Duration) Need {
	n := need(l, limits.Rotating)
	n.Expiry = time.Now().Add(expiresIn)
	return n
}

func TestOrder(t *testing.T) {
	run(t, "CauseThenExpiry", 100, func(r *rig) {
		l := credential()
		r.add("poll", need(l, limits.Routine))
		r.add("raised", need(l, limits.Routine))
		r.add("timely", need(l, limits.Timely))
		r.add("late", rotation(l, 2*time.Hour))
		r.add("soon", rotation(l, time.Hour))
		r.Wake(key("raised"), limits.Changed)
		r.Add(key("raised"))
		r.expect("A wake raises a cause, and never lowers one.", "soon", "late", "raised", "timely", "poll")
	})
	run(t, "TwoKindsAtOneInstant", 100, func(r *rig) {
		l := held()
		other := r.scheduler.NewQueue("", r.TypedRateLimiter, r.describe)
		defer other.ShutDown()
		other.Open()
		r.Open()
		r.add("a", need(l, limits.Routine))
		other.Add(key("a"))
		r.Wake(key("a"), limits.Timely)
		time.Sleep(time.Hour)
		if r.expect("An object that changes its line takes no other with it.", "a"); other.Len() != 1 {
			r.Error("the other kind's object was lost")
		}
	})
	run(t, "LongestWait", 100, func(r *rig) {
		l := held()
		r.add("second", Need{})
		r.expect("An object without a credential is not held.", "second")
		r.add("first", need(l, limits.Routine))
		time.Sleep(time.Minute)
		r.add("second", need(l, limits.Routine))
		r.Done(key("second"))
		time.Sleep(time.Minute)
		r.Add(key("first"))
		time.Sleep(time.Hour)
		r.expect("A second wake does not cost an object its rank.", "first", "second")
	})
	run(t, "UnservedKeepsItsRank", 100, func(r *rig) {
		l := credential()
		r.add("served", need(l, limits.Changed))
		r.add("unserved", need(l, limits.Changed))
		r.started()
		send(l, &limits.Caller{Cause: limits.Changed}, http.MethodGet, "3600")
		time.Sleep(time.Second)
		r.add("newcomer", need(l, limits.Changed))
		r.Turn(key("unserved")).Unserved = true
		for _, name := range []string{"served", "unserved"} {
			r.AddAfter(key(name), time.Minute)
			r.Done(key(name))
		}
		time.Sleep(time.Hour)
		r.expect("An object that met a long wait goes ahead of those that came since.", "unserved", "newcomer", "served")
	})
}

func TestPlaces(t *testing.T) {
	// A group is 100 objects. They are woken group by group, and no reconcile ends.
	type group struct {
		credential int
		stack      string
		cause      limits.Cause
	}
	const poll, edit = limits.Routine, limits.Changed
	for name, c := range map[string]struct {
		reason string
		args   []group
		want   []int
	}{
		"Kept":           {"Polls leave a quarter of a credential's places to edits.", []group{{0, "", poll}, {0, "", limits.Timely}, {0, "", edit}}, []int{12, 0, 4}},
		"DeadCredential": {"A credential holds only its own places.", []group{{0, "", edit}, {0, "", limits.Rotating}, {1, "", poll}}, []int{16, 0, 12}},
		"DeadStack":      {"A stack holds one place for polls, and one more for edits.", []group{{0, "a", poll}, {0, "a", edit}, {0, "b", poll}, {0, "c", edit}}, []int{1, 1, 1, 2}},
		"SameSlug":       {"A stack has places under each credential.", []group{{0, "a", edit}, {1, "a", edit}}, []int{2, 2}},
		"Workers": {
			"Credentials whose polls hang leave workers for the polls and edits of others.",
			[]group{{0, "", poll}, {1, "", poll}, {2, "", poll}, {3, "", poll}, {4, "", poll}, {5, "", edit}}, []int{12, 12, 12, 10, 6, 6},
		},
		"FiveDeadCredentials": {
			"Credentials whose edits hang leave workers even for a poll.",
			[]group{{0, "", edit}, {1, "", edit}, {2, "", edit}, {3, "", edit}, {4, "", edit}, {5, "", poll}}, []int{16, 16, 16, 8, 4, 2},
		},
	} {
		run(t, name, 100, func(r *rig) {
			var got []int
			credentials := map[int]*limits.Limiter{}
			for i, g := range c.args {
				credentials[g.credential] = cmp.Or(credentials[g.credential], credential())
				r.addMany(fmt.Sprint(i, "-"), 100, Need{Caller: limits.Caller{Cause: g.cause}, Limiter: credentials[g.credential], Stack: g.stack})
				got = append(got, len(r.started()))
			}
			if !slices.Equal(got, c.want) {
				r.Errorf("%s\nThe groups hold %v places, want %v.", c.reason, got, c.want)
			}
		})
	}
	run(t, "TwentySlowCredentials", 100, func(r *rig) {
		for i := range 20 {
			r.addMany(fmt.Sprint(i, "-"), 20, need(credential(), limits.Rotating))
		}
		r.started()
		r.add("healthy", need(credential(), limits.Routine))
		r.expect("Slow credentials do not come to hold every place.", "healthy")
	})
}

func TestLongWaits(t *testing.T) {
	run(t, "Hold", 100, func(r *rig) {
		l := held()
		r.addMany("held", 100, need(l, limits.Changed))
		r.add("stack", Need{Limiter: l, Class: cloudapi.Stacks})
		r.add("expiring", rotation(l, 10*time.Minute))
		r.expect("Held objects take no place from another class.", "stack")
		time.Sleep(5 * time.Minute)
		r.expect("A token that would expire is tried early.", "expiring")
		time.Sleep(55*time.Minute - time.Second)
		r.expect("The others wait for all of the hold.")
		if time.Sleep(time.Second); len(r.started()) != 14 {
			r.Error("the end of the hold should fill the free places")
		}
	})
	run(t, "EarlyTryBehindATokenWithoutExpiry", 100, func(r *rig) {
		l := held()
		r.add("lost", need(l, limits.Rotating))
		r.add("expiring", rotation(l, 10*time.Minute))
		r.Open()
		time.Sleep(5 * time.Minute)
		r.expect("A rotation that gets no early try does not take another's away.", "expiring")
	})
	run(t, "EarlyTryBehindAnExpiredToken", 100, func(r *rig) {
		l := held()
		r.add("expired", rotation(l, -time.Minute))
		r.add("expiring", rotation(l, 6*time.Minute))
		r.Open()
		time.Sleep(3 * time.Minute)
		r.expect("A token that still works is not kept waiting by one that is past saving.", "expiring")
	})
	run(t, "ReplacedToken", 100, func(r *rig) {
		r.add("a", need(held(), limits.Routine))
		r.expect("The object is held.")
		r.needs.Store("a", need(credential(), limits.Routine))
		time.Sleep(reviewInterval)
		r.expect("The hold was that of the old token.", "a")
	})
	run(t, "Quota", 100, func(r *rig) {
		l := spent(limits.Changed)
		r.add("edit", need(l, limits.Changed))
		r.add("poll", need(l, limits.Routine))
		r.add("rotation", rotation(l, time.Hour))
		r.expect("A spent share holds up only the work that would spend it.", "rotation", "poll")
		if !r.Turn(key("rotation")).Admitted || r.Turn(key("poll")).Admitted {
			r.Error("only the work that has passed the quota is admitted")
		}
		r.Turn(key("poll")).Unserved = true
		r.Done(key("poll"))
		r.expect("A poll that turned out to need a call waits as well.")
		time.Sleep(time.Hour)
		r.expect("Both start once there is quota.", "edit", "poll")
	})
	run(t, "BegunRotationPassesThoseThatWaitForQuota", 100, func(r *rig) {
		l := spent(limits.Rotating)
		begun := rotation(l, 3*time.Hour)
		begun.Admitted = true
		r.add("waiting", rotation(l, 2*time.Hour))
		r.add("begun", begun)
		r.expect("Each rotation that starts can finish.", "begun")
	})
	run(t, "Notice", 100, func(r *rig) {
		n := need(held(), limits.Changed)
		n.NoticeAt = time.Now().Add(time.Minute)
		r.add("a", n)
		r.expect("The object is held.")
		for _, want := range []Turn{{Waited: time.Minute}, {Waited: time.Hour, Placed: true}} {
			time.Sleep(time.Until(n.NoticeAt.Add(want.Waited - time.Minute)))
			r.expect("It gets one turn to say so, and stays in line for a real one.", "a")
			if got := r.Turn(key("a")); got.Placed != want.Placed || got.Waited != want.Waited || got.Cause != limits.Changed {
				r.Errorf("got the turn %+v, want %+v for an edit", *got, want)
			}
			r.Done(key("a"))
		}
	})
}

func TestWhatFollowsAReconcile(t *testing.T) {
	type want struct {
		After time.Duration
		Cause limits.Cause
	}
	for name, c := range map[string]struct {
		reason string
		args   func(*rig)
		want   []want
	}{
		"Gone": {"Nothing stays of an object that asks for no other visit.", func(*rig) {}, nil},
		"Result": {"The object comes back when it asks to, for the cause that it gives.", func(r *rig) {
			r.Turn(key("a")).Next = limits.Timely
			r.AddAfter(key("a"), time.Minute)
		}, []want{{time.Minute, limits.Timely}}},
		"Failure": {"A failure is retried after the backoff.", func(r *rig) { r.AddRateLimited(key("a")) }, []want{{time.Second, limits.Routine}}},
		"Events": {"Events during a reconcile give one more, which takes the place of the poll.", func(r *rig) {
			r.Wake(key("a"), limits.Changed)
			r.Add(key("a"))
			r.AddAfter(key("a"), time.Minute)
		}, []want{{0, limits.Changed}}},
	} {
		run(t, name, 100, func(r *rig) {
			r.add("a", Need{Limiter: credential(), Stack: "shop"})
			r.started()
			c.args(r)
			r.expect("An object never runs twice at once.")
			r.Done(key("a"))
			var got []want
			for start := time.Now(); time.Since(start) < 2*time.Minute; time.Sleep(time.Second) {
				for range r.started() {
					got = append(got, want{time.Since(start), r.Turn(key("a")).Cause})
					r.Done(key("a"))
				}
			}
			if diff := gocmp.Diff(c.want, got); diff != "" {
				r.Errorf("%s\n-want, +got:\n%s", c.reason, diff)
			}
			r.expectEmpty()
		})
	}
}

func (r *rig) expectEmpty() {
	r.Helper()
	r.scheduler.mu.Lock()
	defer r.scheduler.mu.Unlock()
	if len(r.items)+len(r.scheduler.lines)+len(r.scheduler.taken) > 0 {
		r.Errorf("%d objects, %d lines and the places %v have stayed", len(r.items), len(r.scheduler.lines), r.scheduler.taken)
	}
}

func TestMaxReconcileRate(t *testing.T) {
	run(t, "TwoASecond", 2, func(r *rig) {
		r.addMany("poll", 40, Need{})
		got := []int{len(r.started())}
		r.addMany("edit", 5, need(nil, limits.Changed))
		got = append(got, len(r.started()))
		time.Sleep(10*time.Second + time.Millisecond)
		// Polls leave a second's worth of the burst of 20 to edits, and let it fill again.
		if got, want := append(got, len(r.started())), []int{18, 2, 18}; !slices.Equal(got, want) {
			r.Errorf("started %v, want %v", got, want)
		}
	})
}

func TestShutDown(t *testing.T) {
	run(t, "NothingMoreStarts", 100, func(r *rig) {
		r.add("held", need(held(), limits.Changed))
		r.add("running", Need{})
		r.started()
		stopped := make(chan bool)
		go func() {
			_, shutdown := r.Get()
			stopped <- shutdown
		}()
		if r.ShutDown(); !<-stopped {
			r.Error("an idle worker was not told to stop")
		}
		r.Add(key("running"))
		r.Done(key("running"))
		time.Sleep(2 * time.Hour)
		r.expect("Neither an event nor the end of a wait starts anything.")
	})
}

func TestProgress(t *testing.T) {
	run(t, "WaitingRunningAndServed", 100, func(r *rig) {
		r.addMany("held", 2, need(held(), limits.Routine))
		r.add("running", Need{})
		r.add("served", Need{})
		r.started()
		r.AddAfter(key("served"), time.Hour)
		r.Done(key("served"))
		time.Sleep(time.Minute)
		if diff := gocmp.Diff(metrics.Progress{Visits: 1, Objects: 4, Waiting: 2, TotalWait: 2 * time.Minute}, r.Progress()); diff != "" {
			r.Errorf("-want, +got:\n%s", diff)
		}
	})
}

// A crowd is the state of many objects that workers take at random speeds.
type crowd struct {
	isRunning, isOwed [200]atomic.Bool
	running           atomic.Int32
}

func (c *crowd) work(r *rig, random *rand.Rand) {
	for next, stopped := r.Get(); !stopped; next, stopped = r.Get() {
		i, _ := strconv.Atoi(next.Name)
		if all := c.running.Add(1); c.isRunning[i].Swap(true) || all > Workers {
			r.Errorf("object %d runs twice, or %d are more than there are workers", i, all)
		}
		turn := r.Turn(next)
		if turn.Unserved = turn.Placed && random.IntN(8) == 0; turn.Placed && !turn.Unserved {
			c.isOwed[i].Store(false)
		}
		if time.Sleep(time.Duration(random.IntN(4)) * time.Second); random.IntN(3) == 0 {
			r.AddAfter(next, time.Duration(random.IntN(3))*time.Second)
		}
		c.isRunning[i].Store(false)
		c.running.Add(-1)
		r.Done(next)
	}
}

// Events and reconciles fall on the same few instants, so that they really overlap.
func TestConcurrentUse(t *testing.T) {
	for seed := range uint64(3) {
		run(t, fmt.Sprint("Seed", seed), 100, func(r *rig) {
			credentials := []*limits.Limiter{nil, held(), credential(), credential(), credential(), credential()}
			objects := &crowd{}
			for worker := range uint64(2 * Workers) {
				go objects.work(r, rand.New(rand.NewPCG(seed, worker)))
			}
			for watch := range uint64(4) {
				go func() {
					random := rand.New(rand.NewPCG(seed, ^watch))
					for range 500 {
						i, n := random.IntN(len(objects.isOwed)), need(credentials[random.IntN(len(credentials))], limits.Cause(random.IntN(4)))
						n.Stack, n.NoticeAt = []string{"", "", "a", "b"}[random.IntN(4)], time.Now().Add(time.Duration(random.IntN(3))*time.Second)
						objects.isOwed[i].Store(true)
						r.add(strconv.Itoa(i), n)
						time.Sleep(time.Duration(random.IntN(10)/9) * time.Second)
					}
				}()
			}
			time.Sleep(2 * time.Hour)
			for i := range objects.isOwed {
				if objects.isOwed[i].Load() {
					r.Errorf("the last event of object %d was lost", i)
				}
			}
			r.expectEmpty()
		})
	}
}

// spendQuota is a worker that makes the calls of each edit and rotation.
func spendQuota(r *rig, callsPerEdit int, call func(caller *limits.Caller, methods ...string)) {
	for next, stopped := r.Get(); !stopped; next, stopped = r.Get() {
		if caller := &r.Turn(next).Caller; caller.Cause == limits.Rotating {
			call(caller, http.MethodGet, http.MethodPost)
			time.AfterFunc(10*time.Minute, func() { call(caller, http.MethodGet) })
		} else {
			call(caller, slices.Repeat([]string{http.MethodGet}, callsPerEdit)...)
		}
		r.Done(next)
	}
}

// The quota is asked only when work starts, so all places can be taken just before it ends.
func TestAdmittedWorkStaysWithinTheQuota(t *testing.T) {
	type args struct {
		// Each edit makes that many calls, and each rotation three, of which the last comes ten minutes later.
		callsPerEdit, rotations int
	}
	for name, c := range map[string]args{"Updates": {2, 200}, "Creates": {3, 200}, "FewRotations": {3, 50}} {
		run(t, name, 100, func(r *rig) {
			l := credential()
			var mu sync.Mutex
			var sent []time.Time
			call := func(caller *limits.Caller, methods ...string) {
				for _, method := range methods {
					if !send(l, caller, method, "") {
						r.Errorf("admitted work was cut short")
					}
					mu.Lock()
					sent = append(sent, time.Now())
					mu.Unlock()
				}
			}
			for range Workers {
				go spendQuota(r, c.callsPerEdit, call)
			}
			for i := range c.rotations {
				l.ExpectRotation(strconv.Itoa(i), time.Now())
			}
			r.addMany("edit", 200, need(l, limits.Changed))
			time.Sleep(5 * time.Minute)
			r.addMany("token", c.rotations, rotation(l, 24*time.Hour))
			time.Sleep(6 * time.Hour)
			mu.Lock()
			defer mu.Unlock()
			most := 0
			for i, from := range sent {
				end, _ := slices.BinarySearchFunc(sent, from.Add(time.Hour), time.Time.Compare)
				most = max(most, end-i)
			}
			if want := 200*c.callsPerEdit + 3*c.rotations; most > 600 || len(sent) != want {
				r.Errorf("%d of %d calls were made, and one hour had %d, want at most 600", len(sent), want, most)
			}
		})
	}
}

func TestObjectsThatFallDueTogetherAreDescribedOneAtATime(t *testing.T) {
	run(t, "SlowCache", 1000, func(r *rig) {
		const objects = 20
		var describing atomic.Int64
		start, cacheCaughtUp := time.Now(), make(chan struct{})
		r.Queue = NewScheduler(1000).NewQueue("", r.TypedRateLimiter, func(reconcile.Request, limits.Cause, time.Time) Need {
			if time.Since(start) > 0 {
				describing.Add(1)
				<-cacheCaughtUp
			}
			return Need{}
		})
		defer r.ShutDown()
		r.addMany("poll", objects, Need{})
		for _, name := range r.started() {
			r.AddAfter(key(name), time.Minute)
			r.Done(key(name))
		}
		time.Sleep(time.Minute)
		if synctest.Wait(); describing.Load() != 1 {
			r.Errorf("%d goroutines wait for the cache, want 1", describing.Load())
		}
		close(cacheCaughtUp)
		if got := len(r.started()); got != objects {
			r.Errorf("%d objects started afterwards, want %d", got, objects)
		}
	})
}
