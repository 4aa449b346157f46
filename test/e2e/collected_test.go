package e2e

import (
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

// The second owner that keeps a Secret for an heir must not keep it where there is none.
func secretsFollowTheirObjects(t *testing.T, env *harness.Cluster) {
	t.Helper()
	inBothScopesOf(t, env, cloudsim.Options{}, func(_ *testing.T, f *fixture) {
		type deletion struct {
			propagation metav1.DeletionPropagation
			owner       *object
			secrets     []*object
		}
		var deletions []deletion
		for _, propagation := range []metav1.DeletionPropagation{background, foreground, metav1.DeletePropagationOrphan} {
			name := strings.ToLower(string(propagation))
			token, stack := f.policyToken(name), f.stack(name, nil, f.WithSecretNamed(name+"-former"))
			deletions = append(deletions,
				deletion{propagation, token, []*object{f.secret(token.GetName())}},
				deletion{propagation, stack, []*object{f.secret(name + "-former"), f.secret(name + "-current")}})
		}
		for _, d := range deletions {
			for _, secret := range d.secrets {
				f.Patch(d.owner, fields{"spec": fields{"writeConnectionSecretToRef": fields{"name": secret.GetName()}}})
				f.Converge(d.owner)
				f.Await(secret, controlledBy(d.owner))
			}
		}

		for _, d := range deletions {
			f.RequestDeletion(d.owner, client.PropagationPolicy(d.propagation))
		}
		for _, d := range deletions {
			f.AwaitGone(d.owner)
			if d.propagation != metav1.DeletePropagationOrphan {
				f.AwaitGone(d.secrets...)
				continue
			}
			for _, secret := range d.secrets {
				// The collector never deletes what has no owner.
				f.Await(secret, local.HasField("metadata.ownerReferences", ""), local.HasField("data", local.Field(secret, "data")))
			}
		}
		f.expectCensus(census{Stacks: 1, Policies: 3})
	})
}
