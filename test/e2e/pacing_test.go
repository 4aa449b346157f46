package e2e

import (
	"fmt"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

// Without the annotation, the next poll and the next list would be a day away.
func TestPollIntervalAnnotationFindsDrift(t *testing.T) {
	t.Parallel()
	f := newFixture(t, environmentWith(t, noPoll), namespacedScope, cloudsim.Options{})
	p := f.plugin(clock, fields{"version": older}, func(metadata, _ fields) {
		metadata["annotations"] = fields{"crossplane.io/poll-interval": "1s"}
	})
	f.converge(p)
	f.awaitVisits(pluginKind, 8)

	f.cloud.SetPlugin(homeStack, clock, newest)
	f.awaitAtLeast(1, "corrections", func() int { return f.count(moveVersion) })
	f.expectInstalled(older)
}

// The window is so long that a tenth of it exceeds the test's patience, so only
// the flag can end the wait in time.
func TestActivationDelayFlagHoldsBackASuccessor(t *testing.T) {
	t.Parallel()
	const delay = 5 * time.Second
	env := environmentWith(t, noPoll, fmt.Sprint("--token-activation-delay=", delay))
	f := newFixture(t, env, namespacedScope, cloudsim.Options{})
	o := f.managed(rotatingPolicyTokenKind, "token", f.rotatingSpec(rotatingPolicyTokenKind, month, week), nil, []option{f.withSecret()})
	f.converge(o)
	first := f.newestToken()

	// A window that is nearly the whole lifetime makes the token due within seconds.
	f.edit(o, fields{"earlyRotationWindow": (month - 3*delay).String()})
	must(t, local.Poll(f.ctx(), func() error {
		data, err := env.SecretData(f.ctx(), f.id, connectionSecret)
		if err == nil && data[tokenKey(o.GetKind())] == first.Secret {
			return fmt.Errorf("the Secret still holds token %s", first.Name)
		}
		return err
	}))
	// The provider may count in whole seconds.
	if age := f.cloud.Now().Sub(f.cloud.Tokens()[1].CreatedAt); age < delay-time.Second {
		t.Errorf("the successor was published at the age of %s, want at least %s", age, delay)
	}
}
