package convergence

import (
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness/inprocess"
)

func TestRefusedWriteIsRepeatedEverMoreRarely(t *testing.T) {
	t.Parallel()
	w := newWorld(t, inprocess.Shipped, cloudsim.Options{})
	w.Cloud.AddStack(cloudsim.Stack{Slug: "shop"})
	w.Cloud.Publish("clock", "1.0.0")
	o := w.create("PluginInstallation", fields{"stackSlug": "shop", "slug": "clock", "version": "2.0.0"})
	for range 16 {
		o.expectBlocked("NotFound", `version "2.0.0" of plugin "clock"`)
		w.Cloud.Advance(pollInterval)
	}
	w.ExpectWriteCount(5) // at polls 0, 1, 3, 7 and 15

	w.Cloud.Publish("clock", "2.0.0")
	o.patch(`{"metadata":{"annotations":{"crossplane.io/reconcile-requested-at":"now"}}}`)
	o.converge()
	w.Must(local.HasCondition("Blocked", "False")(o.Unstructured))
}

func TestWriteWithoutTheScopeIsNotRepeated(t *testing.T) {
	t.Parallel()
	w := newWorld(t, inprocess.Shipped, cloudsim.Options{})
	w.Cloud.Inject(cloudsim.Fault{Method: "POST", Status: 403})
	o := w.create("Stack", fields{"slug": "shop", "name": "Shop"})
	o.expectBlocked("Credentials", w.Name)
	o.reconcile()
	w.ExpectWriteCount(1)
}

func TestUpdateThatIsAlwaysUndoneIsGivenUp(t *testing.T) {
	t.Parallel()
	w := newWorld(t, inprocess.Shipped, cloudsim.Options{})
	w.Cloud.AddStack(cloudsim.Stack{Slug: "undone", Name: "shop", DeleteProtection: true})
	o := w.create("Stack", fields{"slug": "undone", "name": "Shop"}, `{"metadata":{"annotations":{"crossplane.io/external-name":"undone"}}}`)
	rounds := func(n int) {
		for range n {
			w.Cloud.EditStack("undone", func(s *cloudsim.Stack) { s.Name = "shop" })
			o.settle()
			w.Cloud.Advance(pollInterval)
		}
	}
	rounds(6)
	o.expectBlocked("Contested", `spec.forProvider.name keeps changing from "Shop" to "shop"`)
	w.ExpectWriteCount(3)
	w.Cloud.Advance(6 * time.Hour)
	rounds(3)
	w.ExpectWriteCount(1)
}
