package e2e

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/released"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

const (
	background = metav1.DeletePropagationBackground
	foreground = metav1.DeletePropagationForeground

	// toolPause lies between a tool's prune and its apply. The provider and the collector get to act in it.
	toolPause = 2 * time.Second
)

// A renaming is one way in which a tool replaces every object with one of another name.
type renaming struct {
	from, to    harness.Scope
	propagation metav1.DeletionPropagation
	pruneFirst  bool
	mayDelete   bool
}

func (r renaming) String() string {
	return fmt.Sprintf("%sTo%s,%s,pruneFirst=%t,mayDelete=%t", r.from, r.to, r.propagation, r.pruneFirst, r.mayDelete)
}

func (r renaming) policies() harness.Option {
	if r.mayDelete {
		return harness.WithPolicies("*")
	}
	return withoutDelete
}

// The tests that need a garbage collector share their environments, and run the provider with no flag.
func TestWithAGarbageCollector(t *testing.T) {
	t.Parallel()
	releasedCRDs, err := released.ServedCRDs(harness.CRDs, t.TempDir())
	harness.Must(t, err)
	for name, c := range map[string]struct {
		crds               string
		whileDown, whileUp []renaming
	}{
		"OurCRDs": {
			crds: harness.CRDs,
			whileDown: []renaming{
				{from: harness.NamespacedScope, to: harness.NamespacedScope, propagation: foreground, pruneFirst: true, mayDelete: true},
				{from: harness.ClusterScope, to: harness.NamespacedScope, propagation: background},
			},
			whileUp: []renaming{
				{from: harness.NamespacedScope, to: harness.NamespacedScope, propagation: foreground},
				{from: harness.NamespacedScope, to: harness.NamespacedScope, propagation: background, mayDelete: true},
				{from: harness.ClusterScope, to: harness.ClusterScope, propagation: background, pruneFirst: true},
				{from: harness.ClusterScope, to: harness.NamespacedScope, propagation: foreground, pruneFirst: true, mayDelete: true},
			},
		},
		"GrafanasCRDs": {
			crds:      releasedCRDs,
			whileDown: []renaming{{from: harness.ClusterScope, to: harness.ClusterScope, propagation: foreground, mayDelete: true}},
			whileUp: []renaming{
				{from: harness.NamespacedScope, to: harness.NamespacedScope, propagation: foreground, pruneFirst: true},
				{from: harness.ClusterScope, to: harness.NamespacedScope, propagation: background, mayDelete: true},
			},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			env := environmentWithCRDs(t, c.crds)
			collectGarbage(t, env)
			harness.Must(t, env.Run(t.Context(), patchedBinary))
			// This ends before the parallel subtests start.
			t.Run("RenameWhileDown", func(t *testing.T) { renameWhileDown(t, env, c.whileDown) })
			for _, how := range c.whileUp {
				t.Run("Rename/"+how.String(), func(t *testing.T) {
					t.Parallel()
					r := prepareRename(t, env, how)
					r.pluginsWereLetGo = how.pruneFirst
					r.change()
					r.expectNothingLost()
					r.expectHeirsWrite()
					r.deleteHeirs()
					r.expectHeirsDeleted()
				})
			}
			t.Run("SecretWithoutHeir", func(t *testing.T) { secretsFollowTheirObjects(t, env) })
		})
	}
}

func renameWhileDown(t *testing.T, env *harness.Cluster, ways []renaming) {
	t.Helper()
	var renames []*rename
	for _, how := range ways {
		renames = append(renames, prepareRename(t, env, how))
	}
	harness.Must(t, env.StopProvider())
	for _, r := range renames {
		r.change()
	}
	for _, r := range renames {
		// The collector has done all that it can before the provider sees anything.
		for _, o := range r.old.objects() {
			r.Await(o, local.HasField("metadata.finalizers", "["+providerFinalizer+"]"))
		}
	}
	harness.Must(t, env.Run(t.Context(), patchedBinary))
	for _, step := range []func(*rename){(*rename).expectNothingLost, (*rename).expectHeirsWrite, (*rename).deleteHeirs, (*rename).expectHeirsDeleted} {
		for _, r := range renames {
			step(r)
		}
	}
}

// A rename is a vended stack on its way through a renaming. Its fixture is that of the heirs.
type rename struct {
	*fixture

	how        renaming
	old, heirs vendedStack
	// secrets are as they were before the change.
	secrets []*object
	// pluginsWereLetGo is true if the provider could see the plugins' objects go before their heirs came. It does not wait for those.
	pluginsWereLetGo bool
}

