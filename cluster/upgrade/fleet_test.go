package upgrade

import (
	"slices"
	"strconv"
	"strings"

	extv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cloudsim"
)

const (
	region        = "eu"
	plugin        = "grafana-clock-panel"
	pluginVersion = "1.0.0"
	daySeconds    = 24 * 60 * 60
)

// A scope is one of the two API families.
type scope struct{ name, group, namespace string }

var (
	clusterScope    = scope{name: "cluster", group: "grafana.crossplane.io"}
	namespacedScope = scope{name: "namespaced", group: "grafana.m.crossplane.io", namespace: namespace}
	scopes          = []scope{clusterScope, namespacedScope}
)

func (s scope) metadata(name string) fields { return fields{"name": name, "namespace": s.namespace} }

// managed applies a managed resource, with a connection Secret of the same name.
func (w *world) managed(s scope, kind, name string, forProvider fields) *object {
	w.t.Helper()
	config, secret := fields{"name": "default"}, fields{"name": name}
	if s == namespacedScope {
		config["kind"] = "ProviderConfig"
	} else {
		secret["namespace"] = namespace
	}
	o := w.apply(fields{
		"apiVersion": "cloud." + s.group + "/v1alpha1", "kind": kind, "metadata": s.metadata(name),
		"spec": fields{"forProvider": forProvider, "providerConfigRef": config, "writeConnectionSecretToRef": secret},
	})
	w.objects = append(w.objects, o)
	return o
}

// createFleet has the running provider create one object of every kind. Parents
// converge before their children are applied, so that no child has to back off.
func (w *world) createFleet(s scope, label string) {
	w.t.Helper()
	slug, first := s.name+label, len(w.objects)
	add := func(kind string, forProvider fields) *object {
		return w.managed(s, kind, slug+"-"+strings.ToLower(kind), forProvider)
	}
	ref := func(o *object) fields { return fields{"name": o.GetName()} }

	w.cloud.AddUser(slug)
	add("OrgMember", fields{"org": cloudsim.OrgSlug, "user": slug, "role": "Viewer"})
	stack := add("Stack", stackSpec(slug))
	policy := add("AccessPolicy", policySpec(slug))
	w.converge(w.objects[first:]...)

	add("PluginInstallation", fields{"cloudStackRef": ref(stack), "slug": plugin, "version": pluginVersion})
	add("AccessPolicyToken", fields{"accessPolicyRef": ref(policy), "region": region, "name": slug})
	add("AccessPolicyRotatingToken", fields{
		"accessPolicyId": local.Field(policy, "status.atProvider.policyId"), "region": region,
		"namePrefix": slug, "expireAfter": "720h", "earlyRotationWindow": "24h",
	})
	network := add("PrivateDataSourceConnectNetwork", fields{"cloudStackRef": ref(stack), "region": region, "name": slug + "-network"})
	account := add("StackServiceAccount", fields{"cloudStackRef": ref(stack), "name": slug, "role": "Admin"})
	w.converge(w.objects[first:]...)

	accountID := local.Field(account, "status.atProvider.id")
	add("PrivateDataSourceConnectNetworkToken", fields{"pdcNetworkRef": ref(network), "region": region, "name": slug + "-network"})
	add("StackServiceAccountToken", fields{"serviceAccountId": accountID, "stackSlug": slug, "name": slug})
	add("StackServiceAccountRotatingToken", fields{
		"serviceAccountId": accountID, "stackSlug": slug,
		"namePrefix": slug, "secondsToLive": 30 * daySeconds, "earlyRotationWindowSeconds": daySeconds,
	})
	w.converge(w.objects[first:]...)
}

func stackSpec(slug string) fields { return fields{"name": slug, "slug": slug, "regionSlug": region} }

func policySpec(name string) fields {
	realm := []fields{{"type": "org", "identifier": strconv.Itoa(cloudsim.OrgID)}}
	return fields{"region": region, "name": name, "scopes": []string{"metrics:write"}, "realm": realm}
}

// expectEveryKind fails if the fleet has fallen behind the installed CRDs.
func (w *world) expectEveryKind() {
	w.t.Helper()
	var crds extv1.CustomResourceDefinitionList
	must(w.t, w.cluster.Client.List(w.ctx(), &crds))
	for _, crd := range crds.Items {
		isInstance := func(o *object) bool {
			return o.GetKind() == crd.Spec.Names.Kind && o.GroupVersionKind().Group == crd.Spec.Group
		}
		if slices.Contains(crd.Spec.Names.Categories, "managed") && !slices.ContainsFunc(w.objects, isInstance) {
			w.t.Errorf("no object of %s was created: add one to createFleet", crd.Name)
		}
	}
}

// ofKind returns the objects whose kind ends in a suffix.
func (w *world) ofKind(suffix string) []*object {
	return slices.DeleteFunc(slices.Clone(w.objects), func(o *object) bool { return !strings.HasSuffix(o.GetKind(), suffix) })
}
