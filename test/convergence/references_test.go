package convergence

import (
	"net/http"
	"slices"
	"testing"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

// composedPolicy returns a policy whose realm refers to a Stack, and what
// applies it again by force, as a composition does.
func composedPolicy(t *testing.T) (policy *specimen, reapply func()) {
	w := seededWorld(t, cloudsim.Options{})
	stack := w.add(stackSample)
	stack.establish()
	policy = w.add(policySample.with(fields{"realm": []fields{{"type": "stack", "stackRef": fields{"name": stack.GetName()}}}}))
	return policy, func() {
		t.Helper()
		manifest := client.ApplyConfigurationFromUnstructured(policy.manifest(nil))
		w.Must(plane.Client.Apply(t.Context(), manifest, client.FieldOwner("composition"), client.ForceOwnership))
		policy.refresh()
	}
}

// expectSettledGeneration expects that neither side changes the spec any more.
// Only a change would wake the provider, so a re-apply then costs no call.
func (o *specimen) expectSettledGeneration(reapply func()) {
	o.w.T.Helper()
	reapply()
	o.settle()
	settled := o.GetGeneration()
	for range 3 {
		reapply()
		o.settle()
	}
	if o.GetGeneration() != settled {
		o.w.T.Fatalf("the generation went on from %d to %d", settled, o.GetGeneration())
	}
}

func TestForcedApplyOfAReferenceInAListSettles(t *testing.T) {
	t.Parallel()
	o, reapply := composedPolicy(t)
	o.establish()
	expectSame := o.remember()
	o.expectSettledGeneration(reapply)
	// A provider that has just started writes the resolved value once more.
	o.w.Restart()
	o.settle()
	o.expectSettledGeneration(reapply)
	expectSame()
	o.w.ExpectWriteCount(0)

	o.edit(o.sample.edit)
	o.converge()
	o.w.ExpectWriteCount(1)
	reapply()
	o.destroy()
	o.expectHeld()
}

func TestForcedApplyRepeatsNoRefusedCreate(t *testing.T) {
	t.Parallel()
	o, reapply := composedPolicy(t)
	o.w.Cloud.Inject(cloudsim.Fault{Method: "POST", Status: http.StatusBadRequest})
	o.expectBlocked("Rejected")
	o.expectSettledGeneration(reapply)
	o.expectBlocked("Rejected")
	o.w.ExpectWriteCount(1)
}

func TestFailedReferenceReplacesAnOlderCause(t *testing.T) {
	dangling := fields{"name": "absent", "policy": fields{"resolve": "Always"}}
	references := map[string]fields{
		pluginSample.kind:       {"cloudStackRef": dangling},
		policySample.kind:       {"realm": []fields{{"type": "stack", "stackRef": dangling}}},
		networkSample.kind:      {"cloudStackRef": dangling},
		accountSample.kind:      {"cloudStackRef": dangling},
		policyTokenSample.kind:  {"accessPolicyRef": dangling},
		networkTokenSample.kind: {"pdcNetworkRef": dangling},
		accountTokenSample.kind: {"serviceAccountRef": dangling},
	}
	forSamples(t, append([]sample{pluginSample, policySample, networkSample, accountSample}, plainTokenSamples...), func(t *testing.T, o *specimen) {
		o.w.StoreToken("glc_revoked")
		o.expectBlocked("Credentials")

		o.w.StoreToken(cloudsim.Token)
		o.edit(references[o.sample.kind])
		o.runFor(time.Second)
		o.expect(local.HasCondition("Synced", "False", "absent"))
		if c := o.condition("Blocked"); c.Status == "True" && c.Reason == "Credentials" {
			t.Errorf("Blocked still says %+v", c)
		}
	})
}

// referring gives a sample references with that policy, in place of the values that they resolve to.
func referring(s sample, policy fields, parents map[string]*specimen, resolved ...string) sample {
	changes := fields{}
	for _, field := range resolved {
		changes[field] = nil
	}
	for field, parent := range parents {
		changes[field] = fields{"name": parent.GetName(), "policy": policy}
	}
	return s.with(changes)
}

func TestTokenFollowsAParentThatIsMadeAgain(t *testing.T) {
	t.Parallel()
	for name, policy := range map[string]fields{"always": {"resolve": "Always"}, "always and optional": {"resolve": "Always", "resolution": "Optional"}} {
		t.Run(name, func(t *testing.T) {
			forSamplesEitherWay(t, []sample{policySample, networkSample, accountSample}, func(_ *testing.T, parent *specimen) {
				w := parent.w
				stack := w.add(stackSample.with(fields{"slug": parentStack, "name": parentStack}), named(parentStack), underPolicies("Observe"))
				// The token comes first, so that its references resolve one at a time.
				token := w.add(map[string]sample{
					policySample.kind:  referring(policyTokenSample, policy, map[string]*specimen{"accessPolicyRef": parent}, "accessPolicyId"),
					networkSample.kind: referring(networkTokenSample, policy, map[string]*specimen{"pdcNetworkRef": parent}, "pdcNetworkId"),
					accountSample.kind: referring(accountTokenSample, policy, map[string]*specimen{"serviceAccountRef": parent, "cloudStackRef": stack}, "serviceAccountId", "stackSlug"),
				}[parent.sample.kind])
				token.settle()
				parent.establish()
				token.establish()

				parent.sample.remove(w.Cloud)
				parent.runFor(2 * pollInterval)
				w.ExpectWriteCount(1)
				token.runFor(2 * pollInterval)
				token.expectWorking()
				if mints := slices.DeleteFunc(w.Cloud.Writes(), func(r cloudsim.Request) bool { return r.Method != http.MethodPost || r.Status != http.StatusOK }); len(mints) != 1 {
					w.T.Fatalf("got the mints %v, want one", mints)
				}
				token.expectSettledGeneration(func() { token.apply(nil) })
			})
		})
	}
}

func TestOptionalReferenceThatLeadsNowhereChangesNothing(t *testing.T) {
	t.Parallel()
	dangling := fields{"name": "absent", "policy": fields{"resolve": "Always", "resolution": "Optional"}}
	o := seededWorld(t, cloudsim.Options{}).add(accountSample.with(fields{"cloudStackRef": dangling}))
	o.establish()
	o.expectSettledGeneration(func() { o.apply(nil) })
	o.expect(local.Converged, local.HasField("spec.forProvider.cloudStackRef.name", "absent"))
}
