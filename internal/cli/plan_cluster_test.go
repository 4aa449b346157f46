package cli

import (
	"cmp"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"sigs.k8s.io/yaml"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

const noManifest = "apiVersion: v1\nkind: List"

// serveCluster serves one rotating token of the side-by-side package, in the namespace
// "team". It returns the flag that names the server. If it has no Secrets, a read of one fails the test.
func serveCluster(t *testing.T, token, credentials string, secrets map[string]string) string {
	t.Helper()
	const group, plural = "cloud.grafanacloud.m.crossplane.io", "accesspolicyrotatingtokens"
	list := fmt.Sprintf("{apiVersion: %s/v1alpha1, kind: AccessPolicyRotatingTokenList, items: [{apiVersion: %[1]s/v1alpha1, kind: AccessPolicyRotatingToken, %s}]}", group, token)
	replies := map[string]string{
		"/api":                         "{versions: []}",
		"/apis":                        fmt.Sprintf("{groups: [{name: %s, versions: [{groupVersion: %[1]s/v1alpha1, version: v1alpha1}]}]}", group),
		"/apis/" + group + "/v1alpha1": fmt.Sprintf("{groupVersion: %s/v1alpha1, resources: [{name: %s, kind: AccessPolicyRotatingToken, namespaced: true}]}", group, plural),

		"/apis/" + group + "/v1alpha1/" + plural:                 list,
		"/apis/" + group + "/v1alpha1/namespaces/team/" + plural: list,

		"/apis/grafanacloud.m.crossplane.io/v1beta1/clusterproviderconfigs/default": "{apiVersion: grafanacloud.m.crossplane.io/v1beta1, kind: ClusterProviderConfig, spec: {credentials: " + credentials + "}}",
	}
	for name, secret := range secrets {
		replies["/api/v1/namespaces/team/secrets/"+name] = fmt.Sprintf("{apiVersion: v1, kind: Secret, type: connection.crossplane.io/v1alpha1, %s}", secret)
	}
	return serve(t, replies, len(secrets) > 0)
}

// serve stands in for an API server that is only read. Its replies are YAML, by their paths.
func serve(t *testing.T, replies map[string]string, hasSecrets bool) (flag string) {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		reply, err := yaml.YAMLToJSON([]byte(replies[r.URL.Path]))
		if err != nil || r.Method != http.MethodGet || !hasSecrets && strings.Contains(r.URL.Path, "secrets") {
			t.Errorf("%s %s: %v", r.Method, r.URL, err)
		}
		if replies[r.URL.Path] == "" {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write(reply)
	}))
	t.Cleanup(server.Close)
	t.Setenv("KUBECACHEDIR", t.TempDir())
	return "--server=" + server.URL
}

