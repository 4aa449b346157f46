package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

const (
	// patience bounds every wait. Only a failing test uses it up.
	patience = 3 * time.Minute

	// Every fixture's simulator starts with this stack, and with this plugin in
	// its catalogue.
	homeStack = "home"
	clock     = "grafana-clock-panel"
	oldest    = "1.0.0"
	older     = "1.1.0"
	newest    = "1.2.0"

	externalName      = "crossplane.io/external-name"
	providerFinalizer = "finalizer.managedresource.crossplane.io"
)

type (
	object = unstructured.Unstructured
	fields = map[string]any
)

// A scope is one of the two API families.
type scope string

const (
	clusterScope    scope = "Cluster"
	namespacedScope scope = "Namespaced"
)

var (
	scopes       = []scope{clusterScope, namespacedScope}
	fixtureCount atomic.Int64
)

func (s scope) group() string {
	if s == namespacedScope {
		return "grafana.m.crossplane.io"
	}
	return "grafana.crossplane.io"
}

// A fixture is one test's own simulator, namespace and provider config. Its
// methods fail the test instead of returning errors.
type fixture struct {
	t     *testing.T
	env   *environment
	scope scope
	cloud *local.Simulator
	// id names the namespace and the provider config, and starts object names.
	id      string
	objects []*object
}

// inBothScopes runs a test once per scope, in parallel, on the shared provider.
func inBothScopes(t *testing.T, test func(*testing.T, *fixture)) {
	t.Helper()
	inBothScopesWith(t, cloudsim.Options{}, test)
}

func inBothScopesWith(t *testing.T, o cloudsim.Options, test func(*testing.T, *fixture)) {
	t.Helper()
	t.Parallel()
	inBothScopesOf(t, shared, o, test)
}

// inBothScopesWithDebug is for tests that search the provider's debug log.
func inBothScopesWithDebug(t *testing.T, test func(*testing.T, *fixture)) {
	t.Helper()
	t.Parallel()
	inBothScopesOf(t, debugEnvironment(t), cloudsim.Options{}, test)
}

func inBothScopesOf(t *testing.T, e *environment, o cloudsim.Options, test func(*testing.T, *fixture)) {
	t.Helper()
	for _, s := range scopes {
		t.Run(string(s), func(t *testing.T) {
			t.Parallel()
			test(t, newFixture(t, e, s, o))
		})
	}
}

func newFixture(t *testing.T, e *environment, s scope, o cloudsim.Options) *fixture {
	t.Helper()
	f := &fixture{t: t, env: e, scope: s, cloud: local.StartSimulator(o), id: fmt.Sprintf("t%d", fixtureCount.Add(1))}
	t.Cleanup(f.close)
	f.cloud.AddStack(cloudsim.Stack{Slug: homeStack})
	for _, version := range []string{oldest, older, newest} {
		f.cloud.Publish(clock, version)
	}
	f.apply(fields{"apiVersion": "v1", "kind": "Namespace", "metadata": fields{"name": f.id}})
	f.storeToken(cloudsim.Token)
	f.configure(fields{"credentials": f.secretCredentials()})
	return f
}

