package cloudapi

import (
	"context"
	"testing"
	"testing/synctest"
	"time"
)

type read struct {
	ctx      context.Context
	leave    func()
	admitted bool
}

func (r read) waiting() bool { return r.admitted && r.ctx.Err() == nil }

// The clock is synctest's, so no test here waits.
func withBulkhead(t *testing.T, test func(t *testing.T, start func(target string) read, passDeadline func())) {
	synctest.Test(t, func(t *testing.T) {
		b := newBulkhead()
		test(t, func(target string) (r read) {
			r.ctx, r.leave, r.admitted = b.enter(t.Context(), target)
			return r
		}, func() {
			time.Sleep(readDeadline)
			synctest.Wait()
		})
	})
}

func TestASlowStackKeepsOneRead(t *testing.T) {
	withBulkhead(t, func(t *testing.T, start func(string) read, passDeadline func()) {
		first, second := start("dead"), start("dead")
		passDeadline()
		if first.waiting() == second.waiting() {
			t.Fatal("exactly one of two slow reads should go on")
		}
		if start("dead").admitted || !start("alive").admitted {
			t.Fatal("the slow stack, and only it, should be turned away")
		}
		first.leave()
		second.leave()
		start("dead").leave()
		if one, another := start("dead"), start("dead"); !one.admitted || !another.admitted {
			t.Error("one quick reply should clear the stack")
		}
	})
}

func TestASlowEndpointKeepsFewReads(t *testing.T) {
	withBulkhead(t, func(t *testing.T, start func(string) read, passDeadline func()) {
		reads, waiting := []read{start("a"), start("b"), start("c"), start("d")}, 0
		passDeadline()
		for _, r := range reads {
			if r.waiting() {
				waiting++
			}
		}
		probe := start("e")
		if waiting != maxExtensions || !probe.admitted || start("f").admitted {
			t.Fatalf("%d reads go on; want %d, and one new target at a time", waiting, maxExtensions)
		}
		probe.leave()
		if !start("f").admitted || !start("g").admitted {
			t.Error("a quick reply shows that the endpoint is alive")
		}
	})
}

func TestDeadStacksDoNotLockOutOneThatRecovered(t *testing.T) {
	withBulkhead(t, func(t *testing.T, start func(string) read, passDeadline func()) {
		start("dead")
		start("dead too")
		passDeadline()
		start("alive").leave()
		slowOnce := start("recovered")
		passDeadline()
		slowOnce.leave()
		if !start("recovered").admitted || start("recovered").admitted {
			t.Error("the stack should get exactly one probe")
		}
	})
}
