package e2e

import (
	"fmt"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

// families applies a policy and an account, each with a plain and a rotating token.
func (f *fixture) families() (parents, tokens []*object) {
	f.T.Helper()
	policy, account := f.policy("agents", region), f.managed(harness.AccountKind, "account", fields{"stackSlug": homeStack, "name": "robot", "role": "Admin"}, nil, nil)
	parents = []*object{policy, account}
	f.convergeAll(parents)
	ofPolicy := fields{"region": region, "accessPolicyId": local.Field(policy, "status.atProvider.policyId")}
	ofAccount := fields{"stackSlug": homeStack, "serviceAccountId": local.Field(account, "status.atProvider.id")}
	secret := []harness.Option{f.WithOwnSecret()}
	tokens = []*object{
		f.managed(harness.PolicyTokenKind, "policy-plain", fields{"name": "policy-plain"}, ofPolicy, secret),
		f.managed(harness.RotatingPolicyTokenKind, "policy-rotating", fields{"namePrefix": "agent", "expireAfter": month.String(), "earlyRotationWindow": week.String()}, ofPolicy, secret),
		f.managed(harness.AccountTokenKind, "account-plain", fields{"name": "account-plain"}, ofAccount, secret),
		f.managed(harness.RotatingAccountTokenKind, "account-rotating", fields{"namePrefix": "agent", "secondsToLive": month.Seconds(), "earlyRotationWindowSeconds": week.Seconds()}, ofAccount, secret),
	}
	f.convergeAll(tokens)
	return parents, tokens
}

func TestTokensLearnOfALostParentWithoutAPoll(t *testing.T) {
	t.Parallel()
	for name, lose := range map[string]func(f *fixture, parents []*object){
		"Deleted": func(f *fixture, parents []*object) { f.Delete(parents...) },
		"Missing": func(f *fixture, parents []*object) {
			f.Cloud.RemovePolicy(f.Cloud.Policies()[0].ID)
			f.Cloud.RemoveAccount(homeStack, f.Cloud.Accounts()[0].ID)
			f.nudgeAll(parents)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			inBothScopesOf(t, unpolledEnvironment(t), cloudsim.Options{}, func(_ *testing.T, f *fixture) {
				parents, tokens := f.families()
				lose(f, parents)
				for _, token := range tokens {
					f.Await(token, local.HasCondition("Ready", "False"))
				}
			})
		})
	}
}

func TestTokenFollowsAnAccountThatIsMadeAgain(t *testing.T) {
	t.Parallel()
	always, optional := fields{"resolve": "Always"}, fields{"resolve": "Always", "resolution": "Optional"}
	byName := func(policy fields) func(stack, account *object) fields {
		return func(stack, account *object) fields {
			return fields{"cloudStackRef": fields{"name": stack.GetName(), "policy": policy}, "serviceAccountRef": fields{"name": account.GetName(), "policy": policy}}
		}
	}
	byLabels := func(stack, account *object) fields {
		return fields{
			"cloudStackSelector":     fields{"matchLabels": stack.GetLabels(), "policy": always},
			"serviceAccountSelector": fields{"matchLabels": account.GetLabels(), "policy": always},
		}
	}
	for name, c := range map[string]struct {
		scope      harness.Scope
		references func(stack, account *object) fields
	}{
		"Always":    {harness.NamespacedScope, byName(always)},
		"Optional":  {harness.ClusterScope, byName(optional)},
		"Selectors": {harness.NamespacedScope, byLabels},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFixture(t, unpolledEnvironment(t), c.scope, cloudsim.Options{})
			labelled := func(metadata, _ fields) { metadata["labels"] = fields{"test": f.Name} }
			var stacks, accounts []*object
			for i := range 3 {
				slug := fmt.Sprintf("shop%d", i)
				stacks = append(stacks, f.stack(slug, nil, labelled))
				f.Converge(stacks[i])
				accounts = append(accounts, f.managed(harness.AccountKind, slug, fields{"stackSlug": slug, "name": "robot", "role": "Admin"}, nil, []harness.Option{labelled}))
				f.Converge(accounts[i])
			}
			token := f.managed(harness.AccountTokenKind, "token", fields{"name": "agent"}, c.references(stacks[0], accounts[0]), []harness.Option{f.withSecret()})
			f.Converge(token)
			first := f.newestToken()
			f.Cloud.ResetLog()

			f.Cloud.RemoveAccount("shop0", f.Cloud.Accounts()[0].ID)
			f.nudge(accounts[0])
			f.awaitAtLeast(1, "mints", func() int { return f.Count(mint) })
			f.Converge(accounts[0])
			f.Converge(token, local.HasField("status.atProvider.serviceAccountId", local.Field(accounts[0], "status.atProvider.id")))
			f.settle(token)
			unchanged := untouched(token)
			f.expectSteady(token, createAccount, mint)
			f.Await(token, unchanged)
			f.expectSecret(token, "shop0")
			if f.newestToken().Secret == first.Secret {
				t.Error("the Secret still holds the token of the lost account")
			}
		})
	}
}
