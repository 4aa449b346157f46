package e2e

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

const usages = "providerconfigusages.grafana.m.crossplane.io"

// deleteNamespace does the work of the namespace controller, which does not run
// here. It marks the namespace, so that nothing can be created in it, and then
// deletes its contents of some kinds and its managed resources.
func (f *fixture) deleteNamespace(kinds string) {
	f.T.Helper()
	f.Must(f.Cluster.Client.Delete(f.Ctx(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: f.Name}}))
	f.Kubectl("delete", kinds, "--all", "--wait=false", "--namespace", f.Name)
	for _, o := range f.Objects {
		f.RequestDeletion(o)
	}
}

// clusterConfig returns a reference to a config whose Secret is outside the fixture's namespace.
func (f *fixture) clusterConfig() fields {
	f.T.Helper()
	f.Apply(fields{
		"apiVersion": f.Scope.Group() + "/v1beta1", "kind": "ClusterProviderConfig",
		"metadata": fields{"name": f.Name}, "spec": fields{"credentials": f.onSameCloud(harness.ClusterScope).SecretCredentials()},
	})
	return fields{"kind": "ClusterProviderConfig", "name": f.Name}
}

func TestDeletedNamespaceTakesItsResourcesAlong(t *testing.T) {
	t.Parallel()
	f := newFixture(t, shared, harness.NamespacedScope, cloudsim.Options{})
	fromOutside := harness.WithSpec("providerConfigRef", f.clusterConfig())
	tokenSpec := f.rotatingSpec(harness.RotatingPolicyTokenKind, month, week)
	objects := []*object{
		f.stack("shop", nil, fromOutside),
		f.plugin(clock, nil, fromOutside),
		f.managed(harness.RotatingPolicyTokenKind, "token", tokenSpec, fields{"deleteOnDestroy": true}, []harness.Option{fromOutside, f.withSecret()}),
	}
	for _, o := range objects {
		f.Converge(o)
	}

	f.deleteNamespace("secrets," + usages)
	for _, o := range objects {
		harness.Must(t, f.Cluster.AwaitGone(f.Ctx(), o))
	}
	_, installed := f.Cloud.Installed(homeStack, clock)
	if _, exists := f.Cloud.Stack("shop"); exists || installed || len(f.Cloud.Tokens()) > 0 {
		t.Errorf("stack left: %t, plugin left: %t, tokens left: %v", exists, installed, f.Cloud.Tokens())
	}
}

func TestDeletedNamespaceWhoseCredentialGoesLast(t *testing.T) {
	t.Parallel()
	f := newFixture(t, shared, harness.NamespacedScope, cloudsim.Options{})
	p := f.plugin(clock, nil)
	f.expectSteady(p, install)
	f.deleteNamespace(usages)
	harness.Must(t, f.Cluster.AwaitGone(f.Ctx(), p))
	f.ExpectWrites(uninstall)
}

func TestDeletedNamespaceWhoseCredentialWentFirst(t *testing.T) {
	t.Parallel()
	f := newFixture(t, shared, harness.NamespacedScope, cloudsim.Options{})
	removed, kept := f.stack("removed", nil), f.stack("kept", nil)
	f.Converge(removed)
	f.Converge(kept)

	f.deleteNamespace("secrets,providerconfigs.grafana.m.crossplane.io," + usages)
	for _, o := range []*object{removed, kept} {
		f.Await(o, harness.Blocked("Credentials", "spec.providerConfigRef", "spec.managementPolicies"))
	}

	f.Patch(removed, fields{"spec": fields{"providerConfigRef": f.clusterConfig()}})
	f.Patch(kept, fields{"spec": fields{"managementPolicies": []string{"Observe"}}})
	for o, wantStack := range map[*object]bool{removed: false, kept: true} {
		harness.Must(t, f.Cluster.AwaitGone(f.Ctx(), o))
		if _, exists := f.Cloud.Stack(local.Field(o, "spec.forProvider.slug")); exists != wantStack {
			t.Errorf("the stack of %s exists: %t, want %t", o.GetName(), exists, wantStack)
		}
	}
}
