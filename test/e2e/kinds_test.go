package e2e

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim/conformance"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

const (
	region      = "eu"
	parentStack = "shop"
)

// A lifecycle says how to take a kind from its creation to its deletion.
type lifecycle struct {
	// spec makes the parents, and refers to them wherever the kind has references.
	spec func(*fixture) fields
	// resolved gives the values that the references must yield.
	resolved func(*fixture) map[string]string
	// externalName comes from the simulator, and not from the provider.
	externalName func(*fixture) string
	// edit changes all that can change in place.
	edit    fields
	rotates bool
}

func lifecycleOf(kind string) lifecycle {
	policyID := func(f *fixture) string { return f.Cloud.Policies()[0].ID }
	policyName := func(f *fixture) string { return region + ":" + policyID(f) }
	accountName := func(f *fixture) string { return fmt.Sprintf("%s:%d", parentStack, f.Cloud.Accounts()[0].ID) }
	tokenID := func(f *fixture) string { return f.newestToken().ID }
	tokenName := func(f *fixture) string { return region + ":" + tokenID(f) }
	stackID := func(f *fixture) string { return strconv.Itoa(f.remoteStack(parentStack).ID) }
	rename := fields{"displayName": "Renamed"}

	return map[string]lifecycle{
		harness.PolicyKind: {
			spec: func(f *fixture) fields {
				return fields{"region": region, "name": "telemetry", "scopes": []string{"metrics:write"}, "realm": []fields{{"type": "stack", "stackRef": f.parent("Stack")}}}
			},
			resolved: func(f *fixture) map[string]string {
				return map[string]string{"realm": fmt.Sprint([]fields{{"type": "stack", "identifier": stackID(f), "stackRef": fields{"name": f.Name + "-" + parentStack}}})}
			},
			externalName: policyName,
			edit:         fields{"displayName": "Renamed", "scopes": []string{"logs:write"}, "conditions": []fields{{"allowedSubnets": []string{"10.0.0.0/8"}}}},
		},
		harness.PolicyTokenKind: {
			spec: func(f *fixture) fields {
				return fields{"region": region, "name": "agent", "accessPolicyRef": f.parent(harness.PolicyKind), "expiresAt": "2099-03-01T10:00:00+02:00"}
			},
			resolved:     func(f *fixture) map[string]string { return map[string]string{"accessPolicyId": policyID(f)} },
			externalName: tokenName, edit: rename,
		},
		harness.RotatingPolicyTokenKind: {
			spec:         func(f *fixture) fields { return f.rotatingSpec(kind, month, week) },
			externalName: tokenName, edit: rename, rotates: true,
		},
		harness.AccountKind: {
			spec: func(f *fixture) fields {
				return fields{"cloudStackRef": f.parent("Stack"), "name": "admin", "role": "Admin"}
			},
			resolved:     func(*fixture) map[string]string { return map[string]string{"stackSlug": parentStack} },
			externalName: accountName,
		},
		harness.AccountTokenKind: {
			spec: func(f *fixture) fields {
				return fields{"serviceAccountRef": f.parent(harness.AccountKind), "cloudStackRef": fields{"name": f.Name + "-" + parentStack}, "name": "agent", "secondsToLive": 3600}
			},
			resolved: func(f *fixture) map[string]string {
				return map[string]string{"stackSlug": parentStack, "serviceAccountId": accountName(f)}
			},
			externalName: tokenID,
		},
		harness.RotatingAccountTokenKind: {
			spec:         func(f *fixture) fields { return f.rotatingSpec(kind, month, week) },
			externalName: tokenID, rotates: true,
		},
		harness.MemberKind: {
			spec: func(f *fixture) fields {
				f.Cloud.AddUser("alice")
				return fields{"org": cloudsim.OrgSlug, "user": "alice", "role": "Viewer"}
			},
			externalName: func(*fixture) string { return cloudsim.OrgSlug + ":alice" },
			edit:         fields{"role": "Editor", "receiveBillingEmails": true},
		},
		harness.NetworkKind: {
			spec: func(f *fixture) fields {
				return fields{"region": region, "name": "datacenter", "cloudStackRef": f.parent("Stack")}
			},
			resolved:     func(f *fixture) map[string]string { return map[string]string{"stackIdentifier": stackID(f)} },
			externalName: policyName, edit: rename,
		},
		harness.NetworkTokenKind: {
			spec: func(f *fixture) fields {
				return fields{"region": region, "name": "agent", "pdcNetworkRef": f.parent(harness.NetworkKind)}
			},
			resolved:     func(f *fixture) map[string]string { return map[string]string{"pdcNetworkId": policyID(f)} },
			externalName: tokenName, edit: rename,
		},
	}[kind]
}

var accessKinds = []string{
	harness.PolicyKind, harness.PolicyTokenKind, harness.RotatingPolicyTokenKind, harness.AccountKind, harness.AccountTokenKind,
	harness.RotatingAccountTokenKind, harness.MemberKind, harness.NetworkKind, harness.NetworkTokenKind,
}

// parent makes an object and returns a reference to it. The object is then
// paused, to keep its polls out of the child's golden log.
func (f *fixture) parent(kind string) fields {
	f.T.Helper()
	var o *object
	if kind == "Stack" {
		o = f.stack(parentStack, nil)
	} else {
		o = f.managed(kind, "parent", lifecycleOf(kind).spec(f), nil, nil)
	}
	f.Converge(o, local.HasField("status.atProvider.name", local.Field(o, "spec.forProvider.name")))
	f.Patch(o, fields{"metadata": fields{"annotations": fields{"crossplane.io/paused": "true"}}})
	f.Await(o, harness.HasReason("Synced", "ReconcilePaused"))
	f.Cloud.ResetLog()
	return fields{"name": o.GetName()}
}

func TestAccessKindsGoldenLog(t *testing.T) {
	t.Parallel()
	for _, kind := range accessKinds {
		t.Run(kind, func(t *testing.T) {
			run := inBothScopes
			if strings.HasSuffix(kind, "Token") {
				// The lifecycle of a token includes a search of the log for its value.
				run = inBothScopesWithDebug
			}
			run(t, func(t *testing.T, f *fixture) {
				f.runLifecycle(kind)
				f.expectGolden(strings.ToLower(kind))
				t.Run("Conformance", func(t *testing.T) { conformance.Check(t, f.Cloud.Requests()) })
			})
		})
	}
}

func (f *fixture) runLifecycle(kind string) {
	l := lifecycleOf(kind)
	spec := l.spec(f)
	if l.rotates {
		spec["deleteOnDestroy"] = true
	}
	o := f.managed(kind, "subject", spec, nil, []harness.Option{f.withSecret()})
	expectIdentity := func() {
		f.Converge(o, hasExternalName(l.externalName(f)), local.HasField("status.atProvider.id", l.externalName(f)))
		f.settle(o)
		f.expectSecret(o, parentStack)
	}
	f.Converge(o)
	expectIdentity()
	if l.resolved != nil {
		for field, want := range l.resolved(f) {
			f.Await(o, local.HasField("spec.forProvider."+field, want))
		}
	}
	if l.edit != nil {
		f.Edit(o, l.edit)
		for field, want := range l.edit {
			f.Converge(o, local.HasField("status.atProvider."+field, fmt.Sprint(want)))
		}
	}
	if l.rotates {
		sampler := f.sampler(o)
		f.touch(o, harness.Rotate)
		f.Must(local.SampleUntil(f.Ctx(), local.Rotated(1), sampler))
	}
	expectIdentity()
	if f.newestToken().Secret != "" {
		f.expectNoLeak(o)
	}
	f.Delete(o)
}
