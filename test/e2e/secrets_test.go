package e2e

import (
	"strings"

	"github.com/google/go-cmp/cmp"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

// connectionSecret names the Secret of a fixture's one token object.
const connectionSecret = "connection"

func (f *fixture) withSecret() option { return f.withSecretNamed(connectionSecret) }

func (f *fixture) withSecretNamed(name string) option {
	ref := fields{"name": name}
	if f.scope == clusterScope {
		ref["namespace"] = f.id
	}
	return withSpec("writeConnectionSecretToRef", ref)
}

// secret returns a Secret of the fixture's namespace, which has yet to be read.
func (f *fixture) secret(name string) *object {
	return &object{Object: fields{"apiVersion": "v1", "kind": "Secret", "metadata": fields{"name": name, "namespace": f.id}}}
}

// releasedSecret returns what the released provider publishes for a token of a stack.
func releasedSecret(kind, stack, token string) map[string]string {
	switch kind {
	case policyTokenKind:
		return map[string]string{
			"attribute.token":      token,
			"cloudCredentials":     `{"cloud_access_policy_token":"` + token + `"}`,
			"basicAuthCredentials": `{"basicAuthPassword":"` + token + `"}`,
		}
	case accountTokenKind:
		return map[string]string{
			"attribute.key":       token,
			"instanceCredentials": `{"auth":"` + token + `","url":"https://` + stack + `.grafana.net"}`,
		}
	case rotatingPolicyTokenKind, networkTokenKind, rotatingAccountTokenKind:
		return map[string]string{tokenKey(kind): token}
	default:
		return map[string]string{}
	}
}

func tokenKey(kind string) string {
	if strings.HasPrefix(kind, accountKind) {
		return "attribute.key"
	}
	return "attribute.token"
}

// newestToken returns the zero token if the simulator holds none.
func (f *fixture) newestToken() (newest cloudsim.IssuedToken) {
	if tokens := f.cloud.Tokens(); len(tokens) > 0 {
		newest = tokens[len(tokens)-1]
	}
	return newest
}

// expectSecret expects exactly the released keys, with the newest token.
func (f *fixture) expectSecret(o *object, stack string) {
	f.t.Helper()
	got, err := f.env.SecretData(f.ctx(), f.id, connectionSecret)
	must(f.t, err)
	if diff := cmp.Diff(releasedSecret(o.GetKind(), stack, f.newestToken().Secret), got); diff != "" {
		f.t.Errorf("the Secret of the %s differs (-want +got):\n%s", o.GetKind(), diff)
	}
}

// expectNoLeak searches all that the provider shows for the simulator's tokens.
func (f *fixture) expectNoLeak(o *object) {
	f.t.Helper()
	log, err := f.env.provider.Log()
	must(f.t, err)
	metrics, err := local.Fetch(f.ctx(), f.env.provider.MetricsAddress, "/metrics")
	must(f.t, err)
	for place, text := range map[string]string{
		"object": f.encode(o), "log": log, "metrics": metrics, "events": f.eventsUntil(o, "CreatedExternalResource"),
	} {
		if !strings.Contains(strings.ToLower(text), strings.ToLower(o.GetKind())) {
			f.t.Errorf("no mention of the kind in the %s, so the search proves nothing", place)
		}
		for _, token := range f.cloud.Tokens() {
			if strings.Contains(text, token.Secret) {
				f.t.Errorf("the value of token %s is in the %s", token.Name, place)
			}
		}
	}
}
