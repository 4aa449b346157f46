package lifecycle

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/crossplane/upjet/v2/pkg/types/name"
	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/hashicorp/terraform-plugin-sdk/v2/terraform"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/blocked"
)

// argumentOf returns the top-level argument of a path such as labels.team.
func argumentOf(path string) string {
	argument, _, _ := strings.Cut(path, ".")
	return argument
}

func specPath(argument string) string {
	return "spec.forProvider." + name.NewFromSnake(argument).LowerCamelComputed
}

// checkImmutable answers before Upjet's assertNoForceNew can, which names one
// random field in Terraform's spelling and no way out.
func (p *plan) checkImmutable(kind string) error {
	state := "is in use"
	if kind == "PluginInstallation" {
		state = "is installed"
	}
	changes := p.changes()
	var sentences []string
	for _, path := range slices.Sorted(maps.Keys(changes)) {
		if change := changes[path]; change.RequiresNew {
			sentences = append(sentences, fmt.Sprintf("%s is immutable: %q %s, %q is requested.", specPath(argumentOf(path)), change.Old, state, change.New))
		}
	}
	if len(sentences) == 0 {
		return nil
	}
	them := "it"
	if len(sentences) > 1 {
		them = "them"
	}
	return blocked.Errorf(blocked.ImmutableField, "%s Restore %s, or create a new %s.", strings.Join(sentences, " "), them, kind)
}

// checkValid runs the schema's validators, which Upjet skips. An update checks
// only what it changes, so that a value the API once took blocks nothing.
func (p *plan) checkValid(fields map[string]*schema.Schema) error {
	changes, changed := p.changes(), map[string]bool{}
	for path := range changes {
		changed[argumentOf(path)] = true
	}
	var sentences []string
	for argument, field := range fields {
		if p.ResourceExists && !changed[argument] || !field.Required && !field.Optional {
			continue
		}
		alone := map[string]any{}
		if value, ok := p.wanted.Config[argument]; ok {
			alone[argument] = value
		}
		if entries, ok := alone[argument].(map[string]any); ok {
			entries = maps.Clone(entries)
			maps.DeleteFunc(entries, func(key string, _ any) bool { return changes[argument+"."+key] == nil })
			alone[argument] = entries
		}
		if field.Required && (alone[argument] == nil || alone[argument] == "") {
			sentences = append(sentences, specPath(argument)+" is not set.")
			continue
		}
		for _, problem := range (schema.InternalMap{argument: field}).Validate(terraform.NewResourceConfigRaw(alone)) {
			if problem.Severity == diag.Error {
				sentences = append(sentences, describeInvalid(argument, alone[argument], problem))
			}
		}
	}
	if len(sentences) == 0 {
		return nil
	}
	slices.Sort(sentences)
	return blocked.Errorf(blocked.InvalidSpec, "%s Correct the spec; nothing was written.", strings.Join(sentences, " "))
}

func describeInvalid(argument string, value any, problem diag.Diagnostic) string {
	subject, why := specPath(argument), strings.TrimSuffix(strings.TrimSpace(problem.Summary+" "+problem.Detail), ".")
	if text, ok := value.(string); ok && !strings.Contains(why, fmt.Sprintf("%q", text)) {
		subject += fmt.Sprintf(" %q", text)
	}
	// The SDK's validators echo values unquoted, control characters included.
	quoted := strconv.Quote(why)
	return fmt.Sprintf("%s is invalid: %s.", subject, strings.ReplaceAll(quoted[1:len(quoted)-1], `\"`, `"`))
}
