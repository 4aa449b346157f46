package convergence

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/authorship"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

// An optional is a field that a manifest can leave out.
type optional struct {
	sample sample
	field  string
	// value is one that is not the default, and empty is how a manifest asks for none. The latter can be nil.
	value, empty any
	// isSet reports whether Grafana Cloud has the value.
	isSet func(*local.Simulator) bool
}

func (f optional) as(value any) fields { return fields{f.field: value} }

func realmWith(labelPolicy ...[]fields) []fields {
	realm := fields{"type": "stack", "identifier": parentStackID}
	for _, selectors := range labelPolicy {
		realm["labelPolicy"] = selectors
	}
	return []fields{realm}
}

var optionals = func() map[string]optional {
	stack := func(c *local.Simulator) cloudsim.Stack { return addedStacks(c)[0] }
	policy := func(c *local.Simulator) cloudsim.Policy { return addedPolicies(c)[0] }
	showsPolicy := func(c *local.Simulator) bool { return policy(c).DisplayName == "Shown" }
	showsToken := func(c *local.Simulator) bool { return c.Tokens()[0].DisplayName == "Shown" }
	return map[string]optional{
		"description": {stackSample, "description", "Ours", "", func(c *local.Simulator) bool { return stack(c).Description != "" }},
		"labels":      {stackSample, "labels", fields{"team": "a"}, fields{}, func(c *local.Simulator) bool { return len(stack(c).Labels) > 0 }},
		"url":         {stackSample, "url", "https://shop.example.org", nil, func(c *local.Simulator) bool { return stack(c).URL != "https://shop.grafana.net" }},
		"deleteProtection": {
			stackSample.with(fields{"deleteProtection": nil}), "deleteProtection", false, nil, func(c *local.Simulator) bool { return !stack(c).DeleteProtection },
		},
		"conditions": {
			policySample, "conditions", []fields{{"allowedSubnets": []string{"10.0.0.0/8"}}}, []fields{},
			func(c *local.Simulator) bool { return len(policy(c).AllowedSubnets) > 0 },
		},
		"labelPolicy": {
			policySample.with(fields{"scopes": []string{"metrics:read"}}), "realm", realmWith([]fields{{"selector": `{team="a"}`}}), realmWith([]fields{}),
			func(c *local.Simulator) bool { return len(policy(c).Realms[0].Selectors) > 0 },
		},
		"a policy's displayName":         {policySample, "displayName", "Shown", "", showsPolicy},
		"a network's displayName":        {networkSample, "displayName", "Shown", "", showsPolicy},
		"a token's displayName":          {policyTokenSample, "displayName", "Shown", "", showsToken},
		"a rotating token's displayName": {rotatingPolicySample, "displayName", "Shown", "", showsToken},
		"receiveBillingEmails":           {memberSample, "receiveBillingEmails", true, false, func(c *local.Simulator) bool { return c.Members()[0].Billing }},
	}
}()

func forOptionals(t *testing.T, test func(*testing.T, *world, optional)) {
	t.Parallel()
	for name, f := range optionals {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, seededWorld(t, cloudsim.Options{}), f)
		})
	}
}

func (o *specimen) manifestKeepingSecret(changes fields) *unstructured.Unstructured {
	manifest := o.manifest(changes)
	manifest.Object["spec"].(fields)["writeConnectionSecretToRef"].(fields)["name"] = o.secret().Name
	return manifest
}

// apply applies the manifest on the server side, as a composition or Flux does.
func (o *specimen) apply(changes fields) {
	o.w.T.Helper()
	manifest := o.manifestKeepingSecret(changes)
	o.w.Must(plane.Client.Apply(o.w.T.Context(), client.ApplyConfigurationFromUnstructured(manifest), client.FieldOwner("gitops"), client.ForceOwnership))
	o.refresh()
}

// imported returns an object with a minimal manifest, for a resource that has the optional's value.
func (w *world) imported(f optional, patches ...string) *specimen {
	maker := w.add(f.sample.with(f.as(f.value)))
	maker.establish()
	o := w.add(f.sample, append(patches, named(maker.externalName()), writingTo(maker.GetName()))...)
	maker.destroy()
	o.runFor(time.Minute)
	return o
}

func (f optional) expect(o *specimen, set bool, writes int) {
	o.w.T.Helper()
	o.runFor(2 * pollInterval)
	o.expect(local.Converged)
	if got := f.isSet(o.w.Cloud); got != set {
		o.w.T.Fatalf("Grafana Cloud has the value: %t, want %t. The spec is %s", got, set, o.field("spec.forProvider"))
	}
	o.w.ExpectWriteCount(writes)
}

