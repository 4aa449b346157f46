package upgrade

import (
	"fmt"
	"slices"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cloudsim"
)

const externalName = "crossplane.io/external-name"

// A snapshot is what a switch of versions must leave alone. An object's status
// and annotations are left out, because a newer version may add to them.
type snapshot struct {
	Stacks   []cloudsim.Stack
	Policies []cloudsim.Policy
	Accounts []cloudsim.Account
	Members  []cloudsim.Member
	Plugins  map[string]string
	Tokens   map[string]cloudsim.IssuedToken
	// Secrets include their resource version, so that any write shows.
	Secrets map[string]corev1.Secret
	Objects map[string]identity
}

// An identity says which resource an object manages, and what it asks of that.
type identity struct {
	ExternalName, Spec string
	Finalizers         []string
}

func (w *world) snapshot() snapshot {
	w.t.Helper()
	s := snapshot{
		Stacks: w.cloud.Stacks(), Policies: w.cloud.Policies(), Accounts: w.cloud.Accounts(), Members: w.cloud.Members(),
		Plugins: map[string]string{}, Tokens: map[string]cloudsim.IssuedToken{},
		Secrets: map[string]corev1.Secret{}, Objects: map[string]identity{},
	}
	for _, stack := range s.Stacks {
		s.Plugins[stack.Slug], _ = w.cloud.Installed(stack.Slug, plugin)
	}
	for _, token := range w.cloud.Tokens() {
		s.Tokens[tokenKey(token)] = token
	}
	var secrets corev1.SecretList
	must(w.t, w.cluster.Client.List(w.ctx(), &secrets))
	for _, secret := range secrets.Items {
		s.Secrets[secret.Name] = secret
	}
	for _, o := range w.objects {
		must(w.t, w.cluster.Refresh(w.ctx(), o))
		s.Objects[o.GetName()] = identity{ExternalName: o.GetAnnotations()[externalName], Spec: local.Field(o, "spec"), Finalizers: o.GetFinalizers()}
	}
	return s
}

// tokenKey is the same for a token and for the one that replaces it.
func tokenKey(t cloudsim.IssuedToken) string { return t.Parent + "/" + t.Name }

// expectUnchanged compares the present with a snapshot. It leaves out what
// finishing the work must change: those objects, the Secrets of theirs that
// were still empty, and the lost tokens.
func (w *world) expectUnchanged(before snapshot, work unfinished) {
	w.t.Helper()
	now := w.snapshot()
	for _, o := range work.objects {
		name := o.GetName()
		delete(before.Objects, name)
		delete(now.Objects, name)
		if len(before.Secrets[name].Data) == 0 {
			delete(before.Secrets, name)
			delete(now.Secrets, name)
		}
	}
	for _, token := range work.lost {
		delete(before.Tokens, tokenKey(token))
		delete(now.Tokens, tokenKey(token))
	}
	if diff := cmp.Diff(before, now); diff != "" {
		w.t.Errorf("the switch changed something (-before +now):\n%s", diff)
	}
}

// expectWorkingTokens checks the Secret of every token object.
func (w *world) expectWorkingTokens() {
	w.t.Helper()
	for _, o := range w.ofKind("Token") {
		if err := w.holdsWorkingToken(o); err != nil {
			w.t.Error(err)
		}
	}
}

func (w *world) holdsWorkingToken(o *object) error {
	data, err := w.cluster.SecretData(w.ctx(), namespace, o.GetName())
	if err != nil {
		return err
	}
	if !slices.ContainsFunc([]string{data["attribute.token"], data["attribute.key"]}, w.cloud.Works) {
		return fmt.Errorf("no working token in Secret %s", o.GetName())
	}
	return nil
}
