package limits

import (
	"context"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strconv"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	gocmp "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
)

const (
	stacks   = "/api/instances"
	tokens   = "/api/v1/tokens"
	interval = time.Second / DefaultPace
)

// A rig is a limiter in front of an API that answers at once.
type rig struct {
	*testing.T
	*Limiter
	start time.Time

	mu sync.Mutex
	// sent holds the time of each call that has reached the API.
	sent []time.Duration
	// retryAfter, unless it is empty, makes the API answer with 429.
	retryAfter string
}

type api struct{ *rig }

func (a api) RoundTrip(*http.Request) (*http.Response, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.sent = append(a.sent, time.Since(a.start))
	response := httptest.NewRecorder()
	if a.retryAfter != "" {
		response.Header().Set("Retry-After", a.retryAfter)
		response.WriteHeader(http.StatusTooManyRequests)
	}
	_, _ = response.WriteString(`{"items":[]}`)
	return response.Result(), nil
}

func run(t *testing.T, name string, test func(*rig)) {
	t.Run(name, func(t *testing.T) {
		synctest.Test(t, func(t *testing.T) {
			r := &rig{T: t, start: time.Now()}
			r.Limiter = New(api{r}, Options{PerSecond: DefaultPace, Now: time.Now})
			test(r)
		})
	})
}

func (r *rig) call(caller *Caller, method, path string) (succeeded bool) {
	request := &http.Request{Method: method, URL: &url.URL{Path: path}}
	response, err := r.RoundTrip(request.WithContext(WithCaller(r.Context(), caller)))
	return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
}

// spend makes policy calls, each as new work, until one is refused or there have been 700.
func (r *rig) spend(cause Cause, method string) (calls int) {
	for calls < 700 && r.call(&Caller{Cause: cause}, method, tokens) {
		calls++
	}
	return calls
}

func (r *rig) throttle(path, retryAfter string) {
	r.retryAfter = retryAfter
	r.call(&Caller{}, http.MethodGet, path)
	r.retryAfter = ""
}

func (r *rig) expect(tokens int, dueIn time.Duration) {
	for i := range tokens {
		r.ExpectRotation(strconv.Itoa(i), time.Now().Add(dueIn))
	}
}

func TestPace(t *testing.T) {
	run(t, "IdleTimeEarnsNoBurst", func(r *rig) {
		r.call(&Caller{}, http.MethodGet, stacks)
		time.Sleep(time.Minute)
		var calls sync.WaitGroup
		for range 3 {
			calls.Go(func() { r.call(&Caller{}, http.MethodGet, stacks) })
		}
		calls.Wait()
		if diff := gocmp.Diff([]time.Duration{0, time.Minute, time.Minute + interval, time.Minute + 2*interval}, r.sent); diff != "" {
			r.Errorf("times of the calls: -want, +got:\n%s", diff)
		}
	})
	run(t, "GreaterCauseGoesFirst", func(r *rig) {
		r.call(&Caller{}, http.MethodGet, stacks)
		served := make(chan Cause)
		for cause := range Rotating + 1 {
			go func() {
				r.call(&Caller{Cause: cause}, http.MethodGet, stacks)
				served <- cause
			}()
			synctest.Wait()
		}
		if diff := gocmp.Diff([]Cause{Rotating, Changed, Timely, Routine}, []Cause{<-served, <-served, <-served, <-served}); diff != "" {
			r.Errorf("order: -want, +got:\n%s", diff)
		}
	})
	run(t, "PollIsNotStarved", func(r *rig) {
		var rotations sync.WaitGroup
		for range 15 {
			rotations.Go(func() {
				for time.Since(r.start) < time.Minute {
					r.call(&Caller{Cause: Rotating}, http.MethodGet, stacks)
				}
			})
		}
		synctest.Wait()
		if r.call(&Caller{}, http.MethodGet, stacks); time.Since(r.start) > 15*time.Second {
			r.Errorf("a poll waited for %s", time.Since(r.start))
		}
		rotations.Wait()
	})
	run(t, "CancelledCallIsNotSent", func(r *rig) {
		r.call(&Caller{}, http.MethodGet, stacks)
		ctx, cancel := context.WithTimeout(r.Context(), interval/2)
		defer cancel()
		_, err := cloudapi.New(cloudapi.Config{Endpoint: "http://cloud.invalid", Transport: r.Limiter}).Token(ctx, "eu", "id")
		if err == nil || len(r.sent) != 1 {
			r.Errorf("got %v after %d calls, want an error after one", err, len(r.sent))
		}
	})
}

