package e2e

import (
	"testing"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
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
		s.T.Helper()
		unchanged := untouched(s.object)
		s.expectSteady(s.object)
		s.Await(s.object, unchanged, s.want)
	}
}

func TestStuckObjectsHeal(t *testing.T) {
	t.Parallel()
	env := privateEnvironment(t)
	harness.Must(t, env.Run(t.Context(), stockBinary, fastPoll, fastPace))

	var stuck []survivor
	for _, s := range harness.Scopes {
		f := newFixture(t, env, s, cloudsim.Options{})
		stuck = append(stuck, survivor{f, f.plugin(clock, fields{"version": "latest"}), atVersion(newest)})
	}
	for _, s := range stuck {
		s.Await(s.object, local.HasCondition("Synced", "False", refusal, `"version"`))
		s.ExpectWrites(install)
		s.Cloud.Publish(clock, "2.0.0")
	}
	harness.Must(t, env.StopProvider())
	for _, s := range stuck {
		harness.Must(t, env.Refresh(s.Ctx(), s.object))
	}
	for _, s := range harness.Scopes {
		f := newFixture(t, env, s, cloudsim.Options{})
		stuck = append(stuck, survivor{f, f.storeAsReleased(), atVersion(older)})
	}

	// With no poll to come, it is the first reconcile that has to heal.
	harness.Must(t, env.Run(t.Context(), patchedBinary))
	for _, s := range stuck {
		s.Converge(s.object, untouched(s.object), s.want)
	}
	expectSurvivors(stuck)
	harness.Must(t, env.StopProvider())
}

// storeAsReleased stores an installation as the released provider left it just
// before a new release: with the word "latest" in its status.
func (f *fixture) storeAsReleased() *object {
	f.T.Helper()
	id := homeStack + ":" + clock
	f.Cloud.SetPlugin(homeStack, clock, older)
	p := f.plugin(clock, fields{"version": "latest"}, harness.WithExternalName(id))
	f.markAsReconciled(p, fields{"id": id, "stackSlug": homeStack, "slug": clock, "version": "latest"})
	return p
}

// markAsReconciled gives an object the finalizer and the status of an earlier provider.
func (f *fixture) markAsReconciled(o *object, atProvider fields) {
	f.T.Helper()
	// Every Upjet provider stores the empty initProvider when it adds its finalizer.
	f.Patch(o, fields{"metadata": fields{"finalizers": []string{providerFinalizer}}, "spec": fields{"initProvider": fields{}}})
	status := fields{"status": fields{"atProvider": atProvider}}
	f.Must(f.Cluster.Client.Status().Patch(f.Ctx(), o, client.RawPatch(types.MergePatchType, []byte(harness.JSON(status)))))
}

func TestCrashAndRestartWriteNothing(t *testing.T) {
	t.Parallel()
	env := privateEnvironment(t)
	harness.Must(t, env.Run(t.Context(), patchedBinary, fastPoll))

	var converged []survivor
	for _, s := range harness.Scopes {
		floating, pinned, stack := newFixture(t, env, s, cloudsim.Options{}), newFixture(t, env, s, cloudsim.Options{}), newFixture(t, env, s, cloudsim.Options{})
		converged = append(converged,
			survivor{floating, floating.plugin(clock, nil), seesLatest("2.0.0")},
			survivor{pinned, pinned.plugin(clock, fields{"version": "v" + older}), atVersion(older)},
			survivor{stack, stack.stack("shop", fields{"labels": fields{"team": "a"}}), hasExternalName("shop")},
		)
	}
	for _, s := range converged {
		s.Converge(s.object)
	}
	env.Provider.Kill()
	for _, s := range converged {
		harness.Must(t, env.Refresh(s.Ctx(), s.object))
		s.Cloud.Publish(clock, "2.0.0")
		s.Cloud.ResetLog()
	}

	harness.Must(t, env.Run(t.Context(), patchedBinary, fastPoll))
	expectSurvivors(converged)
	harness.Must(t, env.StopProvider())
}
