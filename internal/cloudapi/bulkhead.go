package cloudapi

import (
	"cmp"
	"context"
	"strings"
	"sync"
	"time"
)

const (
	// slowReply is how long any read may hold a worker.
	slowReply = 3 * time.Second
	// maxPatient reads of one client may wait longer, up to the timeout.
	maxPatient = 2
	// Once this many targets in a row are silent, the whole endpoint is suspect.
	silentEndpoint = 3

	// NoReply is the message of a call that timed out, or was not worth trying.
	NoReply = "no reply in time"
)

// A bulkhead keeps a stack or an endpoint that does not answer from holding
// all workers. It gates reads only: they are safe to abandon, and precede every write.
type bulkhead struct {
	mu sync.Mutex
	// silent holds the targets whose last read was slow.
	silent map[string]bool
	// probing holds those of them that a read is trying again.
	probing map[string]bool
	// patient holds those that have a read waiting for the full timeout.
	patient map[string]bool
	// streak counts the targets that fell silent since the last quick reply.
	streak int
	// scouting is true while a read tries a new target of a suspect endpoint.
	scouting bool
}

// target is what fails as one: a stack's Grafana, its other calls, or a region.
func (r route) target() string {
	if len(r.parameters) > 0 && (strings.HasPrefix(r.pattern, "/instances/") || strings.HasPrefix(r.pattern, "/v1/stacks/")) {
		return cmp.Or(r.lockKey, r.parameters[0])
	}
	return string(r.limit()) + " " + r.query.Get("region")
}

// A passage is one read inside the bulkhead.
type passage struct {
	target                             string
	probe, patient, scout, slow, ended bool
}

// enter returns the read's context and what to call after it, or false if the
// read is not to be tried.
func (b *bulkhead) enter(ctx context.Context, target string) (_ context.Context, leave func(), admitted bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	p := &passage{target: target}
	switch suspect := b.streak >= silentEndpoint; {
	case b.silent[target]:
		// One probe at a time, and of a suspect endpoint only those that may wait.
		if b.probing[target] || b.patient[target] || suspect && !b.bePatient(p) {
			return ctx, nil, false
		}
		b.probing[target], p.probe = true, true
	case suspect:
		if b.scouting {
			return ctx, nil, false
		}
		b.scouting, p.scout = true, true
	}
	ctx, abandon := context.WithCancel(ctx)
	timer := time.AfterFunc(slowReply, func() {
		if !b.markSlow(p) {
			abandon()
		}
	})
	return ctx, func() {
		timer.Stop()
		abandon()
		b.leave(p)
	}, true
}

func (b *bulkhead) bePatient(p *passage) bool {
	if !p.patient && !b.patient[p.target] && len(b.patient) < maxPatient {
		b.patient[p.target], p.patient = true, true
	}
	return p.patient
}

// markSlow reports whether the read may go on.
func (b *bulkhead) markSlow(p *passage) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	if p.ended {
		return false
	}
	if !b.silent[p.target] {
		b.streak++
	}
	b.silent[p.target], p.slow = true, true
	b.endScouting(p)
	return b.bePatient(p)
}

func (b *bulkhead) leave(p *passage) {
	b.mu.Lock()
	defer b.mu.Unlock()
	p.ended = true
	b.endScouting(p)
	if p.probe {
		delete(b.probing, p.target)
	}
	if p.patient {
		delete(b.patient, p.target)
	}
	if !p.slow {
		delete(b.silent, p.target)
		b.streak = 0
	}
}

func (b *bulkhead) endScouting(p *passage) {
	if p.scout {
		b.scouting, p.scout = false, false
	}
}
