package e2e

import (
	"context"
	"maps"
	"strings"
	"testing"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

const (
	// Every fixture's simulator starts with this stack, and with this plugin in
	// its catalogue.
	homeStack = "home"
	clock     = "grafana-clock-panel"
	oldest    = "1.0.0"
	older     = "1.1.0"
	newest    = "1.2.0"

	providerFinalizer = "finalizer.managedresource.crossplane.io"
)

type (
	object = harness.Object
	fields = harness.Fields
)

// A fixture is a world with a stack and a plugin in it. Its name starts those of its objects.
type fixture struct{ *harness.World }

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

func inBothScopesOf(t *testing.T, e *harness.Cluster, o cloudsim.Options, test func(*testing.T, *fixture)) {
	t.Helper()
	for _, s := range harness.Scopes {
		t.Run(string(s), func(t *testing.T) {
			t.Parallel()
			test(t, newFixture(t, e, s, o))
		})
	}
}

func newFixture(t harness.T, e *harness.Cluster, s harness.Scope, o cloudsim.Options) *fixture {
	t.Helper()
	f := &fixture{harness.NewWorld(t, e, s, o)}
	t.Cleanup(f.close)
	f.Cloud.AddStack(cloudsim.Stack{Slug: homeStack})
	for _, version := range []string{oldest, older, newest} {
		f.Cloud.Publish(clock, version)
	}
	f.Connect()
	return f
}

// close removes the test's objects behind the provider's back. Otherwise they would go on
// polling a port that is closed, and could pass for the heirs of a later test's objects.
func (f *fixture) close() {
	if f.T.Failed() {
		f.T.Logf("requests:\n%s", strings.Join(harness.Lines(f.Cloud.Requests()), "\n"))
	}
	if !isShared(f.Cluster) {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), harness.Patience)
	defer cancel()
	for _, o := range f.Objects {
		err := f.Cluster.Patch(ctx, o, `{"metadata":{"annotations":{"crossplane.io/paused":"true"}}}`)
		if err == nil {
			err = f.Cluster.Client.Delete(ctx, o)
		}
		if err == nil {
			err = f.Cluster.Patch(ctx, o, `{"metadata":{"finalizers":null}}`)
		}
		f.Must(client.IgnoreNotFound(err))
	}
}

// managed applies a managed resource. The same name applies to the same object.
func (f *fixture) managed(kind, name string, defaults, overrides fields, options []harness.Option) *object {
	f.T.Helper()
	maps.Copy(defaults, overrides)
	maps.DeleteFunc(defaults, func(_ string, value any) bool { return value == nil })
	return f.ApplyManaged(f.Manifest(kind, f.Name+"-"+name, defaults, options...))
}

var polledEverySecond = harness.WithAnnotation(harness.PollInterval, "1s")

// plugin applies a PluginInstallation of a plugin on the home stack. A nil
// value in forProvider leaves that field out.
func (f *fixture) plugin(slug string, forProvider fields, options ...harness.Option) *object {
	f.T.Helper()
	return f.managed("PluginInstallation", slug, fields{"stackSlug": homeStack, "slug": slug}, forProvider, options)
}

// stack applies a Stack that is not protected from deletion.
func (f *fixture) stack(slug string, forProvider fields, options ...harness.Option) *object {
	f.T.Helper()
	return f.managed("Stack", slug, fields{"name": slug, "slug": slug, "regionSlug": "eu", "deleteProtection": false}, forProvider, options)
}

// touch gives an annotation a new value.
func (f *fixture) touch(o *object, annotation string) {
	f.T.Helper()
	f.Annotate(annotation, new(time.Now().Format(time.RFC3339Nano)), o)
}

// nudge has the object read directly, with an annotation that is in the provider's
// domain and means nothing more to it. A reconcile request would also make it repeat a refused write.
func (f *fixture) nudge(o *object) {
	f.T.Helper()
	f.touch(o, "grafanacloud.crossplane.io/nudged-at")
}
