package convergence

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness/inprocess"
)

const (
	register          = "^POST /sm/api/v1/register/install$"
	deleteAccessToken = "^DELETE /sm/api/v1/token/delete$"
	withoutSecret     = `{"spec":{"writeConnectionSecretToRef":null}}`
)

// An installation is one of Synthetic Monitoring on the parent stack.
type installation struct {
	*specimen
	policy, key string
}

func newInstallation(w *world, patches ...string) *installation {
	o := &installation{policy: w.Cloud.AddPolicy(cloudsim.Policy{Name: harness.Unique("publisher"), Scopes: cloudsim.PublisherScopes}).ID}
	o.specimen = w.add(sample{kind: harness.MonitoringKind, secretKey: "smCredentials", spec: fields{
		"stackId": parentStack, "metricsPublisherKeySecretRef": fields{"name": "publisher", "namespace": w.Namespace, "key": "key"},
	}}, patches...)
	o.changeKey()
	return o
}

func eitherWay(t *testing.T, test func(*testing.T, *world)) {
	t.Parallel()
	for name, assumptions := range map[string]cloudsim.Assumptions{"assumed": {}, "contrary": cloudsim.Contrary()} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, seededWorld(t, cloudsim.Options{Assumptions: assumptions}))
		})
	}
}

func (o *installation) changeKey() {
	o.key = o.w.Cloud.AddToken(cloudsim.IssuedToken{Parent: o.policy, Name: harness.Unique("key")}).Secret
	o.storeKey(o.key)
}

func (o *installation) storeKey(value string) {
	o.w.Apply(fields{"apiVersion": "v1", "kind": "Secret", "metadata": fields{"name": "publisher", "namespace": o.w.Namespace}, "stringData": fields{"key": value}})
}

func (o *installation) accessToken() string {
	var access map[string]string
	o.w.Must(json.Unmarshal([]byte(o.published()), &access))
	return access["sm_access_token"]
}

// expectRegistered expects the present key at the service, a published token that works, and at most so many others.
func (o *installation) expectRegistered(leftBehind int) {
	o.w.T.Helper()
	o.expect(local.Converged, harness.NotBlocked)
	tenant := o.w.Cloud.Monitoring(parentStack)
	if tenant.Key != o.key || !slices.Contains(tenant.AccessTokens, o.accessToken()) || len(tenant.AccessTokens) > 1+leftBehind || o.secret().Data["smCredentials.previous"] != nil {
		o.w.T.Fatalf("the tenant is %+v, the key %q and the Secret %q, after %v", tenant, o.key, o.secret().Data, o.w.Cloud.Writes())
	}
	if shown := harness.JSON(o.Object); strings.Contains(shown, "simulated-access") || strings.Contains(shown, o.key) {
		o.w.T.Fatalf("the object shows a secret: %s", shown)
	}
}

func TestEachPublisherKeyIsRegisteredOnce(t *testing.T) {
	eitherWay(t, func(t *testing.T, w *world) {
		o := newInstallation(w)
		o.runFor(2 * pollInterval)
		o.expectRegistered(0)
		w.ExpectWrites(register)
		if want := w.Cloud.URL + cloudsim.MonitoringPath + ";" + parentStackID; o.externalName() != want {
			t.Errorf("the external name is %q, want %q", o.externalName(), want)
		}
		for _, meanwhile := range []func(){func() {}, w.Restart, func() {}, w.Restart, func() {}} {
			o.changeKey()
			meanwhile()
			o.converge()
			o.expectRegistered(0)
			w.Restart()
			o.poll()
			w.ExpectWrites(register, deleteAccessToken)
		}
		o.storeKey(" " + o.key + "\n")
		o.poll()
		w.ExpectWrites()

		o.destroy()
		w.ExpectWrites(deleteAccessToken)
	})
}

func TestWithoutAConnectionSecretNoAccessTokenStays(t *testing.T) {
	eitherWay(t, func(t *testing.T, w *world) {
		o := newInstallation(w, withoutSecret)
		for range 2 {
			o.runFor(time.Minute)
			w.Restart()
			o.poll()
			o.expect(local.Converged)
			w.ExpectWrites(register, deleteAccessToken)
			if tenant := w.Cloud.Monitoring(parentStack); tenant.Key != o.key || len(tenant.AccessTokens) > 0 {
				t.Fatalf("the tenant is %+v", tenant)
			}
			o.changeKey()
		}
	})
}

