package convergence

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

// neverSaying returns a check for runFor.
func (o *specimen) neverSaying(phrase string) func() {
	return func() {
		if message := o.condition("Synced").Message; strings.Contains(message, phrase) {
			o.w.T.Fatalf("the message is %q", message)
		}
	}
}

func TestUnknown409OnAPluginWriteIsWaitedOut(t *testing.T) {
	forSamples(t, []sample{pluginSample}, func(t *testing.T, o *specimen) {
		locked := cloudsim.Fault{Method: "POST", Status: 409, Body: `{"code":"Conflict","message":"The instance is locked"}`}
		unlock := o.w.Cloud.Inject(locked)
		o.runFor(20 * time.Second)
		o.expectBlocked("Rejected", "The instance is locked")
		o.expect(local.HasCondition("Reconciling", "True"))
		unlock()
		o.runFor(20 * time.Second)
		o.expectWorking()

		o.w.Cloud.ResetLog()
		unlock = o.w.Cloud.Inject(locked)
		o.edit(o.sample.edit)
		o.runFor(6*pollInterval, o.neverSaying("Correct the spec"))
		o.expectBlocked("Rejected", "The instance is locked")
		if tries := len(o.w.Cloud.Writes()); tries > 8+6 {
			t.Errorf("the write was sent %d times, want eight quick tries and then one a poll", tries)
		}
		unlock()
		o.runFor(pollInterval)
		o.expect(local.Converged)
	})
}

func TestUnknown409OnAWriteDoesNotBlameABusyStack(t *testing.T) {
	forSamples(t, allSamples, func(t *testing.T, o *specimen) {
		const answer = "It is provisioned with the stack"
		o.w.Cloud.Inject(cloudsim.Fault{Method: "POST", Status: 409, Body: `{"code":"Conflict","message":"` + answer + `"}`})
		o.runFor(5*time.Minute, o.neverSaying("busy"), o.neverSaying("paused"), func() {
			if got := o.condition("Blocked"); got.Reason != "Rejected" || !strings.Contains(got.Message, answer) {
				t.Fatalf("Blocked is %+v", got)
			}
		})
		o.expect(local.HasCondition("Stalled", "True", answer))
	})
}

func TestPluginThatAStrangerInstallsFirstIsAdopted(t *testing.T) {
	forSamples(t, []sample{pluginSample}, func(t *testing.T, o *specimen) {
		o.w.Cloud.Inject(cloudsim.Fault{Method: "POST", Times: 1, Hook: func() { o.w.Cloud.SetPlugin(parentStack, clockPlugin, "1.0.0") }})
		o.reconcile()
		if record := o.condition("Ownership").Message; o.externalName() != "" || strings.Contains(record, clockPlugin) {
			t.Fatalf("the refused install left the external name %q and the record %s", o.externalName(), record)
		}
		o.runFor(3 * time.Second)
		o.expectWorking()
		o.w.ExpectWriteCount(1)
	})
}

func TestUnknownStatusIsTriedAgainWithinAPoll(t *testing.T) {
	forSamples(t, allSamples, func(_ *testing.T, o *specimen) {
		end := o.w.Cloud.Inject(cloudsim.Fault{Method: "POST", Status: http.StatusLocked})
		o.runFor(4*pollInterval, o.neverSaying("Correct the spec"))
		o.expectBlocked("Rejected", "423")
		end()
		o.runFor(pollInterval + 5*time.Second)
		o.expectWorking()
	})
}

func TestMissingScopeIsNamedAndNoticedWithinAPoll(t *testing.T) {
	// An instance's credential has no scopes.
	forSamples(t, slices.DeleteFunc(slices.Clone(allSamples), func(s sample) bool { return s.kind == harness.InstanceTokenKind }), func(_ *testing.T, o *specimen) {
		var others []string
		var missing string
		for _, scope := range o.sample.scopes {
			if strings.HasSuffix(scope, ":write") {
				missing = scope
			} else {
				others = append(others, scope)
			}
		}
		o.w.Cloud.AcceptScopedToken("glc_narrow", others...)
		o.w.StoreToken("glc_narrow")
		o.runFor(5 * pollInterval)
		o.expectBlocked("Credentials", "the scope "+missing)

		o.w.Cloud.AcceptScopedToken("glc_narrow", o.sample.scopes...)
		// Jitter lengthens the wait by up to a quarter.
		o.runFor(pollInterval*5/4 + 5*time.Second)
		o.expectWorking()
	})
}

