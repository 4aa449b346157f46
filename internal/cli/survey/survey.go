// Package survey lists what an organization has, and says which object manages each resource.
package survey

import (
	"cmp"
	"context"
	"fmt"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/readonly"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/clients"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
)

// A Survey reads one organization. It reads each of a region's lists once.
type Survey struct {
	connection clients.Connection
	progress   func(string)
	patience   readonly.Patience
	policies   map[string][]cloudapi.Policy
	tokens     map[string][]cloudapi.Token
}

// New returns a survey of the organization to which the connection leads.
func New(connection clients.Connection, progress func(string)) *Survey {
	return &Survey{connection: connection, progress: progress, policies: map[string][]cloudapi.Policy{}, tokens: map[string][]cloudapi.Token{}}
}

// ask waits out a 429, and words any other failure for people.
func ask[T any](ctx context.Context, s *Survey, call func(*cloudapi.Client) (T, error)) (answer T, _ error) {
	err := s.patience.Retry(ctx, s.progress, func() (err error) {
		answer, err = call(s.connection.API)
		if why := s.connection.Explain(err); why != nil && blocked.Is(why, blocked.Throttled, blocked.Credentials, blocked.Intercepted) {
			return why
		}
		return err
	})
	return answer, cmp.Or(ctx.Err(), err)
}

// Stacks lists them by slug.
func (s *Survey) Stacks(ctx context.Context) ([]cloudapi.Stack, error) {
	return ask(ctx, s, func(api *cloudapi.Client) ([]cloudapi.Stack, error) { return api.Stacks(ctx) })
}

// Regions lists their slugs.
func (s *Survey) Regions(ctx context.Context) ([]string, error) {
	return ask(ctx, s, func(api *cloudapi.Client) ([]string, error) { return api.Regions(ctx) })
}

// Members takes the organization's slug or ID.
func (s *Survey) Members(ctx context.Context, org string) ([]cloudapi.Member, error) {
	return ask(ctx, s, func(api *cloudapi.Client) ([]cloudapi.Member, error) { return api.Members(ctx, org) })
}

// Plugins lists those of a stack.
func (s *Survey) Plugins(ctx context.Context, stack cloudapi.Stack) ([]cloudapi.Installation, error) {
	return ask(ctx, s, func(api *cloudapi.Client) ([]cloudapi.Installation, error) { return api.Installations(ctx, stack.Slug) })
}

// Accounts lists those of a stack. They may lack their role, which Account has.
func (s *Survey) Accounts(ctx context.Context, stack cloudapi.Stack) ([]cloudapi.Account, error) {
	return ask(ctx, s, func(api *cloudapi.Client) ([]cloudapi.Account, error) { return api.Accounts(ctx, stack.Slug) })
}

// Account reads one.
func (s *Survey) Account(ctx context.Context, stack cloudapi.Stack, id int64) (cloudapi.Account, error) {
	return ask(ctx, s, func(api *cloudapi.Client) (cloudapi.Account, error) {
		return api.Account(ctx, stack.Slug, fmt.Sprint(id))
	})
}

// AccountTokens lists those of an account.
func (s *Survey) AccountTokens(ctx context.Context, stack cloudapi.Stack, account cloudapi.Account) (tokens []Resource, _ error) {
	listed, err := ask(ctx, s, func(api *cloudapi.Client) ([]cloudapi.AccountToken, error) {
		return api.AccountTokens(ctx, stack.Slug, fmt.Sprint(account.ID))
	})
	for _, token := range listed {
		tokens = append(tokens, ofAccountToken(stack, account, token))
	}
	return tokens, err
}

// Policies lists those of a region, its networks among them.
func (s *Survey) Policies(ctx context.Context, region string) ([]cloudapi.Policy, error) {
	return once(ctx, s, s.policies, region, (*cloudapi.Client).Policies)
}

// PolicyTokens lists those of a policy.
func (s *Survey) PolicyTokens(ctx context.Context, region string, policy cloudapi.Policy) (tokens []Resource, _ error) {
	listed, err := once(ctx, s, s.tokens, region, (*cloudapi.Client).Tokens)
	for _, token := range listed {
		if token.PolicyID == policy.ID {
			tokens = append(tokens, ofPolicyToken(region, policy, token))
		}
	}
	return tokens, err
}

func once[T any](ctx context.Context, s *Survey, known map[string][]T, region string, list func(*cloudapi.Client, context.Context, string) ([]T, error)) ([]T, error) {
	if items, isKnown := known[region]; isKnown {
		return items, nil
	}
	items, err := ask(ctx, s, func(api *cloudapi.Client) ([]T, error) { return list(api, ctx, region) })
	if err == nil {
		known[region] = items
	}
	return items, err
}
