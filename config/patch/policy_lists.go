package patch

import (
	"fmt"
	"maps"
	"net/netip"
	"regexp"
	"slices"
	"strings"

	"github.com/crossplane/upjet/v2/pkg/config"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/hashicorp/terraform-plugin-sdk/v2/terraform"

	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

var policyLists = Patch{
	Name:     "policy-lists",
	Symptom:  "A policy is updated on every poll when its conditions are empty or repeated, or the API returns its lists in another order or spelling.",
	DropWhen: "Upstream compares these fields by meaning.",
	Fields:   fields(upstream.AccessPolicy, "scopes", "realm", "conditions"),
	Requires: Precondition{"a set or a list", func(s *schema.Schema) bool {
		return s != nil && (s.Type == schema.TypeSet || s.Type == schema.TypeList)
	}},
	Apply: func(r *config.Resource, field string) {
		// Replaced, not added to: a suppressor sees the stored value wherever the
		// spec has none, so it would also hide the removal of a label policy.
		r.TerraformResource.Schema[field].DiffSuppressFunc = nil
		rewrite(r, func(values map[string]any) {
			if list, ok := values[field].([]any); ok {
				if field == "conditions" {
					list = mergeConditions(list)
				}
				values[field] = tidy(field, list)
			}
		})
		amendDiff(r, func(diff *terraform.InstanceDiff, stored map[string]string, wanted *terraform.ResourceConfig) {
			state := r.TerraformResource.Data(&terraform.InstanceState{Attributes: stored})
			if len(stored) > 0 && meaning(field, state.Get(field)) == meaning(field, wanted.Config[field]) {
				maps.DeleteFunc(diff.Attributes, func(path string, _ *terraform.ResourceAttrDiff) bool { return strings.HasPrefix(path, field+".") })
			}
		})
	},
}

// mergeConditions gives what the API stores: one block, or none without subnets.
func mergeConditions(blocks []any) []any {
	var subnets []any
	for _, block := range blocks {
		entries, _ := block.(map[string]any)
		own, _ := entries["allowed_subnets"].([]any)
		subnets = append(subnets, own...)
	}
	if len(subnets) == 0 {
		return []any{}
	}
	return []any{map[string]any{"allowed_subnets": subnets}}
}

// tidy cleans up each text within a value.
func tidy(field string, value any) any {
	switch value := value.(type) {
	case []any:
		for i := range value {
			value[i] = tidy(field, value[i])
		}
	case map[string]any:
		for key := range value {
			value[key] = tidy(key, value[key])
		}
	case string:
		if field == "selector" {
			return strings.TrimSpace(value)
		}
		return trimAndLower(value)
	}
	return value
}

var quotedOrSpace = regexp.MustCompile("(\"(?:[^\"\\\\]|\\\\.)*\"|'(?:[^'\\\\]|\\\\.)*'|`[^`]*`)|\\s+")

// meaning is equal for two values that differ only in order, repetition,
// empty parts and spelling.
func meaning(field string, value any) string {
	var parts []string
	switch value := value.(type) {
	case *schema.Set:
		return meaning(field, value.List())
	case []any:
		for _, item := range value {
			parts = append(parts, meaning(field, item))
		}
	case map[string]any:
		for key, item := range value {
			if inner := meaning(key, item); inner != "" {
				parts = append(parts, key+"="+inner)
			}
		}
	case string:
		if field == "selector" {
			return quotedOrSpace.ReplaceAllString(value, "$1")
		}
		if subnet, err := netip.ParsePrefix(value); err == nil {
			return subnet.Masked().String()
		}
		return trimAndLower(value)
	}
	if parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" }); len(parts) == 0 {
		return ""
	}
	slices.Sort(parts)
	return fmt.Sprintf("%q", slices.Compact(parts))
}