func TestRealmSlugThatTheTokenMayNotLookUp(t *testing.T) {
	slugs := []sample{
		policySample.with(fields{"realm": []fields{{"type": "stack", "identifier": parentStack}}}),
		networkSample.with(fields{"stackIdentifier": parentStack}),
	}
	forSamplesEitherWay(t, slugs, func(_ *testing.T, o *specimen) {
		o.w.Cloud.AcceptScopedToken("glc_narrow", o.sample.scopes...)
		o.w.StoreToken("glc_narrow")
		o.runFor(time.Minute)
		o.expectBlocked("Credentials", "stacks:read", "numeric ID")
		o.w.ExpectWriteCount(1)

		o.w.Cloud.AcceptScopedToken("glc_narrow", append([]string{"stacks:read"}, o.sample.scopes...)...)
		o.runFor(pollInterval)
		o.expectWorking()
	})
}

func TestAnswerFromInFrontOfTheAPISaysWhatAnswered(t *testing.T) {
	t.Parallel()
	for says, fault := range map[string]cloudsim.Fault{
		"Error 1010: Access denied":             {Status: 403, Body: `{"title":"Error 1010","detail":"Access denied"}`},
		"a redirect to https://new.example.org": {Status: 301, Header: http.Header{"Location": {"https://new.example.org/api?secret"}}},
	} {
		t.Run(http.StatusText(fault.Status), func(t *testing.T) {
			forSamples(t, []sample{pluginSample, accountSample, policySample}, func(_ *testing.T, o *specimen) {
				o.establish()
				end := o.w.Cloud.Inject(fault)
				o.delete()
				o.runFor(time.Minute, o.neverSaying("Replace the token"), o.neverSaying("secret"))
				o.expectBlocked("Intercepted", says, "cloud_api_url")
				end()
				o.expectToGo()
				o.expectHeld()
			})
		})
	}
}

func TestSlugOfAnotherOrganization(t *testing.T) {
	forSamplesEitherWay(t, []sample{stackSample, pluginSample.with(fields{"stackSlug": "shop"})}, func(_ *testing.T, o *specimen) {
		o.w.Cloud.AddForeignStack("shop")
		o.runFor(time.Minute, o.neverSaying("Replace the token"))
		o.expect(local.HasCondition("Synced", "False", "slug"))
		if o.GetKind() == "Stack" {
			o.expect(local.HasCondition("Synced", "False", "another organization"))
			o.edit(o.sample.rename)
		} else {
			o.edit(fields{"stackSlug": parentStack})
		}
		o.converge()
	})
}

func TestStackKeepsItsValuesWhenTheOldConnectionsEndpointGoes(t *testing.T) {
	forSamples(t, []sample{stackSample}, func(t *testing.T, o *specimen) {
		values := func() [2]string {
			return [2]string{o.field("status.atProvider.logsIpAllowListCname"), o.field("status.atProvider.logsAllowlistUrl")}
		}
		o.establish()
		known := values()
		o.w.Cloud.Inject(cloudsim.Fault{Path: "^/instances/.*/connections", Status: http.StatusGone})
		o.w.Restart()
		o.poll()
		o.expect(local.Converged)
		if values() != known || known[0] == "" || known[1] == "" {
			t.Errorf("the values went from %q to %q", known, values())
		}
	})
}

func TestExpiredPolicyTokenHasAWayOut(t *testing.T) {
	t.Parallel()
	for name, assumptions := range map[string]cloudsim.Assumptions{
		"gone": {}, "readable": {ExpiredTokensStayReadable: true, ExpiredNamesStayTaken: true}, "hidden with its name": {ExpiredNamesStayTaken: true},
	} {
		t.Run(name, func(t *testing.T) {
			forSamplesWith(t, cloudsim.Options{Assumptions: assumptions}, []sample{policyTokenSample}, func(_ *testing.T, o *specimen) {
				o.establish()
				o.pass(sampleLifetime)
				o.poll()
				o.expect(local.HasCondition("Ready", "False", "another spec.forProvider.name and a later expiresAt"))
				later := fields{"expiresAt": o.w.Cloud.Now().Add(sampleLifetime).UTC().Format(time.RFC3339)}

				// Moving the date alone is the obvious thing to try.
				o.edit(later)
				o.runFor(time.Minute, o.neverSaying("external-name"))
				if name == "hidden with its name" {
					o.expectBlocked("NameTaken", "expired", "another spec.forProvider.name")
					o.edit(o.sample.rename)
				}
				o.converge()

				o.destroy()
				o.w.add(o.sample.with(later).with(fields{"name": "renewed"})).converge()
			})
		})
	}
}
