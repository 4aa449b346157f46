package cloudsim

import (
	"fmt"
	"testing"
)

func TestRequestLog(t *testing.T) {
	c := seeded(Options{})
	serve(c, "GET /instances/one")
	c.ResetLog()
	serve(c, "GET /instances/a%2Fb?config=true")
	serve(c, installClock+"\n")

	if got, want := fmt.Sprint(c.Requests()), "[GET /instances/a%2Fb?config=true -> 404 "+installClock+" -> 200]"; got != want {
		t.Errorf("Requests: got %s, want %s", got, want)
	}
	if got, want := fmt.Sprint(c.Writes()), "["+installClock+" -> 200]"; got != want {
		t.Errorf("Writes: got %s, want %s", got, want)
	}
}

func TestRequestLogKeepsTheNewest(t *testing.T) {
	const total = maxLoggedRequests + 5
	c := New(Options{})
	for i := range total {
		c.log.add(Request{Status: i})
	}
	got := c.Requests()
	if first, last := got[0].Status, got[len(got)-1].Status; len(got) != maxLoggedRequests || first != 5 || last != total-1 {
		t.Errorf("got %d requests, from %d to %d", len(got), first, last)
	}
	if got := c.RequestCount(); got != total {
		t.Errorf("RequestCount: got %d, want %d", got, total)
	}
}
