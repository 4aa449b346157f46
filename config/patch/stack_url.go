package patch

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/crossplane/upjet/v2/pkg/config"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/hashicorp/terraform-plugin-sdk/v2/terraform"

	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

var defaultStackURL = regexp.MustCompile(`^https://[a-z0-9]+\.grafana\.net$`)

var stackURL = Patch{
	Name:     "stack-url",
	Symptom:  "A custom `url` is left out of the create, and a rename pushes the late-initialized old address back.",
	DropWhen: "Upstream sends the address with a new slug, and lets a default address follow the slug.",
	Fields:   fields(upstream.Stack, "url"),
	Requires: Precondition{"optional and computed", func(s *schema.Schema) bool { return s != nil && s.Optional && s.Computed }},
	Apply: func(r *config.Resource, field string) {
		neverLateInitialize(r, field)
		byMeaning(canonicalURL)(r, field)
		suppress(r, field, func(stored, wanted string, d *schema.ResourceData) bool {
			storedSlug, _ := d.GetChange("slug")
			return bothMeanDefault(fmt.Sprint(storedSlug), stored, wanted)
		})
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

// bothMeanDefault holds for a stack at its default address whose spec has a
// default address too: late initialization put it there, under an earlier slug.
func bothMeanDefault(slug, stored, wanted string) bool {
	return stored == "https://"+slug+".grafana.net" && defaultStackURL.MatchString(wanted)
}

// keepWantedURL undoes the vendored rule that a new slug makes the address unknown.
func keepWantedURL(diff *terraform.InstanceDiff, stored map[string]string, wanted *terraform.ResourceConfig) {
	change, address := diff.Attributes["url"], wantedText(wanted, "url")
	if change != nil && change.NewComputed && address != "" && !bothMeanDefault(stored["slug"], stored["url"], address) {
		diff.Attributes["url"] = &terraform.ResourceAttrDiff{Old: stored["url"], New: address}
	}
}
