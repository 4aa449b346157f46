package e2e

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

// A chain is policy → rotating token → Installation, and account → instance token → that token's own provider config.
type chain struct {
	*fixture
	publisher, installation, auth *object
	// keys and auths are the values that have been seen in use.
	keys, auths []string
}

func newChain(t *testing.T, env *harness.Cluster, s harness.Scope, lifetime, window time.Duration) *chain {
	c := &chain{fixture: newFixture(t, env, s, cloudsim.Options{})}
	c.Instance = homeStack
	c.StoreToken(cloudsim.Token)
	ownSecret := []harness.Option{c.WithOwnSecret()}
	policy := c.managed(harness.PolicyKind, "policy", fields{
		"region": region, "name": "publisher", "scopes": cloudsim.PublisherScopes, "realm": []fields{{"type": "stack", "identifier": homeStack}},
	}, nil, nil)
	account := c.managed(harness.AccountKind, "account", fields{"stackSlug": homeStack, "name": "admin", "role": "Admin"}, nil, nil)
	c.Converge(policy)
	c.Converge(account)
	c.publisher = c.managed(harness.RotatingPolicyTokenKind, "publisher", fields{
		"region": region, "accessPolicyRef": fields{"name": policy.GetName()}, "namePrefix": "publisher",
		"expireAfter": lifetime.String(), "earlyRotationWindow": window.String(),
	}, nil, ownSecret)
	key := fields{"name": c.publisher.GetName(), "key": "attribute.token"}
	if s == harness.ClusterScope {
		key["namespace"] = c.Namespace
	}
	c.installation = c.managed(harness.MonitoringKind, "monitoring", fields{"stackId": homeStack, "metricsPublisherKeySecretRef": key}, nil, ownSecret)
	c.auth = c.managed(harness.InstanceTokenKind, "auth", fields{
		"serviceAccountId": fmt.Sprint(c.Cloud.Accounts()[0].ID), "namePrefix": "auth",
		"secondsToLive": lifetime.Seconds(), "earlyRotationWindowSeconds": window.Seconds(),
	}, nil, ownSecret)
	return c
}

// copyAuth does what a platform's composition does.
func (c *chain) copyAuth() {
	if token := string(c.SecretOf(c.auth).Data["attribute.key"]); token != c.InstanceAuth {
		c.InstanceAuth, c.auths = token, append(c.auths, token)
		c.StoreToken(cloudsim.Token)
	}
}

// expectAlive fails on a dead credential. One that was replaced while it was looked at does not count.
func (c *chain) expectAlive() {
	c.T.Helper()
	secret := func(o *object, key string) func() string {
		return func() string { return string(c.SecretOf(o).Data[key]) }
	}
	accessWorks := func(credential string) bool {
		var access map[string]string
		return json.Unmarshal([]byte(credential), &access) == nil && slices.Contains(c.Cloud.Monitoring(homeStack).AccessTokens, access["sm_access_token"])
	}
	for _, held := range []struct {
		by    string
		read  func() string
		works func(string) bool
	}{
		{"Synthetic Monitoring", func() string { return c.Cloud.Monitoring(homeStack).Key }, c.Cloud.Works},
		{"the publisher's Secret", secret(c.publisher, "attribute.token"), c.Cloud.Works},
		{"the Installation's Secret", secret(c.installation, "smCredentials"), accessWorks},
		{"the instance token's Secret", secret(c.auth, "attribute.key"), c.Cloud.Works},
	} {
		if value := held.read(); !held.works(value) && held.read() == value {
			c.T.Fatalf("%s holds a dead credential: %q", held.by, value)
		}
	}
	if key := c.Cloud.Monitoring(homeStack).Key; !slices.Contains(c.keys, key) {
		c.keys = append(c.keys, key)
	}
}

// tend looks after the chains until done is true.
func tend(chains []*chain, done func() bool) {
	chains[0].T.Helper()
	chains[0].Eventually(func() error {
		for _, c := range chains {
			c.copyAuth()
			c.expectAlive()
		}
		if !done() {
			return errors.New("the chains have not got that far")
		}
		return nil
	})
}