func TestAnOutageIsNoMissingInstallation(t *testing.T) {
	t.Parallel()
	o := newInstallation(seededWorld(t, cloudsim.Options{}))
	o.establish()
	for _, fault := range []cloudsim.Fault{
		{Status: http.StatusInternalServerError}, {Status: http.StatusNotFound}, {Status: http.StatusForbidden}, {Drop: true},
		{Status: http.StatusUnauthorized, Body: "<html>Sign in to the proxy</html>"}, {Status: http.StatusOK, Body: "{}"},
	} {
		fault.Path = "^/sm/"
		end := o.w.Cloud.Inject(fault)
		o.runFor(2 * pollInterval)
		o.expect(local.HasCondition("Ready", "True"), local.HasCondition("Synced", "False", "Synthetic Monitoring"))
		end()
		o.runFor(2 * pollInterval)
		o.expectRegistered(0)
		o.w.ExpectWrites()
	}
}

func TestALostAccessTokenIsReplacedAFewTimesAnHour(t *testing.T) {
	t.Parallel()
	o := newInstallation(seededWorld(t, cloudsim.Options{}))
	o.establish()
	for _, lose := range []func(){o.deleteSecret, func() { o.w.Cloud.EndAccessTokens(parentStack) }} {
		lose()
		o.converge()
		o.expectRegistered(1)
		o.w.ExpectWrites(register)
	}
	for range 2 * spareMints {
		o.w.Cloud.EndAccessTokens(parentStack)
		o.settle()
	}
	o.expectBlocked("TooManyMints")
	o.changeKey()
	o.converge()
	o.expectRegistered(0)
}

func TestARefusedKeyCostsNoAccessToken(t *testing.T) {
	eitherWay(t, func(_ *testing.T, w *world) {
		o := newInstallation(w)
		o.establish()
		o.storeKey("glc_unknown")
		o.expectBlocked("Rejected", "refused the publisher key", "metrics:write")
		o.storeKey("")
		o.expectBlocked("ParentMissing", `Secret "`+w.Namespace+`/publisher"`)
		o.changeKey()
		o.runFor(time.Minute)
		o.expectRegistered(0)
	})
}

func TestKillAtEachStepOfARegistration(t *testing.T) {
	eitherWay(t, func(t *testing.T, w *world) {
		o := newInstallation(w)
		o.establish()
		lostReplies := 0
		forEachKillPoint(t, 3, func(n int, afterEffect bool) bool {
			o.changeKey()
			before := o.accessToken()
			killed := o.killAt(n, afterEffect)
			installs := 1
			if w.Count(register) == 1 && o.accessToken() == before {
				lostReplies, installs = lostReplies+1, 2
			}
			o.runFor(time.Minute)
			if o.expectRegistered(lostReplies); w.Count(register) != installs {
				t.Fatalf("after a kill at write %d, want %d installs, got %v", n, installs, w.Cloud.Writes())
			}
			w.Cloud.ResetLog()
			return killed
		})
		if lostReplies != 1 {
			t.Errorf("%d kills lost the reply, and only the one just before the Secret's write should", lostReplies)
		}
	})
}

func TestTakeoverRegistersOnceAndTakesTheTokenOutOfTheStatus(t *testing.T) {
	eitherWay(t, func(t *testing.T, w *world) {
		w.Build = inprocess.Unpatched
		w.Restart()
		o := newInstallation(w)
		o.recover()
		o.expect(local.HasField("status.atProvider.smAccessToken", o.accessToken()))
		o.changeKey()
		o.settle()
		o.expect(local.HasCondition("Synced", "False", "refuse to update"))
		w.ExpectWrites(register)

		w.Build = inprocess.Shipped
		w.Restart()
		o.deleteSecret()
		end := w.Cloud.Inject(cloudsim.Fault{Path: "/install$", Status: http.StatusBadGateway})
		left := o.field("status.atProvider.smAccessToken")
		o.runFor(time.Minute)
		if o.accessToken() != left || o.field("status.atProvider.smAccessToken") != "" {
			t.Fatalf("the token has not moved from the status to the Secret: %s", o.field("status.atProvider"))
		}
		end()
		w.Cloud.ResetLog()
		o.runFor(2 * pollInterval)
		o.expectRegistered(0)
		w.ExpectWrites(register, deleteAccessToken)
	})
}

