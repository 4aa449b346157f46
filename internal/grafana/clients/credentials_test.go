package clients

import (
	"strings"
	"testing"

	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/apis/common"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/memkube"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
)

func TestCredentials(t *testing.T) {
	const token = `{"cloud_access_policy_token":"glc_own"}`
	fromEnvironment := func(s *common.ProviderConfigSpec) {
		s.Credentials.Source, s.Credentials.Env = xpv2.CredentialsSourceEnvironment, &xpv2.EnvSelector{Name: "CREDENTIALS"}
	}
	withStackSecret := func(namespace string) func(*common.ProviderConfigSpec) {
		return func(s *common.ProviderConfigSpec) {
			s.StackSecretRef = &xpv2.SecretReference{Namespace: namespace, Name: "stack"}
		}
	}
	cloud := func(endpoint, token string, podHeaders bool) credentials {
		return credentials{endpoint: endpoint, token: token, podHeaders: podHeaders}
	}
	instance := func(endpoint, auth string, podHeaders bool) credentials {
		return credentials{service: cloudapi.Instance, endpoint: endpoint, token: auth, podHeaders: podHeaders}
	}
	own := cloud("https://pod.example", "glc_own", true)
	cases := map[string]struct {
		json, namespace string
		allow           bool
		service         cloudapi.Service
		edit            func(*common.ProviderConfigSpec)
		want            credentials
		wantError       string
	}{
		"the pod supplies the defaults": {json: "{}", want: cloud("https://pod.example", "glc_pod", true)},
		"the JSON overrides the pod":    {json: `{"cloud_access_policy_token":"glc_own","cloud_api_url":"http://a:1/x?y","org_id":"1"}`, want: cloud("http://a:1", "glc_own", true)},
		"stackSecretRef overrides that": {json: token, edit: withStackSecret("team"), want: cloud("https://stack.example", "glc_stack", true)},
		"the spec overrides all": {json: token, want: cloud("https://spec.example", "glc_stack", true), edit: func(s *common.ProviderConfigSpec) {
			withStackSecret("team")(s)
			s.CloudAPIURL = "https://spec.example/"
		}},
		"saved with a BOM, CRLF and a newline": {json: "\ufeff{\r\n\"cloud_access_policy_token\": \"glc_own\\n\"}\r\n", want: own},
		"a bare token is not quoted back":      {json: "glc_own", wantError: "must be a JSON object"},
		"a token cannot add a header":          {json: `{"cloud_access_policy_token":"glc_own\r\nX: y"}`, wantError: "white space"},
		"an address needs a scheme":            {json: `{"cloud_api_url":"grafana.com"}`, wantError: "must be an address"},
		"a missing key":                        {json: "", wantError: "are empty"},

		"a tenant uses its own Secret":           {json: token, namespace: "team", want: own},
		"a tenant's address gets no pod headers": {json: token, namespace: "team", edit: func(s *common.ProviderConfigSpec) { s.CloudAPIURL = "https://t.example" }, want: cloud("https://t.example", "glc_own", false)},
		"a tenant gets no pod token":             {json: "{}", namespace: "team", wantError: "have no cloud_access_policy_token"},
		"a tenant gets no other Secret":          {json: token, namespace: "other", wantError: `secretRef.namespace is "team"`},
		"a tenant gets no other stack Secret":    {json: token, namespace: "team", edit: withStackSecret("other"), wantError: `stackSecretRef.namespace is "other"`},
		"a tenant gets no environment":           {namespace: "team", edit: fromEnvironment, wantError: "--allow-cross-namespace-credentials"},
		"a tenant gets no file":                  {namespace: "team", edit: func(s *common.ProviderConfigSpec) { s.Credentials.Source = xpv2.CredentialsSourceFilesystem }, wantError: `source is "Filesystem"`},
		"the flag allows another Secret":         {json: token, namespace: "other", allow: true, want: own},
		"the flag allows the environment":        {namespace: "team", allow: true, edit: fromEnvironment, want: own},

		"an instance has its own defaults":        {json: token, service: cloudapi.Instance, want: instance("https://pod.example/grafana", "glc_pod_auth", true)},
		"its address keeps a path":                {json: `{"url":" HTTPS://G.example/sub/ ","auth":" me : pass word\n"}`, service: cloudapi.Instance, want: instance("https://g.example/sub", "me : pass word", true)},
		"the spec overrides its address":          {json: `{"url":"https://a","auth":"anonymous"}`, service: cloudapi.Instance, edit: func(s *common.ProviderConfigSpec) { s.URL = "http://b" }, want: instance("http://b", "anonymous", true)},
		"Grafana Cloud needs TLS":                 {json: `{"url":"http://glc_a:b@Shop.Grafana.net.:80"}`, service: cloudapi.Instance, wantError: "must start with https://"},
		"a tenant gets no pod auth":               {json: `{"url":"https://t.example"}`, namespace: "team", service: cloudapi.Instance, wantError: "have no auth"},
		"a tenant's instance gets no pod headers": {json: `{"url":"https://t.example","auth":"own"}`, namespace: "team", service: cloudapi.Instance, want: instance("https://t.example", "own", false)},
	}
	t.Setenv("CREDENTIALS", token)
	t.Setenv("GRAFANA_HTTP_HEADERS", `{"X-Route": "egress"}`)
	t.Setenv("GRAFANA_CLOUD_ACCESS_POLICY_TOKEN", "glc_pod")
	t.Setenv("GRAFANA_CLOUD_API_URL", "https://pod.example")
	t.Setenv("GRAFANA_URL", "https://pod.example/grafana")
	t.Setenv("GRAFANA_AUTH", "glc_pod_auth")
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			kube := memkube.New(nil)
			kube.Put(&corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: "team", Name: "grafana"}, Data: map[string][]byte{"json": []byte(c.json)}}, true)
			kube.Put(&corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: "team", Name: "stack"}, Data: map[string][]byte{tokenKey: []byte("glc_stack"), endpointKey: []byte("https://stack.example")}}, true)
			pool, err := NewPool(kube, Options{AllowCrossNamespace: c.allow})
			if err != nil {
				t.Fatal(err)
			}
			spec := &common.ProviderConfigSpec{}
			spec.Credentials.Source = xpv2.CredentialsSourceSecret
			spec.Credentials.SecretRef = &xpv2.SecretKeySelector{SecretReference: xpv2.SecretReference{Namespace: "team", Name: "grafana"}, Key: "json"}
			if c.edit != nil {
				c.edit(spec)
			}

			got, err := pool.credentials(t.Context(), providerConfig{spec: spec, key: client.ObjectKey{Namespace: c.namespace}}, c.service)
			if got != c.want || (err != nil) != (c.wantError != "") || err != nil && (!strings.Contains(err.Error(), c.wantError) || strings.Contains(err.Error(), "glc_")) {
				t.Errorf("got %+v and %v, want %+v and an error with %q", got, err, c.want, c.wantError)
			}
		})
	}
}