func TestChainsLastThroughRotationsAndKills(t *testing.T) {
	t.Parallel()
	// The window leaves time for a restart on a busy machine.
	const rotations, interval, window = 5, 15 * time.Second, 45 * time.Second
	env := environmentWith(t, debug)
	var chains []*chain
	for _, s := range harness.Scopes {
		chains = append(chains, newChain(t, env, s, interval+window, window))
	}
	for _, c := range chains {
		c.convergeAll(c.Objects)
	}
	// Each kill comes after a write has taken effect, and before its reply.
	for round, write := range [rotations]cloudsim.Fault{
		{Method: http.MethodPost, Path: "^/v1/tokens$"}, {Method: http.MethodPost, Path: "/register/install$"}, {Method: http.MethodPost, Path: "^/grafana/.*/tokens$"},
		{Method: http.MethodDelete, Path: "/token/delete$"}, {Method: http.MethodPost, Path: "/register/install$"},
	} {
		write.Times, write.AfterHandling = 1, true
		held := chains[round%len(chains)].stall(write)
		tend(chains, func() bool { return held.held() > 0 })
		env.Provider.Kill()
		held.release()
		log, err := env.Provider.Log()
		if harness.Must(t, err); strings.Contains(log, "simulated-access") || strings.Contains(log, chains[0].InstanceAuth) || strings.Contains(log, chains[0].keys[0]) {
			t.Fatalf("the log has a credential:\n%s", log)
		}
		harness.Must(t, env.Run(t.Context(), patchedBinary, debug))
		tend(chains, func() bool {
			return !slices.ContainsFunc(chains, func(c *chain) bool { return min(len(c.keys), len(c.auths)) < round+2 })
		})
	}
	for _, c := range chains {
		c.convergeAll(c.Objects)
		if c.Cloud.Works(c.keys[0]) || c.Cloud.Works(c.auths[0]) {
			t.Error("the first tokens have not expired, so nothing shows that their successors took over")
		}
		// A kill of the other chain's can cost a reply too.
		if left := len(c.Cloud.Monitoring(homeStack).AccessTokens); left > 1+rotations {
			t.Errorf("%d access tokens work", left)
		}
	}
	harness.Must(t, env.StopProvider())
}

func TestTokensAreListedRotatedAndRevokedByCommand(t *testing.T) {
	t.Parallel()
	// Only a watch can wake an object here.
	c := newChain(t, environmentWith(t), harness.NamespacedScope, month, week)
	plain := c.managed(harness.AccountTokenKind, "plain", fields{
		"stackSlug": homeStack, "serviceAccountId": fmt.Sprint(c.Cloud.Accounts()[0].ID), "name": "plain", "secondsToLive": 3600,
	}, nil, []harness.Option{c.WithOwnSecret()})
	c.convergeAll(c.Objects)
	c.copyAuth()
	c.nudge(c.auth)
	c.expectAlive()
	shell, chains := c.doctorShell(), []*chain{c}
	const tokens = "kubectl grafana-cloud tokens "

	listing := shell(tokens, 0, "NEXT ROTATION", c.Namespace+"/"+c.auth.GetName(), c.Namespace+"/"+c.publisher.GetName())
	if first := strings.Split(listing, "\n")[1]; !strings.Contains(first, plain.GetName()) {
		t.Errorf("the token that expires in an hour is not the first:\n%s", listing)
	}
	c.Cloud.ResetLog()
	shell(tokens+"revoke", 2, "--selector or --stack")
	shell(tokens+"revoke nothing "+plain.GetName(), 2, `no token's object is called "nothing"`)
	shell(tokens+`revoke -l "" --stack `+homeStack, 2, "--selector is empty")
	shell(tokens+"revoke --stack elsewhere", 2, "no token matches")
	shell(tokens+"rotate "+plain.GetName(), 1, "refused", "Use revoke")
	shell(tokens+"revoke --dry-run --stack "+homeStack, 0, plain.GetName(), c.publisher.GetName())
	shell("kubectl grafana-cloud plan --read-secrets --calls-per-second 100", 0, "Writes: 0.")
	c.ExpectWrites()

	shell(tokens+"rotate AccessPolicyRotatingToken/"+c.publisher.GetName(), 0, "rotated")
	tend(chains, func() bool { return len(c.keys) == 2 })

	leaked := slices.Concat(c.keys, []string{string(c.SecretOf(plain).Data["attribute.key"])})
	for _, o := range []*object{c.publisher, plain} {
		c.Patch(o, fields{"metadata": fields{"labels": fields{"leaked": "yes"}}})
	}
	if output := shell(tokens+"revoke -l leaked=yes", 0); strings.Count(output, " revoked ") != 2 || slices.ContainsFunc(leaked, c.Cloud.Works) {
		t.Errorf("a leaked token works after:\n%s", output)
	}
	c.Eventually(func() error {
		if !c.Cloud.Works(c.Cloud.Monitoring(homeStack).Key) {
			return errors.New("the revoked key is still registered")
		}
		return nil
	})

	shell(tokens+"revoke --timeout 5s "+c.auth.GetName(), 1, "pending")
	c.Await(c.auth, harness.Blocked("RevocationHeld"))
	tend(chains, func() bool { return !c.Cloud.Works(c.auths[0]) })
	c.Converge(c.auth, local.HasCondition("Ready", "True"))
}