func TestSlowDown(t *testing.T) {
	type args struct {
		refusals     int
		apart, after time.Duration
	}
	type want struct {
		perSecond float64
		places    int
	}
	for name, c := range map[string]struct {
		reason string
		args   args
		want   want
	}{
		"Once":       {"A 429 halves the pace, and the places with it.", args{1, time.Second, 0}, want{2.5, 10}},
		"OneEpisode": {"Refusals that come together count once.", args{3, time.Second, 0}, want{2.5, 10}},
		"Again":      {"A later 429 halves it again.", args{2, 5 * time.Second, 0}, want{1.4, 5}},
		"Floor":      {"The pace keeps a tenth of its value.", args{20, 5 * time.Second, 0}, want{0.6, 4}},
		"Recovering": {"The pace climbs steadily.", args{1, time.Second, time.Minute}, want{3.5, 14}},
		"Recovered":  {"It never passes its full value.", args{1, time.Second, time.Hour}, want{5, 16}},
	} {
		run(t, name, func(r *rig) {
			for range c.args.refusals {
				r.throttle(stacks, "1")
				time.Sleep(c.args.apart)
			}
			time.Sleep(c.args.after)
			r.sent = nil
			r.call(&Caller{}, http.MethodGet, stacks)
			r.call(&Caller{}, http.MethodGet, stacks)
			got := want{1 / (r.sent[1] - r.sent[0]).Seconds(), r.Places()}
			if diff := gocmp.Diff(c.want, got, gocmp.AllowUnexported(want{}), cmpopts.EquateApprox(0, 0.1)); diff != "" {
				r.Errorf("%s\n-want, +got:\n%s", c.reason, diff)
			}
		})
	}
}

func TestHold(t *testing.T) {
	type args struct {
		retryAfter, path string
		expiresIn        time.Duration
	}
	for name, c := range map[string]struct {
		reason string
		args   args
		want   time.Duration
	}{
		"SameClass":      {"No call is sent until Retry-After has passed.", args{"3600", tokens, 0}, time.Hour},
		"OtherClass":     {"Other endpoints have limits of their own.", args{"3600", stacks, 0}, 0},
		"Unreadable":     {"A 429 that gives no time holds for a few seconds.", args{"soon", tokens, 0}, 5 * time.Second},
		"TokenHasTime":   {"A token that outlives the hold waits like any other.", args{"3600", tokens, 2 * time.Hour}, time.Hour},
		"TokenWouldEnd":  {"One that would hardly outlive it is tried early.", args{"3600", tokens, 65 * time.Minute}, 10 * time.Minute},
		"TokenEndsSoon":  {"It is tried while half of its time is left.", args{"3600", tokens, 4 * time.Minute}, 2 * time.Minute},
		"TokenEndsNow":   {"Early tries stay rare.", args{"3600", tokens, time.Second}, 30 * time.Second},
		"TokenHasEnded":  {"They are rarest once it is too late.", args{"3600", tokens, -time.Second}, 10 * time.Minute},
		"ShortHoldStays": {"An early try is never later than the end of the hold.", args{"8", tokens, time.Minute}, 8 * time.Second},
	} {
		run(t, name, func(r *rig) {
			r.throttle(tokens, c.args.retryAfter)
			caller := &Caller{Cause: Rotating, Admitted: true}
			if c.args.expiresIn != 0 {
				caller.Expiry = r.start.Add(c.args.expiresIn)
			}
			for !r.call(caller, http.MethodGet, c.args.path) {
				time.Sleep(time.Second)
			}
			if got := r.sent[1].Truncate(time.Second); got != c.want {
				r.Errorf("%s\nThe next call was sent after %s, want %s.", c.reason, got, c.want)
			}
		})
	}
}

func TestEarlyTry(t *testing.T) {
	for name, c := range map[string]struct {
		reason string
		// args is the Retry-After that answers the try.
		args string
		want time.Duration
	}{
		"Succeeds": {"The hold is lifted for everybody.", "", 0},
		"Shorter":  {"A shorter Retry-After leaves the hold as it is.", "60", time.Hour},
		"Longer":   {"A longer one extends it.", "3600", 70 * time.Minute},
	} {
		run(t, name, func(r *rig) {
			r.throttle(tokens, "3600")
			time.Sleep(10 * time.Minute)
			r.retryAfter = c.args
			r.call(&Caller{Cause: Rotating, Expiry: r.start.Add(time.Hour)}, http.MethodGet, tokens)
			if got := max(r.Obstacle(cloudapi.Policies, Caller{}).HeldUntil.Sub(r.start), 0); got != c.want {
				r.Errorf("%s\nThe hold ends after %s, want %s.", c.reason, got, c.want)
			}
		})
	}
	run(t, "CallInLineIsHeldToo", func(r *rig) {
		r.call(&Caller{}, http.MethodGet, stacks)
		go r.throttle(stacks, "60")
		synctest.Wait()
		if r.call(&Caller{}, http.MethodGet, stacks) {
			r.Error("a call that was waiting for the pace was sent after a 429")
		}
	})
}

