package e2e

import (
	"fmt"
	"maps"
	"strconv"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

// releasedTimeLayout is how the released provider stores a service account token's expiry.
const releasedTimeLayout = "2006-01-02 15:04:05 -0700 MST"

func TestReleasedObjectsAreTakenOver(t *testing.T) {
	t.Parallel()
	env := privateEnvironment(t)
	var stored []survivor
	for _, s := range harness.Scopes {
		for _, kind := range accessKinds {
			f := newFixture(t, env, s, cloudsim.Options{})
			stored = append(stored, f.storeReleased(kind))
		}
	}

	// The second start finds what the first one stored.
	for range 2 {
		harness.Must(t, env.Run(t.Context(), patchedBinary))
		for range settleReads {
			var reads []func()
			for _, s := range stored {
				reads = append(reads, s.requestRead(s.object))
			}
			for _, await := range reads {
				await()
			}
		}
		for _, s := range stored {
			s.Converge(s.object, s.want)
			s.ExpectWrites()
			s.expectSecret(s.object, homeStack)
		}
		env.Provider.Kill()
	}
}

// storeReleased stores an object and its Secret as the released provider leaves them.
func (f *fixture) storeReleased(kind string) survivor {
	f.T.Helper()
	id, spec, computed := f.seedReleased(kind)
	annotate := func(metadata, _ fields) {
		metadata["annotations"] = fields{
			harness.ExternalName:                      id,
			"crossplane.io/external-create-pending":   "2026-01-02T15:04:05Z",
			"crossplane.io/external-create-succeeded": "2026-01-02T15:04:06Z",
		}
	}
	o := f.managed(kind, "released", spec, nil, []harness.Option{annotate, f.withSecret()})
	status := fields{"id": id}
	maps.Copy(status, spec)
	maps.Copy(status, computed)
	f.markAsReconciled(o, status)
	f.Apply(fields{
		"apiVersion": "v1", "kind": "Secret", "type": "connection.crossplane.io/v1alpha1",
		"metadata": fields{"name": connectionSecret, "namespace": f.Name, "ownerReferences": []fields{{
			"apiVersion": o.GetAPIVersion(), "kind": kind, "name": o.GetName(), "uid": o.GetUID(), "controller": true, "blockOwnerDeletion": true,
		}}},
		"stringData": releasedSecret(kind, homeStack, f.newestToken().Secret),
	})
	sameSpec := untouched(o)
	return survivor{f, o, func(o *object) error {
		for _, check := range []local.Check{sameSpec, hasExternalName(id), local.HasField("status.atProvider.id", id)} {
			if err := check(o); err != nil {
				return err
			}
		}
		return nil
	}}
}

// seedReleased adds a resource to the simulator. It returns the external name,
// the spec with its late-initialised fields, and what only the status holds.
func (f *fixture) seedReleased(kind string) (id string, spec, computed fields) {
	stackID := strconv.Itoa(f.remoteStack(homeStack).ID)
	addPolicy := func(scope string) string {
		return f.Cloud.AddPolicy(cloudsim.Policy{
			Region: region, Name: "old", DisplayName: "old", Scopes: []string{scope}, Realms: []cloudsim.Realm{{Type: "stack", Identifier: stackID}},
		}).ID
	}
	addAccount := func() string {
		return fmt.Sprintf("%s:%d", homeStack, f.Cloud.AddAccount(cloudsim.Account{Stack: homeStack, Name: "old", Role: "Admin"}).ID)
	}
	created := f.Cloud.Now().UTC().Truncate(time.Second).Add(-week)
	expiry := created.Add(month)
	rotatingName := fmt.Sprintf("agent-%d", expiry.Unix())
	addToken := func(parent, name string) string {
		return f.Cloud.AddToken(cloudsim.IssuedToken{Parent: parent, Name: name, DisplayName: name, CreatedAt: created, ExpiresAt: expiry}).ID
	}
	createdAt, expiresAt, expiration := created.Format(time.RFC3339), expiry.Format(time.RFC3339), expiry.Format(releasedTimeLayout)

	switch kind {
	case harness.PolicyKind:
		policy := addPolicy("metrics:write")
		return region + ":" + policy, fields{
			"region": region, "name": "old", "displayName": "old", "scopes": []string{"metrics:write"}, "realm": []fields{{"type": "stack", "identifier": stackID}},
		}, fields{"policyId": policy, "createdAt": createdAt}
	case harness.NetworkKind:
		// Older networks carry this scope.
		network := addPolicy("pdc-signing:write")
		return region + ":" + network, fields{"region": region, "name": "old", "displayName": "old", "stackIdentifier": stackID},
			fields{"pdcNetworkId": network, "createdAt": createdAt}
	case harness.PolicyTokenKind, harness.NetworkTokenKind:
		parentField, parent := "accessPolicyId", addPolicy("set:pdc-signing")
		if kind == harness.NetworkTokenKind {
			parentField = "pdcNetworkId"
		}
		return region + ":" + addToken(parent, "agent"),
			fields{"region": region, parentField: parent, "name": "agent", "displayName": "agent", "expiresAt": expiresAt}, fields{"createdAt": createdAt}
	case harness.RotatingPolicyTokenKind:
		policy := addPolicy("metrics:write")
		return region + ":" + addToken(policy, rotatingName), fields{
			"region": region, "accessPolicyId": policy, "namePrefix": "agent", "expireAfter": "720h", "earlyRotationWindow": "168h", "displayName": rotatingName,
		}, fields{"name": rotatingName, "createdAt": createdAt, "expiresAt": expiresAt, "deleteOnDestroy": false}
	case harness.AccountKind:
		return addAccount(), fields{"stackSlug": homeStack, "name": "old", "role": "Admin"}, fields{"isDisabled": false}
	case harness.AccountTokenKind:
		account := addAccount()
		return addToken(account, "agent"), fields{"stackSlug": homeStack, "serviceAccountId": account, "name": "agent", "secondsToLive": month.Seconds()},
			fields{"expiration": expiration, "hasExpired": false}
	case harness.RotatingAccountTokenKind:
		account := addAccount()
		return addToken(account, rotatingName), fields{
			"stackSlug": homeStack, "serviceAccountId": account, "namePrefix": "agent", "secondsToLive": month.Seconds(), "earlyRotationWindowSeconds": week.Seconds(),
		}, fields{"name": rotatingName, "expiration": expiration, "hasExpired": false, "deleteOnDestroy": false}
	default:
		f.Cloud.AddMember(cloudsim.Member{Username: "alice", Role: "Editor"})
		return cloudsim.OrgSlug + ":alice", fields{"org": cloudsim.OrgSlug, "user": "alice", "role": "Editor"}, fields{"receiveBillingEmails": false}
	}
}
