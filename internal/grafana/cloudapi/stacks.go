package cloudapi

import (
	"context"
	"encoding/json"
	"net/url"
	"reflect"
	"strconv"
	"time"
)

// A Stack is the instance view of a stack, the only one that has its status
// and its services.
type Stack struct {
	ID                     int64             `json:"id"`
	Slug                   string            `json:"slug"`
	Name                   string            `json:"name"`
	URL                    string            `json:"url"`
	Status                 string            `json:"status"`
	Description            string            `json:"description"`
	Labels                 map[string]string `json:"labels"`
	DeleteProtection       bool              `json:"deleteProtection"`
	RegionSlug             string            `json:"regionSlug"`
	ClusterSlug            string            `json:"clusterSlug"`
	ClusterName            string            `json:"clusterName"`
	OrgID                  int64             `json:"orgId"`
	OrgSlug                string            `json:"orgSlug"`
	OrgName                string            `json:"orgName"`
	SyntheticMonitoringURL string            `json:"regionSyntheticMonitoringApiUrl"`
	RunningVersion         string            `json:"runningVersion"`
	CreatedAt              string            `json:"createdAt"`
	// Services is keyed by tenant type. A service that the region lacks is blank.
	Services map[TenantType]Backend `json:"-"`
}

func (s Stack) complete() bool { return s.ID != 0 && s.Slug != "" }

// Deleted reports whether the stack is gone or going, although a read finds it.
func (s Stack) Deleted() bool { return s.Status == "deleted" || s.Status == "deleting" }

// A Backend is one of the databases or tools behind a stack.
type Backend struct {
	ID                int64
	Name, URL, Status string
}

// A TenantType names a service in the connections endpoints.
type TenantType string

// The tenant types.
const (
	Prometheus      TenantType = "prometheus"
	Graphite        TenantType = "graphite"
	Logs            TenantType = "logs"
	Traces          TenantType = "traces"
	Profiles        TenantType = "profiles"
	Alerts          TenantType = "alerts"
	FleetManagement TenantType = "agent-management"
	Grafana         TenantType = "grafana"
)

var serviceStems = map[TenantType]string{
	Prometheus: "hmInstanceProm", Graphite: "hmInstanceGraphite", Logs: "hlInstance", Traces: "htInstance",
	Profiles: "hpInstance", Alerts: "amInstance", FleetManagement: "agentManagementInstance",
}

// UnmarshalJSON gathers each service from its four flat fields.
func (s *Stack) UnmarshalJSON(raw []byte) error {
	type plain Stack
	if err := json.Unmarshal(raw, (*plain)(s)); err != nil {
		return err
	}
	var flat map[string]json.RawMessage
	if err := json.Unmarshal(raw, &flat); err != nil {
		return err
	}
	s.Services = map[TenantType]Backend{}
	for tenant, stem := range serviceStems {
		var service Backend
		for suffix, into := range map[string]any{"Id": &service.ID, "Name": &service.Name, "Url": &service.URL, "Status": &service.Status} {
			if value, ok := flat[stem+suffix]; ok {
				if err := json.Unmarshal(value, into); err != nil {
					return err
				}
			}
		}
		s.Services[tenant] = service
	}
	return nil
}

// StackChange holds the settings to write. A nil field keeps its value.
type StackChange struct {
	Name             *string           `json:"name,omitempty"`
	Slug             *string           `json:"slug,omitempty"`
	URL              *string           `json:"url,omitempty"`
	Description      *string           `json:"description,omitempty"`
	Labels           map[string]string `json:"labels,omitzero"`
	DeleteProtection *bool             `json:"deleteProtection,omitempty"`
}

// A StackRef is what a write says about the stack.
type StackRef struct {
	ID   int64  `json:"id"`
	Slug string `json:"slug"`
}

func (r StackRef) complete() bool { return r.ID != 0 && r.Slug != "" }

// Stack reads a stack by slug or ID.
func (c *Client) Stack(ctx context.Context, stack string) (Stack, error) {
	found, err := get[Stack](ctx, c, at("/instances/{}", stack))
	if err == nil || Is(err, NotFound) {
		c.compareStack(stack, found)
	}
	return found, err
}

// CreateStack returns before the stack is usable. An empty region is the default one.
func (c *Client) CreateStack(ctx context.Context, region string, settings StackChange) (StackRef, error) {
	return post[StackRef](ctx, c, at("/v1/stacks"), struct {
		StackChange
		// Org must be present, but the token decides it.
		Org    string `json:"org"`
		Region string `json:"region"`
	}{StackChange: settings, Region: region})
}

