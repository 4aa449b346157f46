package convergence

import (
	"slices"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

func TestReplacedObjectKeepsItsResource(t *testing.T) {
	forSamples(t, allSamples, func(t *testing.T, o *specimen) {
		o.establish()
		expectSame := o.remember()
		o.replace(o.manifest(nil))
		o.w.Restart()
		o.settle()
		expectSame()
		o.w.ExpectWriteCount(0)
		if len(o.GetFinalizers()) == 0 {
			t.Fatal("the finalizer was not put back")
		}

		o.destroy()
		o.expectHeld()
	})
}

func TestReplaceWithAnotherNameMakesNothingNew(t *testing.T) {
	forSamples(t, allSamples, func(t *testing.T, o *specimen) {
		o.establish()
		ours := o.held()
		o.replace(o.manifest(o.sample.rename))
		switch {
		case o.sample.kind == stackSample.kind:
			o.converge()
			o.w.ExpectWriteCount(1)
			if o.externalName() != "store" {
				t.Errorf("the external name is %q, want the new slug", o.externalName())
			}
		case o.sample.rotates():
			// A new prefix applies at the next rotation.
			o.converge()
			o.w.ExpectWriteCount(0)
		default:
			o.expectBlocked("ImmutableField")
			o.w.ExpectWriteCount(0)
		}
		o.expectHeld(ours...)

		o.replace(o.manifest(nil))
		o.runFor(time.Minute)
		o.expectWorking()
		o.expectHeld(ours...)
	})
}

func TestReplaceWithARotateAnnotationMintsOnce(t *testing.T) {
	t.Parallel()
	// A Secret is optional, so the request cannot be remembered there alone.
	for name, keepsSecret := range map[string]bool{"with a Secret": true, "without a Secret": false} {
		t.Run(name, func(t *testing.T) {
			forSamples(t, rotatingSamples, func(_ *testing.T, o *specimen) {
				o.establish()
				for range 3 {
					manifest := o.manifest(nil)
					manifest.SetAnnotations(map[string]string{harness.Rotate: "once"})
					if !keepsSecret {
						delete(manifest.Object["spec"].(fields), "writeConnectionSecretToRef")
					}
					o.replace(manifest)
					o.w.Restart()
					o.runFor(time.Minute)
					o.converge()
				}
				o.w.ExpectWriteCount(1)
			})
		})
	}
}

func TestExternalNameThatAPersonChangesTakesEffect(t *testing.T) {
	forSamples(t, slices.Concat([]sample{stackSample, policySample, networkSample, accountSample}, sharedSamples), func(_ *testing.T, o *specimen) {
		o.establish()
		other := o.w.add(o.sample.with(o.sample.rename))
		other.establish()
		other.abandon()
		both := o.held()

		o.patch(harness.JSON(fields{
			"metadata": fields{"annotations": fields{harness.ExternalName: other.externalName()}},
			"spec":     other.manifest(nil).Object["spec"],
		}))
		o.patch(writingTo(o.GetName()))
		o.converge()
		o.destroy()
		o.expectHeld(both[0])
	})
}
