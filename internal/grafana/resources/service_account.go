package resources

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
)

const accountIDForm = "<stackSlug>:<accountId>"

var accountKind = Kind{
	create:     createAccount,
	read:       readAccount,
	delete:     deleteAccount,
	Family:     AccountFamily,
	Class:      cloudapi.Stacks,
	Proxied:    true,
	NameFields: []string{"name"},
	Key:        func(status Arguments) string { return accountNumber(status.text("id")) },
	Witness:    witnessGrafana,
	Name:       func(s *Session) string { return s.Spec.text("stack_slug") + ":" + s.Spec.text("name") },
	Settings: func(_ context.Context, s *Session) (string, error) {
		return accountSettings(s.Spec.text("role"), s.Spec.isTrue("is_disabled")), nil
	},
	Lookup: lookupAccount,
}

func accountSettings(role string, disabled bool) string {
	return fmt.Sprint(strings.ToLower(role), " ", disabled)
}

// accountNumber takes <id> or <stackSlug>:<id>.
func accountNumber(id string) string { return id[strings.LastIndex(id, ":")+1:] }

func lookupAccount(ctx context.Context, s *Session, name string) (*Holder, error) {
	stack, name, _ := strings.Cut(name, ":")
	id, err := inStack(ctx, s, stack, func(address string) (int64, error) { return s.API.AccountNamed(ctx, address, name) })
	if cloudapi.Is(err, cloudapi.NotFound) {
		return nil, stackMissing(stack)
	}
	if id == 0 {
		return nil, err
	}
	// The search does not give the role.
	number := strconv.FormatInt(id, 10)
	found, err := inStack(ctx, s, stack, func(address string) (cloudapi.Account, error) { return s.API.Account(ctx, address, number) })
	if cloudapi.Is(err, cloudapi.NotFound) {
		return nil, blocked.Errorf(blocked.Unavailable, "stack %q lists service account %s, but did not return it. The provider tries again.", stack, number)
	}
	return &Holder{ExternalName: stack + ":" + number, Settings: []string{accountSettings(found.Role, found.Disabled)}}, err
}

func createAccount(ctx context.Context, s *Session, d *schema.ResourceData) error {
	stack := text(d, "stack_slug")
	created, err := inStack(ctx, s, stack, func(address string) (cloudapi.Account, error) {
		return s.API.CreateAccount(ctx, address, cloudapi.AccountSettings{Name: text(d, "name"), Role: text(d, "role"), Disabled: flag(d, "is_disabled")})
	})
	if err != nil {
		return err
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
	found, stack, err := findInStack(ctx, s, stack, func(address string, guessed bool) (*cloudapi.Account, error) {
		account, err := s.reader().Account(ctx, address, id)
		if err != nil || guessed && account.Name != text(d, "name") {
			return nil, err
		}
		return &account, nil
	})
	if err != nil || found == nil {
		return missing(d, err)
	}
	if replaced, err := stackIsNewer(ctx, s, stack, *found); err != nil {
		return err
	} else if replaced {
		return missing(d, nil)
	}
	d.SetId(stack + ":" + id)
	return attributes{"stack_slug": stack, "name": found.Name, "role": found.Role, "is_disabled": found.Disabled}.store(d)
}

// stackIsNewer tells an account that was renamed from a stranger's that has its
// ID, in a stack that was created anew since we made ours. The stack's own ID
// may not have been remembered yet, and it is not known to change.
func stackIsNewer(ctx context.Context, s *Session, stack string, found cloudapi.Account) (bool, error) {
	if known := s.Stored.text("name"); known == "" || known == found.Name || s.CreatedAt.IsZero() {
		return false, nil
	}
	parent, err := inStack(ctx, s, stack, func(address string) (cloudapi.Stack, error) { return s.API.Stack(ctx, address) })
	return err == nil && parseTime(time.RFC3339, parent.CreatedAt).After(s.CreatedAt.Add(time.Minute)), err
}

func deleteAccount(ctx context.Context, s *Session, d *schema.ResourceData) error {
	stack, id, err := accountID(s, d)
	if err != nil {
		return err
	}
	return removeInStack(ctx, s, stack, func(address string) error { return s.API.DeleteAccount(ctx, address, id) })
}
