package upgrade

import (
	"slices"
	"strconv"
	"strings"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

const (
	region     = "eu"
	daySeconds = 24 * 60 * 60
)

// managed applies a managed resource, with a connection Secret of the same name.
func (w *world) managed(s scope, kind, name string, forProvider fields) *object {
	w.T.Helper()
	return w.imported(s, kind, name, "", forProvider)
}

// imported does the same with an external name, unless that is empty.
func (w *world) imported(s scope, kind, name, external string, forProvider fields) *object {
	w.T.Helper()
	options := []harness.Option{s.WithOwnSecret()}
	if external != "" {
		options = append(options, harness.WithExternalName(external))
	}
	return w.ApplyManaged(s.Manifest(kind, name, forProvider, options...))
}

// createFleet has the running provider create one object of every kind. Parents
// converge before their children are applied, so that no child has to back off.
func (w *world) createFleet(s scope, instanceAccount cloudsim.Account) {
	w.T.Helper()
	slug, first := s.name+"made", len(w.Objects)
	add := func(kind string, forProvider fields) *object {
		return w.managed(s, kind, slug+"-"+strings.ToLower(kind), forProvider)
	}
	ref := func(o *object) fields { return fields{"name": o.GetName()} }

	w.Cloud.AddUser(slug)
	add("OrgMember", fields{"org": cloudsim.OrgSlug, "user": slug, "role": "Viewer"})
	stack := add("Stack", stackSpec(slug))
	policy := add("AccessPolicy", policySpec(slug))
	w.convergeAll(w.Objects[first:]...)

	add("PluginInstallation", fields{"cloudStackRef": ref(stack), "slug": plugin, "version": pluginVersion})
	key := add("AccessPolicyToken", fields{"accessPolicyRef": ref(policy), "region": region, "name": slug})
	add("AccessPolicyRotatingToken", fields{
		"accessPolicyId": local.Field(policy, "status.atProvider.policyId"), "region": region,
		"namePrefix": slug, "expireAfter": "720h", "earlyRotationWindow": "24h", "deleteOnDestroy": true,
	})
	network := add("PrivateDataSourceConnectNetwork", fields{"cloudStackRef": ref(stack), "region": region, "name": slug + "-network"})
	account := add("StackServiceAccount", fields{"cloudStackRef": ref(stack), "name": slug, "role": "Admin"})
	w.convergeAll(w.Objects[first:]...)

	accountID := local.Field(account, "status.atProvider.id")
	add("PrivateDataSourceConnectNetworkToken", fields{"pdcNetworkRef": ref(network), "region": region, "name": slug + "-network"})
	keyRef := fields{"name": key.GetName(), "key": policyTokenKey}
	if s.Scope == harness.ClusterScope {
		keyRef["namespace"] = namespace
	}
	add(harness.MonitoringKind, fields{"cloudStackRef": ref(stack), "metricsPublisherKeySecretRef": keyRef})
	add(harness.InstanceTokenKind, fields{
		"serviceAccountId": strconv.Itoa(instanceAccount.ID),
		"namePrefix":       slug, "secondsToLive": 30 * daySeconds, "earlyRotationWindowSeconds": daySeconds, "deleteOnDestroy": true,
	})
	add("StackServiceAccountToken", fields{"serviceAccountId": accountID, "stackSlug": slug, "name": slug})
	add("StackServiceAccountRotatingToken", fields{
		"serviceAccountId": accountID, "stackSlug": slug,
		"namePrefix": slug, "secondsToLive": 30 * daySeconds, "earlyRotationWindowSeconds": daySeconds, "deleteOnDestroy": true,
	})
	w.convergeAll(w.Objects[first:]...)
}

// adoptExisting has the provider find a plugin and a member without an external
// name, and import others by manifests that omit what they can.
func (w *world) adoptExisting(s scope) {
	w.T.Helper()
	first, name := len(w.Objects), s.name+found
	w.Cloud.SetPlugin(w.addStack(name), plugin, pluginVersion)
	w.Cloud.AddMember(cloudsim.Member{Username: name, Role: "Editor"})
	w.managed(s, "PluginInstallation", name+"-plugin", fields{"stackSlug": name, "slug": plugin})
	w.managed(s, "OrgMember", name+"-member", fields{"org": cloudsim.OrgSlug, "user": name, "role": "Editor"})

	name = s.name + "imported"
	w.Cloud.AddStack(cloudsim.Stack{Slug: name, Region: region, Description: "Made in the portal", Labels: map[string]string{"team": "a"}})
	w.Cloud.SetPlugin(name, plugin, pluginVersion)
	w.Cloud.AddMember(cloudsim.Member{Username: name, Role: "Editor", Billing: true})
	policy := w.Cloud.AddPolicy(cloudsim.Policy{
		Region: region, Name: name, DisplayName: "Made in the portal", Scopes: cloudsim.PublisherScopes, AllowedSubnets: []string{"192.0.2.0/24"},
		Realms: []cloudsim.Realm{{Type: "org", Identifier: strconv.Itoa(cloudsim.OrgID)}},
	})
	w.imported(s, "Stack", name+"-stack", name, fields{"name": name, "slug": name, "deleteProtection": false})
	w.imported(s, "PluginInstallation", name+"-plugin", name+":"+plugin, fields{"stackSlug": name, "slug": plugin})
	w.imported(s, "OrgMember", name+"-member", cloudsim.OrgSlug+":"+name, fields{"org": cloudsim.OrgSlug, "user": name, "role": "Editor"})
	w.imported(s, "AccessPolicy", name+"-policy", region+":"+policy.ID, policySpec(name))
	w.convergeAll(w.Objects[first:]...)
}

func stackSpec(slug string) fields {
	return fields{"name": slug, "slug": slug, "regionSlug": region, "deleteProtection": false}
}

func policySpec(name string) fields {
	realm := []fields{{"type": "org", "identifier": strconv.Itoa(cloudsim.OrgID)}}
	return fields{"region": region, "name": name, "scopes": cloudsim.PublisherScopes, "realm": realm}
}

// expectEveryKind fails if the fleet has fallen behind the installed CRDs.
func (w *world) expectEveryKind() {
	w.T.Helper()
	for _, crd := range w.managedCRDs() {
		if !slices.ContainsFunc(w.Objects, func(o *object) bool { return defines(crd, o) }) {
			w.T.Fatalf("no object of %s was created: add one to createFleet", crd.Name)
		}
	}
}
