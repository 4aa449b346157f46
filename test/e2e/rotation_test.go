package e2e

import (
	"fmt"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

const (
	week  = 7 * 24 * time.Hour
	month = 30 * 24 * time.Hour
)

var (
	rotatingKinds = []string{harness.RotatingPolicyTokenKind, harness.RotatingAccountTokenKind}
	withoutDelete = harness.WithPolicies("Create", "Observe", "Update", "LateInitialize")
)

// rotatingSpec adds a parent out of band, as the rotating kinds have no references.
func (f *fixture) rotatingSpec(kind string, lifetime, window time.Duration) fields {
	if kind == harness.RotatingPolicyTokenKind {
		policy := f.Cloud.AddPolicy(cloudsim.Policy{Region: region, Name: "telemetry"})
		return fields{
			"region": region, "accessPolicyId": policy.ID, "namePrefix": "agent",
			"expireAfter": lifetime.String(), "earlyRotationWindow": window.String(),
		}
	}
	account := f.Cloud.AddAccount(cloudsim.Account{Stack: homeStack, Name: "admin"})
	return fields{
		"stackSlug": homeStack, "serviceAccountId": fmt.Sprintf("%s:%d", homeStack, account.ID), "namePrefix": "agent",
		"secondsToLive": lifetime.Seconds(), "earlyRotationWindowSeconds": window.Seconds(),
	}
}

// sampler returns a sampler that has seen the object's current token.
func (f *fixture) sampler(o *object) *local.TokenSampler {
	f.T.Helper()
	s := &local.TokenSampler{Cluster: f.Cluster.ControlPlane, Cloud: f.Cloud, Namespace: f.Name, Name: connectionSecret, Key: tokenKey(o.GetKind())}
	f.Must(s.Sample(f.Ctx()))
	return s
}

// A subject is the one object of a fixture.
type subject struct {
	*fixture

	object *object
}

// rotatingTokens applies both rotating kinds in both scopes, without the Delete policy.
func rotatingTokens(t *testing.T, env *harness.Cluster, lifetime, window time.Duration) (tokens []subject) {
	t.Helper()
	for _, s := range harness.Scopes {
		for _, kind := range rotatingKinds {
			f := newFixture(t, env, s, cloudsim.Options{})
			tokens = append(tokens, subject{f, f.managed(kind, "token", f.rotatingSpec(kind, lifetime, window), nil, []harness.Option{f.withSecret(), withoutDelete})})
		}
	}
	return tokens
}

func TestTokensRotateByThemselves(t *testing.T) {
	t.Parallel()
	env := privateEnvironment(t)
	harness.Must(t, env.Run(t.Context(), patchedBinary, debug))
	tokens := rotatingTokens(t, env, 30*time.Second, 18*time.Second)
	var samplers []*local.TokenSampler
	for _, token := range tokens {
		token.Converge(token.object)
		samplers = append(samplers, token.sampler(token.object))
	}

	harness.Must(t, local.SampleUntil(tokens[0].Ctx(), func(s *local.TokenSampler) error {
		for _, token := range tokens {
			if token.Cloud == s.Cloud {
				harness.Must(t, env.Refresh(t.Context(), token.object))
				harness.Must(t, local.HasCondition("Ready", "True")(token.object))
			}
		}
		if first := s.Seen[0]; s.Cloud.Works(first.Secret) {
			return fmt.Errorf("token %s has yet to expire", first.Name)
		}
		return local.Rotated(2)(s)
	}, samplers...))

	for i, token := range tokens {
		// One more may have been minted since the last sample.
		if writes, seen := len(token.Cloud.Writes()), len(samplers[i].Seen); writes > seen+1 || token.Count("^DELETE") > 0 {
			t.Errorf("%s published %d tokens, with these writes: %v", token.object.GetName(), seen, token.Cloud.Writes())
		}
	}
	// These checks take time, in which the tokens go on rotating.
	for _, token := range tokens {
		token.Converge(token.object, showsSchedule)
		token.expectNoLeak(token.object)
	}
	harness.Must(t, env.StopProvider())
}

// showsSchedule expects the last rotation, the next one and the expiry, in that order.
func showsSchedule(o *object) error {
	expiryField, expiryLayout := "expiresAt", time.RFC3339
	if o.GetKind() == harness.RotatingAccountTokenKind {
		expiryField, expiryLayout = "expiration", releasedTimeLayout
	}
	var previous time.Time
	for _, field := range []struct{ name, layout string }{
		{"lastRotationAt", time.RFC3339}, {"nextRotationAt", time.RFC3339}, {expiryField, expiryLayout},
	} {
		instant, err := time.Parse(field.layout, local.Field(o, "status.atProvider."+field.name))
		if err != nil || !instant.After(previous) {
			return fmt.Errorf("%s is missing or out of order in %s", field.name, local.Field(o, "status.atProvider"))
		}
		previous = instant
	}
	return nil
}

func TestTokensStuckInTheirWindowRecover(t *testing.T) {
	t.Parallel()
	env := privateEnvironment(t)
	harness.Must(t, env.Run(t.Context(), stockBinary, fastPoll, fastPace))
	tokens := rotatingTokens(t, env, time.Hour, time.Hour-8*time.Second)
	var samplers []*local.TokenSampler
	for _, token := range tokens {
		token.Await(token.object, local.HasCondition("Synced", "False", refusal, "ready_for_rotation"))
		token.ExpectWrites(mint)
		samplers = append(samplers, token.sampler(token.object))
	}

	harness.Must(t, env.Run(t.Context(), patchedBinary, shortActivation))
	harness.Must(t, local.SampleUntil(tokens[0].Ctx(), local.Rotated(1), samplers...))
	for _, token := range tokens {
		token.Converge(token.object, untouched(token.object), showsSchedule)
	}
	harness.Must(t, env.StopProvider())
}
