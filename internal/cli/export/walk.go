package export

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/survey"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
)

// This file goes through the organization. Whatever cannot be read is a gap, and hides nothing else.

func (x *exporter) walk(ctx context.Context) error {
	x.Progress("Listing the stacks")
	all, err := survey.Ask(ctx, x.survey, (*cloudapi.Client).Stacks)
	if err != nil {
		return fmt.Errorf("cannot list the stacks: %w", err)
	}
	stacks, err := x.chosenAmong(all)
	if err != nil {
		return err
	}
	var org string
	for _, stack := range all {
		org = cmp.Or(stack.OrgSlug, fmt.Sprint(stack.OrgID))
		x.noteManagedStack(stack)
	}
	for i, stack := range stacks {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		x.Progress(fmt.Sprintf("Reading stack %d of %d: %s", i+1, len(stacks), stack.Slug))
		x.walkStack(ctx, stack)
	}
	wantsMembers := x.wants(survey.MemberKind) && len(x.Stacks) == 0
	if x.wants(survey.PolicyKind, survey.NetworkKind) || wantsMembers && org == "" {
		// Only a stack or a policy says which organization the token belongs to.
		org = cmp.Or(org, x.walkRegions(ctx, all, stacks))
	}
	if wantsMembers {
		x.walkMembers(ctx, org)
	}
	return nil
}

func (x *exporter) chosenAmong(all []cloudapi.Stack) ([]cloudapi.Stack, error) {
	for _, slug := range x.Stacks {
		if !slices.ContainsFunc(all, func(s cloudapi.Stack) bool { return s.Slug == slug }) {
			return nil, fmt.Errorf("--stack: the organization has no stack with the slug %q", slug)
		}
	}
	return slices.DeleteFunc(slices.Clone(all), func(s cloudapi.Stack) bool { return len(x.Stacks) > 0 && !slices.Contains(x.Stacks, s.Slug) }), nil
}

// noteManagedStack lets children refer to an object that the cluster has already, if a reference can reach it.
func (x *exporter) noteManagedStack(stack cloudapi.Stack) {
	m, found := x.managers.Of(survey.OfStack(stack))
	if found && m.Ref == x.refTo(survey.StackKind, m.Name) && !meta.WasDeleted(m.Object) && mr.Show(mr.ForProvider(m.Object).Members()["slug"]) == stack.Slug {
		x.parents[fmt.Sprint(stack.ID)] = m.Name
	}
}

// isWanted notes a gap for a resource that cannot be exported.
func (x *exporter) isWanted(r survey.Resource) bool {
	if _, isManaged := x.managers.Of(r); isManaged || !x.wants(r.Kind) {
		return false
	}
	if blocked.AnyToken.MatchString(r.Name) {
		x.result.Gaps = append(x.result.Gaps, fmt.Sprintf("the %s %s is left out, since its name holds a token. Rename it, and revoke that token", r.Kind, r.ExternalName))
		return false
	}
	return true
}

func (x *exporter) walkStack(ctx context.Context, stack cloudapi.Stack) {
	if r := survey.OfStack(stack); x.isWanted(r) {
		x.parents[fmt.Sprint(stack.ID)] = add(x, r, stackFields(stack), stack.Slug)
	}
	if x.wants(survey.PluginKind) {
		plugins, err := survey.AskAbout(ctx, x.survey, (*cloudapi.Client).Installations, stack.Slug)
		x.gap("the plugins of stack "+stack.Slug, err)
		for _, plugin := range plugins {
			if r := survey.OfPlugin(stack, plugin); x.isWanted(r) {
				add(x, r, pluginSpec{x.inStack(stack), text(plugin.PluginSlug)}, stack.Slug, plugin.PluginSlug)
			}
		}
	}
	if x.wants(survey.AccountKind) {
		accounts, err := survey.AskAbout(ctx, x.survey, (*cloudapi.Client).Accounts, stack.Slug)
		x.gap("the service accounts of stack "+stack.Slug, err)
		slices.SortFunc(accounts, func(a, b cloudapi.Account) int { return cmp.Compare(a.ID, b.ID) })
		for _, account := range accounts {
			x.gap(fmt.Sprintf("all of service account %q of stack %s", account.Name, stack.Slug), x.walkAccount(ctx, stack, account))
		}
	}
}

