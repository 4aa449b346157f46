package patch

import (
	"github.com/crossplane/upjet/v2/pkg/config"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/hashicorp/terraform-plugin-sdk/v2/terraform"
)

// suppress adds one more way in which a stored and a wanted value are equal.
func suppress(r *config.Resource, field string, equal func(stored, wanted string, d *schema.ResourceData) bool) {
	s := r.TerraformResource.Schema[field]
	earlier := s.DiffSuppressFunc
	s.DiffSuppressFunc = func(key, stored, wanted string, d *schema.ResourceData) bool {
		// A create has nothing stored. Suppressing there would drop the value.
		if d.Id() != "" && equal(stored, wanted, d) {
			return true
		}
		return earlier != nil && earlier(key, stored, wanted, d)
	}
}

// byMeaning compares a field by its canonical form, and sends that form to
// the API. The spec keeps what its author typed.
func byMeaning(canonical func(string) string) func(*config.Resource, string) {
	return func(r *config.Resource, field string) {
		suppress(r, field, func(stored, wanted string, _ *schema.ResourceData) bool {
			return canonical(stored) == canonical(wanted)
		})
		rewrite(r, func(values map[string]any) {
			if text, ok := values[field].(string); ok {
				values[field] = canonical(text)
			}
		})
	}
}

// rewrite edits the arguments on their way from the spec to the SDK.
func rewrite(r *config.Resource, edit func(values map[string]any)) {
	r.TerraformConversions = append(r.TerraformConversions, conversion{config.ToTerraform, edit})
}

// A conversion edits the values that pass in one direction.
type conversion struct {
	mode config.Mode
	edit func(values map[string]any)
}

func (c conversion) Convert(values map[string]any, _ *config.Resource, mode config.Mode) (map[string]any, error) {
	if mode == c.mode {
		c.edit(values)
	}
	return values, nil
}

// amendDiff edits the diff after the SDK and earlier patches have had their turn.
func amendDiff(r *config.Resource, amend func(diff *terraform.InstanceDiff, stored map[string]string, wanted *terraform.ResourceConfig)) {
	earlier := r.TerraformCustomDiff
	r.TerraformCustomDiff = func(diff *terraform.InstanceDiff, state *terraform.InstanceState, wanted *terraform.ResourceConfig) (*terraform.InstanceDiff, error) {
		if earlier != nil {
			var err error
			if diff, err = earlier(diff, state, wanted); err != nil {
				return nil, err
			}
		}
		if diff == nil {
			diff = terraform.NewInstanceDiff()
		}
		var stored map[string]string
		if state != nil {
			stored = state.Attributes
		}
		amend(diff, stored, wanted)
		return diff, nil
	}
}

func wantedText(wanted *terraform.ResourceConfig, field string) string {
	text, _ := wanted.Config[field].(string)
	return text
}

// neverLateInitialize keeps an observed value out of the spec.
func neverLateInitialize(r *config.Resource, field string) {
	r.LateInitializer.IgnoredFields = append(r.LateInitializer.IgnoredFields, field)
}

// addAttribute adds a field to status.atProvider.
func addAttribute(r *config.Resource, name, description string) {
	r.TerraformResource.Schema[name] = &schema.Schema{Type: schema.TypeString, Computed: true, Description: description}
}

// clearForceNew lets a field change without a replacement, and adds the note to its description.
func clearForceNew(note string) func(*config.Resource, string) {
	return func(r *config.Resource, field string) {
		s := r.TerraformResource.Schema[field]
		s.ForceNew = false
		s.Description += " " + note
	}
}
