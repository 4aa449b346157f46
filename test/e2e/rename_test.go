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
)

const (
	background = metav1.DeletePropagationBackground
	foreground = metav1.DeletePropagationForeground

	// toolPause lies between a tool's prune and its apply. The provider and the collector get to act in it.
	toolPause = 2 * time.Second
)

// A renaming is one way in which a tool replaces every object with one of another name.
type renaming struct {
	from, to    scope
	propagation metav1.DeletionPropagation
	pruneFirst  bool
	mayDelete   bool
}

func (r renaming) String() string {
	return fmt.Sprintf("%sTo%s,%s,pruneFirst=%t,mayDelete=%t", r.from, r.to, r.propagation, r.pruneFirst, r.mayDelete)
}

func (r renaming) policies() option {
	if r.mayDelete {
		return withPolicies("*")
	}
	return withoutDelete
}

// The tests that need a garbage collector share their environments, and run the provider with no flag.
func TestWithAGarbageCollector(t *testing.T) {
	t.Parallel()
	releasedCRDs, err := released.ServedCRDs(crdDir, t.TempDir())
	must(t, err)
	for name, c := range map[string]struct {
		crds               string
		whileDown, whileUp []renaming
	}{
		"OurCRDs": {
			crds: crdDir,
			whileDown: []renaming{
				{from: namespacedScope, to: namespacedScope, propagation: foreground, pruneFirst: true, mayDelete: true},
				{from: clusterScope, to: namespacedScope, propagation: background},
			},
			whileUp: []renaming{
				{from: namespacedScope, to: namespacedScope, propagation: foreground},
				{from: namespacedScope, to: namespacedScope, propagation: background, mayDelete: true},
				{from: clusterScope, to: clusterScope, propagation: background, pruneFirst: true},
				{from: clusterScope, to: namespacedScope, propagation: foreground, pruneFirst: true, mayDelete: true},
			},
		},
		"GrafanasCRDs": {
			crds:      releasedCRDs,
			whileDown: []renaming{{from: clusterScope, to: clusterScope, propagation: foreground, mayDelete: true}},
			whileUp: []renaming{
				{from: namespacedScope, to: namespacedScope, propagation: foreground, pruneFirst: true},
				{from: clusterScope, to: namespacedScope, propagation: background, mayDelete: true},
			},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			env := environmentWithCRDs(t, c.crds)
			env.collectGarbage(t)
			must(t, env.startProviderAsShipped(t.Context()))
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

func renameWhileDown(t *testing.T, env *environment, ways []renaming) {
	t.Helper()
	var renames []*rename
	for _, how := range ways {
		renames = append(renames, prepareRename(t, env, how))
	}
	must(t, env.stopProvider())
	for _, r := range renames {
		r.change()
	}
	for _, r := range renames {
		// The collector has done all that it can before the provider sees anything.
		for _, o := range r.old.objects() {
			r.await(o, local.HasField("metadata.finalizers", "["+providerFinalizer+"]"))
		}
	}
	must(t, env.startProviderAsShipped(t.Context()))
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

func prepareRename(t *testing.T, env *environment, how renaming) *rename {
	t.Helper()
	f := newFixture(t, env, how.from, cloudsim.Options{})
	r := &rename{fixture: f.inScope(how.to), how: how, old: f.vend("old", how.policies(), nil)}
	for _, o := range r.old.objects() {
		f.converge(o)
	}
	for name, owner := range r.old.secretOwners() {
		secret := f.secret(name)
		f.await(secret, controlledBy(owner))
		if local.Field(secret, "data") == "" {
			t.Fatalf("the Secret %s is empty, so comparing it proves nothing", name)
		}
		r.secrets = append(r.secrets, secret)
	}
	f.cloud.ResetLog()
	return r
}

func (r *rename) change() {
	r.t.Helper()
	prune := func() {
		for _, o := range r.old.objects() {
			r.requestDeletion(o, client.PropagationPolicy(r.how.propagation))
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
	r.t.Helper()
	r.awaitGone(r.old.objects()...)
	for i, heir := range r.heirs.objects() {
		r.converge(heir, hasExternalName(r.old.objects()[i].GetAnnotations()[externalName]))
	}
	for _, before := range r.secrets {
		now := r.secret(before.GetName())
		must(r.t, r.env.Refresh(r.ctx(), now))
		if now.GetUID() != before.GetUID() || local.Field(now, "data") != local.Field(before, "data") {
			r.t.Errorf("%s: the Secret %s was made again or changed:\nbefore %s\nafter  %s", r.how, now.GetName(), r.encode(before), r.encode(now))
		}
		r.await(now, controlledBy(r.heirs.secretOwners()[now.GetName()]))
	}
	writes := r.cloud.Writes()
	if r.pluginsWereLetGo && r.how.mayDelete {
		writes = slices.DeleteFunc(writes, func(w cloudsim.Request) bool { return strings.Contains(w.Path, "/plugins") })
	}
	if len(writes) > 0 {
		r.t.Fatalf("%s: want no write, got:\n%s", r.how, strings.Join(lines(writes), "\n"))
	}
	r.expectPlugins(map[string]string{clock: newest, pinnedPlugin: older})
}

func (r *rename) expectHeirsWrite() {
	r.t.Helper()
	r.edit(r.heirs.stack, fields{"description": "Renamed"})
	r.edit(r.heirs.policy, fields{"displayName": "Renamed"})
	r.edit(r.heirs.pinned, fields{"version": newest})
	var samplers []*local.TokenSampler
	for name, o := range r.heirs.secretOwners() {
		if o == r.heirs.stack {
			continue
		}
		sampler := &local.TokenSampler{Cluster: r.env.ControlPlane, Cloud: r.cloud, Namespace: r.id, Name: name, Key: tokenKey(o.GetKind())}
		must(r.t, sampler.Sample(r.ctx()))
		samplers = append(samplers, sampler)
		r.touch(o, rotateAnnotation)
	}
	must(r.t, local.SampleUntil(r.ctx(), local.Rotated(1), samplers...))
	r.converge(r.heirs.stack, local.HasField("status.atProvider.description", "Renamed"))
	r.converge(r.heirs.policy, local.HasField("status.atProvider.displayName", "Renamed"))
	r.converge(r.heirs.pinned, atVersion(newest))
	r.expectCensus(census{Stacks: 2, Policies: 1, Accounts: 1, Tokens: 4})
}

// children leaves out the stack, whose deletion would take the other resources along whoever owns them.
func (r *rename) children() []*object { return r.heirs.objects()[1:] }

func (r *rename) deleteHeirs() {
	r.t.Helper()
	for _, o := range r.children() {
		r.patch(o, fields{"spec": fields{"managementPolicies": []string{"*"}}})
		r.requestDeletion(o, client.PropagationPolicy(r.how.propagation))
	}
}

func (r *rename) expectHeirsDeleted() {
	r.t.Helper()
	r.awaitGone(r.children()...)
	r.awaitGone(r.secret("admin"), r.secret("telemetry"))
	r.expectCensus(census{Stacks: 2})
	// A plugin that was let go and stayed installed was found by its new object.
	if !r.pluginsWereLetGo {
		r.expectPlugins(map[string]string{clock: "", pinnedPlugin: ""})
	}
}

// expectPlugins takes "" for a plugin that is not installed.
func (r *rename) expectPlugins(want map[string]string) {
	r.t.Helper()
	got := map[string]string{}
	for plugin := range want {
		got[plugin], _ = r.cloud.Installed(vendedSlug, plugin)
	}
	if !maps.Equal(got, want) {
		r.t.Errorf("%s: want the plugins %v, got %v", r.how, want, got)
	}
}
