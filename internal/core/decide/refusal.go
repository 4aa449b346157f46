package decide

import (
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
)

// A refused write is tried again after a pause that doubles between these bounds.
const (
	firstRefusalPause = 30 * time.Second
	maxRefusalPause   = 6 * time.Hour
	// quickRetries come first where the refusal may pass by itself. They take
	// about two minutes, which is as long as Grafana's own client waits.
	quickRetries = 7
)

// A Refusal is a write that the API turned down, and would turn down again.
type Refusal struct {
	// Write is equal for two writes that must get the same answer.
	Write  string
	Answer *blocked.Error
	Until  time.Time
	count  int
}

// Withholds reports whether that write is not to be sent again yet.
func (r Refusal) Withholds(write string, now time.Time) bool {
	return r.Write == write && now.Before(r.Until)
}

// Then returns the refusal that follows this one. If the write would have
// replaced a token, expiry is when that token ends.
func (r Refusal) Then(write string, answer *blocked.Error, now time.Time, pollInterval time.Duration, expiry time.Time) Refusal {
	count := 0
	if r.Write == write {
		count = r.count + 1
	}
	doublings := count
	if answer.MayPass {
		doublings -= quickRetries
	}
	pause := min(max(firstRefusalPause, pollInterval), maxRefusalPause)
	for range doublings {
		pause = min(2*pause, maxRefusalPause)
	}
	switch {
	case answer.MayPass && count < quickRetries:
		// The reason stays, since nothing shows that the stack is busy. No person is needed yet.
		pause, answer = time.Second<<count, new(*answer)
		answer.Scheduled = true
	case answer.Unexplained, answer.Reason == blocked.Credentials:
		// No read would show that the cause has ended, as when a scope is added.
		pause = pollInterval
	}
	if left := expiry.Sub(now); left > 0 {
		pause = min(pause, max(left/2, time.Second))
	}
	return Refusal{Write: write, Answer: answer, Until: now.Add(pause), count: count}
}

// A RefusedEdit is a spec that passed every check, and from which Grafana Cloud would not mint.
type RefusedEdit struct {
	// Edit is equal for as long as the spec is, and no reconcile is requested.
	Edit   string
	Answer *blocked.Error
	// Token is the ID of the token that was to be replaced. The next one gives the spec another try.
	Token string
}
