package convergence

import (
	"net/http"
	"regexp"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

var advisedExternalName = regexp.MustCompile(`external-name annotation to "([^"]+)"`)

func TestTakenNameIsImportedAsTheMessageSays(t *testing.T) {
	forSamples(t, namedSamples, func(t *testing.T, creator *specimen) {
		creator.establish()
		creator.abandon()
		o := creator.w.add(creator.sample, `{"spec":{"writeConnectionSecretToRef":null}}`)
		o.expectBlocked("NameTaken")
		advice := advisedExternalName.FindStringSubmatch(o.condition("Blocked").Message)
		if advice == nil {
			t.Fatalf("there is no external name in %q", o.condition("Blocked").Message)
		}

		o.patch(named(advice[1]))
		o.converge()
		o.w.ExpectWriteCount(0)
	})
}

func TestTakenNameIsLeftForAnother(t *testing.T) {
	forSamples(t, namedSamples, func(_ *testing.T, o *specimen) {
		o.sample.takeName(o.w.Cloud)
		theirs := o.held()
		o.expectBlocked("NameTaken", "another name")

		o.edit(o.sample.rename)
		o.establish()
		o.destroy()
		o.expectHeld(theirs...)
	})
}

func TestRejectedCreateIsSentAgainOnRequest(t *testing.T) {
	forSamples(t, exclusiveSamples, func(_ *testing.T, o *specimen) {
		relent := o.w.Cloud.Inject(cloudsim.Fault{Method: "POST", Status: http.StatusBadRequest, Body: `{"code":"BadRequest","message":"over the plan's limit"}`})
		// For an account's token, this answer is first taken to pass by itself.
		o.runFor(3 * time.Minute)
		o.expectBlocked("Rejected", "over the plan's limit")

		relent()
		o.patch(annotated("crossplane.io/reconcile-requested-at", "now"))
		o.settle()
		o.expectWorking()
	})
}

func TestExpiredTokenIsReplacedAsTheManualSays(t *testing.T) {
	forSamples(t, plainTokenSamples, func(_ *testing.T, o *specimen) {
		o.establish()
		o.pass(sampleLifetime + day)
		o.sample.remove(o.w.Cloud)
		o.expectBlocked("Expired")

		if o.sample.spec["expiresAt"] != nil {
			o.edit(fields{"expiresAt": o.w.Cloud.Now().Add(sampleLifetime).Format(time.RFC3339)})
		} else {
			o.destroy()
			o = o.w.add(o.sample)
		}
		o.establish()
		o.expectWorking()
	})
}

func TestReferenceThatAlwaysResolvesFollowsARecreatedParent(t *testing.T) {
	t.Parallel()
	for _, tc := range []struct {
		parent, child sample
		id, reference string
	}{
		{policySample, policyTokenSample, "accessPolicyId", "accessPolicyRef"},
		{networkSample, networkTokenSample, "pdcNetworkId", "pdcNetworkRef"},
		{accountSample, accountTokenSample, "serviceAccountId", "serviceAccountRef"},
	} {
		t.Run(tc.child.kind, func(t *testing.T) {
			t.Parallel()
			parent := seededWorld(t, cloudsim.Options{}).add(tc.parent)
			parent.establish()
			child := parent.w.add(tc.child.with(fields{tc.id: nil, tc.reference: fields{"name": parent.GetName()}}))
			child.establish()
			parent.sample.remove(parent.w.Cloud)
			parent.poll()
			parent.establish()
			child.poll()
			child.expectBlocked("ParentMissing", "resolve: Always")
			child.expect(local.HasCondition("Ready", "False"))

			child.edit(fields{tc.reference: fields{"policy": fields{"resolve": "Always"}}})
			child.establish()
			child.expectWorking()
		})
	}
}
