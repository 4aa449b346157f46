package livecheck

import (
	"context"
	"time"
)

// stackPatience allows for a new stack, which can take over five minutes to be ready.
const stackPatience = 10 * time.Minute

const errStackNotAllowed obstacle = "it needs a new stack, which can cost money; allow that with LIVE_CREATE_STACK=true"

func instancePath(stack id) string { return "/instances/" + string(stack) }

func stackPath(stack id) string { return "/v1/stacks/" + string(stack) }

func (s *session) firstSlug() string { return s.prefix + "a" }

func (s *session) secondSlug() string { return s.prefix + "b" }

func protection(stack id, on bool) request {
	return post(stackPath(stack), object{"deleteProtection": on})
}

// createStack waits while the slug of a deleted stack is still reserved.
func (s *session) createStack(ctx context.Context, slug string) (*resource, error) {
	res := &resource{
		kind: "stack", name: slug, path: stackPath, mayBeHidden: true, costsMoney: true,
		find: func(ctx context.Context) (id, error) {
			// Only this view has a status, which tells the stack from a deleted one with the same slug.
			r, err := s.call(ctx, get(instancePath(id(slug))))
			if err != nil || r.isMissing() {
				return "", err
			}
			found, err := decode[instance](r, nil)
			if found.Slug != slug || found.Status == "deleting" || found.Status == "deleted" {
				return "", err
			}
			return found.ID, err
		},
	}
	// Only the DELETE that follows can tell whether a refusal here matters.
	res.prepare = func(ctx context.Context, stack id) error {
		if r, err := s.call(ctx, protection(stack, false)); err == nil && r.succeeded() {
			res.mayBeHidden = false
		}
		return nil
	}
	req := post("/v1/stacks", object{"org": s.stack.OrgSlug, "slug": slug, "name": slug, "region": s.stack.RegionSlug, "deleteProtection": false})
	return res, s.await(ctx, stackPatience, func() (bool, error) {
		r, err := s.ledger.create(ctx, res, req)
		if err == nil && (r.conflictsWith("deleted recently") || r.conflictsWith("same slug already exists")) {
			return false, nil
		}
		return true, mustSucceed(r, err)
	})
}

func (s *session) needNewStack(ctx context.Context) (*resource, error) {
	return s.newStack.once(func() (*resource, error) {
		if !s.settings.CreateStack {
			return nil, errStackNotAllowed
		}
		if err := s.mayDelete(ctx, stackPath(id(s.firstSlug()))); err != nil {
			return nil, err
		}
		return s.createStack(ctx, s.firstSlug())
	})
}

func (s *session) isReady(ctx context.Context, stack id) (bool, error) {
	r, err := s.call(ctx, get(stackPath(stack)+"/readiness"))
	if err != nil || r.isMissing() {
		return false, err
	}
	readiness, err := decode[struct{ Ready bool }](r, nil)
	return readiness.Ready, err
}

func (s *session) awaitReady(ctx context.Context, stack *resource) error {
	return s.await(ctx, stackPatience, func() (bool, error) { return s.isReady(ctx, stack.id) })
}

// awaitInstance waits while a new stack gives 404 on its own GET.
func (s *session) awaitInstance(ctx context.Context, stack *resource) (instance, error) {
	var r reply
	err := s.await(ctx, stackPatience, func() (done bool, err error) {
		r, err = s.call(ctx, get(instancePath(stack.id)))
		return !r.isMissing(), err
	})
	stack.mayBeHidden = stack.mayBeHidden && (err != nil || !r.succeeded())
	return decode[instance](r, err)
}

func (s *session) needReadyStack(ctx context.Context) (*resource, error) {
	return s.readyStack.once(func() (*resource, error) {
		stack, err := s.needNewStack(ctx)
		if err != nil {
			return nil, err
		}
		if _, err := s.awaitInstance(ctx, stack); err != nil {
			return nil, err
		}
		return stack, s.awaitReady(ctx, stack)
	})
}

// A stackDeletion is the removal of a protected stack that had a policy, a
// plugin and a service account. A missing scope may have kept any of those out.
type stackDeletion struct {
	stack, policy                    *resource
	policyErr, pluginErr, accountErr error
	whileProtected                   reply
}

func (s *session) needDeletedStack(ctx context.Context) (stackDeletion, error) {
	return s.deletedStack.once(func() (stackDeletion, error) {
		stack, err := s.needReadyStack(ctx)
		if err != nil {
			return stackDeletion{}, err
		}
		d := s.furnish(ctx, stack)
		switch updated, err := decode[struct{ DeleteProtection bool }](s.call(ctx, protection(stack.id, true))); {
		case err != nil:
			return d, err
		case !updated.DeleteProtection:
			return d, obstacle("delete protection could not be turned on")
		}
		if d.whileProtected, err = s.ledger.delete(ctx, stack); err == nil && !d.whileProtected.succeeded() {
			err = s.ledger.remove(ctx, stack)
		}
		s.settle(ctx)
		return d, err
	})
}

// furnish leaves the plugin and the account out of the ledger, because they are removed with their stack.
func (s *session) furnish(ctx context.Context, stack *resource) stackDeletion {
	d := stackDeletion{stack: stack}
	d.policy, d.policyErr = s.addPolicy(ctx, "stack", stack.id)
	if d.accountErr = s.awaitGrafana(ctx, stack.id); d.accountErr == nil {
		d.accountErr = mustSucceed(s.call(ctx, newAccount(stack.id, s.name("heirloom"))))
	}
	d.pluginErr = mustSucceed(s.call(ctx, s.install(stack.id, "latest")))
	return d
}

// needSuccessor creates a stack with the slug of the deleted one.
func (s *session) needSuccessor(ctx context.Context) (*resource, error) {
	return s.successor.once(func() (*resource, error) {
		deleted, err := s.needDeletedStack(ctx)
		if err != nil {
			return nil, err
		}
		stack, err := s.createStack(ctx, deleted.stack.name)
		if err != nil {
			return nil, err
		}
		return stack, s.awaitReady(ctx, stack)
	})
}
