package cloudapi

import (
	"cmp"
	"context"
	"sync"
	"time"
)

const (
	// readDeadline is how long a read may occupy a worker, unless it gets an extension.
	readDeadline = 3 * time.Second
	// maxExtensions is how many reads of one client may run past readDeadline,
	// up to the client's timeout. No two of them have the same target.
	maxExtensions = 2
	// endpointSuspectAfter is how many targets must turn slow in a row before
	// the fault is taken to lie with the whole endpoint.
	endpointSuspectAfter = 3

	// NoReply is the message of a call that timed out, or that was not sent
	// because its target has stopped answering.
	NoReply = "no reply in time"
)

// A bulkhead keeps a stack or an endpoint that does not answer from occupying
// every worker.
//
// A read that misses readDeadline marks its target as slow, and is cancelled
// unless an extension is free. A slow target then gets one read at a time, the
// probe, until one is answered in time. The other reads fail at once. When
// several targets turn slow in a row, the rest of the endpoint is probed in
// the same way.
//
// Only reads pass through the bulkhead. They are safe to cancel, and every
// write comes after one.
type bulkhead struct {
	// mu guards the fields below, and those of every admittedRead.
	mu sync.Mutex
	// slow holds the targets whose last read missed its deadline.
	slow map[string]bool
	// probed holds the slow targets that have a probe in flight.
	probed map[string]bool
	// extended holds the targets that have a read with an extension in flight.
	extended map[string]bool
	// slowInARow counts the targets that have turned slow since a read last met its deadline.
	slowInARow int
	// endpointProbed is true while a probe of the suspect endpoint is in flight.
	endpointProbed bool
}

func newBulkhead() *bulkhead {
	return &bulkhead{slow: map[string]bool{}, probed: map[string]bool{}, extended: map[string]bool{}}
}

// target names the part of the API that stops answering when this route does.
// That is one stack's Grafana, the other calls about one stack, or one group of
// endpoints in one region.
func (r route) target() string {
	if stack := r.stack(); stack != "" {
		// The reads that a stack's Grafana answers are the only ones with a lock key.
		return cmp.Or(r.lockKey, stack)
	}
	return string(r.limit()) + " " + r.query.Get("region")
}

// An admittedRead is a read that the bulkhead has let through.
type admittedRead struct {
	target string

	// These say what the read has reserved in the bulkhead, and must give back.
	probesTarget, probesEndpoint, hasExtension bool

	missedDeadline, finished bool
}

// enter decides whether a read may be sent. If so, the caller sends it with
// the returned context, and calls leave afterwards.
func (b *bulkhead) enter(ctx context.Context, target string) (_ context.Context, leave func(), admitted bool) {
	read := &admittedRead{target: target}
	if !b.admit(read) {
		return ctx, nil, false
	}
	ctx, cancel := context.WithCancel(ctx)
	deadline := time.AfterFunc(readDeadline, func() {
		if extended := b.missDeadline(read); !extended {
			cancel()
		}
	})
	return ctx, func() {
		deadline.Stop()
		cancel()
		b.finish(read)
	}, true
}

// admit lets every read of a healthy target through, and otherwise only a probe.
func (b *bulkhead) admit(read *admittedRead) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	switch endpointSuspect := b.slowInARow >= endpointSuspectAfter; {
	case b.slow[read.target]:
		if b.probed[read.target] || b.extended[read.target] {
			return false
		}
		// A dead endpoint has very many slow targets. Their probes need an
		// extension from the start, which limits how many run together.
		if endpointSuspect && !b.extend(read) {
			return false
		}
		b.probed[read.target], read.probesTarget = true, true
	case endpointSuspect:
		if b.endpointProbed {
			return false
		}
		b.endpointProbed, read.probesEndpoint = true, true
	}
	return true
}

// missDeadline marks the read's target as slow, and reports whether the read may go on.
func (b *bulkhead) missDeadline(read *admittedRead) (extended bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if read.finished {
		return false
	}
	if !b.slow[read.target] {
		b.slowInARow++
	}
	b.slow[read.target], read.missedDeadline = true, true
	b.endEndpointProbe(read)
	return b.extend(read)
}

// finish gives back what the read had reserved. A read that met its deadline
// clears both its target and the endpoint.
func (b *bulkhead) finish(read *admittedRead) {
	b.mu.Lock()
	defer b.mu.Unlock()
	read.finished = true
	b.endEndpointProbe(read)
	if read.probesTarget {
		delete(b.probed, read.target)
	}
	if read.hasExtension {
		delete(b.extended, read.target)
	}
	if !read.missedDeadline {
		delete(b.slow, read.target)
		b.slowInARow = 0
	}
}

// extend gives the read an extension if one is free, and reports whether the
// read has one. The caller holds mu.
func (b *bulkhead) extend(read *admittedRead) bool {
	if !read.hasExtension && !b.extended[read.target] && len(b.extended) < maxExtensions {
		b.extended[read.target], read.hasExtension = true, true
	}
	return read.hasExtension
}

// endEndpointProbe lets another read probe the endpoint. The caller holds mu.
func (b *bulkhead) endEndpointProbe(read *admittedRead) {
	if read.probesEndpoint {
		b.endpointProbed, read.probesEndpoint = false, false
	}
}
