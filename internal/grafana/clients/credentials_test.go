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
	own := credentials{"https://pod.example", "glc_own", true}
	cases := map[string]struct {
		json, namespace string
		allow           bool
		edit            func(*common.ProviderConfigSpec)
		want            credentials
		wantError       string
	}{
		"the pod supplies the defaults": {json: "{}", want: credentials{"https://pod.example", "glc_pod", true}},
		"the JSON overrides the pod":    {json: `{"cloud_access_policy_token":"glc_own","cloud_api_url":"http://a:1/x?y","org_id":"1"}`, want: credentials{"http://a:1", "glc_own", true}},
		"stackSecretRef overrides that": {json: token, edit: withStackSecret("team"), want: credentials{"https://stack.example", "glc_stack", true}},
		"the spec overrides all": {json: token, want: credentials{"https://spec.example", "glc_stack", true}, edit: func(s *common.ProviderConfigSpec) {
			withStackSecret("team")(s)
			s.CloudAPIURL = "https://spec.example/"
		}},
		"saved with a BOM, CRLF and a newline": {json: "\ufeff{\r\n\"cloud_access_policy_token\": \"glc_own\\n\"}\r\n", want: own},
		"a bare token is not quoted back":      {json: "glc_own", wantError: "must be a JSON object"},
		"a token cannot add a header":          {json: `{"cloud_access_policy_token":"glc_own\r\nX: y"}`, wantError: "white space"},
		"an address needs a scheme":            {json: `{"cloud_api_url":"grafana.com"}`, wantError: "must be an address"},
		"a missing key":                        {json: "", wantError: "are empty"},

		"a tenant uses its own Secret":           {json: token, namespace: "team", want: own},
		"a tenant's address gets no pod headers": {json: token, namespace: "team", edit: func(s *common.ProviderConfigSpec) { s.CloudAPIURL = "https://t.example" }, want: credentials{"https://t.example", "glc_own", false}},
		"a tenant gets no pod token":             {json: "{}", namespace: "team", wantError: "have no cloud_access_policy_token"},
		"a tenant gets no other Secret":          {json: token, namespace: "other", wantError: `secretRef.namespace is "team"`},
		"a tenant gets no other stack Secret":    {json: token, namespace: "team", edit: withStackSecret("other"), wantError: `stackSecretRef.namespace is "other"`},
		"a tenant gets no environment":           {namespace: "team", edit: fromEnvironment, wantError: "--allow-cross-namespace-credentials"},
		"a tenant gets no file":                  {namespace: "team", edit: func(s *common.ProviderConfigSpec) { s.Credentials.Source = xpv2.CredentialsSourceFilesystem }, wantError: `source is "Filesystem"`},
		"the flag allows another Secret":         {json: token, namespace: "other", allow: true, want: own},
		"the flag allows the environment":        {namespace: "team", allow: true, edit: fromEnvironment, want: own},
	}
	t.Setenv("CREDENTIALS", token)
	t.Setenv("GRAFANA_HTTP_HEADERS", `{"X-Route": "egress"}`)
	t.Setenv("GRAFANA_CLOUD_ACCESS_POLICY_TOKEN", "glc_pod")
	t.Setenv("GRAFANA_CLOUD_API_URL", "https://pod.example")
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

			got, err := pool.credentials(t.Context(), providerConfig{spec: spec, key: client.ObjectKey{Namespace: c.namespace}})
			if got != c.want || err != nil && (c.wantError == "" || !strings.Contains(err.Error(), c.wantError) || strings.Contains(err.Error(), "glc_")) {
				t.Errorf("got %+v and %v, want %+v and an error with %q", got, err, c.want, c.wantError)
			}
		})
	}
}
