package convergence

import (
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
)

func TestWholeLifeOnTheDocumentedScopes(t *testing.T) {
	forSamplesEitherWay(t, allSamples, func(_ *testing.T, o *specimen) {
		o.w.cloud.AcceptScopedToken("glc_narrow", o.sample.scopes...)
		o.w.useToken("glc_narrow")
		o.establish()
		o.expectWorking()

		if o.sample.edit != nil {
			o.edit(o.sample.edit)
			o.converge()
			o.w.expectWrites(1)
		}

		o.sample.remove(o.w.cloud)
		o.runFor(2*pollInterval + 2*time.Minute)
		o.expectWorking()
		o.w.expectWrites(1)

		if o.sample.rotates() {
			o.pass(24 * day)
			o.runFor(time.Minute)
			o.expect(local.Converged)
			o.expectNewestPublished()
			o.w.expectWrites(1)
		}

		o.destroy()
		o.expectHeld()
	})
}

func TestResourceThatIsAlreadyGoneIsReleasedOnTheDocumentedScopes(t *testing.T) {
	forSamples(t, allSamples, func(_ *testing.T, o *specimen) {
		o.w.cloud.AcceptScopedToken("glc_narrow", o.sample.scopes...)
		o.w.useToken("glc_narrow")
		o.establish()
		o.sample.remove(o.w.cloud)
		o.w.restart()
		o.destroy()
		o.w.expectWrites(0)
	})
}

func TestChildOfADeletedStackIsReleasedOnTheDocumentedScopes(t *testing.T) {
	forSamplesEitherWay(t, stackChildren, func(_ *testing.T, o *specimen) {
		o.w.cloud.AcceptScopedToken("glc_narrow", o.sample.scopes...)
		o.w.useToken("glc_narrow")
		o.establish()
		o.w.cloud.RemoveStack(parentStack)
		o.poll()
		o.poll()
		o.expectBlocked("ParentMissing")
		o.expect(local.HasCondition("Ready", "False"))
		o.destroy()
		o.w.expectWrites(0)
	})
}
