package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

const leaseName = "crossplane-leader-election-provider-grafana"

// providerRole has the rules that Crossplane gives a provider, apart from leases.
const providerRole = `
- {apiGroups: [cloud.grafana.crossplane.io, cloud.grafana.m.crossplane.io, oss.grafana.crossplane.io, oss.grafana.m.crossplane.io, sm.grafana.crossplane.io, sm.grafana.m.crossplane.io, grafana.crossplane.io, grafana.m.crossplane.io], resources: ["*"], verbs: [get, list, watch, update, patch, create]}
- {apiGroups: [""], resources: [secrets, configmaps, events], verbs: ["*"]}
- {apiGroups: [apiextensions.k8s.io], resources: [customresourcedefinitions], verbs: [get, list, watch]}`

const leaseRule = `
- {apiGroups: [coordination.k8s.io], resources: [leases], verbs: ["*"]}`

// An account is a ServiceAccount in the default namespace.
type account struct{ name, tokenFile, kubeconfig string }

func newAccount(t *testing.T, e *harness.Cluster, name string) account {
	t.Helper()
	_, err := e.Apply(t.Context(), fmt.Sprintf("{apiVersion: v1, kind: ServiceAccount, metadata: {namespace: default, name: %s}}", name))
	harness.Must(t, err)
	a := account{name: name, tokenFile: filepath.Join(t.TempDir(), "token")}
	token, err := e.TokenFor(t.Context(), "default", name)
	harness.Must(t, err)
	harness.Must(t, os.WriteFile(a.tokenFile, token, 0o600))
	a.kubeconfig, err = e.KubeconfigFor(a.tokenFile)
	harness.Must(t, err)
	return a
}

func grant(t *testing.T, e *harness.Cluster, a account, rules string) {
	t.Helper()
	_, err := e.Apply(t.Context(), fmt.Sprintf(`
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: %[1]s}
rules: %[2]s
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: %[1]s}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: %[1]s}
subjects: [{kind: ServiceAccount, namespace: default, name: %[1]s}]`, a.name, rules))
	harness.Must(t, err)
}

// podOptions run the provider as a pod of that account would.
func podOptions(e *harness.Cluster, a account, args ...string) local.ProviderOptions {
	return local.ProviderOptions{Binary: patchedBinary, Simulator: e.Fallback, Args: args, Env: []string{
		"KUBECONFIG=" + a.kubeconfig, "KUBERNETES_SERVICE_HOST=127.0.0.1", "POD_NAMESPACE=default", "STOCK_WITH_PATCHES=1",
	}}
}

func startPod(t *testing.T, e *harness.Cluster, a account, args ...string) *local.Provider {
	t.Helper()
	pod, err := e.StartProvider(t.Context(), podOptions(e, a, args...))
	harness.Must(t, err)
	t.Cleanup(pod.Kill)
	return pod
}

// launchPod does not wait until the pod is ready.
func launchPod(t *testing.T, e *harness.Cluster, o local.ProviderOptions) *local.Provider {
	t.Helper()
	pod, err := e.LaunchProvider(o)
	harness.Must(t, err)
	t.Cleanup(pod.Kill)
	return pod
}

func (f *fixture) leaseHolder() string {
	f.T.Helper()
	return f.Kubectl("get", "lease", "-n", "default", leaseName, "--ignore-not-found", "-o", "jsonpath={.spec.holderIdentity}")
}

func (f *fixture) logCount(p *local.Provider, phrase string) int {
	f.T.Helper()
	log, err := p.Log()
	f.Must(err)
	return strings.Count(log, phrase)
}

func (f *fixture) awaitLog(p *local.Provider, phrase string) {
	f.T.Helper()
	f.awaitAtLeast(1, "log lines with "+phrase, func() int { return f.logCount(p, phrase) })
}

// awaitRenewal shows that the holder is keeping the lease, and not just slow to give it up.
func (f *fixture) awaitRenewal() {
	f.T.Helper()
	seen := map[string]bool{}
	f.awaitAtLeast(3, "times at which the lease was renewed", func() int {
		seen[f.Kubectl("get", "lease", "-n", "default", leaseName, "-o", "jsonpath={.spec.renewTime}")] = true
		return len(seen)
	})
}
