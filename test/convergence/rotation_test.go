package convergence

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness/inprocess"
)

func TestRotationOnDay23(t *testing.T) {
	forEach(t, rotatingKinds, func(t *testing.T, start func(...string) *token) {
		o := start(withoutDelete)
		o.recover()
		health := func() string {
			return fmt.Sprint(o.conditionEntry("Ready"), o.conditionEntry("Synced"), o.conditionEntry("Blocked"))
		}
		first, since := o.value(), health()
		o.w.Cloud.ResetLog()

		o.pass(23*day - time.Minute)
		if next := o.reconcile(); next > time.Minute {
			t.Errorf("the next reconcile is in %s, after the window has opened", next)
		}
		o.w.ExpectWriteCount(0)

		o.pass(time.Minute)
		o.reconcile()
		if conditions := health(); conditions != since {
			t.Errorf("the rotation changed the conditions from %s to %s", since, conditions)
		}
		o.converge()
		o.w.ExpectWriteCount(1)
		o.expectLive(first)
		last, _ := time.Parse(time.RFC3339, o.field("status.atProvider.lastRotationAt"))
		next, _ := time.Parse(time.RFC3339, o.field("status.atProvider.nextRotationAt"))
		if o.w.Cloud.Now().Sub(last) > time.Minute || next.Sub(last).Round(time.Minute) != 23*day {
			t.Errorf("the last rotation is %s and the next %s", last, next)
		}

		o.pass(7 * day)
		o.converge()
		o.expectLive()
		o.deleteWithoutHeir()
		o.settle()
		o.w.ExpectWriteCount(0)
	})
}

func TestEditsApplyAtTheNextRotation(t *testing.T) {
	forEach(t, rotatingKinds, func(t *testing.T, start func(...string) *token) {
		o := start()
		o.recover()
		o.w.Cloud.ResetLog()
		o.edit(o.kind.lifetime(60))
		o.edit(fields{"namePrefix": "cd"})
		o.recover()
		o.w.ExpectWriteCount(0)

		o.patch(`{"metadata":{"annotations":{"grafanacloud.crossplane.io/rotate":"leaked"}}}`)
		o.recover()
		o.w.Restart()
		o.recover()
		o.w.ExpectWriteCount(1)
		successor := o.w.Cloud.Tokens()[1]
		if !strings.HasPrefix(successor.Name, "cd-") || successor.ExpiresAt.Sub(successor.CreatedAt).Round(time.Minute) != 60*day || successor.Secret != o.value() {
			t.Errorf("the successor is %+v", successor)
		}

		o.edit(fields{"deleteOnDestroy": true})
		o.deleteWithoutHeir()
		o.settle()
		if !o.gone || o.w.Cloud.Works(successor.Secret) {
			t.Error("deleteOnDestroy did not revoke the token and release the object")
		}
	})
}

func TestExpiredRotatingTokenRecovers(t *testing.T) {
	forEach(t, rotatingKinds, func(_ *testing.T, start func(...string) *token) {
		o := start()
		o.recover()
		outage := o.w.Cloud.Inject(cloudsim.Fault{Status: 500})
		o.pass(31 * day)
		o.reconcile()
		o.w.Must(local.HasCondition("Ready", "False", "expired")(o.Unstructured))
		outage()
		o.pass(time.Minute)
		o.recover()
		o.expectLive()
	})
}

func TestObserveOnlyNeverMints(t *testing.T) {
	forEach(t, rotatingKinds, func(_ *testing.T, start func(...string) *token) {
		o := start()
		o.recover()
		o.w.Cloud.ResetLog()
		o.patch(`{"metadata":{"annotations":{"grafanacloud.crossplane.io/rotate":"now"}},"spec":{"managementPolicies":["Observe"]}}`)
		o.pass(24 * day)
		o.converge()
		o.w.Must(local.HasField("status.atProvider.readyForRotation", "true")(o.Unstructured))
		o.pass(7 * day)
		o.settle()
		o.w.Must(local.HasCondition("Ready", "False", "expired")(o.Unstructured))
		o.w.ExpectWriteCount(0)
	})
}

func TestWindowThatIsNotShorterThanTheLifetime(t *testing.T) {
	forEach(t, rotatingKinds, func(t *testing.T, start func(...string) *token) {
		o := start()
		o.edit(o.kind.lifetime(7))
		o.expectBlocked("InvalidSpec", "earlyRotationWindow", "not shorter")
		o.w.ExpectWriteCount(0)
		o.edit(o.kind.lifetime(30))
		o.recover()
		o.w.Cloud.ResetLog()

		o.edit(o.kind.lifetime(1))
		o.expectBlocked("InvalidSpec", "not shorter")
		o.deleteWithoutHeir()
		o.settle()
		if o.w.ExpectWriteCount(0); !o.gone {
			t.Error("the bad window blocked the deletion")
		}
	})
}