func TestQuota(t *testing.T) {
	type args struct {
		tokens int
		dueIn  time.Duration
		// Work of the first cause spends all that it can, and then that of the second.
		first, second Cause
		method        string
	}
	for name, c := range map[string]struct {
		reason string
		args   args
		want   [2]int
	}{
		"NoRotatingTokens": {"With nothing to protect, only the API sets a limit.", args{0, 0, Changed, Routine, http.MethodGet}, [2]int{700, 700}},
		"NoneDue":          {"A few calls are kept for a requested rotation.", args{200, 2 * time.Hour, Changed, Rotating, http.MethodGet}, [2]int{480, 60}},
		"SomeDue":          {"Edits cannot spend the four calls of each due rotation.", args{50, time.Minute, Changed, Rotating, http.MethodGet}, [2]int{340, 200}},
		"Polls":            {"Nor can polls.", args{50, time.Minute, Routine, Rotating, http.MethodGet}, [2]int{340, 200}},
		"Backlog":          {"A backlog of rotations leaves something for edits.", args{150, 0, Rotating, Changed, http.MethodGet}, [2]int{480, 60}},
		"Mints":            {"A mint books the call that publishes its token.", args{150, 0, Rotating, Changed, http.MethodPost}, [2]int{240, 60}},
	} {
		run(t, name, func(r *rig) {
			for hour := range 2 {
				r.expect(c.args.tokens, c.args.dueIn)
				if got := [2]int{r.spend(c.args.first, c.args.method), r.spend(c.args.second, c.args.method)}; got != c.want {
					r.Errorf("%s\nHour %d allowed %v calls, want %v.", c.reason, hour, got, c.want)
				}
				time.Sleep(time.Hour)
			}
		})
	}
}

func TestQuotaOverTime(t *testing.T) {
	run(t, "SpentQuotaStopsOnlyNewPolicyWork", func(r *rig) {
		r.expect(1, 0)
		begun := &Caller{Cause: Changed}
		r.call(begun, http.MethodGet, tokens)
		r.spend(Changed, http.MethodGet)
		if !r.call(begun, http.MethodPost, tokens) || !r.call(&Caller{}, http.MethodGet, stacks) {
			r.Error("the quota has stopped work that had begun, or a call of another class")
		}
		if diff := gocmp.Diff(Wait{Until: r.start.Add(time.Hour)}, r.Obstacle(cloudapi.Policies, Caller{Cause: Changed})); diff != "" {
			r.Errorf("new work waits for the oldest call to leave the hour: -want, +got:\n%s", diff)
		}
	})
	run(t, "RefreshesAreBounded", func(r *rig) {
		view := cloudapi.New(cloudapi.Config{Endpoint: "http://cloud.invalid", Transport: r.Limiter}).View(time.Second)
		for ; time.Since(r.start) < time.Hour-time.Minute; time.Sleep(2 * time.Second) {
			if _, err := view.TokenNamed(r.Context(), "eu", "name"); err != nil {
				r.Fatalf("the older list should have answered: %v", err)
			}
		}
		if len(r.sent) < 300 || len(r.sent) > 400 {
			r.Errorf("a list was read %d times in an hour, want 300 to 400", len(r.sent))
		}
	})
	run(t, "NoHourHasMoreThan600Calls", func(r *rig) {
		for round := 0; time.Since(r.start) < 3*time.Hour; round++ {
			r.expect(120, time.Duration(round/60%2)*2*time.Hour)
			for cause := range Rotating + 1 {
				caller := &Caller{Cause: cause}
				for _, method := range []string{http.MethodGet, http.MethodGet, http.MethodPost, http.MethodGet} {
					r.call(caller, method, tokens)
				}
			}
			time.Sleep(30 * time.Second)
		}
		for i, at := range r.sent[600:] {
			if at-r.sent[i] < time.Hour {
				r.Fatalf("601 calls were sent from %s to %s", r.sent[i], at)
			}
		}
	})
}
