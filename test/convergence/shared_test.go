package convergence

import (
	"net/http"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

func TestPollThatTheAPIHoldsUpGoesUnseenForFivePolls(t *testing.T) {
	forSamples(t, allSamples, func(_ *testing.T, o *specimen) {
		o.establish()
		o.poll()
		unchanged := local.HasField("metadata.resourceVersion", o.GetResourceVersion())
		relent := o.w.Cloud.Inject(cloudsim.Fault{Status: http.StatusTooManyRequests, Header: http.Header{"Retry-After": {"600"}}})
		o.pass(pollInterval)
		o.runFor(5*pollInterval-time.Minute, func() { o.expect(unchanged) })

		o.runFor(time.Minute)
		o.expectBlocked("Throttled")
		relent()
		o.runFor(2 * pollInterval)
		o.expectWorking()
	})
}

func TestTokenThatFallsDueDuringAnUnseenWaitSaysSo(t *testing.T) {
	forSamples(t, []sample{rotatingAccountSample}, func(_ *testing.T, o *specimen) {
		o.establish()
		o.pass(23*day - pollInterval)
		o.w.Cloud.Inject(cloudsim.Fault{Status: http.StatusTooManyRequests, Header: http.Header{"Retry-After": {"7200"}}})
		if next := o.reconcile(); next > pollInterval {
			o.w.T.Fatalf("the object comes back in %s, after its rotation is due", next)
		}
		o.runFor(pollInterval)
		o.expectBlocked("Throttled", "due for rotation")
	})
}

func TestTokenThatMayNotListReadsDirectly(t *testing.T) {
	forSamples(t, []sample{stackSample, memberSample, accountSample}, func(_ *testing.T, o *specimen) {
		o.establish()
		o.w.Cloud.Inject(cloudsim.Fault{Method: http.MethodGet, Path: `^/instances$|/members$|/search$`, Status: http.StatusForbidden})
		o.poll()
		o.poll()
		o.expect(local.Converged)

		o.drift()
		o.poll()
		o.poll()
		o.expectDriftSeen()
	})
}

func TestDriftShowsWithinTwoPolls(t *testing.T) {
	forSamplesEitherWay(t, []sample{stackSample, memberSample, accountSample, accountTokenSample, policySample}, func(_ *testing.T, o *specimen) {
		o.establish()
		// The second of these polls takes the short cut for an object that is idle.
		o.poll()
		o.poll()
		o.drift()
		o.poll()
		o.poll()
		o.expectDriftSeen()
	})
}

// drift changes the resource behind the provider's back.
func (o *specimen) drift() {
	switch cloud := o.w.Cloud; o.GetKind() {
	case "Stack":
		cloud.EditStack("shop", func(s *cloudsim.Stack) { s.Name = "Theirs" })
	case "StackServiceAccount":
		cloud.EditAccount(parentStack, addedAccounts(cloud)[0].ID, func(a *cloudsim.Account) { a.Role = "Viewer" })
	case "OrgMember":
		cloud.AddMember(cloudsim.Member{Username: "alice", Role: "Admin"})
	default:
		o.sample.remove(cloud)
	}
}

func (o *specimen) expectDriftSeen() {
	o.w.T.Helper()
	if o.GetKind() == "StackServiceAccount" {
		o.expectBlocked("ImmutableField", "Viewer")
	} else if len(o.w.Cloud.Writes()) == 0 {
		o.w.T.Fatalf("the drift was not put right")
	}
}

func TestConnectionsAreReadRarely(t *testing.T) {
	forSamples(t, []sample{stackSample}, func(t *testing.T, o *specimen) {
		o.establish()
		connectionReads := 0
		o.w.Cloud.Inject(cloudsim.Fault{Path: "^/v1/.*/connections", Hook: func() { connectionReads++ }})
		o.w.Restart()
		for range 2 {
			o.poll()
		}
		o.pass(100 * pollInterval)
		for range 3 {
			o.poll()
		}
		// The first refresh after a restart comes at a random time.
		if o.expect(local.Converged); connectionReads < 1 || connectionReads > 2 || o.field("status.atProvider.otlpUrl") == "" {
			t.Errorf("the connections were read %d times, and the address is %q", connectionReads, o.field("status.atProvider.otlpUrl"))
		}
	})
}
