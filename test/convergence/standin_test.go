package convergence

import (
	"fmt"
	"testing"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness/inprocess"
)

// These tests hold the stand-in to what a build of the released provider was seen to do.

// installedBy returns a healthy installation of 1.0.0, the newest release. A nil version is omitted.
func installedBy(t *testing.T, b inprocess.Build, version *string) *object {
	w := newWorld(t, b, cloudsim.Options{})
	w.Cloud.AddStack(cloudsim.Stack{Slug: "shop"})
	w.Cloud.Publish("clock", "1.0.0")
	o := w.create("PluginInstallation", fields{"stackSlug": "shop", "slug": "clock", "version": version})
	// The reconcile that late-initializes the spec loses the status that it has read.
	o.settle()
	o.converge()
	return o
}

func (w *world) startStandIn() {
	w.Build = inprocess.Unpatched
	w.Restart()
}

func (o *object) store(atProvider fields) {
	patch := harness.JSON(fields{"status": fields{"atProvider": atProvider}})
	o.w.Must(plane.Client.Status().Patch(o.w.Ctx(), o.Unstructured, client.RawPatch(types.MergePatchType, []byte(patch))))
}

func (o *object) expectRefused(phrase string) {
	o.w.T.Helper()
	o.settle()
	o.w.Must(local.HasCondition("Synced", "False", "refuse to update", phrase)(o.Unstructured))
}

func TestStandInKeepsLatestUntilTheNextRelease(t *testing.T) {
	t.Parallel()
	o := installedBy(t, inprocess.Unpatched, nil)
	o.w.Restart()
	o.converge()
	o.w.Must(local.HasField("spec.forProvider.version", "latest")(o.Unstructured))
	o.w.Must(local.HasField("status.atProvider.version", "latest")(o.Unstructured))

	o.w.Cloud.Publish("clock", "1.1.0")
	o.expectRefused(`from "1.0.0" to "latest"`)
	o.w.Cloud.SetPlugin("shop", "clock", "1.1.0")
	o.expectRefused(`from "1.1.0" to "latest"`)
}

func TestStandInReadsOurStatusOnce(t *testing.T) {
	t.Parallel()
	o := installedBy(t, inprocess.Shipped, new("latest"))
	o.w.startStandIn()
	o.expectRefused(`from "1.0.0" to "latest"`)

	o.store(fields{"version": "latest"})
	o.expectRefused(`from "1.0.0" to "latest"`)

	o.store(fields{"version": "latest"})
	o.w.Restart()
	o.converge()
}

func TestStandInPinsAnOmittedVersionOfOurs(t *testing.T) {
	t.Parallel()
	for policies, want := range map[string]string{`["*"]`: "1.0.0", `["Observe","Create","Update","Delete"]`: ""} {
		o := installedBy(t, inprocess.Shipped, nil)
		o.patch(fmt.Sprintf(`{"spec":{"managementPolicies":%s}}`, policies))
		o.w.startStandIn()
		o.settle()
		o.w.Must(local.HasField("spec.forProvider.version", want)(o.Unstructured))
	}
}

func TestStandInMissesARotationThatOurStatusCallsDue(t *testing.T) {
	t.Parallel()
	for _, kind := range rotatingKinds {
		w := newWorld(t, inprocess.Shipped, cloudsim.Options{})
		// The stand-in reads the real clock, so the window must be open in the real present.
		w.Cloud.Advance(-ageInWindow)
		o := newToken(w, kind)
		o.recover()

		o.store(fields{"readyForRotation": true})
		w.startStandIn()
		o.converge()

		o.store(fields{"readyForRotation": false})
		w.Restart()
		o.expectRefused("ready_for_rotation")
	}
}
