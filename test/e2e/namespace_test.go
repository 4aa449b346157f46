package e2e

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

const usages = "providerconfigusages.grafana.m.crossplane.io"

// deleteNamespace does the work of the namespace controller, which does not run
// here. It marks the namespace, so that nothing can be created in it, and then
// deletes its contents of some kinds and its managed resources.
func (f *fixture) deleteNamespace(kinds string) {
	f.t.Helper()
	must(f.t, f.env.Client.Delete(f.ctx(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: f.id}}))
	f.kubectl("delete", kinds, "--all", "--wait=false", "--namespace", f.id)
	for _, o := range f.objects {
		f.requestDeletion(o)
	}
}

// clusterConfig returns a reference to a config whose Secret is outside the fixture's namespace.
func (f *fixture) clusterConfig() fields {
	f.t.Helper()
	f.apply(fields{
		"apiVersion": f.scope.group() + "/v1beta1", "kind": "ClusterProviderConfig",
		"metadata": fields{"name": f.id}, "spec": fields{"credentials": f.onSameCloud(clusterScope).secretCredentials()},
	})
	return fields{"kind": "ClusterProviderConfig", "name": f.id}
}

func TestDeletedNamespaceTakesItsResourcesAlong(t *testing.T) {
	t.Parallel()
	f := newFixture(t, shared, namespacedScope, cloudsim.Options{})
	fromOutside := withSpec("providerConfigRef", f.clusterConfig())
	tokenSpec := f.rotatingSpec(rotatingPolicyTokenKind, month, week)
	objects := []*object{
		f.stack("shop", nil, fromOutside),
		f.plugin(clock, nil, fromOutside),
		f.managed(rotatingPolicyTokenKind, "token", tokenSpec, fields{"deleteOnDestroy": true}, []option{fromOutside, f.withSecret()}),
	}
	for _, o := range objects {
		f.converge(o)
	}

	f.deleteNamespace("secrets," + usages)
	for _, o := range objects {
		must(t, f.env.AwaitGone(f.ctx(), o))
	}
	_, installed := f.cloud.Installed(homeStack, clock)
	if _, exists := f.cloud.Stack("shop"); exists || installed || len(f.cloud.Tokens()) > 0 {
		t.Errorf("stack left: %t, plugin left: %t, tokens left: %v", exists, installed, f.cloud.Tokens())
	}
}

func TestDeletedNamespaceWhoseCredentialGoesLast(t *testing.T) {
	t.Parallel()
	f := newFixture(t, shared, namespacedScope, cloudsim.Options{})
	p := f.plugin(clock, nil)
	f.expectSteady(p, install)
	f.deleteNamespace(usages)
	must(t, f.env.AwaitGone(f.ctx(), p))
	f.expectWrites(uninstall)
}

func TestDeletedNamespaceWhoseCredentialWentFirst(t *testing.T) {
	t.Parallel()
	f := newFixture(t, shared, namespacedScope, cloudsim.Options{})
	removed, kept := f.stack("removed", nil), f.stack("kept", nil)
	f.converge(removed)
	f.converge(kept)

	f.deleteNamespace("secrets,providerconfigs.grafana.m.crossplane.io," + usages)
	for _, o := range []*object{removed, kept} {
		f.await(o, blocked("Credentials", "spec.providerConfigRef", "spec.managementPolicies"))
	}

	f.patch(removed, fields{"spec": fields{"providerConfigRef": f.clusterConfig()}})
	f.patch(kept, fields{"spec": fields{"managementPolicies": []string{"Observe"}}})
	for o, wantStack := range map[*object]bool{removed: false, kept: true} {
		must(t, f.env.AwaitGone(f.ctx(), o))
		if _, exists := f.cloud.Stack(local.Field(o, "spec.forProvider.slug")); exists != wantStack {
			t.Errorf("the stack of %s exists: %t, want %t", o.GetName(), exists, wantStack)
		}
	}
}
