package patch

import (
	"slices"
	"strings"
	"time"

	"github.com/crossplane/upjet/v2/pkg/config"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

// These patches make the spellings of one value equal.

var versionSpelling = Patch{
	Name:     "version-spelling",
	Symptom:  "`v1.2.3`, `Latest` or stray white space is sent as typed, and never equals the stored version.",
	DropWhen: "Upstream normalizes the version.",
	Fields:   fields(upstream.PluginInstallation, "version"),
	Requires: isTextArgument,
	Apply:    byMeaning(CanonicalVersion),
}

// CanonicalVersion returns a plugin version as the catalogue spells it, or
// "latest" for one that floats.
func CanonicalVersion(version string) string {
	if isFloating(version) {
		return "latest"
	}
	version = trimAndLower(version)
	if len(version) > 1 && version[1] >= '0' && version[1] <= '9' {
		return strings.TrimPrefix(version, "v")
	}
	return version
}

var identifierSpelling = Patch{
	Name:     "identifier-spelling",
	Symptom:  "A slug or region with capitals or stray white space is not found, or never equals the stored one.",
	DropWhen: "Upstream normalizes the field.",
	Fields: slices.Concat(
		fields(upstream.PluginInstallation, "stack_slug", "slug"),
		fields(upstream.Stack, "slug", "region_slug"),
		across("region",
			upstream.AccessPolicy, upstream.AccessPolicyToken, upstream.AccessPolicyRotatingToken,
			upstream.PDCNetwork, upstream.PDCNetworkToken,
		),
		across("stack_slug", upstream.ServiceAccount, upstream.ServiceAccountToken, upstream.ServiceAccountRotatingToken),
		fields(upstream.PDCNetwork, "stack_identifier"),
		fields(upstream.OrgMember, "org"),
		fields(upstream.MonitoringInstallation, "stack_id"),
	),
	Requires: isTextArgument,
	Apply:    byMeaning(trimAndLower),
}

func trimAndLower(text string) string {
	return strings.ToLower(strings.TrimSpace(text))
}

var nameSpacing = Patch{
	Name:     "name-spacing",
	Symptom:  "A name with stray white space is refused, or never equals the stored one.",
	DropWhen: "Upstream trims the field.",
	Fields: slices.Concat(
		across("name",
			upstream.Stack, upstream.AccessPolicy, upstream.AccessPolicyToken, upstream.PDCNetwork, upstream.PDCNetworkToken,
			upstream.ServiceAccount, upstream.ServiceAccountToken,
		),
		across("name_prefix", upstream.AccessPolicyRotatingToken, upstream.ServiceAccountRotatingToken),
		across("service_account_id", upstream.ServiceAccountToken, upstream.ServiceAccountRotatingToken),
		fields(upstream.InstanceRotatingToken, "name_prefix", "service_account_id"),
		fields(upstream.OrgMember, "user"),
	),
	Requires: isTextArgument,
	Apply:    byMeaning(strings.TrimSpace),
}

var roleSpelling = Patch{
	Name:     "role-spelling",
	Symptom:  "`admin` is refused, or never equals the stored `Admin`.",
	DropWhen: "Upstream normalizes the role.",
	Fields:   across("role", upstream.ServiceAccount, upstream.OrgMember),
	Requires: isTextArgument,
	Apply:    byMeaning(canonicalRole),
}

func canonicalRole(role string) string {
	for _, known := range []string{"Admin", "Editor", "Viewer", "None"} {
		if strings.EqualFold(strings.TrimSpace(role), known) {
			return known
		}
	}
	return role
}

var parentID = Patch{
	Name:     "parent-id",
	Symptom:  "A policy given by its external name, `<region>:<id>`, is not found, or never equals the stored bare ID.",
	DropWhen: "Upstream accepts both forms.",
	Fields: slices.Concat(
		across("access_policy_id", upstream.AccessPolicyToken, upstream.AccessPolicyRotatingToken),
		fields(upstream.PDCNetworkToken, "pdc_network_id"),
	),
	Requires: isTextArgument,
	Apply:    byMeaning(func(id string) string { return trimAndLower(id[strings.LastIndex(id, ":")+1:]) }),
}

var sameInstant = Patch{
	Name:     "same-instant",
	Symptom:  "An expiry with an offset or a fraction never equals the stored one, so the token sticks straight after its create.",
	DropWhen: "Upstream compares the field as a time.",
	Fields:   across("expires_at", upstream.AccessPolicyToken, upstream.PDCNetworkToken),
	Requires: isTextArgument,
	Apply:    byMeaning(canonicalTime),
}

// canonicalTime is UTC in whole seconds. Any other text is left for the validator.
func canonicalTime(text string) string {
	text = strings.TrimSpace(text)
	if instant, err := time.Parse(time.RFC3339, strings.ToUpper(text)); err == nil {
		return instant.UTC().Format(time.RFC3339)
	}
	return text
}

var sameDuration = Patch{
	Name:     "same-duration",
	Symptom:  "`720h` rewritten as `43200m` counts as a change.",
	DropWhen: "Upstream compares the field as a duration.",
	Fields: slices.Concat(
		fields(upstream.AccessPolicyRotatingToken, "expire_after", "early_rotation_window"),
		fields(upstream.Stack, "wait_for_readiness_timeout"),
	),
	Requires: isTextArgument,
	Apply: func(r *config.Resource, field string) {
		// The spelling is kept: after a rollback, the released provider compares the status as text.
		byMeaning(trimAndLower)(r, field)
		suppress(r, field, func(stored, wanted string, _ *schema.ResourceData) bool {
			before, beforeErr := time.ParseDuration(stored)
			after, afterErr := time.ParseDuration(wanted)
			return beforeErr == nil && afterErr == nil && before == after
		})
	},
}