func TestFieldThatWasNeverSetIsKept(t *testing.T) {
	t.Parallel()
	for name, policies := range map[string][]string{"late-initialized": {"*"}, "not late-initialized": {"Create", "Observe", "Update", "Delete"}} {
		t.Run(name, func(t *testing.T) {
			forOptionals(t, func(_ *testing.T, w *world, f optional) {
				o := w.imported(f, underPolicies(policies...))
				f.expect(o, true, 0)

				o.replace(o.manifestKeepingSecret(nil))
				f.expect(o, true, 0)

				// An update sends some fields whether they have changed or not.
				other := map[string]fields{"Stack": {"name": "Store"}, "AccessPolicy": {"scopes": []string{"logs:read"}}, "OrgMember": {"role": "Admin"}}[f.sample.kind]
				if other != nil {
					o.edit(other)
					f.expect(o, true, 1)
				}
			})
		})
	}
}

func TestDroppedFieldIsCleared(t *testing.T) {
	forOptionals(t, func(t *testing.T, w *world, f optional) {
		o := w.add(f.sample)
		o.establish()
		o.apply(f.as(f.value))
		f.expect(o, true, 1)

		w.Restart()
		o.apply(nil)
		f.expect(o, false, 1)
		if back := o.field("spec.forProvider." + f.field); back != "" && f.field != "realm" {
			t.Errorf("the spec has %s again", back)
		}
	})
}

func TestDroppedFieldIsClearedAlthoughTheProviderHadCopiedIt(t *testing.T) {
	forOptionals(t, func(_ *testing.T, w *world, f optional) {
		o := w.imported(f)
		o.apply(f.as(f.value))
		f.expect(o, true, 0)
		o.apply(nil)
		f.expect(o, false, 1)
	})
}

func TestEmptiedFieldIsCleared(t *testing.T) {
	t.Parallel()
	for name, statedBefore := range map[string]bool{"stated before": true, "only copied before": false} {
		t.Run(name, func(t *testing.T) {
			forOptionals(t, func(t *testing.T, w *world, f optional) {
				if f.empty == nil {
					t.Skip("the field has no empty value")
				}
				var o *specimen
				if statedBefore {
					o = w.add(f.sample)
					o.apply(f.as(f.value))
					o.establish()
				} else {
					o = w.imported(f)
				}
				o.apply(f.as(f.empty))
				f.expect(o, false, 1)
				o.expectSettledGeneration(func() { o.apply(f.as(f.empty)) })
			})
		})
	}
}

func TestCopyFollowsGrafanaCloud(t *testing.T) {
	t.Parallel()
	o := seededWorld(t, cloudsim.Options{}).imported(optionals["description"])
	o.expect(local.HasField("spec.forProvider.description", "Ours"))
	for _, description := range []string{"Theirs", ""} {
		o.w.Cloud.EditStack("shop", func(s *cloudsim.Stack) { s.Description = description })
		o.runFor(2 * pollInterval)
		o.expect(local.Converged, local.HasField("spec.forProvider.description", description))
	}
	o.w.ExpectWriteCount(0)
}

func TestLabelPolicyIsKeptForEachRealm(t *testing.T) {
	t.Parallel()
	o := seededWorld(t, cloudsim.Options{}).imported(optionals["labelPolicy"])
	expectRealms := func(want string) {
		t.Helper()
		o.converge()
		if got := fmt.Sprint(addedPolicies(o.w.Cloud)[0].Realms); got != want {
			t.Fatalf("the realms are %s, want %s", got, want)
		}
	}
	second := fields{"type": "stack", "identifier": otherStackID}
	o.apply(fields{"realm": append(realmWith(), merged(second, fields{"labelPolicy": []fields{{"selector": `{team="b"}`}}}))})
	expectRealms(`[{stack 2001 [{team="a"}]} {stack 2002 [{team="b"}]}]`)
	o.apply(fields{"realm": append(realmWith(), second)})
	expectRealms(`[{stack 2001 [{team="a"}]} {stack 2002 []}]`)
}

func TestLabelPolicyFollowsARealmThatIsReplaced(t *testing.T) {
	t.Parallel()
	f := optionals["labelPolicy"]
	o := seededWorld(t, cloudsim.Options{}).imported(f)
	o.apply(fields{"realm": []fields{{"type": "stack", "identifier": otherStackID}}})
	f.expect(o, true, 1)
}

func TestNoTokenBecomesImmortalByOmission(t *testing.T) {
	forSamples(t, plainTokenSamples, func(t *testing.T, o *specimen) {
		o.patch(underPolicies("Create", "Observe", "Update", "Delete"))
		o.establish()
		o.edit(fields{"expiresAt": nil, "secondsToLive": nil})
		o.poll()
		o.expectWorking()
		o.w.ExpectWriteCount(0)

		o.sample.remove(o.w.Cloud)
		o.runFor(2 * pollInterval)
		if o.expectWorking(); o.w.Cloud.Tokens()[0].ExpiresAt.IsZero() {
			t.Error("the token that was minted again never expires")
		}
	})
}