func (x *exporter) walkAccount(ctx context.Context, stack cloudapi.Stack, account cloudapi.Account) (err error) {
	if r := survey.OfAccount(stack, account); x.isWanted(r) {
		// The table has no use for the role, and makes a call of its own.
		if account.Role == "" && !x.Tokens {
			if account, err = x.survey.Account(ctx, stack, account.ID); err != nil {
				return err
			}
		}
		add(x, r, accountSpec{x.inStack(stack), text(account.Name), text(account.Role), account.Disabled}, stack.Slug, account.Name)
	}
	if !x.Tokens {
		return nil
	}
	tokens, err := x.survey.AccountTokens(ctx, stack, account)
	x.addTokens(tokens)
	return err
}

// walkRegions returns the organization's ID, if it has any policy.
func (x *exporter) walkRegions(ctx context.Context, all, chosen []cloudapi.Stack) (org string) {
	regions, err := survey.Ask(ctx, x.survey, (*cloudapi.Client).Regions)
	x.gap("the regions, so only those with stacks were searched for policies", err)
	for _, stack := range all {
		regions = append(regions, stack.RegionSlug)
	}
	regions = slices.Compact(slices.Sorted(slices.Values(regions)))
	for i, region := range regions {
		x.Progress(fmt.Sprintf("Reading region %d of %d: %s", i+1, len(regions), region))
		policies, err := x.survey.Policies(ctx, region)
		x.gap("the policies of region "+region, err)
		if len(policies) > 0 {
			org = policies[0].OrgID
		}
		x.gap("the tokens of region "+region, x.walkPolicies(ctx, region, policies, chosen))
	}
	return org
}

func (x *exporter) walkPolicies(ctx context.Context, region string, policies []cloudapi.Policy, chosen []cloudapi.Stack) (failure error) {
	for _, policy := range slices.SortedFunc(slices.Values(policies), func(a, b cloudapi.Policy) int { return strings.Compare(a.ID, b.ID) }) {
		r := survey.OfPolicy(region, policy)
		if !x.wants(r.Kind) || len(x.Stacks) > 0 && !slices.ContainsFunc(chosen, func(s cloudapi.Stack) bool { return survey.Names(policy, s) }) {
			continue
		}
		switch {
		case !x.isWanted(r):
		case r.Kind == survey.NetworkKind:
			add(x, r, x.networkFields(region, policy), region, policy.Name)
		default:
			add(x, r, x.policyFields(region, policy), region, policy.Name)
		}
		if x.Tokens && failure == nil {
			var tokens []survey.Resource
			tokens, failure = x.survey.PolicyTokens(ctx, region, policy)
			x.addTokens(tokens)
		}
	}
	return failure
}

func (x *exporter) walkMembers(ctx context.Context, org string) {
	if org == "" {
		x.gap("the members", errors.New("no stack or policy shows which organization the token belongs to"))
		return
	}
	members, err := survey.AskAbout(ctx, x.survey, (*cloudapi.Client).Members, org)
	x.gap("the members", err)
	slices.SortFunc(members, func(a, b cloudapi.Member) int { return cmp.Compare(a.UserID, b.UserID) })
	for _, member := range members {
		member.OrgSlug = cmp.Or(member.OrgSlug, org)
		user := member.Username
		if user == "" || strings.Contains(user, ":") || strings.Trim(user, "0123456789") == "" {
			// Such a name would break the external name, or pass for somebody's ID.
			user = fmt.Sprint(member.UserID)
		}
		if r := survey.OfMember(member); x.isWanted(r) {
			r.ExternalName = member.OrgSlug + ":" + user
			add(x, r, memberSpec{text(member.OrgSlug), text(user), text(member.Role), member.Billing == 1}, member.OrgSlug, member.Username)
		}
	}
}

func (x *exporter) addTokens(tokens []survey.Resource) {
	for _, token := range tokens {
		if _, isHeld := x.managers.Of(token); !isHeld {
			x.result.Tokens = append(x.result.Tokens, token)
		}
	}
}
