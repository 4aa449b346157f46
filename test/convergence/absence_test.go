package convergence

import (
	"net/http"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

const otherOrgToken = "glc_other_org"

// switchOrg points the provider config at another organisation.
func (w *world) switchOrg() *cloudsim.Cloud {
	other := w.Cloud.AddOtherOrg(otherOrgToken)
	w.callOtherOrg()
	return other
}

// callOtherOrg also leads to another instance, which has an account with the same ID.
func (w *world) callOtherOrg() {
	w.Instance = otherStackID
	w.StoreToken(otherOrgToken)
	w.Instance = parentStackID
}

func TestCredentialOfAnotherOrgBlocksUntilSwitchedBack(t *testing.T) {
	forSamples(t, allSamples, func(t *testing.T, o *specimen) {
		o.establish()
		expectSame := o.remember()
		other := o.w.switchOrg()
		o.w.Restart()
		o.poll()
		o.expectBlocked("Credentials")

		o.w.StoreToken(cloudsim.Token)
		o.poll()
		expectSame()
		o.w.ExpectWriteCount(0)

		o.w.callOtherOrg()
		o.deleteWithoutHeir()
		o.poll()
		o.expect(local.HasCondition("Blocked", "True"))
		if writes := other.Writes(); len(writes) > 0 {
			t.Errorf("the other organisation got the writes %v", writes)
		}
		o.w.StoreToken(cloudsim.Token)
		o.expectToGo()
		o.expectHeld()
	})
}

func TestObjectIsMovedToAnotherOrgByCreatingItAnew(t *testing.T) {
	forSamples(t, []sample{stackSample}, func(t *testing.T, o *specimen) {
		o.establish()
		ours := o.held()
		other := o.w.switchOrg()
		o.poll()
		o.expectBlocked("Credentials", "Delete")

		o.abandon()
		o.w.add(o.sample.with(o.sample.rename)).establish()
		o.expectHeld(ours...)
		if _, exists := other.Stack("store"); !exists {
			t.Error("the other organisation has no stack")
		}
	})
}

func TestGatewayThatAnswers404ProvesNothing(t *testing.T) {
	forSamples(t, allSamples, func(_ *testing.T, o *specimen) {
		noRoute := cloudsim.Fault{Status: http.StatusNotFound, Body: `{"message":"no Route matched with those values"}`}
		o.establish()
		expectSame := o.remember()
		restore := o.w.Cloud.Inject(noRoute)
		o.poll()
		o.expectBlocked("Unavailable")
		restore()
		o.poll()
		expectSame()

		restore = o.w.Cloud.Inject(noRoute)
		o.delete()
		o.runFor(time.Minute)
		o.expect(local.HasCondition("Blocked", "True"))
		o.expectBlocked("Unavailable")
		o.w.ExpectWriteCount(0)
		restore()
		o.expectToGo()
		o.expectHeld()
	})
}

func TestTokenOfADeletedPolicyIsNotReady(t *testing.T) {
	options := cloudsim.Options{Assumptions: cloudsim.Assumptions{TokensOutlivePolicy: true}}
	forSamplesWith(t, options, []sample{policyTokenSample, networkTokenSample, rotatingPolicySample}, func(_ *testing.T, o *specimen) {
		o.establish()
		o.w.Cloud.RemovePolicy(parentPolicy)
		o.poll()
		o.expectBlocked("ParentMissing")
		o.expect(local.HasCondition("Ready", "False"))
		o.w.ExpectWriteCount(0)
		o.destroy()
	})
}
