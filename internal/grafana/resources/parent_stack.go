package resources

import (
	"context"
	"errors"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
)

// Service accounts and their tokens have IDs that repeat from stack to stack,
// and no reply says which stack it came from. So their calls name the stack by
// its numeric ID, which neither a rename nor a new owner of the slug can mislead.

// stackAddress returns the ID that a slug stands for. It returns the slug
// itself if the token may not read stacks, and under stock wiring.
func (s *Session) stackAddress(ctx context.Context, slug string) (string, error) {
	if s.API.Service() == cloudapi.Instance {
		// An instance is in no stack. Its place is the ID of one of its organizations, or empty.
		return slug, nil
	}
	if s.remembersStack(slug) {
		return s.Stack.ID, nil
	}
	s.Stack = ownership.Stack{Slug: slug}
	if s.PollInterval == 0 || slug == "" {
		return slug, nil
	}
	id, err := realmID(ctx, s, "stack", slug)
	if blocked.Is(err, blocked.ParentMissing) {
		return "", &cloudapi.Error{Cause: cloudapi.NotFound, Call: "GET /instances/{}", Message: "no stack has the slug"}
	}
	if isNumber(id) {
		s.Stack.ID = id
	}
	return id, err
}

func (s *Session) remembersStack(slug string) bool { return s.Stack.ID != "" && s.Stack.Slug == slug }

// inStack makes a call to a stack's Grafana. A stack that is gone gives NotFound.
func inStack[T any](ctx context.Context, s *Session, slug string, call func(address string) (T, error)) (result T, err error) {
	address, err := s.stackAddress(ctx, slug)
	if err != nil {
		return result, err
	}
	result, err = call(address)
	failure, ok := errors.AsType[*cloudapi.Error](err)
	if !ok || failure.Cause != cloudapi.Unavailable || failure.Service == cloudapi.Instance {
		return result, err
	}
	asleep := blocked.Errorf(blocked.Unavailable,
		"the Grafana of stack %q did not answer (%v). The provider tries again. If the stack is asleep or paused, open it in a browser to wake it.", slug, err)
	asleep.RetryAfter = failure.RetryAfter
	return result, asleep
}

// findInStack reads a resource in the stack where it was last seen, and returns
// the slug to report. After a rename, the spec may have either slug. The
// read's argument is true where the stack is only a guess, so that the
// resource's name must match too.
func findInStack[T any](ctx context.Context, s *Session, known string, read func(address string, guessed bool) (*T, error)) (found *T, slug string, err error) {
	wanted, remembered := s.Spec.text("stack_slug"), s.remembersStack(known)
	found, err = inStack(ctx, s, known, func(address string) (*T, error) { return read(address, false) })
	switch err = ignoreNotFound(err); {
	case err != nil, wanted == "", wanted == known, found == nil && remembered:
		return found, known, err
	case found == nil:
		// The stack was renamed before the object had learned its ID.
		found, err = inStack(ctx, s, wanted, func(address string) (*T, error) { return read(address, true) })
		return found, wanted, ignoreNotFound(err)
	case s.Deleting || s.Stack.ID == "":
		return found, known, nil
	}
	id, err := realmID(ctx, s, "stack", wanted)
	if id != s.Stack.ID {
		if blocked.Is(err, blocked.ParentMissing) {
			err = nil
		}
		return found, known, err
	}
	s.Stack.Slug = wanted
	return found, wanted, nil
}

// seeGrafana shows whether a stack's Grafana answers, or the stack is gone. A
// 404 for an account or a token could otherwise be a gateway's.
func seeGrafana(ctx context.Context, s *Session, slug string) (ownership.Evidence, error) {
	_, err := inStack(ctx, s, slug, func(address string) (struct{}, error) { return struct{}{}, s.API.SeeAccounts(ctx, address) })
	return evidenceFrom(err)
}

func witnessGrafana(ctx context.Context, s *Session) (ownership.Evidence, error) {
	return seeGrafana(ctx, s, s.lastKnown("stack_slug"))
}

// removeInStack takes a 404 for success only if the API itself is answering.
func removeInStack(ctx context.Context, s *Session, slug string, remove func(address string) error) error {
	_, err := inStack(ctx, s, slug, func(address string) (struct{}, error) { return struct{}{}, remove(address) })
	if cloudapi.Is(err, cloudapi.NotFound) {
		_, err = seeGrafana(ctx, s, slug)
	}
	return err
}

// evidenceFrom interprets the outcome of a call that lists a parent's children.
func evidenceFrom(err error) (ownership.Evidence, error) {
	switch {
	case err == nil:
		return ownership.Evidence{Parent: ownership.ParentSeen}, nil
	case cloudapi.Is(err, cloudapi.NotFound):
		return ownership.Evidence{Parent: ownership.ParentGone}, nil
	default:
		return ownership.Evidence{Parent: ownership.ParentUnknown}, err
	}
}
