package patch

import (
	"github.com/Masterminds/semver/v3"
	"github.com/crossplane/upjet/v2/pkg/config"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/hashicorp/terraform-plugin-sdk/v2/terraform"

	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

var upgradePolicy = Patch{
	Name:     "upgrade-policy",
	Symptom:  "A floating installation can neither follow new releases nor show that one exists.",
	DropWhen: "Never, as it adds to the API. If upstream takes one of the names, keep this meaning.",
	Fields:   fields(upstream.PluginInstallation, "upgrade_policy", "latest_version"),
	Requires: isAbsent,
	Apply: func(r *config.Resource, field string) {
		if field == "latest_version" {
			addAttribute(r, field, "The newest release of the plugin.")
			return
		}
		r.TerraformResource.Schema[field] = &schema.Schema{
			Type: schema.TypeString, Optional: true,
			Description: "Which new releases are installed while version floats: Never (the default), Patch, Minor or Always. It has no effect on a pinned version.\n" +
				"+kubebuilder:validation:Enum=Never;Patch;Minor;Always",
			// The policy only steers the diff. Grafana Cloud stores nothing of it.
			DiffSuppressFunc: func(_, _, _ string, _ *schema.ResourceData) bool { return true },
		}
		// CustomizeDiff cannot do this: SetNew works on computed fields only.
		amendDiff(r, planUpgrade)
	},
}

func planUpgrade(diff *terraform.InstanceDiff, stored map[string]string, wanted *terraform.ResourceConfig) {
	installed, newest := stored["version"], stored["latest_version"]
	if isFloating(wantedText(wanted, "version")) && PermitsUpgrade(wantedText(wanted, "upgrade_policy"), installed, newest) {
		diff.Attributes["version"] = &terraform.ResourceAttrDiff{Old: installed, New: newest}
	}
}

// PermitsUpgrade reports whether newest is greater than installed and within
// the upgrade policy. Versions that cannot be ordered are left alone.
func PermitsUpgrade(policy, installed, newest string) bool {
	if policy == "" {
		return false
	}
	from, err := semver.NewVersion(installed)
	if err != nil {
		return false
	}
	to, err := semver.NewVersion(newest)
	if err != nil || !to.GreaterThan(from) {
		return false
	}
	switch policy {
	case "Patch":
		return to.Major() == from.Major() && to.Minor() == from.Minor()
	case "Minor":
		return to.Major() == from.Major()
	default:
		return policy == "Always"
	}
}
