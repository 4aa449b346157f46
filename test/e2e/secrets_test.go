package e2e

import (
	"strings"

	"github.com/google/go-cmp/cmp"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

// connectionSecret names the Secret of a fixture's one token object.
const connectionSecret = "connection"

func (f *fixture) withSecret() harness.Option { return f.WithSecretNamed(connectionSecret) }

// secret returns a Secret of the fixture's namespace, which has yet to be read.
func (f *fixture) secret(name string) *object {
	return &object{Object: fields{"apiVersion": "v1", "kind": "Secret", "metadata": fields{"name": name, "namespace": f.Name}}}
}

// releasedSecret returns what the released provider publishes for a token of a stack.
func releasedSecret(kind, stack, token string) map[string]string {
	switch kind {
	case harness.PolicyTokenKind:
		return map[string]string{
			"attribute.token":      token,
			"cloudCredentials":     `{"cloud_access_policy_token":"` + token + `"}`,
			"basicAuthCredentials": `{"basicAuthPassword":"` + token + `"}`,
		}
	case harness.AccountTokenKind:
		return map[string]string{
			"attribute.key":       token,
			"instanceCredentials": `{"auth":"` + token + `","url":"https://` + stack + `.grafana.net"}`,
		}
	case harness.RotatingPolicyTokenKind, harness.NetworkTokenKind, harness.RotatingAccountTokenKind:
		return map[string]string{tokenKey(kind): token}
	default:
		return map[string]string{}
	}
}

func tokenKey(kind string) string {
	if strings.HasPrefix(kind, harness.AccountKind) {
		return "attribute.key"
	}
	return "attribute.token"
}

// newestToken returns the zero token if the simulator holds none.
func (f *fixture) newestToken() (newest cloudsim.IssuedToken) {
	if tokens := f.Cloud.Tokens(); len(tokens) > 0 {
		newest = tokens[len(tokens)-1]
	}
	return newest
}

// expectSecret expects exactly the released keys, with the newest token.
func (f *fixture) expectSecret(o *object, stack string) {
	f.T.Helper()
	got, err := f.Cluster.SecretData(f.Ctx(), f.Name, connectionSecret)
	f.Must(err)
	if diff := cmp.Diff(releasedSecret(o.GetKind(), stack, f.newestToken().Secret), got); diff != "" {
		f.T.Errorf("the Secret of the %s differs (-want +got):\n%s", o.GetKind(), diff)
	}
}

// expectNoLeak searches all that the provider shows for the simulator's tokens.
func (f *fixture) expectNoLeak(o *object) {
	f.T.Helper()
	log, err := f.Cluster.Provider.Log()
	f.Must(err)
	metrics, err := local.Fetch(f.Ctx(), f.Cluster.Provider.MetricsAddress, "/metrics")
	f.Must(err)
	for place, text := range map[string]string{
		"object": harness.JSON(o), "log": log, "metrics": metrics, "events": f.eventsUntil(o, "CreatedExternalResource"),
	} {
		if !strings.Contains(strings.ToLower(text), strings.ToLower(o.GetKind())) {
			f.T.Errorf("no mention of the kind in the %s, so the search proves nothing", place)
		}
		for _, token := range f.Cloud.Tokens() {
			if strings.Contains(text, token.Secret) {
				f.T.Errorf("the value of token %s is in the %s", token.Name, place)
			}
		}
	}
}
