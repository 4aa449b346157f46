package simulation

import (
	"context"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	clusterconfig "github.com/providergrafanacloud/provider-grafana-cloud/apis/cluster/v1beta1"
	namespacedconfig "github.com/providergrafanacloud/provider-grafana-cloud/apis/namespaced/v1beta1"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

const otherOrgToken, endpoint = "glc_other", "http://cloud.invalid"

var (
	stackScopes   = []string{"stacks:read", "stacks:write", "stacks:delete"}
	policyScopes  = []string{"accesspolicies:read", "accesspolicies:write", "accesspolicies:delete"}
	accountScopes = []string{"stacks:read", "stack-service-accounts:write"}

	documentedScopes = map[class][]string{
		stacks:   stackScopes,
		plugins:  {"stack-plugins:read", "stack-plugins:write", "stack-plugins:delete"},
		members:  {"org-members:read", "org-members:write", "org-members:delete"},
		policies: policyScopes, policyTokens: policyScopes,
		accounts: accountScopes, accountTokens: accountScopes,
	}
)

// newWorld sets the stage for a plan. Its objects are yet to be reconciled.
func newWorld(p plan) *world {
	w := &world{plan: p, start: time.Now(), published: map[string]bool{}}
	w.api = newAPIServer(w.watch)
	w.process = startProcess(w, 0)
	w.startClouds()
	w.addProviderConfig()
	w.subject = w.addFamily(p.subject)
	if p.feedsMonitoring {
		w.addConsumer()
	}
	w.cloud.SetReadLag(p.readLag)
	w.otherCloud.SetReadLag(p.readLag)
	return w
}

func (w *world) startClouds() {
	options := cloudsim.Options{UninstallDelay: w.plan.uninstallDelay}
	if w.plan.contrary {
		guesses := cloudsim.Contrary()
		// If a new stack could inherit an ID or contents, no ID would tell it from the old one.
		guesses.ReusedSlugKeepsID, guesses.PluginsOutliveStack, guesses.AccountsOutliveStack = false, false, false
		// All stacks of a history have one display name.
		guesses.StackNamesAreUnique = false
		options.Assumptions = guesses
	}
	w.cloud = cloudsim.New(options)
	w.cloud.ServedAt(endpoint)
	w.cloud.Advance(w.plan.skew)
	w.otherCloud = w.cloud.AddOtherOrg(otherOrgToken)

	var scopes []string
	for k := w.plan.subject; w.plan.documentedScopes && k != nil && (k == w.plan.subject || w.plan.managedParents); k = k.parent {
		scopes = append(scopes, documentedScopes[k.class]...)
	}
	if w.plan.feedsMonitoring && scopes != nil {
		scopes = append(scopes, "stacks:read")
	}
	w.cloud.AcceptScopedToken(cloudsim.Token, scopes...)
	w.otherCloud.AcceptScopedToken(otherOrgToken, scopes...)
	for _, cloud := range []*cloudsim.Cloud{w.cloud, w.otherCloud} {
		for _, release := range append([]string{version.theirs}, version.values...) {
			cloud.Publish(plugin, release)
		}
		for _, user := range memberKind.names {
			cloud.AddUser(user)
		}
	}
}

func credentials(token string) *corev1.Secret {
	both := harness.WithInstance(harness.Credentials(token, endpoint), endpoint+cloudsim.InstancePath(stackKind.names[0]), cloudsim.AdminAuth)
	return &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: harness.CredentialsSecret},
		Data:       map[string][]byte{harness.CredentialsKey: []byte(both)},
	}
}

func (w *world) addProviderConfig() {
	tenant := harness.Tenant{Name: "default", Namespace: namespace}
	check(w.api.Create(context.Background(), credentials(cloudsim.Token)))
	for _, config := range []client.Object{&clusterconfig.ProviderConfig{}, &namespacedconfig.ClusterProviderConfig{}} {
		decode(fields{
			"metadata": fields{"name": tenant.Name},
			"spec":     fields{"credentials": tenant.SecretCredentials()},
		}, config)
		check(w.api.Create(context.Background(), config))
	}
}

// addFamily creates the first object of a kind, after its parents.
func (w *world) addFamily(k *kind) *family {
	spec := union(k.fixed, fields{k.nameField: k.names[0]})
	var parent *resource
	if k.rotates() {
		spec = union(spec, k.rotation(w.plan.lifetime, w.plan.window()), fields{"deleteOnDestroy": w.plan.deleteOnDestroy})
	}
	switch {
	case k.parent == nil:
	case w.plan.managedParents:
		w.addFamily(k.parent)
		spec = union(spec, k.references)
	default:
		parent = w.addStrangers(k.parent, k.parent.names[0], nil)
		spec = union(spec, k.under(parent))
	}
	o := &object{family: &family{kind: k}, name: k.objectName(), manifest: manifest{
		namespaced: w.plan.namespaced, base: spec, states: map[*setting]string{}, annotations: map[string]string{}, secretName: k.objectName(),
	}}
	for _, s := range filter(k.settings, func(s *setting) bool { return !s.startsUnstated }) {
		o.states[s] = s.values[0]
	}
	if k == w.plan.subject && w.plan.opening != nothingThere {
		w.open(o, parent)
	}
	w.create(o, o.render(o.forProvider()))
	return o.family
}

// open puts a stranger's resource in the way of the subject's first manifest.
func (w *world) open(o *object, parent *resource) {
	name := o.wantedName()
	if o.rotates() {
		name += "-1"
	}
	r := w.addStrangers(o.kind, name, parent)
	w.log("a stranger has made %s", r)
	if w.plan.opening == foundOtherwise {
		return
	}
	for s := range o.states {
		if o.states[s] = s.theirs; s.optional {
			delete(o.states, s)
		}
	}
	if w.plan.opening == imported {
		o.annotations[meta.AnnotationKeyExternalName], o.imports = r.externalName(), true
		r.owner, r.found, o.home = o, false, r.parent
		// Whoever minted a token has its value.
		w.published[r.secret] = true
	}
}

// addStrangers makes a resource out of band. If it needs a parent and is given
// none, that is made too.
func (w *world) addStrangers(k *kind, name string, parent *resource) *resource {
	if parent == nil && k.parent != nil {
		parent = w.addStrangers(k.parent, k.parent.names[0], nil)
	}
	k.add(w.cloud, name, parent)
	w.takeStock(nil)
	return w.named(k.class, name, parent)
}
