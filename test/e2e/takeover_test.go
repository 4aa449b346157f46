package e2e

import (
	"testing"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

const refusal = "refuse to update the external resource"

// A survivor is an object that must come through a change of provider untouched.
type survivor struct {
	*fixture

	object *object
	want   local.Check
}

func expectSurvivors(survivors []survivor) {
	for _, s := range survivors {
		s.t.Helper()
		unchanged := untouched(s.object)
		s.expectSteady(s.object)
		s.await(s.object, unchanged, s.want)
	}
}

func TestStuckObjectsHeal(t *testing.T) {
	t.Parallel()
	env := privateEnvironment(t)
	must(t, env.startProvider(t.Context(), stockBinary))

	var stuck []survivor
	for _, s := range scopes {
		f := newFixture(t, env, s, cloudsim.Options{})
		stuck = append(stuck, survivor{f, f.plugin(clock, fields{"version": "latest"}), atVersion(newest)})
	}
	for _, s := range stuck {
		s.await(s.object, local.HasCondition("Synced", "False", refusal, `"version"`))
		s.expectWrites(install)
		s.cloud.Publish(clock, "2.0.0")
	}
	must(t, env.stopProvider())
	for _, s := range stuck {
		must(t, env.Refresh(s.ctx(), s.object))
	}
	for _, s := range scopes {
		f := newFixture(t, env, s, cloudsim.Options{})
		stuck = append(stuck, survivor{f, f.storeAsReleased(), atVersion(older)})
	}

	// With no poll to come, it is the first reconcile that has to heal.
	must(t, env.startProvider(t.Context(), patchedBinary, noPoll))
	for _, s := range stuck {
		s.converge(s.object, untouched(s.object), s.want)
	}
	expectSurvivors(stuck)
	must(t, env.stopProvider())
}

// storeAsReleased stores an installation as the released provider left it just
// before a new release: with the word "latest" in its status.
func (f *fixture) storeAsReleased() *object {
	f.t.Helper()
	id := homeStack + ":" + clock
	f.cloud.SetPlugin(homeStack, clock, older)
	p := f.plugin(clock, fields{"version": "latest"}, withExternalName(id))
	f.markAsReconciled(p, fields{"id": id, "stackSlug": homeStack, "slug": clock, "version": "latest"})
	return p
}

// markAsReconciled gives an object the finalizer and the status of an earlier provider.
func (f *fixture) markAsReconciled(o *object, atProvider fields) {
	f.t.Helper()
	// Every Upjet provider stores the empty initProvider when it adds its finalizer.
	f.patch(o, fields{"metadata": fields{"finalizers": []string{providerFinalizer}}, "spec": fields{"initProvider": fields{}}})
	status := fields{"status": fields{"atProvider": atProvider}}
	must(f.t, f.env.Client.Status().Patch(f.ctx(), o, client.RawPatch(types.MergePatchType, []byte(f.encode(status)))))
}

func TestCrashAndRestartWriteNothing(t *testing.T) {
	t.Parallel()
	env := privateEnvironment(t)
	must(t, env.startProvider(t.Context(), patchedBinary))

	var converged []survivor
	for _, s := range scopes {
		floating, pinned, stack := newFixture(t, env, s, cloudsim.Options{}), newFixture(t, env, s, cloudsim.Options{}), newFixture(t, env, s, cloudsim.Options{})
		converged = append(converged,
			survivor{floating, floating.plugin(clock, nil), seesLatest("2.0.0")},
			survivor{pinned, pinned.plugin(clock, fields{"version": "v" + older}), atVersion(older)},
			survivor{stack, stack.stack("shop", fields{"labels": fields{"team": "a"}}), hasExternalName("shop")},
		)
	}
	for _, s := range converged {
		s.converge(s.object)
	}
	env.provider.Kill()
	for _, s := range converged {
		must(t, env.Refresh(s.ctx(), s.object))
		s.cloud.Publish(clock, "2.0.0")
		s.cloud.ResetLog()
	}

	must(t, env.startProvider(t.Context(), patchedBinary))
	expectSurvivors(converged)
	must(t, env.stopProvider())
}