// close removes the test's objects behind the provider's back. Otherwise they would go on
// polling a port that is closed, and could pass for the heirs of a later test's objects.
func (f *fixture) close() {
	defer f.cloud.Stop()
	if f.t.Failed() {
		f.t.Logf("requests:\n%s", strings.Join(lines(f.cloud.Requests()), "\n"))
	}
	if !f.env.isShared {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	for _, o := range f.objects {
		err := f.env.Patch(ctx, o, `{"metadata":{"annotations":{"crossplane.io/paused":"true"}}}`)
		if err == nil {
			err = f.env.Client.Delete(ctx, o)
		}
		if err == nil {
			err = f.env.Patch(ctx, o, `{"metadata":{"finalizers":null}}`)
		}
		must(f.t, client.IgnoreNotFound(err))
	}
}

// ctx bounds one operation.
func (f *fixture) ctx() context.Context {
	ctx, cancel := context.WithTimeout(f.t.Context(), patience)
	f.t.Cleanup(cancel)
	return ctx
}

func (f *fixture) encode(value any) string {
	f.t.Helper()
	encoded, err := json.Marshal(value)
	must(f.t, err)
	return string(encoded)
}

func (f *fixture) apply(manifest fields) *object {
	f.t.Helper()
	applied, err := f.env.Apply(f.ctx(), f.encode(manifest))
	must(f.t, err)
	return applied[0]
}

func (f *fixture) metadata(name string) fields {
	if f.scope == namespacedScope {
		return fields{"name": name, "namespace": f.id}
	}
	return fields{"name": name}
}

func (f *fixture) storeToken(token string) {
	f.t.Helper()
	f.apply(fields{
		"apiVersion": "v1", "kind": "Secret",
		"metadata":   fields{"name": "credentials", "namespace": f.id},
		"stringData": fields{"json": f.encode(fields{"cloud_access_policy_token": token, "cloud_api_url": f.cloud.URL})},
	})
}

func (f *fixture) secretCredentials() fields {
	return fields{"source": "Secret", "secretRef": fields{"name": "credentials", "namespace": f.id, "key": "json"}}
}

// configure sets the spec of the fixture's provider config.
func (f *fixture) configure(spec fields) *object {
	f.t.Helper()
	return f.apply(fields{"apiVersion": f.scope.group() + "/v1beta1", "kind": "ProviderConfig", "metadata": f.metadata(f.id), "spec": spec})
}

// An option adjusts a managed resource before it is applied.
type option func(metadata, spec fields)

func withExternalName(name string) option {
	return func(metadata, _ fields) { metadata["annotations"] = fields{externalName: name} }
}

func withSpec(key string, value any) option {
	return func(_, spec fields) { spec[key] = value }
}

func withPolicies(policies ...string) option { return withSpec("managementPolicies", policies) }

// managed applies a managed resource. The same name applies to the same object.
func (f *fixture) managed(kind, name string, defaults, overrides fields, options []option) *object {
	f.t.Helper()
	maps.Copy(defaults, overrides)
	maps.DeleteFunc(defaults, func(_ string, value any) bool { return value == nil })
	configRef := fields{"name": f.id}
	if f.scope == namespacedScope {
		configRef["kind"] = "ProviderConfig"
	}
	metadata, spec := f.metadata(f.id+"-"+name), fields{"forProvider": defaults, "providerConfigRef": configRef}
	for _, adjust := range options {
		adjust(metadata, spec)
	}
	o := f.apply(fields{"apiVersion": "cloud." + f.scope.group() + "/v1alpha1", "kind": kind, "metadata": metadata, "spec": spec})
	f.objects = append(f.objects, o.DeepCopy())
	return o
}

// plugin applies a PluginInstallation of a plugin on the home stack. A nil
// value in forProvider leaves that field out.
func (f *fixture) plugin(slug string, forProvider fields, options ...option) *object {
	f.t.Helper()
	return f.managed("PluginInstallation", slug, fields{"stackSlug": homeStack, "slug": slug}, forProvider, options)
}

// stack applies a Stack that is not protected from deletion.
func (f *fixture) stack(slug string, forProvider fields, options ...option) *object {
	f.t.Helper()
	return f.managed("Stack", slug, fields{"name": slug, "slug": slug, "regionSlug": "eu", "deleteProtection": false}, forProvider, options)
}

func (f *fixture) patch(o *object, patch fields) {
	f.t.Helper()
	must(f.t, f.env.Patch(f.ctx(), o, f.encode(patch)))
}

func (f *fixture) edit(o *object, forProvider fields) {
	f.t.Helper()
	f.patch(o, fields{"spec": fields{"forProvider": forProvider}})
}

// touch gives an annotation a new value.
func (f *fixture) touch(o *object, annotation string) {
	f.t.Helper()
	f.patch(o, fields{"metadata": fields{"annotations": fields{annotation: time.Now().Format(time.RFC3339Nano)}}})
}

// nudge has the object read directly, with an annotation that is in the provider's
// domain and means nothing more to it. A reconcile request would also make it repeat a refused write.
func (f *fixture) nudge(o *object) {
	f.t.Helper()
	f.touch(o, "grafanacloud.crossplane.io/nudged-at")
}

func (f *fixture) await(o *object, checks ...local.Check) {
	f.t.Helper()
	must(f.t, f.env.Await(f.ctx(), o, checks...))
}

func (f *fixture) converge(o *object, checks ...local.Check) {
	f.t.Helper()
	f.await(o, append([]local.Check{local.Converged, notBlocked}, checks...)...)
}

func (f *fixture) requestDeletion(o *object, options ...client.DeleteOption) {
	f.t.Helper()
	must(f.t, f.env.Client.Delete(f.ctx(), o, options...))
}

// delete deletes objects together, so that their waits for an heir overlap, and waits until they are gone.
func (f *fixture) delete(objects ...*object) {
	f.t.Helper()
	for _, o := range objects {
		f.requestDeletion(o)
	}
	f.awaitGone(objects...)
}

func (f *fixture) awaitGone(objects ...*object) {
	f.t.Helper()
	for _, o := range objects {
		must(f.t, f.env.AwaitGone(f.ctx(), o))
	}
}

func (f *fixture) kubectl(args ...string) string {
	f.t.Helper()
	out, err := f.env.Kubectl(f.ctx(), args...)
	must(f.t, err)
	return out
}
