package livecheck

import (
	"context"
	"errors"
	"slices"
)

type accountSummary struct {
	named
	Role string
}

func accountsPath(stack id) string { return instancePath(stack) + "/api/serviceaccounts" }

// searchAccounts waits for a sleeping Grafana, which answers 503 or 404.
func (s *session) searchAccounts(ctx context.Context, stack id, name string) ([]accountSummary, error) {
	var r reply
	err := s.await(ctx, patience, func() (done bool, err error) {
		r, err = s.call(ctx, get(accountsPath(stack)+"/search?query="+name))
		if errors.Is(err, errLost) || err == nil && r.isMissing() {
			return false, nil
		}
		return true, err
	})
	if errors.Is(err, errTimedOut) {
		return nil, obstacle("the stack's Grafana did not answer; open it in a browser to wake it")
	}
	found, err := decode[struct{ ServiceAccounts []accountSummary }](r, err)
	return slices.DeleteFunc(found.ServiceAccounts, func(a accountSummary) bool { return a.Name != name }), err
}

func (s *session) awaitGrafana(ctx context.Context, stack id) error {
	_, err := s.searchAccounts(ctx, stack, s.name("unused"))
	return err
}

func newAccount(stack id, name string) request {
	return post(accountsPath(stack), object{"name": name, "role": "None"})
}

func (s *session) addAccount(ctx context.Context, suffix string) (*resource, error) {
	name := s.name(suffix)
	res := &resource{
		kind: "service account", name: name,
		path: func(i id) string { return accountsPath(s.stack.ID) + "/" + string(i) },
		find: func(ctx context.Context) (id, error) {
			found, err := s.searchAccounts(ctx, s.stack.ID, name)
			if len(found) == 0 {
				return "", err
			}
			return found[0].ID, nil
		},
		// The 404 of a sleeping Grafana must not pass for a removal.
		prepare: func(ctx context.Context, _ id) error { return s.awaitGrafana(ctx, s.stack.ID) },
	}
	return res, mustSucceed(s.ledger.create(ctx, res, newAccount(s.stack.ID, name)))
}

// A usedAccount has one token, which goes with it and so is not in the ledger.
type usedAccount struct {
	*resource
	firstMint reply
}

func (s *session) mintOn(ctx context.Context, account *resource) (reply, error) {
	return s.call(ctx, post(account.path(account.id)+"/tokens", object{"name": account.name, "secondsToLive": int(tokenLifetime.Seconds())}))
}

func (s *session) needAccount(ctx context.Context) (usedAccount, error) {
	return s.account.once(func() (usedAccount, error) {
		if err := s.awaitGrafana(ctx, s.stack.ID); err != nil {
			return usedAccount{}, err
		}
		account, err := s.addAccount(ctx, "base")
		if err != nil {
			return usedAccount{}, err
		}
		first, err := s.mintOn(ctx, account)
		last := first
		if err == nil && first.is(badRequest) {
			s.settle(ctx)
			last, err = s.mintOn(ctx, account)
		}
		return usedAccount{account, first}, mustSucceed(last, err)
	})
}

func (s *session) newAccountRefusesFirstToken(ctx context.Context) finding {
	account, err := s.needAccount(ctx)
	return assume(accepted).against(badRequest).judge(account.firstMint, err)
}

func (s *session) duplicateAccountTokenConflicts(ctx context.Context) finding {
	account, err := s.needAccount(ctx)
	if err != nil {
		return untried(err)
	}
	return assume(badRequest).against(anyConflict).judge(s.mintOn(ctx, account.resource))
}

func (s *session) accountSearchLacksRole(ctx context.Context) finding {
	account, err := s.needAccount(ctx)
	if err != nil {
		return untried(err)
	}
	var found []accountSummary
	err = s.await(ctx, patience, func() (done bool, err error) {
		found, err = s.searchAccounts(ctx, s.stack.ID, account.name)
		return len(found) > 0, err
	})
	if err != nil {
		return untried(err)
	}
	return observed(found[0].Role != "", "the result had a role", "the result had no role")
}

func (s *session) missingAccountListsNoTokens(ctx context.Context) finding {
	if _, err := s.needAccount(ctx); err != nil {
		return untried(err)
	}
	account, err := s.addAccount(ctx, "doomed")
	if err != nil {
		return untried(err)
	}
	if err := mustSucceed(s.ledger.delete(ctx, account)); err != nil {
		return untried(err)
	}
	s.settle(ctx)
	if err := s.awaitGrafana(ctx, s.stack.ID); err != nil {
		return untried(err)
	}
	return assume(notFound).against(accepted).judge(s.call(ctx, get(account.path(account.id)+"/tokens")))
}
