package livecheck

import (
	"cmp"
	"context"
	"errors"
)

func (s *session) statusFollowsReadiness(ctx context.Context) finding {
	stack, err := s.needNewStack(ctx)
	if err != nil {
		return untried(err)
	}
	// The status comes first: a stack that is not ready afterwards was not ready then.
	early, err := s.awaitInstance(ctx, stack)
	if err != nil {
		return untried(err)
	}
	switch readiness, err := decode[struct{ Ready bool }](s.call(ctx, get(stackPath(stack.id)+"/readiness"))); {
	case err != nil:
		return untried(err)
	case readiness.Ready:
		return finding{notTried, "the stack was ready as soon as it could be read"}
	}
	return observed(early.Status == "active", "it was active before it was ready", "it was not active before it was ready")
}

func (s *session) stackNamesAreUnique(ctx context.Context) finding {
	stack, err := s.needReadyStack(ctx)
	if err != nil {
		return untried(err)
	}
	rename := func(name string) (reply, error) { return s.call(ctx, post(stackPath(stack.id), object{"name": name})) }
	found := assume(accepted).against(anyConflict).judge(rename(s.stack.Name))
	// This brings the name back under the prefix, and shows that a free name is accepted.
	if err := mustSucceed(rename(s.name("renamed"))); err != nil {
		return untried(err)
	}
	return found
}

func (s *session) oldSlugResolves(ctx context.Context) finding {
	stack, err := s.needReadyStack(ctx)
	if err != nil {
		return untried(err)
	}
	renamed, err := decode[instance](s.call(ctx, post(stackPath(stack.id), object{"slug": s.secondSlug()})))
	switch {
	case errors.Is(err, errLost):
		// With the slug in doubt, no later probe can be sure to reuse it.
		s.readyStack.err = err
		stack.name += " or " + s.secondSlug()
		return untried(err)
	case err != nil:
		return untried(err)
	case renamed.Slug != s.secondSlug():
		return finding{notTried, "the slug did not change"}
	}
	stack.name = renamed.Slug
	s.settle(ctx)
	return assume(notFound).against(accepted).judge(s.call(ctx, get(instancePath(id(s.firstSlug())))))
}

func (s *session) deleteIgnoresProtection(ctx context.Context) finding {
	deleted, err := s.needDeletedStack(ctx)
	return assume(anyConflict).against(accepted).judge(deleted.whileProtected, err)
}

func (s *session) deletedStacksLinger(ctx context.Context) finding {
	deleted, err := s.needDeletedStack(ctx)
	if err != nil {
		return untried(err)
	}
	return assume(notFound).against(accepted).judge(s.call(ctx, get(instancePath(deleted.stack.id))))
}

func (s *session) reusedSlugKeepsID(ctx context.Context) finding {
	successor, err := s.needSuccessor(ctx)
	if err != nil {
		return untried(err)
	}
	return observed(successor.id != s.deletedStack.value.stack.id, "the ID was new", "the ID was the old one")
}

func (s *session) policiesGoWithStack(ctx context.Context) finding {
	deleted, err := s.needDeletedStack(ctx)
	if err := cmp.Or(err, deleted.policyErr); err != nil {
		return untried(err)
	}
	return assume(accepted).against(notFound).judge(s.call(ctx, get(deleted.policy.path(deleted.policy.id))))
}

func (s *session) pluginsOutliveStack(ctx context.Context) finding {
	successor, err := s.needSuccessor(ctx)
	if err := cmp.Or(err, s.deletedStack.value.pluginErr); err != nil {
		return untried(err)
	}
	_, listed, err := s.listedPlugin(ctx, successor.id)
	if err != nil {
		return untried(err)
	}
	return observed(listed == nil, "the plugin had gone", "the plugin was there")
}

func (s *session) accountsOutliveStack(ctx context.Context) finding {
	successor, err := s.needSuccessor(ctx)
	if err := cmp.Or(err, s.deletedStack.value.accountErr); err != nil {
		return untried(err)
	}
	found, err := s.searchAccounts(ctx, successor.id, s.name("heirloom"))
	if err != nil {
		return untried(err)
	}
	return observed(len(found) == 0, "the account had gone", "the account was there")
}
