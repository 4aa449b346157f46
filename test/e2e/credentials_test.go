package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

const (
	crossNamespaceFlag = "--allow-cross-namespace-credentials"

	// podVariable holds valid credentials in every provider's environment.
	podVariable = "POD_CREDENTIALS"
)

// foreignCredentials are the ways in which a namespaced ProviderConfig can reach
// outside its namespace. Each returns a spec that would work if it were allowed.
var foreignCredentials = map[string]func(f *fixture) fields{
	"SecretOfAnotherNamespace": func(f *fixture) fields {
		ref := f.foreignSecret(fields{"json": f.encode(fields{"cloud_access_policy_token": cloudsim.Token})})
		ref["key"] = "json"
		return fields{"cloudApiUrl": f.cloud.URL, "credentials": fields{"source": "Secret", "secretRef": ref}}
	},
	"StackSecretOfAnotherNamespace": func(f *fixture) fields {
		return fields{"credentials": f.secretCredentials(), "stackSecretRef": f.foreignSecret(fields{"cloud_access_policy_token": cloudsim.Token})}
	},
	"Environment": func(f *fixture) fields {
		return fields{"cloudApiUrl": f.cloud.URL, "credentials": fields{"source": "Environment", "env": fields{"name": podVariable}}}
	},
	"Filesystem": func(f *fixture) fields {
		path := filepath.Join(f.t.TempDir(), "credentials.json")
		must(f.t, os.WriteFile(path, []byte(f.encode(fields{"cloud_access_policy_token": cloudsim.Token})), 0o600))
		return fields{"cloudApiUrl": f.cloud.URL, "credentials": fields{"source": "Filesystem", "fs": fields{"path": path}}}
	},
}

// foreignSecret stores a Secret outside the fixture's namespace, and returns a reference.
func (f *fixture) foreignSecret(data fields) fields {
	f.t.Helper()
	ref := fields{"name": f.id, "namespace": "default"}
	f.apply(fields{"apiVersion": "v1", "kind": "Secret", "metadata": ref, "stringData": data})
	return ref
}

func TestNamespacedConfigStaysInItsNamespace(t *testing.T) {
	t.Parallel()
	for name, spec := range foreignCredentials {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFixture(t, shared, namespacedScope, cloudsim.Options{})
			f.configure(spec(f))
			f.await(f.plugin(clock, nil), blocked("Credentials", crossNamespaceFlag))
			if requests := f.cloud.Requests(); len(requests) > 0 {
				t.Errorf("the token was sent all the same: %q", lines(requests))
			}
		})
	}
}

func TestFlagRestoresCrossNamespaceCredentials(t *testing.T) {
	t.Parallel()
	env := privateEnvironment(t)
	installations := map[*fixture]*object{}
	for _, spec := range foreignCredentials {
		f := newFixture(t, env, namespacedScope, cloudsim.Options{})
		f.configure(spec(f))
		installations[f] = f.plugin(clock, nil)
	}
	must(t, env.startProvider(t.Context(), patchedBinary, crossNamespaceFlag))
	for f, p := range installations {
		f.converge(p, atVersion(newest))
	}
	must(t, env.stopProvider())
}

func TestClusterProviderConfigMayReachAnywhere(t *testing.T) {
	t.Parallel()
	for name, spec := range foreignCredentials {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFixture(t, shared, namespacedScope, cloudsim.Options{})
			f.apply(fields{"apiVersion": f.scope.group() + "/v1beta1", "kind": "ClusterProviderConfig", "metadata": fields{"name": f.id}, "spec": spec(f)})
			// The namespaced config of the same name must not be the one in use.
			f.configure(fields{"credentials": fields{"source": "None"}})
			f.converge(f.plugin(clock, nil, withSpec("providerConfigRef", fields{"kind": "ClusterProviderConfig", "name": f.id})))
		})
	}
}

func TestRotatedTokenIsPickedUpAndNoTokenLeaks(t *testing.T) {
	inBothScopesWithDebug(t, func(t *testing.T, f *fixture) {
		const refused, accepted = "glc_refused_secret", "glc_accepted_secret"
		f.storeToken(refused)
		p := f.plugin(clock, nil)
		f.await(p, blocked("Credentials"))
		whileBlocked := f.encode(p)

		f.cloud.AcceptToken(accepted)
		f.storeToken(accepted)
		f.nudge(p)
		f.converge(p)

		log, err := f.env.provider.Log()
		must(t, err)
		places := map[string]string{
			"the blocked object":   whileBlocked,
			"the converged object": f.encode(p),
			"the provider's log":   log,
			"the events":           f.eventsUntil(p, "CreatedExternalResource"),
		}
		for place, text := range places {
			if !strings.Contains(text, p.GetName()) {
				t.Errorf("no mention of the object in %s, so the search proves nothing", place)
			}
			for _, token := range []string{refused, accepted, cloudsim.Token} {
				if strings.Contains(text, token) {
					t.Errorf("token %s is in %s", token, place)
				}
			}
		}
	})
}

// eventsUntil returns an object's events once one has the reason, as events are
// recorded in the background.
func (f *fixture) eventsUntil(o *object, reason string) string {
	f.t.Helper()
	var events string
	must(f.t, local.Poll(f.ctx(), func() error {
		events = f.kubectl("get", "events", "--all-namespaces", "--field-selector", "involvedObject.name="+o.GetName(), "--output", "json")
		if !strings.Contains(events, reason) {
			return fmt.Errorf("no %s event in %s", reason, events)
		}
		return nil
	}))
	return events
}

func TestProviderConfigInUseIsKept(t *testing.T) {
	inBothScopes(t, func(t *testing.T, f *fixture) {
		f.converge(f.plugin(clock, nil))
		config := f.configure(fields{"credentials": f.secretCredentials()})
		f.await(config, local.HasField("status.users", "1"), local.HasField("metadata.finalizers", "[in-use.crossplane.io]"))
		f.requestDeletion(config)
		must(t, f.env.Refresh(f.ctx(), config))
	})
}
