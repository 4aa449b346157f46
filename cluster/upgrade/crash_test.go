package upgrade

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cloudsim"
)

// unfinished is the work that a killed provider leaves to its successor.
type unfinished struct {
	objects []*object
	// lost are the tokens whose values never arrived.
	lost []cloudsim.IssuedToken
}

// killHalfway kills the provider with work half done in both scopes:
//
//   - a stack, a policy and a service account exist, but their objects do not know;
//   - a token is in its Secret, but its object does not know;
//   - two tokens exist, but their values never arrived.
func (w *world) killHalfway() unfinished {
	w.t.Helper()
	finished := len(w.objects)
	policy := w.cloud.AddPolicy(cloudsim.Policy{Region: region, Name: "parent"})
	policyToken := func(s scope, name string) *object {
		return w.managed(s, "AccessPolicyToken", name, fields{"accessPolicyId": policy.ID, "region": region, "name": name})
	}

	allowExternalNames := w.refuseExternalNames("-published")
	for _, s := range scopes {
		o := policyToken(s, s.name+"-published")
		w.eventually(func() error { return w.holdsWorkingToken(o) })
	}

	first := len(w.objects)
	held, release := w.holdReplies()
	for _, s := range scopes {
		w.managed(s, "Stack", s.name+"-claimed-stack", stackSpec(s.name+"claimed"))
		w.managed(s, "AccessPolicy", s.name+"-claimed-policy", policySpec(s.name+"-claimed"))
		w.managed(s, "StackServiceAccount", s.name+"-claimed-account", fields{"stackSlug": w.addStack(s.name + "host"), "name": "claimed", "role": "Admin"})

		policyToken(s, s.name+"-lost-token")
		account := w.cloud.AddAccount(cloudsim.Account{Stack: w.addStack(s.name + "parent"), Name: "parent"})
		w.managed(s, "StackServiceAccountToken", s.name+"-lost-key", fields{
			"stackSlug": account.Stack, "serviceAccountId": fmt.Sprintf("%s:%d", account.Stack, account.ID), "name": s.name + "-lost-key",
		})
	}
	creates, answered := len(w.objects)-first, len(w.cloud.Writes())
	w.awaitCount("creates under way", creates, held)
	w.provider.Kill()
	release()
	// A request is logged with its reply, and these must not count as the successor's.
	w.awaitCount("logged writes", answered+creates, func() int { return len(w.cloud.Writes()) })
	allowExternalNames()

	lost := slices.DeleteFunc(w.cloud.Tokens(), func(t cloudsim.IssuedToken) bool { return !strings.Contains(t.Name, "-lost-") })
	return unfinished{objects: w.objects[finished:], lost: lost}
}

func (w *world) addStack(slug string) string {
	return w.cloud.AddStack(cloudsim.Stack{Slug: slug}).Slug
}

// holdReplies lets each create take effect, and keeps its reply until release.
func (w *world) holdReplies() (held func() int, release func()) {
	var count atomic.Int64
	resume := make(chan struct{})
	remove := w.cloud.Inject(cloudsim.Fault{Method: http.MethodPost, AfterHandling: true, Hook: func() {
		count.Add(1)
		<-resume
	}})
	release = sync.OnceFunc(func() {
		remove()
		close(resume)
	})
	w.t.Cleanup(release)
	return func() int { return int(count.Load()) }, release
}

// refuseExternalNames has the API server refuse to store an external name in
// the tokens whose own name ends in a suffix. That stops a mint before its last
// step, which is a moment too short for a kill to be aimed at.
func (w *world) refuseExternalNames(suffix string) (allow func()) {
	w.t.Helper()
	const api, name = "admissionregistration.k8s.io/v1", "no-external-name"
	w.apply(fields{"apiVersion": api, "kind": "ValidatingAdmissionPolicy", "metadata": fields{"name": name}, "spec": fields{
		"matchConstraints": fields{"resourceRules": []fields{{
			"apiGroups": []string{"*"}, "apiVersions": []string{"*"}, "resources": []string{"accesspolicytokens"}, "operations": []string{"CREATE", "UPDATE"},
		}}},
		"validations": []fields{{
			"expression": fmt.Sprintf(`!object.metadata.name.endsWith(%q) || object.metadata.?annotations[?%q].orValue("") == ""`, suffix, externalName),
			"message":    name,
		}},
	}})
	binding := w.apply(fields{"apiVersion": api, "kind": "ValidatingAdmissionPolicyBinding", "metadata": fields{"name": name}, "spec": fields{
		"policyName": name, "validationActions": []string{"Deny"},
	}})

	// The API server takes a moment to follow a change in its policies.
	probe := func() error {
		o := &object{Object: fields{"spec": fields{"managementPolicies": []string{"Observe"}, "forProvider": fields{}}}}
		o.SetAPIVersion("cloud." + clusterScope.group + "/v1alpha1")
		o.SetKind("AccessPolicyToken")
		o.SetName("probe" + suffix)
		o.SetAnnotations(map[string]string{externalName: "probe"})
		return w.cluster.Client.Create(w.ctx(), o, client.DryRunAll)
	}
	w.eventually(func() error {
		if err := probe(); err == nil || !strings.Contains(err.Error(), name) {
			return errors.Join(errors.New("the admission policy is not in force"), err)
		}
		return nil
	})
	return func() {
		w.t.Helper()
		must(w.t, w.cluster.Client.Delete(w.ctx(), binding))
		w.eventually(probe)
	}
}

func (w *world) awaitCount(what string, want int, count func() int) {
	w.t.Helper()
	w.eventually(func() error {
		if got := count(); got != want {
			return fmt.Errorf("want %d %s, got %d", want, what, got)
		}
		return nil
	})
}
