package survey

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// Contents returns what is lost with the resource that a status describes. With an error comes all that could be read.
func (s *Survey) Contents(ctx context.Context, kind resources.Kind, status resources.Arguments) ([]Resource, error) {
	text := func(field string) string {
		value, _ := status[field].(string)
		return value
	}
	_, child, _ := strings.Cut(text("id"), ":")
	// Each of these IDs was read from the API, as a number.
	switch kind.Family {
	case resources.StackFamily:
		id, _ := strconv.ParseInt(text("id"), 10, 64)
		return s.contentsOfStack(ctx, cloudapi.Stack{ID: id, Slug: text("slug"), RegionSlug: text("region_slug")})
	case resources.AccountFamily:
		id, _ := strconv.ParseInt(child, 10, 64)
		return s.AccountTokens(ctx, cloudapi.Stack{Slug: text("stack_slug")}, cloudapi.Account{ID: id, AccountSettings: cloudapi.AccountSettings{Name: text("name")}})
	case resources.PolicyFamily:
		return s.PolicyTokens(ctx, text("region"), cloudapi.Policy{ID: child, PolicyChange: cloudapi.PolicyChange{Name: text("name")}})
	default:
		return nil, nil
	}
}

// contentsOfStack includes the policies that name no other realm. Whether or not Grafana deletes them, their tokens are of no more use.
func (s *Survey) contentsOfStack(ctx context.Context, stack cloudapi.Stack) (contents []Resource, _ error) {
	plugins, pluginsErr := AskAbout(ctx, s, (*cloudapi.Client).Installations, stack.Slug)
	accounts, accountsErr := AskAbout(ctx, s, (*cloudapi.Client).Accounts, stack.Slug)
	policies, policiesErr := s.Policies(ctx, stack.RegionSlug)
	failure := cmp.Or(pluginsErr, accountsErr, policiesErr)
	for _, account := range accounts {
		tokens, err := s.AccountTokens(ctx, stack, account)
		contents, failure = append(append(contents, OfAccount(stack, account)), tokens...), cmp.Or(failure, err)
	}
	for _, policy := range policies {
		if len(policy.Realms) == 1 && Names(policy, stack) {
			tokens, err := s.PolicyTokens(ctx, stack.RegionSlug, policy)
			contents, failure = append(append(contents, OfPolicy(stack.RegionSlug, policy)), tokens...), cmp.Or(failure, err)
		}
	}
	for _, plugin := range plugins {
		contents = append(contents, OfPlugin(stack, plugin))
	}
	return contents, failure
}

// Names reports whether the stack is one of the policy's realms.
func Names(policy cloudapi.Policy, stack cloudapi.Stack) bool {
	return slices.ContainsFunc(policy.Realms, func(r cloudapi.Realm) bool { return r.Type == "stack" && r.Identifier == fmt.Sprint(stack.ID) })
}
