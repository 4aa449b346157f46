package convergence

import (
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
)

func TestWholeLifeOnTheDocumentedScopes(t *testing.T) {
	forSamplesEitherWay(t, allSamples, func(_ *testing.T, o *specimen) {
		o.w.Cloud.AcceptScopedToken("glc_narrow", o.sample.scopes...)
		o.w.StoreToken("glc_narrow")
		o.establish()
		o.expectWorking()

		if o.sample.edit != nil {
			o.edit(o.sample.edit)
			o.converge()
			o.w.ExpectWriteCount(1)
		}

		o.sample.remove(o.w.Cloud)
		o.runFor(2*pollInterval + 2*time.Minute)
		o.expectWorking()
		o.w.ExpectWriteCount(1)

		if o.sample.rotates() {
			o.pass(24 * day)
			o.runFor(time.Minute)
			o.expect(local.Converged)
			o.expectNewestPublished()
			o.w.ExpectWriteCount(1)
		}

		o.destroy()
		o.expectHeld()
	})
}

func TestResourceThatIsAlreadyGoneIsReleasedOnTheDocumentedScopes(t *testing.T) {
	forSamples(t, allSamples, func(_ *testing.T, o *specimen) {
		o.w.Cloud.AcceptScopedToken("glc_narrow", o.sample.scopes...)
		o.w.StoreToken("glc_narrow")
		o.establish()
		o.sample.remove(o.w.Cloud)
		o.w.Restart()
		o.destroy()
		o.w.ExpectWriteCount(0)
	})
}

func TestChildOfADeletedStackIsReleasedOnTheDocumentedScopes(t *testing.T) {
	forSamplesEitherWay(t, stackChildren, func(_ *testing.T, o *specimen) {
		o.w.Cloud.AcceptScopedToken("glc_narrow", o.sample.scopes...)
		o.w.StoreToken("glc_narrow")
		o.establish()
		o.w.Cloud.RemoveStack(parentStack)
		o.poll()
		o.poll()
		o.expectBlocked("ParentMissing")
		o.expect(local.HasCondition("Ready", "False"))
		o.destroy()
		o.w.ExpectWriteCount(0)
	})
}
