package resources

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cloudapi"
)

const accountIDForm = "<stackSlug>:<accountId>"

var serviceAccount = Resource{
	create: createAccount,
	read:   readAccount,
	delete: deleteAccount,
	Name:   func(s *Session) string { return s.Spec.text("stack_slug") + ":" + s.Spec.text("name") },
	Lookup: lookupAccount,
}

// explainProxied finds out why a stack's Grafana did not answer. A deleted
// stack counts as NotFound, whatever its proxy says.
func explainProxied(ctx context.Context, s *Session, stack string, err error) error {
	failure, ok := errors.AsType[*cloudapi.Error](err)
	if !ok || failure.Cause != cloudapi.Unavailable && failure.Cause != cloudapi.Invalid && failure.Cause != cloudapi.Conflict {
		return err
	}
	if found, readErr := s.API.Stack(ctx, stack); cloudapi.Is(readErr, cloudapi.NotFound) || readErr == nil && found.Deleted() {
		return &cloudapi.Error{Cause: cloudapi.NotFound, Call: failure.Call, Message: "the stack has been deleted"}
	}
	if failure.Cause != cloudapi.Unavailable {
		return err
	}
	asleep := blocked.Errorf(blocked.Unavailable,
		"the Grafana of stack %q did not answer (%v). The provider tries again. If the stack is paused, open it in a browser to wake it.", stack, err)
	asleep.RetryAfter = failure.RetryAfter
	return asleep
}

func lookupAccount(ctx context.Context, s *Session, name string) (*Holder, error) {
	stack, name, _ := strings.Cut(name, ":")
	id, err := s.API.AccountNamed(ctx, stack, name)
	if err = explainProxied(ctx, s, stack, err); cloudapi.Is(err, cloudapi.NotFound) {
		return nil, stackMissing(stack)
	}
	if id == 0 {
		return nil, err
	}
	return &Holder{ExternalName: fmt.Sprint(stack, ":", id)}, nil
}

func createAccount(ctx context.Context, s *Session, d *schema.ResourceData) error {
	stack := text(d, "stack_slug")
	created, err := s.API.CreateAccount(ctx, stack, cloudapi.AccountSettings{Name: text(d, "name"), Role: text(d, "role"), Disabled: flag(d, "is_disabled")})
	if err != nil {
		return explainProxied(ctx, s, stack, err)
	}
	d.SetId(fmt.Sprint(stack, ":", created.ID))
	return nil
}

// accountID also takes a bare account ID, whose stack is the spec's.
func accountID(s *Session, d *schema.ResourceData) (stack, id string, err error) {
	if bare := strings.TrimSpace(d.Id()); isNumber(bare) {
		return splitID(s.Spec.text("stack_slug")+":"+bare, accountIDForm)
	}
	return splitID(d.Id(), accountIDForm)
}

func readAccount(ctx context.Context, s *Session, d *schema.ResourceData) error {
	stack, id, err := accountID(s, d)
	if err != nil {
		return err
	}
	found, err := s.API.Account(ctx, stack, id)
	err = explainProxied(ctx, s, stack, err)
	if renamed := s.Spec.text("stack_slug"); cloudapi.Is(err, cloudapi.NotFound) && renamed != "" && renamed != stack {
		// The stack may have been renamed. IDs repeat across stacks, so the name must match too.
		moved, movedErr := s.API.Account(ctx, renamed, id)
		if movedErr != nil || moved.Name == text(d, "name") {
			stack, found, err = renamed, moved, explainProxied(ctx, s, renamed, movedErr)
		}
	}
	if err != nil {
		return missingIfNotFound(d, err)
	}
	if replaced, err := stackIsNewer(ctx, s, stack, found); replaced || err != nil {
		return missingIf(replaced, d, err)
	}
	d.SetId(stack + ":" + id)
	return attributes{"stack_slug": stack, "name": found.Name, "role": found.Role, "is_disabled": found.Disabled}.store(d)
}

// stackIsNewer tells an account that was renamed from a stranger's that has
// its ID, in a stack that was created anew since we made ours.
func stackIsNewer(ctx context.Context, s *Session, stack string, found cloudapi.Account) (bool, error) {
	if known := s.Stored.text("name"); known == "" || known == found.Name || s.CreatedAt.IsZero() {
		return false, nil
	}
	parent, err := s.API.Stack(ctx, stack)
	return err == nil && parseTime(time.RFC3339, parent.CreatedAt).After(s.CreatedAt.Add(time.Minute)), err
}

func deleteAccount(ctx context.Context, s *Session, d *schema.ResourceData) error {
	stack, id, err := accountID(s, d)
	if err != nil {
		return err
	}
	return ignoreNotFound(explainProxied(ctx, s, stack, s.API.DeleteAccount(ctx, stack, id)))
}
