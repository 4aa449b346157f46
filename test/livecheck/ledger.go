package livecheck

import (
	"context"
	"errors"
	"slices"
)

const removalAttempts = 6

const (
	errNeverSeen obstacle = "the reply to its create was lost, and it has not appeared so far"
	errHidden    obstacle = "the API does not show it yet"
)

// A resource is something that the run asked the API to create.
type resource struct {
	// kind is fixed words, and so is fit for the report. name is not.
	kind, name string
	// id is empty until a reply has given it.
	id   id
	path func(id) string
	// find looks the resource up by name after a lost reply. It returns an empty id if there is none.
	find func(context.Context) (id, error)
	// prepare, if set, makes the resource removable.
	prepare func(context.Context, id) error
	// mayBeHidden says that a 404 does not prove that the resource has gone. It ends once a call has shown the resource.
	mayBeHidden bool
	// costsMoney makes the clean-up go on for as long as a new stack can take to show.
	costsMoney bool
}

// A ledger holds all that may exist because of this run. Nothing else is ever removed.
type ledger struct {
	api       *client
	resources []*resource
}

// create records the resource first, and forgets it only if the API plainly refused it.
func (l *ledger) create(ctx context.Context, res *resource, req request) (reply, error) {
	l.resources = append(l.resources, res)
	r, err := l.api.call(ctx, req)
	switch {
	case errors.Is(err, errLost):
	case err != nil, !r.succeeded():
		l.forget(res)
	default:
		created, err := decode[named](r, nil)
		if err != nil || created.ID == "" {
			return r, errLost
		}
		res.id = created.ID
	}
	return r, err
}

func (l *ledger) forget(res *resource) {
	l.resources = slices.DeleteFunc(l.resources, func(other *resource) bool { return other == res })
}

// delete sends one DELETE, and forgets the resource if that worked.
func (l *ledger) delete(ctx context.Context, res *resource) (reply, error) {
	r, err := l.api.call(ctx, deletion(res.path(res.id)))
	if err == nil && r.succeeded() {
		l.forget(res)
	}
	return r, err
}

func (l *ledger) remove(ctx context.Context, res *resource) error {
	if res.id == "" {
		found, err := res.find(ctx)
		if err != nil {
			return err
		}
		if res.id = found; found == "" {
			return errNeverSeen
		}
	}
	if res.prepare != nil {
		if err := res.prepare(ctx, res.id); err != nil {
			return err
		}
	}
	switch r, err := l.delete(ctx, res); {
	case err != nil, r.succeeded():
		return err
	case !r.isMissing():
		return detailedObstacle{obstacle: "its deletion was refused", detail: r.summary()}
	case res.mayBeHidden:
		return errHidden
	}
	l.forget(res)
	return nil
}

// A leftover is a resource that may still exist.
type leftover struct{ kind, name, reason string }

// cleanUp goes from the newest resource to the oldest, so that tokens precede their policies.
// It tells what is left before each pass, in case the user cannot wait for the end.
func (l *ledger) cleanUp(ctx context.Context, tell func(string)) []leftover {
	deadline := l.api.clock.Now().Add(stackPatience)
	for attempt := 1; ; attempt++ {
		for _, res := range l.resources {
			tell("  to remove: the " + res.kind + " " + res.name + "\n")
		}
		var left []leftover
		for _, res := range slices.Backward(slices.Clone(l.resources)) {
			if err := l.remove(ctx, res); err != nil {
				left = append(left, leftover{res.kind, res.name, reasonOf(err)})
			}
		}
		worthWaiting := attempt < removalAttempts || slices.ContainsFunc(l.resources, func(res *resource) bool { return res.costsMoney })
		if len(left) == 0 || !worthWaiting || l.api.clock.Now().After(deadline) {
			return left
		}
		l.api.settle(ctx)
	}
}
