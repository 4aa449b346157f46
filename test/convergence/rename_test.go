package convergence

import (
	"context"
	"slices"
	"testing"
	"time"

	kerrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/interceptor"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

// stackChildren name their stack by its slug.
var stackChildren = []sample{pluginSample, accountSample, accountTokenSample, rotatingAccountSample}

// reconcileWhileUpdatesFail reconciles for two seconds, in which the API
// server refuses to change the object. Its status can still be written.
func (o *specimen) reconcileWhileUpdatesFail() {
	refusal := kerrors.NewServiceUnavailable("the admission webhook is restarting")
	o.w.Kube = interceptor.NewClient(kube, interceptor.Funcs{
		Update: func(ctx context.Context, c client.WithWatch, obj client.Object, opts ...client.UpdateOption) error {
			if obj.GetUID() == o.GetUID() {
				return refusal
			}
			return c.Update(ctx, obj, opts...)
		},
		Patch: func(ctx context.Context, c client.WithWatch, obj client.Object, patch client.Patch, opts ...client.PatchOption) error {
			if obj.GetUID() == o.GetUID() {
				return refusal
			}
			return c.Patch(ctx, obj, patch, opts...)
		},
	})
	o.w.Restart()
	for range 2 {
		_, err := o.w.Step(o.Unstructured)
		if !kerrors.IsServiceUnavailable(err) {
			o.w.Must(err)
		}
		o.pass(time.Second)
	}
	o.w.Kube = kube
	o.w.Restart()
}

func TestRenamedStackIsNeverLost(t *testing.T) {
	t.Parallel()
	for name, accident := range map[string]func(*specimen){
		"object updates fail": (*specimen).reconcileWhileUpdatesFail,
		"Git applies the old external name again": func(o *specimen) {
			for range 2 {
				o.runFor(time.Minute)
				o.patch(named("shop"))
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			forSamplesEitherWay(t, []sample{stackSample}, func(t *testing.T, o *specimen) {
				o.establish()
				ours := o.held()
				expectSlug := func(slug string) {
					t.Helper()
					o.runFor(time.Minute)
					o.expect(local.Converged, local.HasField("status.atProvider.slug", slug))
					o.expectHeld(ours...)
					o.w.ExpectWriteCount(1)
				}
				o.edit(fields{"slug": "store"})
				accident(o)
				expectSlug("store")

				o.edit(fields{"slug": "shop"})
				expectSlug("shop")
			})
		})
	}
}

func renameParent(cloud *local.Simulator) {
	cloud.EditStack(parentStack, func(s *cloudsim.Stack) { s.Slug = "renamed" })
}

func TestChildIsDeletedInItsRenamedStack(t *testing.T) {
	forSamplesEitherWay(t, stackChildren, func(_ *testing.T, o *specimen) {
		o.establish()
		renameParent(o.w.Cloud)
		o.w.Restart()
		o.destroy()
		o.expectHeld()
	})
}

// takeParentSlug gives the freed slug to a stranger's stack, whose contents
// have the same IDs and names as ours.
func takeParentSlug(cloud *local.Simulator, accounts []cloudsim.Account, tokens []cloudsim.IssuedToken) (contents func() string) {
	cloud.AddStack(cloudsim.Stack{Slug: parentStack})
	cloud.SetPlugin(parentStack, clockPlugin, "2.0.0")
	for _, account := range accounts {
		if account.Stack == parentStack {
			cloud.AddAccount(account)
		}
	}
	for _, issued := range tokens {
		issued.Secret = ""
		cloud.AddToken(issued)
	}
	return func() string {
		version, _ := cloud.Installed(parentStack, clockPlugin)
		return harness.JSON([]any{
			version,
			slices.DeleteFunc(cloud.Accounts(), func(a cloudsim.Account) bool { return a.Stack != parentStack }),
			slices.DeleteFunc(cloud.Tokens(), func(t cloudsim.IssuedToken) bool { return t.Parent != seededAccount }),
		})
	}
}

func TestStackThatTakesAFreedSlugIsUntouched(t *testing.T) {
	t.Parallel()
	for name, polls := range map[string]int{"deleted at once": 0, "deleted after a poll": 1} {
		t.Run(name, func(t *testing.T) {
			forSamples(t, stackChildren, func(t *testing.T, o *specimen) {
				o.establish()
				accounts, tokens := o.w.Cloud.Accounts(), o.w.Cloud.Tokens()
				renameParent(o.w.Cloud)
				contents := takeParentSlug(o.w.Cloud, accounts, tokens)
				before := contents()
				for range polls {
					o.poll()
				}
				o.destroy()
				if after := contents(); after != before {
					t.Errorf("the stranger's stack went from %s to %s", before, after)
				}
				// The one write deletes our own resource, in the renamed stack.
				o.w.ExpectWriteCount(1)
			})
		})
	}
}
