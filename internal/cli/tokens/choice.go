package tokens

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/kinds"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// A Choice says which tokens are meant. Each part that is set narrows it.
type Choice struct {
	// Names are as kubectl takes them: NAME, KIND/NAME or KIND.GROUP/NAME.
	Names           []string
	Selector, Stack string
}

// IsEmpty is true if the choice would mean every token.
func (c Choice) IsEmpty() bool {
	return len(c.Names) == 0 && strings.TrimSpace(c.Selector+c.Stack) == ""
}

func (c Choice) among(objects fleet) ([]object, error) {
	selector, err := labels.Parse(c.Selector)
	if err != nil {
		return nil, fmt.Errorf("--selector: %w", err)
	}
	all := slices.SortedFunc(maps.Values(objects), func(a, b object) int { return strings.Compare(a.ref.String(), b.ref.String()) })
	home := findStack(strings.ToLower(strings.TrimSpace(c.Stack)), all)
	matching := slices.DeleteFunc(all, func(o object) bool {
		return o.model.Descriptor.Token == nil || !selector.Matches(labels.Set(o.GetLabels())) || c.Stack != "" && !home.holds(o)
	})
	if len(c.Names) == 0 {
		return matching, nil
	}
	var named []object
	for _, name := range c.Names {
		switch found := slices.DeleteFunc(slices.Clone(matching), func(o object) bool { return !o.isNamed(name) }); {
		case len(found) == 0:
			return nil, fmt.Errorf("no token's object is called %q", name)
		case len(found) > 1:
			return nil, fmt.Errorf("%q could be %s or %s. Add the kind, as in KIND.GROUP/NAME, or --namespace", name, found[0].ref, found[1].ref)
		case !slices.ContainsFunc(named, func(o object) bool { return o.ref == found[0].ref }):
			named = append(named, found[0])
		}
	}
	return named, nil
}

func (o object) isNamed(typed string) bool {
	kind, name, hasKind := kinds.CutName(strings.ToLower(typed))
	if !hasKind {
		return name == o.ref.Name
	}
	kind, group, _ := strings.Cut(kind, ".")
	return name == o.ref.Name && strings.EqualFold(strings.TrimSuffix(kind, "s"), o.ref.Kind) && strings.HasPrefix(o.ref.Group, group)
}

// leadsToStack is true for the kinds that show which stack a token is for.
func leadsToStack(kind resources.Kind) bool {
	return kind.Family == resources.StackFamily || kind.Family == resources.PolicyFamily
}

// A stack is all that ties tokens to one.
type stack struct {
	// names are its slug and its ID, and endpoints are the digests of its Grafana's addresses.
	names, endpoints []string
	// policies are the IDs of the policies and networks that name it.
	policies []string
}

func findStack(name string, objects []object) stack {
	s := stack{names: []string{name}}
	addresses := []string{"https://" + name + ".grafana.net"}
	for _, o := range objects {
		if o.model.Descriptor.Family == resources.StackFamily && (o.text("slug") == name || o.GetID() == name) {
			s.names, addresses = append(s.names, o.text("slug"), o.GetID()), append(addresses, o.text("url"))
		}
	}
	s.names = slices.DeleteFunc(s.names, func(name string) bool { return name == "" })
	for _, address := range addresses {
		if endpoint, err := cloudapi.ParseEndpoint(address); err == nil {
			s.endpoints = append(s.endpoints, ownership.Digest(endpoint))
		}
	}
	for _, o := range objects {
		if o.model.Descriptor.Family == resources.PolicyFamily && o.GetID() != "" && s.isNamedBy(o) {
			s.policies = append(s.policies, o.GetID())
		}
	}
	return s
}

func (s stack) isNamedBy(policy object) bool {
	realms, _ := mr.Observation(policy.Terraformed)["realm"].([]any)
	return slices.Contains(s.names, policy.text("stack_identifier")) || slices.ContainsFunc(realms, func(item any) bool {
		realm, _ := item.(map[string]any)
		return realm["type"] == "stack" && slices.Contains(s.names, fmt.Sprint(realm["identifier"]))
	})
}

func (s stack) holds(token object) bool {
	if token.model.Descriptor.Service == cloudapi.Instance {
		// The address is in a Secret, but the record has its digest.
		return slices.Contains(s.endpoints, mr.StoredRecord(token).Endpoint)
	}
	return slices.ContainsFunc(resources.Parents(mr.Observation(token.Terraformed)), func(parent string) bool {
		return slices.Contains(s.names, parent) || slices.Contains(s.policies, parent)
	})
}
