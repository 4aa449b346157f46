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

// Ask makes a call, such as (*cloudapi.Client).Stacks. It waits out a 429, and words any other failure for people.
func Ask[T any](ctx context.Context, s *Survey, call func(*cloudapi.Client, context.Context) (T, error)) (answer T, _ error) {
	err := s.patience.Retry(ctx, s.progress, func() (err error) {
		answer, err = call(s.connection.API, ctx)
		if why := s.connection.Explain(err); why != nil && blocked.Is(why, blocked.Throttled, blocked.Credentials, blocked.Intercepted) {
			return why
		}
		return err
	})
	return answer, cmp.Or(ctx.Err(), err)
}

// AskAbout is Ask for a call that takes the name of a stack, a region or an organization.
func AskAbout[T any](ctx context.Context, s *Survey, call func(*cloudapi.Client, context.Context, string) (T, error), name string) (T, error) {
	return Ask(ctx, s, func(api *cloudapi.Client, ctx context.Context) (T, error) { return call(api, ctx, name) })
}

// Account reads one, with the role that a list may lack.
func (s *Survey) Account(ctx context.Context, stack cloudapi.Stack, id int64) (cloudapi.Account, error) {
	return Ask(ctx, s, func(api *cloudapi.Client, ctx context.Context) (cloudapi.Account, error) {
		return api.Account(ctx, stack.Slug, fmt.Sprint(id))
	})
}

// AccountTokens lists those of an account.
func (s *Survey) AccountTokens(ctx context.Context, stack cloudapi.Stack, account cloudapi.Account) (tokens []Resource, _ error) {
	listed, err := Ask(ctx, s, func(api *cloudapi.Client, ctx context.Context) ([]cloudapi.AccountToken, error) {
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
	items, err := AskAbout(ctx, s, list, region)
	if err == nil {
		known[region] = items
	}
	return items, err
}
