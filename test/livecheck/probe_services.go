package livecheck

import (
	"context"
	"strings"
)

// These probes call a Grafana instance and Synthetic Monitoring. Those need stronger credentials
// than the other probes make, and Synthetic Monitoring cannot be removed, so they use only the run's own stack.

var publisherScopes = []string{"stacks:read", "metrics:write", "logs:write", "traces:write"}

// A servedStack is what a stack says of its services.
type servedStack struct {
	ID, HmInstancePromID, HlInstanceID   int64
	URL, RegionSyntheticMonitoringAPIURL string
}

func (s *session) needServedStack(ctx context.Context) (*resource, servedStack, error) {
	stack, err := s.needReadyStack(ctx)
	if err != nil {
		return nil, servedStack{}, err
	}
	served, err := decode[servedStack](s.call(ctx, get(instancePath(stack.id))))
	if err == nil && (!strings.HasPrefix(served.URL, "https://") || !strings.HasPrefix(served.RegionSyntheticMonitoringAPIURL, "https://")) {
		err = errUnreadable
	}
	return stack, served, err
}

func (stack servedStack) install(key string) request {
	body := object{"stackId": stack.ID, "metricsInstanceId": stack.HmInstancePromID, "logsInstanceId": stack.HlInstanceID}
	return post("/v1/register/install", body).to(stack.RegionSyntheticMonitoringAPIURL, key)
}

func (s *session) refusedKeyIsForbidden(ctx context.Context) finding {
	_, stack, err := s.needServedStack(ctx)
	if err != nil {
		return untried(err)
	}
	return assume(unauthorized).against(forbidden).judge(s.call(ctx, stack.install("glc_"+s.prefix)))
}

func (s *session) mintPublisherKey(ctx context.Context, stack id) (string, error) {
	if _, err := s.needPolicy(ctx); err != nil {
		return "", err
	}
	policy, grant := s.regional("access policy", policies, s.name("publisher")), grantOn(stack)
	grant["name"], grant["scopes"] = policy.name, publisherScopes
	if err := mustSucceed(s.ledger.create(ctx, policy, post(s.inRegion(policies), grant))); err != nil {
		return "", err
	}
	s.settle(ctx)
	_, r, err := s.mint(ctx, minting{suffix: "publisher", lifetime: tokenLifetime, policy: policy.id})
	minted, err := decode[struct{ Token string }](r, err)
	return minted.Token, err
}

// callUntilAccepted waits for a new credential, or a new account, to work.
func (s *session) callUntilAccepted(ctx context.Context, req request) (r reply, _ error) {
	err := s.await(ctx, stackPatience, func() (done bool, err error) {
		r, err = s.call(ctx, req)
		return r.succeeded(), err
	})
	return r, err
}

func (s *session) installEndsAccessTokens(ctx context.Context) finding {
	own, stack, err := s.needServedStack(ctx)
	if err != nil {
		return untried(err)
	}
	key, err := s.mintPublisherKey(ctx, own.id)
	if err != nil {
		return untried(err)
	}
	first, err := decode[struct{ AccessToken string }](s.callUntilAccepted(ctx, stack.install(key)))
	if err == nil {
		err = mustSucceed(s.call(ctx, stack.install(key)))
	}
	if err != nil {
		return untried(err)
	}
	s.settle(ctx)
	return assume(accepted).against(unauthorized).judge(s.call(ctx, post("/v1/token/validate", object{}).to(stack.RegionSyntheticMonitoringAPIURL, first.AccessToken)))
}

// The account stays out of the ledger, because it is removed with its stack.
func (s *session) instanceListsNoTokensOfMissingAccount(ctx context.Context) finding {
	own, stack, err := s.needServedStack(ctx)
	if err == nil {
		err = s.awaitGrafana(ctx, own.id)
	}
	if err != nil {
		return untried(err)
	}
	admin, err := decode[named](s.call(ctx, post(accountsPath(own.id), object{"name": s.name("admin"), "role": "Admin"})))
	if err != nil {
		return untried(err)
	}
	mint := post(accountsPath(own.id)+"/"+string(admin.ID)+"/tokens", object{"name": admin.Name, "secondsToLive": int(tokenLifetime.Seconds())})
	token, err := decode[struct{ Key string }](s.callUntilAccepted(ctx, mint))
	if err == nil {
		_, err = s.callUntilAccepted(ctx, get("/serviceaccounts/"+string(admin.ID)+"/tokens").to(stack.URL, token.Key))
	}
	if err != nil {
		return untried(err)
	}
	// A new stack has no account with so high an ID.
	return assume(notFound).against(accepted).judge(s.call(ctx, get("/serviceaccounts/999999999/tokens").to(stack.URL, token.Key)))
}
