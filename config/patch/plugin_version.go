package patch

import (
	"github.com/crossplane/upjet/v2/pkg/config"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

// These patches say who chooses a plugin's version.

// The entry stands apart from FloatingVersion so that that file can be copied alone.
var floatingVersion = Patch{
	Name:     "floating-version",
	Symptom:  "An installation that asks for `latest` is refused for ever once a concrete version is stored.",
	DropWhen: "Upstream suppresses the difference, and the field is no longer late-initialized.",
	Fields:   fields(upstream.PluginInstallation, "version"),
	Requires: Precondition{`unsuppressed, with the default "latest"`, func(s *schema.Schema) bool {
		return s != nil && s.Default == "latest" && s.DiffSuppressFunc == nil
	}},
	Apply: func(r *config.Resource, _ string) { FloatingVersion(r) },
}

var managedVersion = Patch{
	Name:     "managed-version",
	Symptom:  "The status does not show that Grafana manages a plugin's version.",
	DropWhen: "Never, as it adds to the API. Upstream's later schema has `installed_version`, with the same meaning.",
	Fields:   fields(upstream.PluginInstallation, "installed_version", "version_managed_by", "management_strategy", "target_version"),
	Requires: isAbsent,
	Apply: func(r *config.Resource, field string) {
		addAttribute(r, field, map[string]string{
			"installed_version":   "The version that is installed.",
			"version_managed_by":  "Who chooses the version: Grafana or User.",
			"management_strategy": "How Grafana manages the version, if it does: assigned or major-aligned.",
			"target_version":      "The version at which Grafana wants a plugin that it manages.",
		}[field])
	},
}

const upgradeWindow = "upgrade_window"

var upgradePolicy = Patch{
	Name:     "upgrade-policy",
	Symptom:  "A floating installation can neither follow new releases nor show that one exists.",
	DropWhen: "Never, as it adds to the API. If upstream takes one of the names, keep this meaning.",
	Fields:   fields(upstream.PluginInstallation, "upgrade_policy"),
	Adds: fields(upstream.PluginInstallation, "upgrade_constraint", "minimum_release_age", upgradeWindow,
		"latest_version", "next_version", "next_upgrade_at", "upgrade_held_by", "upgrade_note"),
	Requires: isAbsent,
	Apply: func(r *config.Resource, field string) {
		addRule(r, field, optionalText("Which new releases are installed while version floats: Never (the default), Patch, Minor or Always. It has no effect on a pinned version.\n"+
			"+kubebuilder:validation:Enum=Never;Patch;Minor;Always"))
		addRule(r, "upgrade_constraint", optionalText(`The versions that a floating installation may take, such as "< 3, != 2.4.1". It never causes a downgrade.`))
		addRule(r, "minimum_release_age", optionalText("How old a release must be before a floating installation takes it, such as 72h or 3d."))
		addWindow(r)

		addAttribute(r, "latest_version", "The newest release of the plugin.")
		addAttribute(r, "next_version", "The version to which the upgrade rules lead next.")
		addAttribute(r, "next_upgrade_at", "The earliest time for that upgrade, while it is held back.")
		addAttribute(r, "upgrade_held_by", "What holds a newer release back: Window, MinimumReleaseAge, Policy, Constraint, ManagedByGrafana, Deprecated, GrafanaVersion or MissingData.")
		addAttribute(r, "upgrade_note", "The same, as a sentence.")
	},
}

func optionalText(description string) *schema.Schema {
	return &schema.Schema{Type: schema.TypeString, Optional: true, Description: description}
}

// addRule adds an argument that only steers the choice of version. Grafana Cloud
// stores nothing of it, so it is never a difference, and never copied into a spec.
func addRule(r *config.Resource, name string, rule *schema.Schema) {
	rule.DiffSuppressFunc = func(_, _, _ string, _ *schema.ResourceData) bool { return true }
	r.TerraformResource.Schema[name] = rule
	neverLateInitialize(r, name)
}

func addWindow(r *config.Resource) {
	addRule(r, upgradeWindow, &schema.Schema{
		Type: schema.TypeList, MaxItems: 1, Optional: true, Description: "When upgrades may start. A first install does not wait for it.",
		Elem: &schema.Resource{Schema: map[string]*schema.Schema{
			"schedule":  optionalText(`When the window opens, as five cron fields, such as "0 2 * * SAT".`),
			"duration":  optionalText("How long the window stays open, such as 3h."),
			"time_zone": optionalText("The time zone of the schedule, such as Europe/Berlin. The default is UTC."),
		}},
	})
	r.SchemaElementOptions.SetEmbeddedObject(upgradeWindow)
	r.TerraformConversions = append(r.TerraformConversions, windowConversion{})
}

// windowConversion lets a spec have an object where the SDK knows only lists.
// Upjet's own conversion would put an empty window into every status.
type windowConversion struct{}

func (windowConversion) Convert(values map[string]any, _ *config.Resource, mode config.Mode) (map[string]any, error) {
	if mode == config.FromTerraform {
		delete(values, upgradeWindow)
	} else if window, isObject := values[upgradeWindow].(map[string]any); isObject {
		values[upgradeWindow] = []any{window}
	}
	return values, nil
}
