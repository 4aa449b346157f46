package e2e

import (
	"fmt"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

// Without the annotation, the next poll and the next list would be ten minutes away.
func TestPollIntervalAnnotationFindsDrift(t *testing.T) {
	t.Parallel()
	f := newFixture(t, unpolledEnvironment(t), harness.NamespacedScope, cloudsim.Options{})
	p := f.plugin(clock, fields{"version": older}, polledEverySecond)
	f.Converge(p)
	f.awaitAtLeast(3, "lists", func() int { return f.Count(`^GET /instances/[^/]+/plugins$`) })

	f.Cloud.SetPlugin(homeStack, clock, newest)
	f.awaitAtLeast(1, "corrections", func() int { return f.Count(moveVersion) })
	f.expectInstalled(older)
}

// The window is so long that a tenth of it exceeds the test's patience, so only
// the flag can end the wait in time.
func TestActivationDelayFlagHoldsBackASuccessor(t *testing.T) {
	t.Parallel()
	const delay = 5 * time.Second
	env := environmentWith(t, fmt.Sprint("--token-activation-delay=", delay))
	f := newFixture(t, env, harness.NamespacedScope, cloudsim.Options{})
	o := f.managed(harness.RotatingPolicyTokenKind, "token", f.rotatingSpec(harness.RotatingPolicyTokenKind, month, week), nil, []harness.Option{f.withSecret()})
	f.Converge(o)
	first := f.newestToken()

	// A window that is nearly the whole lifetime makes the token due within seconds.
	f.Edit(o, fields{"earlyRotationWindow": (month - 3*delay).String()})
	f.Eventually(func() error {
		data, err := env.SecretData(f.Ctx(), f.Name, connectionSecret)
		if err == nil && data[tokenKey(o.GetKind())] == first.Secret {
			return fmt.Errorf("the Secret still holds token %s", first.Name)
		}
		return err
	})
	// The provider may count in whole seconds.
	if age := f.Cloud.Now().Sub(f.Cloud.Tokens()[1].CreatedAt); age < delay-time.Second {
		t.Errorf("the successor was published at the age of %s, want at least %s", age, delay)
	}
}
