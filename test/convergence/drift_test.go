package convergence

import (
	"slices"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

func TestPollIntervalAnnotationIsObeyed(t *testing.T) {
	const interval = 10 * time.Second
	forSamples(t, allSamples, func(t *testing.T, o *specimen) {
		o.patch(annotated("crossplane.io/poll-interval", interval.String()))
		o.establish()
		for range 5 {
			next := o.reconcile()
			if next < interval*9/10 || next > interval*11/10 {
				t.Fatalf("the next poll is in %s, want about %s", next, interval)
			}
			o.pass(next)
		}

		// A deleted slug stays reserved for half a minute.
		o.sample.remove(o.w.Cloud)
		o.runFor(2*interval + time.Minute)
		o.expectWorking()
	})
}

func TestRaisedAccessIsAlwaysPutRight(t *testing.T) {
	access := map[string]struct {
		raise    func(*local.Simulator)
		isRaised func(*local.Simulator) bool
	}{
		memberSample.kind: {
			raise:    func(c *local.Simulator) { c.AddMember(cloudsim.Member{Username: "alice", Role: "Admin"}) },
			isRaised: func(c *local.Simulator) bool { return c.Members()[0].Role == "Admin" },
		},
		policySample.kind: {
			raise: func(c *local.Simulator) {
				c.EditPolicy(addedPolicies(c)[0].ID, func(p *cloudsim.Policy) { p.Scopes = []string{"logs:write", "stacks:delete"} })
			},
			isRaised: func(c *local.Simulator) bool { return slices.Contains(addedPolicies(c)[0].Scopes, "stacks:delete") },
		},
		networkSample.kind: {
			raise: func(c *local.Simulator) {
				c.EditPolicy(addedPolicies(c)[0].ID, func(p *cloudsim.Policy) { p.Realms[0].Identifier = otherStackID })
			},
			isRaised: func(c *local.Simulator) bool { return addedPolicies(c)[0].Realms[0].Identifier == otherStackID },
		},
	}
	forSamples(t, []sample{memberSample, policySample, networkSample}, func(t *testing.T, o *specimen) {
		outsider, reported := access[o.sample.kind], false
		noteReport := func() { reported = reported || o.condition("Blocked").Reason == "Contested" }
		o.establish()
		for round := range 6 {
			outsider.raise(o.w.Cloud)
			o.pass(pollInterval)
			o.runFor(time.Second, noteReport)
			if outsider.isRaised(o.w.Cloud) {
				t.Fatalf("the access stays raised in round %d, and Synced is %+v", round, o.condition("Synced"))
			}
			o.w.ExpectWriteCount(1)
		}
		if !reported {
			t.Error("the contest was never reported")
		}

		// An outsider who answers each write at once gets one write a poll.
		o.pass(pollInterval)
		for range 5 {
			outsider.raise(o.w.Cloud)
			o.reconcile()
			o.pass(time.Minute)
		}
		o.w.ExpectWriteCount(1)

		o.runFor(3 * pollInterval)
		o.expect(local.Converged)
		if outsider.isRaised(o.w.Cloud) {
			t.Error("the access stays raised after the outsider has stopped")
		}
	})
}