// UpdateStack changes a stack's settings.
func (c *Client) UpdateStack(ctx context.Context, stack string, change StackChange) error {
	defer c.shared.stacks.forget(ownStacks)
	_, err := post[StackRef](ctx, c, at("/v1/stacks/{}", stack), change)
	return err
}

// DeleteStack starts a stack's deletion.
func (c *Client) DeleteStack(ctx context.Context, stack string) error {
	defer c.shared.stacks.forget(ownStacks)
	return remove(ctx, c, at("/v1/stacks/{}", stack))
}

type readiness struct {
	Ready *bool `json:"ready"`
}

func (r readiness) complete() bool { return r.Ready != nil }

// StackReady reports whether a new stack is usable.
func (c *Client) StackReady(ctx context.Context, stack string) (bool, error) {
	answer, err := get[readiness](ctx, c, at("/v1/stacks/{}/readiness", stack))
	return err == nil && *answer.Ready, err
}

const (
	// stacksPerPage keeps a page far below MaxReplyBytes.
	stacksPerPage = 500
	// unlistedStackAges is how many times older than a list the version of a stack may be that no list has.
	unlistedStackAges = 10
	// ownStacks is the only key of the memo of stacks.
	ownStacks = ""
)

type stackPage struct {
	itemList[Stack]
	Pages int `json:"pages"`
}

// stacksByName lists the organization's stacks, under both their ID and their slug.
func (c *Client) stacksByName(ctx context.Context) (map[string]*Stack, error) {
	r, byName := at("/instances"), map[string]*Stack{}
	for number := 1; number <= maxPages; number++ {
		r.query = url.Values{"includeLabels": {"true"}, "page": {strconv.Itoa(number)}, "pageSize": {strconv.Itoa(stacksPerPage)}}
		found, err := get[stackPage](ctx, c, r)
		if err != nil {
			return nil, err
		}
		if found.Pages > maxPages {
			break
		}
		for i := range found.Items {
			// A deleted stack's slug may be another's by now.
			if stack := &found.Items[i]; stack.complete() && !stack.Deleted() {
				byName[strconv.FormatInt(stack.ID, 10)], byName[stack.Slug] = stack, stack
			}
		}
		if number >= found.Pages {
			return byName, nil
		}
	}
	return nil, endlessList(r)
}

func (v View) listedStack(ctx context.Context, stack string) (*Stack, error) {
	all, err := v.client.shared.stacks.get(ctx, ownStacks, v.maxAge, v.client.stacksByName)
	return all[stack], err
}

// Stack finds a stack in the list of the organization's stacks.
func (v View) Stack(ctx context.Context, stack string) (Stack, error) {
	return traced(ctx, v, func(ctx context.Context, v View) (Stack, error) {
		listed, err := v.listedStack(ctx, stack)
		return listedOrDirect(listed, err, func() (Stack, error) { return v.client.Stack(ctx, stack) })
	})
}

// RunningVersion returns the version of a stack's Grafana, from a list that is at most maxAge old.
func (v View) RunningVersion(ctx context.Context, stack string, maxAge time.Duration) (string, error) {
	return traced(ctx, v, func(ctx context.Context, v View) (string, error) {
		v.maxAge = maxAge + v.waited
		listed, err := v.listedStack(ctx, stack)
		if listed != nil {
			return listed.RunningVersion, nil
		} else if Is(err, Throttled) {
			return "", err
		}
		// A token for plugins alone is refused here too, which must not cost a call for each poll.
		found, err := v.client.shared.stack.get(ctx, stack, unlistedStackAges*maxAge+v.waited, func(ctx context.Context) (Stack, error) { return v.client.Stack(ctx, stack) })
		if Is(err, Unavailable) {
			v.client.shared.stack.forget(stack)
		}
		return found.RunningVersion, err
	})
}

// compareStack invalidates the list of stacks if it disagrees with a direct read.
func (c *Client) compareStack(name string, found Stack) {
	c.shared.stacks.forgetUnless(ownStacks, func(all map[string]*Stack) bool {
		listed := all[name]
		if listed == nil {
			// The view reads such a stack directly.
			return true
		}
		if len(listed.Labels)+len(found.Labels) == 0 {
			found.Labels = listed.Labels
		}
		return reflect.DeepEqual(*listed, found)
	})
}
