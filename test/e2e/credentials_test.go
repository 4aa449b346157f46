package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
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
		ref := f.foreignSecret(fields{"json": harness.JSON(fields{"cloud_access_policy_token": cloudsim.Token})})
		ref["key"] = "json"
		return fields{"cloudApiUrl": f.Cloud.URL, "credentials": fields{"source": "Secret", "secretRef": ref}}
	},
	"StackSecretOfAnotherNamespace": func(f *fixture) fields {
		return fields{"credentials": f.SecretCredentials(), "stackSecretRef": f.foreignSecret(fields{"cloud_access_policy_token": cloudsim.Token})}
	},
	"Environment": func(f *fixture) fields {
		return fields{"cloudApiUrl": f.Cloud.URL, "credentials": fields{"source": "Environment", "env": fields{"name": podVariable}}}
	},
	"Filesystem": func(f *fixture) fields {
		path := filepath.Join(f.Cluster.Dir, f.Name+".json")
		f.Must(os.WriteFile(path, []byte(harness.JSON(fields{"cloud_access_policy_token": cloudsim.Token})), 0o600))
		return fields{"cloudApiUrl": f.Cloud.URL, "credentials": fields{"source": "Filesystem", "fs": fields{"path": path}}}
	},
}

// foreignSecret stores a Secret outside the fixture's namespace, and returns a reference.
func (f *fixture) foreignSecret(data fields) fields {
	f.T.Helper()
	ref := fields{"name": f.Name, "namespace": "default"}
	f.Apply(fields{"apiVersion": "v1", "kind": "Secret", "metadata": ref, "stringData": data})
	return ref
}

func TestNamespacedConfigStaysInItsNamespace(t *testing.T) {
	t.Parallel()
	for name, spec := range foreignCredentials {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFixture(t, shared, harness.NamespacedScope, cloudsim.Options{})
			f.Configure(spec(f))
			f.Await(f.plugin(clock, nil), harness.Blocked("Credentials", crossNamespaceFlag))
			if requests := f.Cloud.Requests(); len(requests) > 0 {
				t.Errorf("the token was sent all the same: %q", harness.Lines(requests))
			}
		})
	}
}

func TestFlagRestoresCrossNamespaceCredentials(t *testing.T) {
	t.Parallel()
	env := privateEnvironment(t)
	installations := map[*fixture]*object{}
	for _, spec := range foreignCredentials {
		f := newFixture(t, env, harness.NamespacedScope, cloudsim.Options{})
		f.Configure(spec(f))
		installations[f] = f.plugin(clock, nil)
	}
	harness.Must(t, env.Run(t.Context(), patchedBinary, crossNamespaceFlag, fastPoll))
	for f, p := range installations {
		f.Converge(p, atVersion(newest))
	}
	harness.Must(t, env.StopProvider())
}

func TestClusterProviderConfigMayReachAnywhere(t *testing.T) {
	t.Parallel()
	for name, spec := range foreignCredentials {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFixture(t, shared, harness.NamespacedScope, cloudsim.Options{})
			f.Apply(fields{"apiVersion": f.Scope.Group() + "/v1beta1", "kind": "ClusterProviderConfig", "metadata": fields{"name": f.Name}, "spec": spec(f)})
			// The namespaced config of the same name must not be the one in use.
			f.Configure(fields{"credentials": fields{"source": "None"}})
			f.Converge(f.plugin(clock, nil, harness.WithSpec("providerConfigRef", fields{"kind": "ClusterProviderConfig", "name": f.Name})))
		})
	}
}

func TestRotatedTokenIsPickedUpAndNoTokenLeaks(t *testing.T) {
	inBothScopesWithDebug(t, func(t *testing.T, f *fixture) {
		const refused, accepted = "glc_refused_secret", "glc_accepted_secret"
		f.StoreToken(refused)
		p := f.plugin(clock, nil)
		f.Await(p, harness.Blocked("Credentials"))
		whileBlocked := harness.JSON(p)

		f.Cloud.AcceptToken(accepted)
		f.StoreToken(accepted)
		f.nudge(p)
		f.Converge(p)

		log, err := f.Cluster.Provider.Log()
		harness.Must(t, err)
		places := map[string]string{
			"the blocked object":   whileBlocked,
			"the converged object": harness.JSON(p),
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
	f.T.Helper()
	var events string
	f.Eventually(func() error {
		events = f.Kubectl("get", "events", "--all-namespaces", "--field-selector", "involvedObject.name="+o.GetName(), "--output", "json")
		if !strings.Contains(events, reason) {
			return fmt.Errorf("no %s event in %s", reason, events)
		}
		return nil
	})
	return events
}

func TestProviderConfigInUseIsKept(t *testing.T) {
	inBothScopes(t, func(_ *testing.T, f *fixture) {
		f.Converge(f.plugin(clock, nil))
		config := f.Configure(fields{"credentials": f.SecretCredentials()})
		f.Await(config, local.HasField("status.users", "1"), local.HasField("metadata.finalizers", "[in-use.crossplane.io]"))
		f.RequestDeletion(config)
		f.Refresh(config)
	})
}