func TestCappedLifetimeCausesNoMintingLoop(t *testing.T) {
	t.Parallel()
	o := newToken(newWorld(t, inprocess.Shipped, cloudsim.Options{MaxTokenLifetime: day}), rotatingKinds[1])
	o.recover()
	o.pass(time.Hour)
	o.recover()
	o.w.ExpectWriteCount(1)
	o.pass(12 * time.Hour)
	o.recover()
	o.w.ExpectWriteCount(1)
}

func TestOlderExternalNameDoesNotUndoARotation(t *testing.T) {
	forEach(t, rotatingKinds, func(_ *testing.T, start func(...string) *token) {
		o := start()
		o.recover()
		first, name := o.value(), o.GetAnnotations()["crossplane.io/external-name"]
		o.pass(24 * day)
		o.recover()
		o.patch(fmt.Sprintf(`{"metadata":{"annotations":{"crossplane.io/external-name":%q}}}`, name))
		o.recover()
		o.expectLive(first)
	})
}

func TestDeletedSecret(t *testing.T) {
	forEach(t, slices.Concat(rotatingKinds, plainKinds), func(t *testing.T, start func(...string) *token) {
		o := start()
		o.recover()
		first := o.value()
		o.w.Must(kube.Delete(t.Context(), o.secret()))
		if o.kind.lifetime != nil {
			o.recover()
			o.expectLive(first)
			return
		}
		o.w.Cloud.ResetLog()
		o.expectBlocked("SecretLost", "value is lost", "delete this one in Grafana Cloud")
		o.w.ExpectWriteCount(0)
		o.w.Cloud.RemoveToken(o.parent, o.w.Cloud.Tokens()[0].ID)
		o.pass(pollInterval)
		o.recover()
		o.expectLive()
	})
}

func TestExpiredPlainTokenIsNotCreatedAgain(t *testing.T) {
	forEach(t, plainKinds, func(t *testing.T, start func(...string) *token) {
		o := start()
		o.recover()
		o.w.Cloud.ResetLog()
		o.pass(o.w.Cloud.Tokens()[0].ExpiresAt.Sub(o.w.Cloud.Now()) - time.Minute)
		if next := o.reconcile(); next > time.Minute {
			t.Errorf("the next reconcile is in %s, after the token has expired", next)
		}
		o.pass(day)
		o.settle()
		o.w.Must(local.HasCondition("Ready", "False", "expired", "use a rotating token")(o.Unstructured))
		for _, issued := range o.w.Cloud.Tokens() {
			o.w.Cloud.RemoveToken(o.parent, issued.ID)
		}
		o.pass(pollInterval)
		o.expectBlocked("Expired")
		o.w.ExpectWriteCount(0)
	})
}

func TestSecretWithAnotherValue(t *testing.T) {
	forEach(t, rotatingKinds, func(t *testing.T, start func(...string) *token) {
		o := start()
		o.recover()
		first, backup := o.value(), o.secret()
		overwritten := backup.DeepCopy()
		overwritten.Data[o.kind.secretKey] = []byte("junk")
		o.w.Must(kube.Update(t.Context(), overwritten))
		o.recover()
		o.expectLive(first)

		second := o.value()
		backup.ResourceVersion = ""
		o.w.Must(kube.Update(t.Context(), backup))
		o.recover()
		o.expectLive(first, second)
	})
}

func TestSuccessorThatWouldFailIsReportedNow(t *testing.T) {
	t.Parallel()
	o := newToken(newWorld(t, inprocess.Shipped, cloudsim.Options{}), rotatingKinds[0])
	o.recover()
	o.edit(fields{"namePrefix": "My CI"})
	o.expectBlocked("InvalidSpec", `namePrefix is invalid: "My CI"`)
	o.edit(fields{"namePrefix": "ci", "expireAfter": "2s", "earlyRotationWindow": "1s"})
	o.expectBlocked("InvalidSpec", "at least 10s")
	o.edit(fields{"expireAfter": "30d"})
	o.expectBlocked("InvalidSpec", `expireAfter is invalid: "30d"`)
	o.w.ExpectWriteCount(1)
}

func TestTokenWithoutExpiryMakesWayForALifetime(t *testing.T) {
	t.Parallel()
	o := newToken(newWorld(t, inprocess.Shipped, cloudsim.Options{}), rotatingKinds[1], `{"spec":{"forProvider":{"secondsToLive":0,"earlyRotationWindowSeconds":0}}}`)
	o.recover()
	o.pass(100 * day)
	o.recover()
	o.w.ExpectWriteCount(1)
	o.edit(fields{"secondsToLive": 3600})
	o.recover()
	o.w.ExpectWriteCount(1)
}
