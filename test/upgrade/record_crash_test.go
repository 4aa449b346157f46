package upgrade

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

// stageSuccessors leaves a scheduled successor waiting in a Secret of each scope.
func (w *world) stageSuccessors() {
	w.T.Helper()
	policy := w.Cloud.AddPolicy(cloudsim.Policy{Region: region, Name: found + "-for-staging"})
	for _, s := range scopes {
		o := w.managed(s, "AccessPolicyRotatingToken", s.name+"-staged", fields{
			"accessPolicyId": policy.ID, "region": region, "namePrefix": s.name + "-staged", "expireAfter": "1h", "earlyRotationWindow": "1m", "deleteOnDestroy": true,
		})
		w.convergeAll(o)
		// The new window makes this token due within seconds, and the new lifetime keeps its successor from being so.
		w.PatchJSON(o, `{"spec":{"forProvider":{"expireAfter":"720h","earlyRotationWindow":"59m55s"}}}`)
		w.Await(o, local.Converged, func(*object) error {
			data, err := w.Cluster.SecretData(w.Ctx(), namespace, o.GetName())
			if err == nil && data[stagedKey] == "" {
				return errors.New("no successor is staged")
			}
			return err
		})
	}
}

// killHalfway kills the provider with work half done in both scopes:
//
//   - a stack, a policy and a service account exist, but their objects do not know;
//   - a token is in its Secret, but its object does not know;
//   - two tokens exist, but their values never arrived.
func (w *world) killHalfway() {
	w.T.Helper()
	policy := w.Cloud.AddPolicy(cloudsim.Policy{Region: region, Name: found + "-parent"})
	policyToken := func(s scope, name string) *object {
		return w.managed(s, "AccessPolicyToken", name, fields{"accessPolicyId": policy.ID, "region": region, "name": name})
	}

	w.refuseExternalNames("-published")
	for _, s := range scopes {
		o := policyToken(s, s.name+"-published")
		w.Eventually(func() error {
			_, err := w.workingToken(o)
			return err
		})
	}

	first := len(w.Objects)
	held, release := w.holdReplies()
	for _, s := range scopes {
		w.managed(s, "Stack", s.name+"-claimed-stack", stackSpec(s.name+"claimed"))
		w.managed(s, "AccessPolicy", s.name+"-claimed-policy", policySpec(s.name+"-claimed"))
		w.managed(s, "StackServiceAccount", s.name+"-claimed-account", fields{"stackSlug": w.addStack(s.name + found + "host"), "name": "claimed", "role": "Admin"})

		policyToken(s, s.name+"-"+lost+"-token")
		account := w.Cloud.AddAccount(cloudsim.Account{Stack: w.addStack(s.name + found + "parent"), Name: found + "-parent"})
		key := s.name + "-" + lost + "-key"
		w.managed(s, "StackServiceAccountToken", key, fields{
			"stackSlug": account.Stack, "serviceAccountId": fmt.Sprintf("%s:%d", account.Stack, account.ID), "name": key,
		})
	}
	w.awaitCount("creates under way", len(w.Objects)-first, held)
	w.Cluster.Provider.Kill()
	release()
}

func (w *world) addStack(slug string) string {
	return w.Cloud.AddStack(cloudsim.Stack{Slug: slug}).Slug
}

// holdReplies lets each create take effect, and keeps its reply until release.
func (w *world) holdReplies() (held func() int, release func()) {
	var count atomic.Int64
	resume := make(chan struct{})
	remove := w.Cloud.Inject(cloudsim.Fault{Method: http.MethodPost, AfterHandling: true, Hook: func() {
		count.Add(1)
		<-resume
	}})
	release = sync.OnceFunc(func() {
		remove()
		close(resume)
	})
	w.T.Cleanup(release)
	return func() int { return int(count.Load()) }, release
}

// refuseExternalNames has the API server refuse to store an external name in
// the tokens whose own name ends in a suffix. That stops a mint before its last
// step, which is a moment too short for a kill to be aimed at.
func (w *world) refuseExternalNames(suffix string) {
	w.T.Helper()
	const api, name = "admissionregistration.k8s.io/v1", "no-external-name"
	w.Apply(fields{"apiVersion": api, "kind": "ValidatingAdmissionPolicy", "metadata": fields{"name": name}, "spec": fields{
		"matchConstraints": fields{"resourceRules": []fields{{
			"apiGroups": []string{"*"}, "apiVersions": []string{"*"}, "resources": []string{"accesspolicytokens"}, "operations": []string{"CREATE", "UPDATE"},
		}}},
		"validations": []fields{{
			"expression": fmt.Sprintf(`!object.metadata.name.endsWith(%q) || object.metadata.?annotations[?%q].orValue("") == ""`, suffix, harness.ExternalName),
			"message":    name,
		}},
	}})
	w.Apply(fields{"apiVersion": api, "kind": "ValidatingAdmissionPolicyBinding", "metadata": fields{"name": name}, "spec": fields{
		"policyName": name, "validationActions": []string{"Deny"},
	}})

	// The API server takes a moment to follow a change in its policies.
	probe := func() error {
		o := &object{Object: fields{"spec": fields{"managementPolicies": []string{"Observe"}, "forProvider": fields{}}}}
		o.SetAPIVersion(harness.ClusterScope.APIVersionOf(harness.StackKind))
		o.SetKind("AccessPolicyToken")
		o.SetName("probe" + suffix)
		o.SetAnnotations(map[string]string{harness.ExternalName: "probe"})
		return w.Cluster.Client.Create(w.Ctx(), o, client.DryRunAll)
	}
	w.Eventually(func() error {
		if err := probe(); err == nil || !strings.Contains(err.Error(), name) {
			return errors.Join(errors.New("the admission policy is not in force"), err)
		}
		return nil
	})
}

func (w *world) awaitCount(what string, want int, count func() int) {
	w.T.Helper()
	w.Eventually(func() error {
		if got := count(); got != want {
			return fmt.Errorf("want %d %s, got %d", want, what, got)
		}
		return nil
	})
}
