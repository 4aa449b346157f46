package export

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	yaml "go.yaml.in/yaml/v3"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
)

// This file has each kind's spec.forProvider. A field that is left out keeps its value in Grafana Cloud.

// A text is quoted if YAML would otherwise write a character of it as a line break or a control, or read it as a merge.
type text string

// MarshalYAML implements yaml.Marshaler.
func (t text) MarshalYAML() (any, error) {
	if t == "<<" || strings.ContainsFunc(string(t), func(r rune) bool { return !unicode.IsPrint(r) }) {
		return &yaml.Node{Kind: yaml.ScalarNode, Style: yaml.DoubleQuotedStyle, Value: string(t)}, nil
	}
	return string(t), nil
}

// ifFit leaves out a value into which somebody has pasted a token, since the output is meant for Git.
// It does the same for one with a control character that a server-side apply would change or refuse.
func ifFit(value string) text {
	if blocked.AnyToken.MatchString(value) || strings.ContainsFunc(value, func(r rune) bool { return r > '~' && unicode.IsControl(r) }) {
		return ""
	}
	return text(value)
}

func sortedTexts(values []string) []text {
	texts := []text{}
	for _, value := range slices.Sorted(slices.Values(values)) {
		texts = append(texts, text(value))
	}
	return texts
}

type reference struct {
	Name string `yaml:"name"`
}

// parent returns a reference to a stack's object if there is one, and otherwise the value that it would resolve to.
func (x *exporter) parent(stackID, value string) (*reference, text) {
	if name, found := x.parents[stackID]; found {
		return &reference{name}, ""
	}
	return nil, text(value)
}

type stackSpec struct {
	Name             text          `yaml:"name"`
	Slug             text          `yaml:"slug"`
	Region           text          `yaml:"regionSlug,omitempty"`
	URL              text          `yaml:"url,omitempty"`
	Description      text          `yaml:"description,omitempty"`
	Labels           map[text]text `yaml:"labels,omitempty"`
	DeleteProtection bool          `yaml:"deleteProtection"`
}

func stackFields(stack cloudapi.Stack) stackSpec {
	spec := stackSpec{
		Name: text(stack.Name), Slug: text(stack.Slug), Region: text(stack.RegionSlug),
		Description: ifFit(stack.Description), Labels: map[text]text{}, DeleteProtection: stack.DeleteProtection,
	}
	if !strings.Contains(strings.ToLower(stack.URL), "//"+stack.Slug+".grafana.net") {
		spec.URL = text(stack.URL)
	}
	// A map is governed as a whole, so it has every label or none.
	if !blocked.AnyToken.MatchString(fmt.Sprint(stack.Labels)) {
		for key, value := range stack.Labels {
			spec.Labels[text(key)] = text(value)
		}
	}
	return spec
}

type stackField struct {
	Ref  *reference `yaml:"cloudStackRef,omitempty"`
	Slug text       `yaml:"stackSlug,omitempty"`
}

func (x *exporter) inStack(stack cloudapi.Stack) (f stackField) {
	f.Ref, f.Slug = x.parent(fmt.Sprint(stack.ID), stack.Slug)
	return f
}

// A pluginSpec has no version, so that the plugin floats.
type pluginSpec struct {
	Stack stackField `yaml:",inline"`
	Slug  text       `yaml:"slug"`
}

type accountSpec struct {
	Stack    stackField `yaml:",inline"`
	Name     text       `yaml:"name"`
	Role     text       `yaml:"role"`
	Disabled bool       `yaml:"isDisabled,omitempty"`
}

type memberSpec struct {
	Org     text `yaml:"org"`
	User    text `yaml:"user"`
	Role    text `yaml:"role"`
	Billing bool `yaml:"receiveBillingEmails"`
}

type policyNames struct {
	Region      text `yaml:"region"`
	Name        text `yaml:"name"`
	DisplayName text `yaml:"displayName,omitempty"`
}

func namesOf(region string, policy cloudapi.Policy) policyNames {
	names := policyNames{Region: text(region), Name: text(policy.Name)}
	if policy.DisplayName != policy.Name {
		names.DisplayName = ifFit(policy.DisplayName)
	}
	return names
}

type networkSpec struct {
	Names policyNames `yaml:",inline"`
	Ref   *reference  `yaml:"cloudStackRef,omitempty"`
	Stack text        `yaml:"stackIdentifier,omitempty"`
}

func (x *exporter) networkFields(region string, policy cloudapi.Policy) networkSpec {
	spec, stack := networkSpec{Names: namesOf(region, policy)}, policy.Realms[0].Identifier
	spec.Ref, spec.Stack = x.parent(stack, stack)
	return spec
}

type policySpec struct {
	Names      policyNames  `yaml:",inline"`
	Scopes     []text       `yaml:"scopes"`
	Realms     []realm      `yaml:"realm"`
	Conditions []conditions `yaml:"conditions,omitempty"`
}

type realm struct {
	Type          text          `yaml:"type"`
	Ref           *reference    `yaml:"stackRef,omitempty"`
	Identifier    text          `yaml:"identifier,omitempty"`
	LabelPolicies []labelPolicy `yaml:"labelPolicy,omitempty"`
}

type labelPolicy struct {
	Selector text `yaml:"selector"`
}

type conditions struct {
	AllowedSubnets []text `yaml:"allowedSubnets"`
}

// policyFields sorts every list, since the API is not known to keep their order.
func (x *exporter) policyFields(region string, policy cloudapi.Policy) policySpec {
	spec := policySpec{Names: namesOf(region, policy), Scopes: sortedTexts(policy.Scopes), Realms: []realm{}}
	for _, found := range slices.SortedFunc(slices.Values(policy.Realms), func(a, b cloudapi.Realm) int { return strings.Compare(a.Type+a.Identifier, b.Type+b.Identifier) }) {
		r := realm{Type: text(found.Type), Identifier: text(found.Identifier)}
		if found.Type == "stack" {
			r.Ref, r.Identifier = x.parent(found.Identifier, found.Identifier)
		}
		for _, label := range found.LabelPolicies {
			r.LabelPolicies = append(r.LabelPolicies, labelPolicy{text(label.Selector)})
		}
		slices.SortFunc(r.LabelPolicies, func(a, b labelPolicy) int { return cmp.Compare(a.Selector, b.Selector) })
		spec.Realms = append(spec.Realms, r)
	}
	if policy.Conditions != nil && len(policy.Conditions.AllowedSubnets) > 0 {
		spec.Conditions = []conditions{{sortedTexts(policy.Conditions.AllowedSubnets)}}
	}
	return spec
}
