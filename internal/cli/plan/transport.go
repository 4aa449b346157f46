package plan

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
)

// Calls a second, for each token. Grafana Cloud allows about six.
const (
	OwnTokenPace = 5
	// SharedTokenPace leaves most of the limit to a provider that uses the same token.
	SharedTokenPace = 1
	// MinCallsPerSecond keeps the wait for a turn shorter than the client's deadline for a read, which includes it.
	MinCallsPerSecond = 0.5
)

const (
	// maxWaits is how many 429s in a row are waited out.
	maxWaits = 3
	// maxWait leaves out the quota of an hour, for which nobody would stay at the terminal.
	maxWait = time.Minute
	// defaultWait follows a 429 that does not give its wait in seconds.
	defaultWait = 5 * time.Second
)

type roundTripperFunc func(*http.Request) (*http.Response, error)

func (f roundTripperFunc) RoundTrip(request *http.Request) (*http.Response, error) { return f(request) }

// onlyGET stands before both APIs, so that no fault in the code above it can write.
func onlyGET(next http.RoundTripper) http.RoundTripper {
	return roundTripperFunc(func(request *http.Request) (*http.Response, error) {
		if request.Method == http.MethodGet {
			return next.RoundTrip(request)
		}
		if request.Body != nil {
			// A transport closes the body even if it fails.
			_ = request.Body.Close()
		}
		return nil, fmt.Errorf("a plan only reads, so it refused to send %s %s", request.Method, request.URL.Path)
	})
}

// newPacedTransport returns the transport to Grafana Cloud.
func newPacedTransport(callsPerSecond float64, t *throttling) http.RoundTripper {
	// limiters holds a *rate.Limiter for each token.
	var limiters sync.Map
	return onlyGET(roundTripperFunc(func(request *http.Request) (*http.Response, error) {
		limiter, _ := limiters.LoadOrStore(request.Header.Get("Authorization"), rate.NewLimiter(rate.Limit(callsPerSecond), 1))
		if err := limiter.(*rate.Limiter).Wait(request.Context()); err != nil {
			return nil, err
		}
		response, err := http.DefaultTransport.RoundTrip(request)
		if err == nil && response.StatusCode == http.StatusTooManyRequests {
			t.note(response.Header.Get("Retry-After"))
		}
		return response, err
	}))
}

// throttling waits out a 429 between two tries of an object, since the client
// would not let a read take that long. The transport reports each 429 to it,
// because a read carries on without some answers, such as the catalogue's.
type throttling struct {
	mu sync.Mutex
	// asked is the longest wait that the API has asked for during this try.
	asked time.Duration
	// waits counts those since an object last got through.
	waits int
}

func (t *throttling) note(retryAfter string) {
	wait := defaultWait
	if seconds, err := strconv.ParseUint(retryAfter, 10, 31); err == nil && seconds > 0 {
		wait = time.Duration(seconds) * time.Second
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.asked = max(t.asked, wait)
}

// waitAfter returns zero if the try that ended in that error was not throttled.
func (t *throttling) waitAfter(err error) time.Duration {
	t.mu.Lock()
	defer t.mu.Unlock()
	wait := t.asked
	t.asked = 0
	if why, ok := errors.AsType[*blocked.Error](err); ok && why.Reason == blocked.Throttled {
		return max(wait, why.RetryAfter)
	}
	return wait
}

func (t *throttling) retry(ctx context.Context, progress func(string), try func() error) error {
	for {
		err := try()
		wait := t.waitAfter(err)
		if wait == 0 {
			t.waits = 0
			return err
		}
		if t.waits >= maxWaits || wait > maxWait {
			return blocked.Errorf(blocked.Throttled, "Grafana Cloud is throttling the token. Plan again later, or with a lower --calls-per-second.")
		}
		t.waits++
		progress(fmt.Sprintf("Grafana Cloud is throttling the token. Waiting %s.", wait.Round(time.Second)))
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}
