package patch

import (
	"regexp"
	"strings"

	"github.com/crossplane/upjet/v2/pkg/config"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/hashicorp/terraform-plugin-sdk/v2/terraform"
)

var defaultStackURL = regexp.MustCompile(`^https://[a-z0-9]+\.grafana\.net$`)

var stackURL = Patch{
	Name:     "stack-url",
	Symptom:  "A custom `url` is left out of the create, and a rename pushes the late-initialized old address back.",
	DropWhen: "Upstream sends the address with a new slug, and lets a default address follow the slug.",
	Fields:   fields(stack, "url"),
	Requires: Precondition{"optional and computed", func(s *schema.Schema) bool { return s != nil && s.Optional && s.Computed }},
	Apply: func(r *config.Resource, field string) {
		neverLateInitialize(r, field)
		byMeaning(canonicalURL)(r, field)
		rewrite(r, followSlug)
		amendDiff(r, keepWantedURL)
	},
}

func canonicalURL(address string) string {
	address = strings.TrimRight(trimAndLower(address), "/")
	if address != "" && !strings.Contains(address, "://") {
		return "https://" + address
	}
	return address
}

// followSlug reads any address under grafana.net as "the default", because a
// stack can have none there but its own slug's.
func followSlug(values map[string]any) {
	address, _ := values["url"].(string)
	if slug, _ := values["slug"].(string); slug != "" && defaultStackURL.MatchString(address) {
		values["url"] = "https://" + slug + ".grafana.net"
	}
}

// keepWantedURL undoes the vendored rule that a new slug makes the address unknown.
func keepWantedURL(diff *terraform.InstanceDiff, stored map[string]string, wanted *terraform.ResourceConfig) {
	if change, address := diff.Attributes["url"], wantedText(wanted, "url"); change != nil && change.NewComputed && address != "" {
		diff.Attributes["url"] = &terraform.ResourceAttrDiff{Old: stored["url"], New: address}
	}
}
