package read

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/hashicorp/terraform-plugin-sdk/v2/terraform"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// dropBadIntegers takes out the numbers that the CRDs allow, but that would
// make the SDK panic or the API overflow.
func dropBadIntegers(arguments map[string]any, fields map[string]*schema.Schema) (err error) {
	for _, argument := range slices.Sorted(maps.Keys(arguments)) {
		value, isNumber := arguments[argument].(float64)
		if isNumber && fields[argument].Type == schema.TypeInt && (value != math.Trunc(value) || value < 0 || value > math.MaxInt32) {
			delete(arguments, argument)
			err = blocked.Errorf(blocked.InvalidSpec, "%s is invalid: %s is not a whole number from 0 to %d. Correct the spec; nothing was written.",
				resources.SpecPath(argument), strconv.FormatFloat(value, 'f', -1, 64), math.MaxInt32)
		}
	}
	return err
}

// checkValid runs the schema's validators, which Upjet skips. An update checks
// only what it changes, so that a value the API once took blocks nothing.
func (p *Plan) checkValid(fields map[string]*schema.Schema) *blocked.Error {
	changes, changed := p.changes(), map[string]bool{}
	for path := range changes {
		changed[resources.ArgumentOf(path)] = true
	}
	var sentences []string
	for argument, field := range fields {
		if p.Exists() && !changed[argument] || !field.Required && !field.Optional || field.Sensitive {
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
			sentences = append(sentences, resources.SpecPath(argument)+" is not set.")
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
	subject, why := resources.SpecPath(argument), strings.TrimSuffix(strings.TrimSpace(problem.Summary+" "+problem.Detail), ".")
	if text, ok := value.(string); ok && !strings.Contains(why, fmt.Sprintf("%q", text)) {
		subject += fmt.Sprintf(" %q", text)
	}
	// The SDK's validators echo values unquoted, control characters included.
	quoted := strconv.Quote(why)
	return fmt.Sprintf("%s is invalid: %s.", subject, strings.ReplaceAll(quoted[1:len(quoted)-1], `\"`, `"`))
}
