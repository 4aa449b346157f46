package local

import (
	"fmt"
	"strconv"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

// What a real platform has on each stack, besides the Stack itself.
const (
	mixPlugins, mixAccounts, mixAccountTokens, mixPolicies = 10, 3, 2, 2

	// ObjectsPerStack counts a rotating token for each policy.
	ObjectsPerStack = 1 + mixPlugins + mixAccounts + mixAccountTokens + 2*mixPolicies

	mixLifetime, mixWindow = 720 * time.Hour, 168 * time.Hour
)

// MixKinds are the kinds that AddMix returns.
var MixKinds = []string{"Stack", "PluginInstallation", "StackServiceAccount", "StackServiceAccountRotatingToken", "AccessPolicy", "AccessPolicyRotatingToken"}

type fields = map[string]any

// AddMix gives the simulator a stack with its plugins, accounts and policies. It
// returns the namespaced objects that take those over, and mint their tokens.
func AddMix(cloud *Simulator, namespace, slug string) []*unstructured.Unstructured {
	stack := cloud.AddStack(cloudsim.Stack{Slug: slug})
	objects := []*unstructured.Unstructured{withSecret(mixObject("Stack", namespace, slug, slug, fields{"name": slug, "slug": slug, "deleteProtection": false}))}
	for i := range mixPlugins {
		plugin := fmt.Sprintf("mix-%d-panel", i)
		if cloud.PluginID(plugin) == 0 {
			cloud.Publish(plugin, "1.0.0")
		}
		cloud.SetPlugin(slug, plugin, "1.0.0")
		objects = append(objects, mixObject("PluginInstallation", namespace, slug+"-"+plugin, "", fields{"stackSlug": slug, "slug": plugin, "version": "latest"}))
	}
	var account cloudsim.Account
	for i := range mixAccounts {
		account = cloud.AddAccount(cloudsim.Account{Stack: slug, Name: fmt.Sprintf("%s-account-%d", slug, i), Role: "Editor"})
		objects = append(objects, mixObject("StackServiceAccount", namespace, account.Name, fmt.Sprint(slug, ":", account.ID),
			fields{"stackSlug": slug, "name": account.Name, "role": account.Role}))
	}
	for i := range mixAccountTokens {
		objects = append(objects, RotatingAccountToken(namespace, fmt.Sprintf("%s-key-%d", slug, i), account, mixLifetime, mixWindow))
	}
	for i := range mixPolicies {
		realm := cloudsim.Realm{Type: "stack", Identifier: strconv.Itoa(stack.ID)}
		policy := cloud.AddPolicy(cloudsim.Policy{Region: stack.Region, Name: fmt.Sprintf("%s-policy-%d", slug, i), Scopes: []string{"logs:write"}, Realms: []cloudsim.Realm{realm}})
		objects = append(objects,
			mixObject("AccessPolicy", namespace, policy.Name, policy.Region+":"+policy.ID, fields{
				"region": policy.Region, "name": policy.Name, "scopes": []any{"logs:write"}, "realm": []any{fields{"type": realm.Type, "identifier": realm.Identifier}},
			}),
			withSecret(mixObject("AccessPolicyRotatingToken", namespace, policy.Name, "", fields{
				"region": policy.Region, "accessPolicyId": policy.ID, "namePrefix": policy.Name, "expireAfter": mixLifetime.String(), "earlyRotationWindow": mixWindow.String(),
			})))
	}
	return objects
}

// RotatingAccountToken returns an object whose name is also its token's prefix and its Secret's name.
func RotatingAccountToken(namespace, name string, account cloudsim.Account, lifetime, window time.Duration) *unstructured.Unstructured {
	return withSecret(mixObject("StackServiceAccountRotatingToken", namespace, name, "", fields{
		"stackSlug": account.Stack, "serviceAccountId": strconv.Itoa(account.ID), "namePrefix": name,
		"secondsToLive": lifetime.Seconds(), "earlyRotationWindowSeconds": window.Seconds(),
	}))
}

func mixObject(kind, namespace, name, externalName string, forProvider fields) *unstructured.Unstructured {
	o := &unstructured.Unstructured{Object: fields{
		"apiVersion": "cloud.grafana.m.crossplane.io/v1alpha1", "kind": kind,
		"metadata": fields{"namespace": namespace, "name": name}, "spec": fields{"forProvider": forProvider},
	}}
	if externalName != "" {
		o.SetAnnotations(map[string]string{"crossplane.io/external-name": externalName})
	}
	return o
}

func withSecret(o *unstructured.Unstructured) *unstructured.Unstructured {
	o.Object["spec"].(fields)["writeConnectionSecretToRef"] = fields{"name": o.GetName()}
	return o
}