func TestAKeyGoesOnlyToTheStacksAddressOrAStatedOne(t *testing.T) {
	t.Parallel()
	w, elsewhere := seededWorld(t, cloudsim.Options{}), local.StartSimulator(cloudsim.Options{})
	defer elsewhere.Stop()
	o := newInstallation(w, annotated(harness.ExternalName, elsewhere.URL+cloudsim.MonitoringPath+";"+parentStackID))
	o.runFor(time.Minute)
	if o.expectRegistered(0); elsewhere.RequestCount() > 0 {
		t.Fatalf("the spec is %s, and the external name's address got %v", o.field("spec.forProvider"), elsewhere.Requests())
	}

	o.edit(fields{"stackSmApiUrl": "http://synthetic-monitoring-api.grafana.net"})
	o.expectBlocked("InvalidSpec", "stackSmApiUrl must start with https://")
	o.edit(fields{"stackSmApiUrl": elsewhere.URL + cloudsim.MonitoringPath + "/"})
	o.settle()
	if got := elsewhere.Writes(); len(got) == 0 || got[0].Header.Get("Authorization") != "Bearer "+o.key {
		t.Errorf("the stated address got %v", got)
	}
}

func TestASecondInstallationOfAStackWritesNothing(t *testing.T) {
	t.Parallel()
	w := seededWorld(t, cloudsim.Options{})
	first := newInstallation(w)
	first.establish()
	second := w.add(first.sample.with(fields{"stackId": parentStackID}))
	second.runFor(time.Minute)
	second.expectBlocked("Contested", first.GetName())
	second.destroy()
	first.poll()
	first.expectRegistered(0)
	w.ExpectWrites()
}

func TestAnInstallationFollowsItsStack(t *testing.T) {
	t.Parallel()
	o := newInstallation(seededWorld(t, cloudsim.Options{}))
	o.establish()
	o.edit(fields{"stackId": otherStack})
	o.expectBlocked("ImmutableField", "stackId")
	o.edit(fields{"stackId": parentStackID})
	o.converge()
	o.w.ExpectWrites()

	o.edit(fields{"stackId": parentStack})
	o.converge()
	o.w.Cloud.RemoveStack(parentStack)
	o.runFor(3 * pollInterval)
	o.expectBlocked("ParentMissing")
	o.w.Cloud.AddStack(cloudsim.Stack{Slug: parentStack})
	o.runFor(3 * pollInterval)
	o.expectRegistered(0)
}

func TestAnInstallationMovesOffADeadAddress(t *testing.T) {
	t.Parallel()
	o := newInstallation(seededWorld(t, cloudsim.Options{}))
	proxy := httptest.NewServer(o.w.Cloud)
	o.edit(fields{"stackSmApiUrl": proxy.URL + cloudsim.MonitoringPath})
	o.establish()
	proxy.Close()
	o.changeKey()
	o.edit(fields{"stackSmApiUrl": o.w.Cloud.URL + cloudsim.MonitoringPath})
	o.runFor(time.Minute)
	o.w.ExpectWrites(register)

	secret := o.secret()
	delete(secret.Data, "smCredentials.previous")
	o.w.Must(kube.Update(t.Context(), secret))
	o.runFor(pollInterval)
	o.expectRegistered(1)
}

func TestAFormerConnectionSecretKeepsNoAccessToken(t *testing.T) {
	t.Parallel()
	o := newInstallation(seededWorld(t, cloudsim.Options{}))
	o.establish()
	o.patch(writingTo("renamed"))
	o.runFor(time.Minute)
	o.expectRegistered(0)
	o.patch(withoutSecret)
	o.runFor(time.Minute)
	if left := o.w.Cloud.Monitoring(parentStack).AccessTokens; len(left) > 0 {
		t.Errorf("%q still work", left)
	}
}
