package convergence

import (
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness/inprocess"
)

func TestStackCreateThatLosesARace(t *testing.T) {
	t.Parallel()
	w := newWorld(t, inprocess.Shipped, cloudsim.Options{})
	// The stranger's stack is just like ours, and appears after our lookup.
	w.Cloud.Inject(cloudsim.Fault{Method: "POST", Times: 1, Hook: func() { w.Cloud.AddStack(cloudsim.Stack{Slug: "shop", Name: "Shop"}) }})
	o := w.create("Stack", fields{"slug": "shop", "name": "Shop"})
	o.reconcile()
	w.Restart()
	o.expectBlocked("NameTaken", `"shop" already exists`)
	o.delete()
	o.settle()
	if _, exists := w.Cloud.Stack("shop"); !exists || !o.gone {
		t.Errorf("stack exists: %t, object gone: %t; want both", exists, o.gone)
	}
}

func TestStackThatAStrangerRecreatedIsLeftAlone(t *testing.T) {
	t.Parallel()
	w := newWorld(t, inprocess.Shipped, cloudsim.Options{})
	o := w.create("Stack", fields{"slug": "shop", "name": "Shop"})
	o.converge()
	w.Cloud.RemoveStack("shop")
	w.Cloud.Advance(pollInterval)
	w.Cloud.AddStack(cloudsim.Stack{Slug: "shop", Name: "Shop"})
	w.Cloud.ResetLog()
	o.expectBlocked("NameTaken")
	w.Must(local.HasCondition("Ready", "False")(o.Unstructured))
	w.ExpectWriteCount(0)
}

func TestStackRenameWhoseReplyIsLost(t *testing.T) {
	t.Parallel()
	w := newWorld(t, inprocess.Shipped, cloudsim.Options{})
	o := w.create("Stack", fields{"slug": "shop", "name": "Shop"})
	o.converge()
	w.Cloud.ResetLog()
	w.Cloud.Inject(cloudsim.Fault{Method: "POST", Times: 1, AfterHandling: true, Drop: true})
	o.edit(fields{"slug": "store"})
	o.reconcile()
	w.Restart()
	o.converge()
	w.ExpectWriteCount(1)
	if name := o.GetAnnotations()["crossplane.io/external-name"]; name != "store" {
		t.Errorf("the external name is %q, want the new slug", name)
	}
}

func TestImportedStackKeepsWhatItsSpecOmits(t *testing.T) {
	t.Parallel()
	w := newWorld(t, inprocess.Shipped, cloudsim.Options{})
	w.Cloud.AddStack(cloudsim.Stack{Slug: "shop", Name: "Shop", Description: "Ours", Labels: map[string]string{"a": "1", "b": "2"}, DeleteProtection: true})
	o := w.create("Stack", fields{"slug": "shop", "name": "Shop"}, `{"metadata":{"annotations":{"crossplane.io/external-name":"shop"}}}`)
	o.converge()
	w.ExpectWriteCount(0)

	o.edit(fields{"labels": fields{"a": "3", "b": nil}})
	o.converge()
	w.ExpectWriteCount(1)
	w.Must(local.HasField("status.atProvider.labels.b", "")(o.Unstructured))
}

func TestStackEditedAfterALostCreateReply(t *testing.T) {
	t.Parallel()
	w := newWorld(t, inprocess.Shipped, cloudsim.Options{})
	w.Cloud.Inject(cloudsim.Fault{Method: "POST", Times: 1, AfterHandling: true, Status: 504})
	o := w.create("Stack", fields{"slug": "shop", "name": "Shop", "deleteProtection": false})
	o.reconcile()
	o.edit(fields{"name": "Store"})
	o.converge()
	w.ExpectWriteCount(2)

	w.Cloud.Inject(cloudsim.Fault{Path: "connections", Status: 500})
	o.deleteWithoutHeir()
	o.reconcile()
	if _, exists := w.Cloud.Stack("shop"); exists {
		t.Error("an outage of the connections endpoints blocked the deletion")
	}
}
