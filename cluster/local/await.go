package local

import (
	"context"
	"fmt"
	"strings"
	"time"

	kerrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

const pollInterval = 150 * time.Millisecond

// Poll calls try until it returns nil. If the context ends first, the error
// includes try's last complaint.
func Poll(ctx context.Context, try func() error) error {
	var complaint error
	for {
		err := try()
		if err == nil {
			return nil
		}
		// An attempt that the context cut short says less than the one before.
		if complaint == nil || ctx.Err() == nil {
			complaint = err
		}
		select {
		case <-ctx.Done():
			return fmt.Errorf("%w: %w", ctx.Err(), complaint)
		case <-time.After(pollInterval):
		}
	}
}

// A Check says how an object differs from what is expected, or returns nil.
type Check func(*unstructured.Unstructured) error

// Await refreshes the object until it passes all checks at once.
func (cp *ControlPlane) Await(ctx context.Context, o *unstructured.Unstructured, checks ...Check) error {
	return Poll(ctx, func() error {
		if err := cp.Refresh(ctx, o); err != nil {
			return err
		}
		for _, check := range checks {
			if err := check(o); err != nil {
				return fmt.Errorf("%s: %w", describe(o), err)
			}
		}
		return nil
	})
}

// AwaitGone waits until the object no longer exists.
func (cp *ControlPlane) AwaitGone(ctx context.Context, o *unstructured.Unstructured) error {
	return Poll(ctx, func() error {
		err := cp.Refresh(ctx, o)
		switch {
		case kerrors.IsNotFound(err):
			return nil
		case err != nil:
			return err
		}
		return fmt.Errorf("%s still exists: Synced is %+v", describe(o), ConditionOf(o, "Synced"))
	})
}

// HasCondition expects a condition with a status, and a message that contains
// every phrase.
func HasCondition(conditionType, status string, phrases ...string) Check {
	return func(o *unstructured.Unstructured) error {
		c := ConditionOf(o, conditionType)
		if c.Status != status {
			return fmt.Errorf("want %s=%s, got %+v", conditionType, status, c)
		}
		for _, phrase := range phrases {
			if !strings.Contains(c.Message, phrase) {
				return fmt.Errorf("want %q in the message of %s, got %q", phrase, conditionType, c.Message)
			}
		}
		return nil
	}
}

// HasField expects a value at a dotted path. An absent field counts as "".
func HasField(path, want string) Check {
	return func(o *unstructured.Unstructured) error {
		if got := Field(o, path); got != want {
			return fmt.Errorf("want %s %q, got %q", path, want, got)
		}
		return nil
	}
}

// Converged expects Ready=True, and Synced=True for the current spec.
func Converged(o *unstructured.Unstructured) error {
	if err := HasCondition("Synced", "True")(o); err != nil {
		return err
	}
	if seen := ConditionOf(o, "Synced").ObservedGeneration; seen != o.GetGeneration() {
		return fmt.Errorf("the Synced condition is about generation %d, not %d", seen, o.GetGeneration())
	}
	return HasCondition("Ready", "True")(o)
}
