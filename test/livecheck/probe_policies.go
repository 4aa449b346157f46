package livecheck

import (
	"context"
	"encoding/json"
	"net/url"
	"time"
)

const (
	policies     = "/v1/accesspolicies"
	policyTokens = "/v1/tokens"
	// policyScope is all that the run's policies grant, and only on one stack.
	policyScope = "metrics:read"
)

type policy struct {
	*resource
	// skew is how far the API's clock is ahead of ours.
	skew time.Duration
}

func (s *session) inRegion(path string) string {
	return path + "?region=" + url.QueryEscape(s.stack.RegionSlug)
}

// regional describes a policy or a policy token.
func (s *session) regional(kind, collection, name string) *resource {
	return &resource{
		kind: kind, name: name,
		path: func(i id) string { return s.inRegion(collection + "/" + string(i)) },
		find: func(ctx context.Context) (id, error) {
			path := s.inRegion(collection) + "&name=" + name
			if collection == policyTokens {
				path += "&includeExpired=true"
			}
			list, err := decode[struct{ Items []named }](s.call(ctx, get(path)))
			return idOf(name, list.Items), err
		},
	}
}

func grantOn(stack id) object {
	return object{"scopes": []string{policyScope}, "realms": []object{{"type": "stack", "identifier": stack}}}
}

func (s *session) createPolicy(ctx context.Context, suffix string, stack id) (*resource, reply, error) {
	res, body := s.regional("access policy", policies, s.name(suffix)), grantOn(stack)
	body["name"] = res.name
	r, err := s.ledger.create(ctx, res, post(s.inRegion(policies), body))
	return res, r, err
}

// needPolicy also shows that an ordinary create works, so that a later refusal has only one explanation.
func (s *session) needPolicy(ctx context.Context) (policy, error) {
	return s.basePolicy.once(func() (policy, error) {
		if err := s.mayDelete(ctx, s.inRegion(policies+"/"+string(unusedUUID()))); err != nil {
			return policy{}, err
		}
		// Without the right to read, a policy could not be found after a lost reply.
		if err := mustSucceed(s.listNoPolicies(ctx)); err != nil {
			return policy{}, err
		}
		res, r, err := s.createPolicy(ctx, "base", s.stack.ID)
		created, err := decode[struct{ CreatedAt time.Time }](r, err)
		if err != nil {
			return policy{}, err
		}
		p := policy{resource: res}
		if !created.CreatedAt.IsZero() {
			p.skew = created.CreatedAt.Sub(s.clock.Now())
		}
		s.settle(ctx)
		return p, nil
	})
}

func (s *session) addPolicy(ctx context.Context, suffix string, stack id) (*resource, error) {
	if _, err := s.needPolicy(ctx); err != nil {
		return nil, err
	}
	res, r, err := s.createPolicy(ctx, suffix, stack)
	return res, mustSucceed(r, err)
}

func (s *session) listNoPolicies(ctx context.Context) (reply, error) {
	return s.call(ctx, get(s.inRegion(policies)+"&name="+s.name("unused")))
}

func (s *session) emptyListsAreNull(ctx context.Context) finding {
	list, err := decode[struct{ Items json.RawMessage }](s.listNoPolicies(ctx))
	if err != nil {
		return untried(err)
	}
	var items []named
	if json.Unmarshal(list.Items, &items) != nil || len(items) > 0 {
		return untried(errUnreadable)
	}
	return observed(items != nil, "an empty list of policies was []", "an empty list of policies was null")
}

func (s *session) unknownRegionIsNotFound(ctx context.Context) finding {
	if err := mustSucceed(s.listNoPolicies(ctx)); err != nil {
		return untried(err)
	}
	return assume(invalidArgument).against(notFound).judge(s.call(ctx, get(policies+"?region=no-such-region")))
}

func (s *session) wrongRegionIsInvalidArgument(ctx context.Context) finding {
	p, err := s.needPolicy(ctx)
	if err != nil {
		return untried(err)
	}
	elsewhere := "?region=eu"
	if s.stack.RegionSlug == "eu" {
		elsewhere = "?region=us"
	}
	if err := mustSucceed(s.call(ctx, get(policies+elsewhere+"&name="+p.name))); err != nil {
		return untried(err)
	}
	return assume(notFound).against(invalidArgument).judge(s.call(ctx, get(policies+"/"+string(p.id)+elsewhere)))
}

// updateAfterControl sends a complete update of the base policy, and then an altered one.
func (s *session) updateAfterControl(ctx context.Context, alter func(*request)) (reply, error) {
	p, err := s.needPolicy(ctx)
	if err != nil {
		return reply{}, err
	}
	req := post(p.path(p.id), grantOn(s.stack.ID))
	req.body["displayName"] = p.name
	if err := mustSucceed(s.call(ctx, req)); err != nil {
		return reply{}, err
	}
	alter(&req)
	return s.call(ctx, req)
}

func (s *session) requestIDOptional(ctx context.Context) finding {
	return assume(anyConflict, badRequest).against(accepted).judge(s.updateAfterControl(ctx, func(req *request) { req.withoutRequestID = true }))
}

func (s *session) policyUpdateNeedsLists(ctx context.Context) finding {
	r, err := s.updateAfterControl(ctx, func(req *request) { req.body = object{"displayName": req.body["displayName"]} })
	if err == nil && r.succeeded() {
		switch updated, err := decode[struct{ Scopes []string }](r, nil); {
		case err != nil:
			return untried(err)
		case len(updated.Scopes) == 0:
			return finding{contradicted, "the update was accepted, but its reply had no scopes" + fitsNeither}
		}
	}
	return assume(accepted).against(anyConflict, badRequest).judge(r, err)
}

func (s *session) duplicateNameIsBadRequest(ctx context.Context) finding {
	if _, err := s.needPolicy(ctx); err != nil {
		return untried(err)
	}
	_, r, err := s.createPolicy(ctx, "base", s.stack.ID)
	return assume(anyConflict).against(badRequest).judge(r, err)
}

func (s *session) realmAcceptsSlug(ctx context.Context) finding {
	if _, err := s.needPolicy(ctx); err != nil {
		return untried(err)
	}
	_, r, err := s.createPolicy(ctx, "slug", id(s.stack.Slug))
	return assume(badRequest).against(accepted).judge(r, err)
}

func (s *session) tinyPages(ctx context.Context) finding {
	if _, err := s.addPolicy(ctx, "page", s.stack.ID); err != nil {
		return untried(err)
	}
	s.settle(ctx)
	page, err := decode[struct {
		Items    []named
		Metadata struct{ Pagination struct{ NextPage string } }
	}](s.call(ctx, get(s.inRegion(policies)+"&pageSize=2")))
	switch {
	case err != nil:
		return untried(err)
	case len(page.Items) < 2 && page.Metadata.Pagination.NextPage == "":
		return finding{notTried, "the list did not show the new policies yet"}
	}
	return observed(len(page.Items) >= 2, "a page of two policies was full", "a page of two policies was short, with more to come")
}