func TestVersionThatAProviderCopiedIsNoPin(t *testing.T) {
	t.Parallel()
	w := seededWorld(t, cloudsim.Options{})
	w.Cloud.SetPlugin(parentStack, clockPlugin, "1.1.0")
	o := w.add(pluginSample.with(fields{"version": nil}))
	copied := client.RawPatch("application/merge-patch+json", []byte(`{"spec":{"forProvider":{"version":"1.0.0"}}}`))
	w.Must(plane.Client.Patch(t.Context(), o.Unstructured, copied, client.FieldOwner(authorship.ProviderManager)))
	expectAt := func(version string, writes int) {
		t.Helper()
		o.runFor(2 * pollInterval)
		o.expect(local.Converged, local.HasField("status.atProvider.version", version), local.HasField("spec.forProvider.version", "1.0.0"))
		w.ExpectWriteCount(writes)
	}
	expectAt("1.1.0", 0)
	o.edit(fields{"upgradePolicy": "Always"})
	expectAt("2.0.0", 1)
	o.apply(fields{"version": "1.0.0"})
	expectAt("1.0.0", 1)
}

func TestRevertingAnEditThatWasNeverWrittenClearsNothing(t *testing.T) {
	t.Parallel()
	for reason, c := range map[string]struct {
		subnet string
		status int
	}{
		"InvalidSpec": {"10.0.0/8", http.StatusBadRequest},
		"Rejected":    {"192.168.0.0/16", http.StatusBadRequest},
		"Unavailable": {"192.168.0.0/16", http.StatusServiceUnavailable},
	} {
		t.Run(reason, func(t *testing.T) {
			t.Parallel()
			f := optionals["conditions"]
			o := seededWorld(t, cloudsim.Options{}).imported(f)
			mend := o.w.Cloud.Inject(cloudsim.Fault{Method: http.MethodPost, Status: c.status})
			o.apply(f.as([]fields{{"allowedSubnets": []string{c.subnet}}}))
			o.expectBlocked(reason)
			mend()
			o.apply(nil)
			o.runFor(2 * pollInterval)
			if o.expect(local.Converged); !f.isSet(o.w.Cloud) {
				t.Error("the policy has lost its subnets")
			}
		})
	}
}

func TestManifestAppliedOverARestoredObjectClearsNoCopy(t *testing.T) {
	forOptionals(t, func(t *testing.T, w *world, f optional) {
		if f.sample.kind == policyTokenSample.kind || f.sample.kind == rotatingPolicySample.kind {
			t.Skip("this backup lacks the token's Secret")
		}
		o := w.imported(f).restored()
		f.expect(o, true, 0)
		o.replace(o.manifestKeepingSecret(nil))
		f.expect(o, true, 0)
	})
}

func TestLabelPolicyOfAReplacedRealmIsNeverLostInSilence(t *testing.T) {
	t.Parallel()
	f := optionals["labelPolicy"]
	o := seededWorld(t, cloudsim.Options{}).imported(f)
	other, org := fields{"type": "stack", "identifier": otherStackID}, fields{"type": "org", "identifier": cloudsim.OrgSlug}
	o.apply(fields{"realm": []fields{other, org}})
	o.expectBlocked("InvalidSpec", "labelPolicy")

	// That another realm has once stated its own says nothing about this one.
	o.apply(fields{"realm": append(realmWith(), merged(other, fields{"labelPolicy": []fields{{"selector": `{team="b"}`}}}))})
	f.expect(o, true, 1)
	o.apply(fields{"realm": realmWith()})
	f.expect(o, true, 1)
	o.apply(fields{"realm": []fields{org}})
	f.expect(o, true, 1)
	o.apply(fields{"realm": []fields{other}})
	f.expect(o, true, 1)
}

func TestWhatWasStatedBeforeAnImportClearsNothing(t *testing.T) {
	t.Parallel()
	f, w := optionals["conditions"], seededWorld(t, cloudsim.Options{})
	maker := w.add(f.sample.with(f.as(f.value)))
	maker.establish()
	name := maker.externalName()
	maker.abandon()
	o := w.add(f.sample.with(f.as(f.value)))
	o.expectBlocked("NameTaken")

	w.Cloud.Inject(cloudsim.Fault{Method: http.MethodPost, Times: 1, Status: http.StatusTooManyRequests})
	o.edit(fields{"conditions": nil, "scopes": []string{"logs:read"}})
	o.patch(named(name))
	f.expect(o, true, 2)
}
