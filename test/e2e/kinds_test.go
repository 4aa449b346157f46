package e2e

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim/conformance"
)

const (
	policyKind               = "AccessPolicy"
	policyTokenKind          = "AccessPolicyToken"
	rotatingPolicyTokenKind  = "AccessPolicyRotatingToken"
	accountKind              = "StackServiceAccount"
	accountTokenKind         = "StackServiceAccountToken"
	rotatingAccountTokenKind = "StackServiceAccountRotatingToken"
	memberKind               = "OrgMember"
	networkKind              = "PrivateDataSourceConnectNetwork"
	networkTokenKind         = "PrivateDataSourceConnectNetworkToken"

	region           = "eu"
	parentStack      = "shop"
	rotateAnnotation = "grafanacloud.crossplane.io/rotate"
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
	policyID := func(f *fixture) string { return f.cloud.Policies()[0].ID }
	policyName := func(f *fixture) string { return region + ":" + policyID(f) }
	accountName := func(f *fixture) string { return fmt.Sprintf("%s:%d", parentStack, f.cloud.Accounts()[0].ID) }
	tokenID := func(f *fixture) string { return f.newestToken().ID }
	tokenName := func(f *fixture) string { return region + ":" + tokenID(f) }
	stackID := func(f *fixture) string { return strconv.Itoa(f.remoteStack(parentStack).ID) }
	rename := fields{"displayName": "Renamed"}

	return map[string]lifecycle{
		policyKind: {
			spec: func(f *fixture) fields {
				return fields{"region": region, "name": "telemetry", "scopes": []string{"metrics:write"}, "realm": []fields{{"type": "stack", "stackRef": f.parent("Stack")}}}
			},
			resolved: func(f *fixture) map[string]string {
				return map[string]string{"realm": fmt.Sprint([]fields{{"type": "stack", "identifier": stackID(f), "stackRef": fields{"name": f.id + "-" + parentStack}}})}
			},
			externalName: policyName,
			edit:         fields{"displayName": "Renamed", "scopes": []string{"logs:write"}, "conditions": []fields{{"allowedSubnets": []string{"10.0.0.0/8"}}}},
		},
		policyTokenKind: {
			spec: func(f *fixture) fields {
				return fields{"region": region, "name": "agent", "accessPolicyRef": f.parent(policyKind), "expiresAt": "2099-03-01T10:00:00+02:00"}
			},
			resolved:     func(f *fixture) map[string]string { return map[string]string{"accessPolicyId": policyID(f)} },
			externalName: tokenName, edit: rename,
		},
		rotatingPolicyTokenKind: {
			spec:         func(f *fixture) fields { return f.rotatingSpec(kind, month, week) },
			externalName: tokenName, edit: rename, rotates: true,
		},
		accountKind: {
			spec: func(f *fixture) fields {
				return fields{"cloudStackRef": f.parent("Stack"), "name": "admin", "role": "Admin"}
			},
			resolved:     func(*fixture) map[string]string { return map[string]string{"stackSlug": parentStack} },
			externalName: accountName,
		},
		accountTokenKind: {
			spec: func(f *fixture) fields {
				return fields{"serviceAccountRef": f.parent(accountKind), "cloudStackRef": fields{"name": f.id + "-" + parentStack}, "name": "agent", "secondsToLive": 3600}
			},
			resolved: func(f *fixture) map[string]string {
				return map[string]string{"stackSlug": parentStack, "serviceAccountId": accountName(f)}
			},
			externalName: tokenID,
		},
		rotatingAccountTokenKind: {
			spec:         func(f *fixture) fields { return f.rotatingSpec(kind, month, week) },
			externalName: tokenID, rotates: true,
		},
		memberKind: {
			spec: func(f *fixture) fields {
				f.cloud.AddUser("alice")
				return fields{"org": cloudsim.OrgSlug, "user": "alice", "role": "Viewer"}
			},
			externalName: func(*fixture) string { return cloudsim.OrgSlug + ":alice" },
			edit:         fields{"role": "Editor", "receiveBillingEmails": true},
		},
		networkKind: {
			spec: func(f *fixture) fields {
				return fields{"region": region, "name": "datacenter", "cloudStackRef": f.parent("Stack")}
			},
			resolved:     func(f *fixture) map[string]string { return map[string]string{"stackIdentifier": stackID(f)} },
			externalName: policyName, edit: rename,
		},
		networkTokenKind: {
			spec: func(f *fixture) fields {
				return fields{"region": region, "name": "agent", "pdcNetworkRef": f.parent(networkKind)}
			},
			resolved:     func(f *fixture) map[string]string { return map[string]string{"pdcNetworkId": policyID(f)} },
			externalName: tokenName, edit: rename,
		},
	}[kind]
}

var accessKinds = []string{
	policyKind, policyTokenKind, rotatingPolicyTokenKind, accountKind, accountTokenKind,
	rotatingAccountTokenKind, memberKind, networkKind, networkTokenKind,
}

// parent makes an object and returns a reference to it. The object is then
// paused, to keep its polls out of the child's golden log.
func (f *fixture) parent(kind string) fields {
	f.t.Helper()
	var o *object
	if kind == "Stack" {
		o = f.stack(parentStack, nil)
	} else {
		o = f.managed(kind, "parent", lifecycleOf(kind).spec(f), nil, nil)
	}
	f.converge(o, local.HasField("status.atProvider.name", local.Field(o, "spec.forProvider.name")))
	f.patch(o, fields{"metadata": fields{"annotations": fields{"crossplane.io/paused": "true"}}})
	f.await(o, hasReason("Synced", "ReconcilePaused"))
	f.cloud.ResetLog()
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
				t.Run("Conformance", func(t *testing.T) { conformance.Check(t, f.cloud.Requests()) })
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
	o := f.managed(kind, "subject", spec, nil, []option{f.withSecret()})
	expectIdentity := func() {
		f.converge(o, hasExternalName(l.externalName(f)), local.HasField("status.atProvider.id", l.externalName(f)))
		f.settle(o)
		f.expectSecret(o, parentStack)
	}
	f.converge(o)
	expectIdentity()
	if l.resolved != nil {
		for field, want := range l.resolved(f) {
			f.await(o, local.HasField("spec.forProvider."+field, want))
		}
	}
	if l.edit != nil {
		f.edit(o, l.edit)
		for field, want := range l.edit {
			f.converge(o, local.HasField("status.atProvider."+field, fmt.Sprint(want)))
		}
	}
	if l.rotates {
		sampler := f.sampler(o)
		f.touch(o, rotateAnnotation)
		must(f.t, local.SampleUntil(f.ctx(), local.Rotated(1), sampler))
	}
	expectIdentity()
	if f.newestToken().Secret != "" {
		f.expectNoLeak(o)
	}
	f.delete(o)
}
