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
func withBulkhead(t *testing.T, test func(t *testing.T, start func(target string) read, outwait func())) {
	synctest.Test(t, func(t *testing.T) {
		b := &bulkhead{silent: map[string]bool{}, probing: map[string]bool{}, patient: map[string]bool{}}
		test(t, func(target string) (r read) {
			r.ctx, r.leave, r.admitted = b.enter(t.Context(), target)
			return r
		}, func() {
			time.Sleep(slowReply)
			synctest.Wait()
		})
	})
}

func TestASilentStackKeepsOneRead(t *testing.T) {
	withBulkhead(t, func(t *testing.T, start func(string) read, outwait func()) {
		first, second := start("dead"), start("dead")
		outwait()
		if first.waiting() == second.waiting() {
			t.Fatal("exactly one of two slow reads should go on")
		}
		if start("dead").admitted || !start("alive").admitted {
			t.Fatal("the silent stack, and only it, should be turned away")
		}
		first.leave()
		second.leave()
		start("dead").leave()
		if one, another := start("dead"), start("dead"); !one.admitted || !another.admitted {
			t.Error("one quick reply should clear the stack")
		}
	})
}

func TestASilentEndpointKeepsFewReads(t *testing.T) {
	withBulkhead(t, func(t *testing.T, start func(string) read, outwait func()) {
		reads, waiting := []read{start("a"), start("b"), start("c"), start("d")}, 0
		outwait()
		for _, r := range reads {
			if r.waiting() {
				waiting++
			}
		}
		scout := start("e")
		if waiting != maxPatient || !scout.admitted || start("f").admitted {
			t.Fatalf("%d reads go on; want %d, and one new target at a time", waiting, maxPatient)
		}
		scout.leave()
		if !start("f").admitted || !start("g").admitted {
			t.Error("a quick reply shows that the endpoint is alive")
		}
	})
}

func TestDeadStacksDoNotLockOutOneThatRecovered(t *testing.T) {
	withBulkhead(t, func(t *testing.T, start func(string) read, outwait func()) {
		start("dead")
		start("dead too")
		outwait()
		start("alive").leave()
		slowOnce := start("recovered")
		outwait()
		slowOnce.leave()
		if !start("recovered").admitted || start("recovered").admitted {
			t.Error("the stack should get exactly one probe")
		}
	})
}
