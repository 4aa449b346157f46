package livecheck

import (
	"context"
	"strings"
	"time"
)

// tokenLifetime bounds the harm of a token that could not be removed.
const tokenLifetime = time.Hour

// A minting describes a policy token. The zero policy is the base policy, and the zero zone is UTC.
type minting struct {
	suffix   string
	lifetime time.Duration
	policy   id
	zone     *time.Location
}

func (s *session) mint(ctx context.Context, m minting) (*resource, reply, error) {
	base, err := s.needPolicy(ctx)
	if err != nil {
		return nil, reply{}, err
	}
	if m.policy == "" {
		m.policy = base.id
	}
	expiry := s.clock.Now().Add(base.skew + m.lifetime).UTC()
	if m.zone != nil {
		expiry = expiry.In(m.zone)
	}
	res := s.regional("access policy token", policyTokens, s.name(m.suffix))
	body := object{"accessPolicyId": m.policy, "name": res.name, "expiresAt": expiry.Format("2006-01-02T15:04:05.000Z07:00")}
	r, err := s.ledger.create(ctx, res, post(s.inRegion(policyTokens), body))
	return res, r, err
}

func (s *session) addToken(ctx context.Context, m minting) (*resource, error) {
	res, r, err := s.mint(ctx, m)
	return res, mustSucceed(r, err)
}

// mintAfterControl first shows that an ordinary mint works, so that a refusal has only one explanation.
func (s *session) mintAfterControl(ctx context.Context, m minting) (reply, error) {
	_, err := s.baseToken.once(func() (*resource, error) {
		return s.addToken(ctx, minting{suffix: "base", lifetime: tokenLifetime})
	})
	if err != nil {
		return reply{}, err
	}
	_, r, err := s.mint(ctx, m)
	return r, err
}

func (s *session) missingPolicyIsNotFound(ctx context.Context) finding {
	return assume(invalidArgument).against(notFound).judge(s.mintAfterControl(ctx, minting{suffix: "stray", lifetime: tokenLifetime, policy: unusedUUID()}))
}

func (s *session) pastExpiryIsAccepted(ctx context.Context) finding {
	return assume(badRequest).against(accepted).judge(s.mintAfterControl(ctx, minting{suffix: "past", lifetime: -time.Hour}))
}

func (s *session) expiryKeepsOffset(ctx context.Context) finding {
	twoHoursEast := time.FixedZone("", 2*60*60)
	token, err := decode[struct{ ExpiresAt string }](s.mintAfterControl(ctx, minting{suffix: "offset", lifetime: tokenLifetime, zone: twoHoursEast}))
	if err != nil {
		return untried(err)
	}
	inUTC := strings.HasSuffix(token.ExpiresAt, "Z") || strings.HasSuffix(token.ExpiresAt, "+00:00")
	if !inUTC && !strings.HasSuffix(token.ExpiresAt, "+02:00") {
		return untried(errUnreadable)
	}
	return observed(inUTC, "it came back in UTC", "it came back with the offset")
}

func (s *session) needExpiredToken(ctx context.Context) (*resource, error) {
	return s.expiredToken.once(func() (*resource, error) {
		token, err := s.addToken(ctx, minting{suffix: "brief", lifetime: s.settings.Settle})
		if err == nil {
			// The token expires during the first wait, and that shows during the second.
			s.settle(ctx)
			s.settle(ctx)
		}
		return token, err
	})
}

func (s *session) expiredTokensStayReadable(ctx context.Context) finding {
	token, err := s.needExpiredToken(ctx)
	if err != nil {
		return untried(err)
	}
	return assume(notFound).against(accepted).judge(s.call(ctx, get(token.path(token.id))))
}

func (s *session) expiredNamesStayTaken(ctx context.Context) finding {
	if _, err := s.needExpiredToken(ctx); err != nil {
		return untried(err)
	}
	return assume(accepted).against(anyConflict, badRequest).judge(s.mintAfterControl(ctx, minting{suffix: "brief", lifetime: tokenLifetime}))
}

// A policyDeletion is the removal of a policy that had a token.
type policyDeletion struct {
	reply reply
	token *resource
}

func (s *session) needDeletedPolicy(ctx context.Context) (policyDeletion, error) {
	return s.deletedPolicy.once(func() (policyDeletion, error) {
		p, err := s.addPolicy(ctx, "doomed", s.stack.ID)
		if err != nil {
			return policyDeletion{}, err
		}
		token, err := s.addToken(ctx, minting{suffix: "orphan", lifetime: tokenLifetime, policy: p.id})
		if err != nil {
			return policyDeletion{}, err
		}
		r, err := s.ledger.delete(ctx, p)
		return policyDeletion{r, token}, mustSucceed(r, err)
	})
}

func (s *session) deleteAnswersOK(ctx context.Context) finding {
	deleted, err := s.needDeletedPolicy(ctx)
	return assume(noContent).against(accepted).judge(deleted.reply, err)
}

func (s *session) tokensOutlivePolicy(ctx context.Context) finding {
	deleted, err := s.needDeletedPolicy(ctx)
	if err != nil {
		return untried(err)
	}
	s.settle(ctx)
	return assume(notFound).against(accepted).judge(s.call(ctx, get(deleted.token.path(deleted.token.id))))
}
