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

const upgradeWindow, upgradeAfter = "upgrade_window", "upgrade_after"

var upgradePolicy = Patch{
	Name:     "upgrade-policy",
	Symptom:  "A floating installation can neither follow new releases nor show that one exists.",
	DropWhen: "Never, as it adds to the API. If upstream takes one of the names, keep this meaning.",
	Fields:   fields(upstream.PluginInstallation, "upgrade_policy"),
	Adds: fields(upstream.PluginInstallation, "upgrade_constraint", "minimum_release_age", upgradeWindow, upgradeAfter,
		"previous_version", "version_changed_at", "latest_version", "next_version", "next_upgrade_at", "upgrade_held_by", "upgrade_note"),
	Requires: isAbsent,
	Apply: func(r *config.Resource, field string) {
		addRule(r, field, optionalText("Which new releases are installed while version floats: Never (the default), Patch, Minor or Always. It has no effect on a pinned version.\n"+
			"+kubebuilder:validation:Enum=Never;Patch;Minor;Always"))
		addRule(r, "upgrade_constraint", optionalText(`The versions that a floating installation may take, such as "< 3, != 2.4.1". It never causes a downgrade.`))
		addRule(r, "minimum_release_age", optionalText("How old a release must be before a floating installation takes it, such as 72h or 3d."))
		addBlock(r, upgradeWindow, "When upgrades may start. A first install does not wait for it.", map[string]*schema.Schema{
			"schedule":  optionalText(`When the window opens, as five cron fields, such as "0 2 * * SAT".`),
			"duration":  optionalText("How long the window stays open, such as 3h."),
			"time_zone": optionalText("The time zone of the schedule, such as Europe/Berlin. The default is UTC."),
		})
		addBlock(r, upgradeAfter, "The canaries: installations of the same plugin that must run a release before this one takes it.", map[string]*schema.Schema{
			"match_labels": {Type: schema.TypeMap, Optional: true, Elem: &schema.Schema{Type: schema.TypeString}, Description: "The labels of the canaries, in the same namespace."},
			"soak":         optionalText("How long each canary must have run the release, such as 24h. The default is no time."),
		})

		addAttribute(r, "previous_version", "The version that was installed before the present one.")
		addAttribute(r, "version_changed_at", "When the provider made that change, or first saw it.")
		addAttribute(r, "latest_version", "The newest release of the plugin.")
		addAttribute(r, "next_version", "The version to which the upgrade rules lead next.")
		addAttribute(r, "next_upgrade_at", "The earliest time for that upgrade, while it is held back.")
		addAttribute(r, "upgrade_held_by", "What holds a newer release back: Window, MinimumReleaseAge, Soak, Canaries, CanarySelection, Blocked, MalformedBlocks, TakenBack, "+
			"Policy, Constraint, ManagedByGrafana, Deprecated, GrafanaVersion or MissingData.")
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

// addBlock adds a rule that has fields of its own.
func addBlock(r *config.Resource, name, description string, fields map[string]*schema.Schema) {
	addRule(r, name, &schema.Schema{Type: schema.TypeList, MaxItems: 1, Optional: true, Description: description, Elem: &schema.Resource{Schema: fields}})
	r.SchemaElementOptions.SetEmbeddedObject(name)
	// A spec has an object where the SDK knows only lists. Upjet's own conversion would put an empty one into every status.
	rewrite(r, func(values map[string]any) {
		if block, isObject := values[name].(map[string]any); isObject {
			values[name] = []any{block}
		}
	})
	r.TerraformConversions = append(r.TerraformConversions, conversion{config.FromTerraform, func(values map[string]any) { delete(values, name) }})
}