func prepareRename(t *testing.T, env *harness.Cluster, how renaming) *rename {
	t.Helper()
	f := newFixture(t, env, how.from, cloudsim.Options{})
	r := &rename{fixture: f.inScope(how.to), how: how, old: f.vend("old", how.policies(), nil)}
	for _, o := range r.old.objects() {
		f.Converge(o)
	}
	for name, owner := range r.old.secretOwners() {
		secret := f.secret(name)
		f.Await(secret, controlledBy(owner))
		if local.Field(secret, "data") == "" {
			t.Fatalf("the Secret %s is empty, so comparing it proves nothing", name)
		}
		r.secrets = append(r.secrets, secret)
	}
	f.Cloud.ResetLog()
	return r
}

func (r *rename) change() {
	r.T.Helper()
	prune := func() {
		for _, o := range r.old.objects() {
			r.RequestDeletion(o, client.PropagationPolicy(r.how.propagation))
		}
	}
	apply := func() { r.heirs = r.vend("new", r.how.policies(), &r.old) }
	first, second := apply, prune
	if r.how.pruneFirst {
		first, second = prune, apply
	}
	first()
	time.Sleep(toolPause)
	second()
}

func (r *rename) expectNothingLost() {
	r.T.Helper()
	r.AwaitGone(r.old.objects()...)
	for i, heir := range r.heirs.objects() {
		r.Converge(heir, hasExternalName(r.old.objects()[i].GetAnnotations()[harness.ExternalName]))
	}
	for _, before := range r.secrets {
		now := r.secret(before.GetName())
		r.Must(r.Cluster.Refresh(r.Ctx(), now))
		if now.GetUID() != before.GetUID() || local.Field(now, "data") != local.Field(before, "data") {
			r.T.Errorf("%s: the Secret %s was made again or changed:\nbefore %s\nafter  %s", r.how, now.GetName(), harness.JSON(before), harness.JSON(now))
		}
		r.Await(now, controlledBy(r.heirs.secretOwners()[now.GetName()]))
	}
	writes := r.Cloud.Writes()
	if r.pluginsWereLetGo && r.how.mayDelete {
		writes = slices.DeleteFunc(writes, func(w cloudsim.Request) bool { return strings.Contains(w.Path, "/plugins") })
	}
	if len(writes) > 0 {
		r.T.Fatalf("%s: want no write, got:\n%s", r.how, strings.Join(harness.Lines(writes), "\n"))
	}
	r.expectPlugins(map[string]string{clock: newest, pinnedPlugin: older})
}

func (r *rename) expectHeirsWrite() {
	r.T.Helper()
	r.Edit(r.heirs.stack, fields{"description": "Renamed"})
	r.Edit(r.heirs.policy, fields{"displayName": "Renamed"})
	r.Edit(r.heirs.pinned, fields{"version": newest})
	var samplers []*local.TokenSampler
	for name, o := range r.heirs.secretOwners() {
		if o == r.heirs.stack {
			continue
		}
		sampler := &local.TokenSampler{Cluster: r.Cluster.ControlPlane, Cloud: r.Cloud, Namespace: r.Name, Name: name, Key: tokenKey(o.GetKind())}
		r.Must(sampler.Sample(r.Ctx()))
		samplers = append(samplers, sampler)
		r.touch(o, harness.Rotate)
	}
	r.Must(local.SampleUntil(r.Ctx(), local.Rotated(1), samplers...))
	r.Converge(r.heirs.stack, local.HasField("status.atProvider.description", "Renamed"))
	r.Converge(r.heirs.policy, local.HasField("status.atProvider.displayName", "Renamed"))
	r.Converge(r.heirs.pinned, atVersion(newest))
	r.expectCensus(census{Stacks: 2, Policies: 1, Accounts: 1, Tokens: 4})
}

// children leaves out the stack, whose deletion would take the other resources along whoever owns them.
func (r *rename) children() []*object { return r.heirs.objects()[1:] }

func (r *rename) deleteHeirs() {
	r.T.Helper()
	for _, o := range r.children() {
		r.Patch(o, fields{"spec": fields{"managementPolicies": []string{"*"}}})
		r.RequestDeletion(o, client.PropagationPolicy(r.how.propagation))
	}
}

func (r *rename) expectHeirsDeleted() {
	r.T.Helper()
	r.AwaitGone(r.children()...)
	r.AwaitGone(r.secret("admin"), r.secret("telemetry"))
	r.expectCensus(census{Stacks: 2})
	// A plugin that was let go and stayed installed was found by its new object.
	if !r.pluginsWereLetGo {
		r.expectPlugins(map[string]string{clock: "", pinnedPlugin: ""})
	}
}

// expectPlugins takes "" for a plugin that is not installed.
func (r *rename) expectPlugins(want map[string]string) {
	r.T.Helper()
	got := map[string]string{}
	for plugin := range want {
		got[plugin], _ = r.Cloud.Installed(vendedSlug, plugin)
	}
	if !maps.Equal(got, want) {
		r.T.Errorf("%s: want the plugins %v, got %v", r.how, want, got)
	}
}