func TestPlanReadsTheCluster(t *testing.T) {
	const (
		fromSecret = "{source: Secret, secretRef: {namespace: team, name: credentials, key: json}}"
		// These are {"cloud_access_policy_token":"glc_simulated"} and {} in base64.
		withToken, withoutToken = "data: {json: eyJjbG91ZF9hY2Nlc3NfcG9saWN5X3Rva2VuIjoiZ2xjX3NpbXVsYXRlZCJ9}", "data: {json: e30=}"
		intact                  = "data: {attribute.token: b2xk}"
		staged                  = "metadata: {annotations: {grafanacloud.crossplane.io/staged-id: 'eu:next'}}, data: {attribute.token: b2xk, attribute.token.next: bmV3}"
		readSecrets             = "--read-secrets"
	)
	for _, c := range []struct {
		reason, credentials, flag, manifest string
		secrets                             map[string]string
		midMint                             bool
		status                              int
		want                                []string
	}{
		{reason: "No Secret is read without the flag.", status: 1, want: []string{"rotate a"}},
		{
			reason: "A staged token is published, and no other is minted.", flag: readSecrets, midMint: true,
			secrets: map[string]string{"credentials": withToken, "out": staged}, status: 1, want: []string{"publish a"},
		},
		{
			reason: "A token whose value nobody has is revoked, and minted again.", flag: readSecrets, midMint: true,
			secrets: map[string]string{"credentials": withToken, "out": intact}, status: 1, want: []string{"revoke a", "rotate a"},
		},
		{
			reason: "A provider config cannot borrow the environment's token.", flag: readSecrets,
			secrets: map[string]string{"credentials": withoutToken}, status: 2, want: []string{"unknown a"},
		},
		{
			reason: "The environment's token stands in for a file in the pod.", flag: readSecrets, credentials: "{source: Filesystem, fs: {path: /no/such/file}}",
			secrets: map[string]string{"out": intact}, status: 1, want: []string{"rotate a"},
		},
		{
			reason: "A manifest takes the flag's namespace, and a setting that only the object holds is no write.", flag: "--namespace=team",
			manifest: "{apiVersion: cloud.grafanacloud.m.crossplane.io/v1alpha1, kind: AccessPolicyRotatingToken, metadata: {name: a}, spec: {forProvider: {earlyRotationWindow: 1m}}}",
			want:     []string{"record a"},
		},
		{reason: "An object that was not read does not pass for a new one.", flag: "--namespace=team", manifest: clockAt("b", "1.9.0"), status: 2, want: []string{"rotate a"}},
	} {
		t.Run(c.reason, func(t *testing.T) {
			cloud, now := simulate(t), time.Now()
			cloud.AddPolicy(cloudsim.Policy{ID: "p1", Region: "eu", Name: "agents"})
			cloud.AddToken(cloudsim.IssuedToken{ID: "due", Parent: "p1", Name: "agent-1", CreatedAt: now.Add(-99 * time.Hour), ExpiresAt: now.Add(time.Hour)})
			annotations := "crossplane.io/external-name: 'eu:due'"
			if c.midMint {
				cloud.AddToken(cloudsim.IssuedToken{ID: "next", Parent: "p1", Name: "agent-2", CreatedAt: now.Add(-time.Hour), ExpiresAt: now.Add(99 * time.Hour)})
				annotations += fmt.Sprintf(", grafanacloud.crossplane.io/claimed-name: '%s', crossplane.io/external-create-pending: '%s'",
					claimAt("eu:p1:agent-2"), now.Add(-time.Hour).Format(time.RFC3339))
			}
			const settings = "region: eu, accessPolicyId: p1, namePrefix: agent, expireAfter: 100h, earlyRotationWindow: 10h"
			server := serveCluster(t, fmt.Sprintf("metadata: {name: a, namespace: team, annotations: {%s}}, "+
				"spec: {forProvider: {%s}, writeConnectionSecretToRef: {name: out}}, status: {atProvider: {id: 'eu:due', %[2]s}}", annotations, settings),
				cmp.Or(c.credentials, fromSecret), c.secrets)
			expectSteps(t, planOf(t, "---\n"+cmp.Or(c.manifest, noManifest), c.status, server, cmp.Or(c.flag, "-A")), c.want...)
		})
	}
}

func TestPruningReachesTheNamespaceOfAnyManifest(t *testing.T) {
	const group = "cloud.grafana.m.crossplane.io"
	simulate(t)
	server := serve(t, map[string]string{
		"/api":    "{versions: [v1]}",
		"/api/v1": "{groupVersion: v1, resources: [{name: configmaps, kind: ConfigMap, namespaced: true}, {name: namespaces, kind: Namespace}]}",
		"/apis":   fmt.Sprintf("{groups: [{name: %s, versions: [{groupVersion: %[1]s/v1alpha1, version: v1alpha1}]}]}", group),

		"/apis/" + group + "/v1alpha1": "{groupVersion: " + group + "/v1alpha1, resources: [{name: plugins, kind: PluginInstallation, namespaced: true}]}",
		"/apis/" + group + "/v1alpha1/plugins": "{apiVersion: " + group + "/v1alpha1, kind: PluginInstallationList, items: [{spec: {forProvider: {stackSlug: shop, slug: clock}}, " +
			`metadata: {name: a, namespace: default, finalizers: [finalizer.managedresource.crossplane.io], annotations: {crossplane.io/external-name: 'shop:clock', kubectl.kubernetes.io/last-applied-configuration: '{"spec":{}}'}}}]}`,
	}, false)
	expectSteps(t, planOf(t, "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}", 1, server, "--prune", "--all"), "delete a")
	expectSteps(t, planOf(t, "apiVersion: v1\nkind: Namespace\nmetadata: {name: a}", 0, server, "--prune", "--all"))
}
