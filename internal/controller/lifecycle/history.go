package lifecycle

import (
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/blocked"
)

// A refused write is tried again after a pause that doubles between these bounds.
const (
	firstRefusalPause = 30 * time.Second
	maxRefusalPause   = 6 * time.Hour
	// quickRetries come first where the refusal may pass by itself.
	quickRetries = 6
)

// history is what happened to an object lately. Losing it in a restart costs
// one more try.
type history struct {
	failures int
	// pause is the wait that followed the last failure.
	pause   time.Duration
	refusal *refusal
	settled *settled
	contest *contest
	// pruned is the object as it was last sent, if its CRD dropped some of the
	// status, as the released CRDs do. Without it, each poll would send that again.
	pruned client.Object
}

// A refusal is a write that the API turned down, and would turn down again.
type refusal struct {
	write string
	err   *blocked.Error
	count int
	until time.Time
}

// withheld returns the earlier answer to a write that is not to be repeated yet.
func (h *history) withheld(write string, now time.Time) error {
	if h.refusal != nil && h.refusal.write == write && now.Before(h.refusal.until) {
		return h.refusal.err
	}
	return nil
}

// refused takes the expiry of a token that the write would have replaced, if any.
func (h *history) refused(write string, err *blocked.Error, now time.Time, poll time.Duration, expiry time.Time) {
	count := 0
	if h.refusal != nil && h.refusal.write == write {
		count = h.refusal.count + 1
	}
	pause := doubled(max(firstRefusalPause, poll), count, maxRefusalPause)
	if err.MayPass && count < quickRetries {
		pause = firstRetry << count
	}
	if left := expiry.Sub(now); left > 0 {
		pause = min(pause, max(left/2, firstRetry))
	}
	h.refusal = &refusal{write: write, err: err, count: count, until: now.Add(pause)}
}

// histories holds nothing for an object that is gone.
type histories struct{ byName sync.Map }

// take needs no lock around its result: one object is never reconciled twice at once.
func (all *histories) take(name types.NamespacedName) *history {
	if h, ok := all.byName.LoadAndDelete(name); ok {
		return h.(*history)
	}
	return &history{}
}

func (all *histories) keep(name types.NamespacedName, h *history) {
	if *h != (history{}) {
		all.byName.Store(name, h)
	}
}
