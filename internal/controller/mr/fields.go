package mr

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
)

// This file words what a write does, in the names and values that users know from a manifest.

const fieldPrefix = "spec.forProvider."

// A FieldChange is one field of a spec. A list or a map is given whole, as JSON.
type FieldChange struct {
	Field string `json:"field"`
	Old   string `json:"old"`
	New   string `json:"new"`
}

// Fields are the members of a JSON object.
type Fields map[string]json.RawMessage

// Members returns those of spec.forProvider or status.atProvider.
func (p Part) Members() (members Fields) {
	// This is what has just been encoded.
	_ = json.Unmarshal([]byte(p.JSON()), &members)
	return members
}

// sentFields returns what a spec has to say to Grafana, with what initProvider adds.
func sentFields(object client.Object) Fields {
	spec := Part{Spec(object).FieldByName("InitProvider")}.Members()
	maps.Copy(spec, ForProvider(object).Members())
	return spec.withoutReferences()
}

// withoutReferences also looks into lists such as that of realms. A secret input is a reference too, so none is left.
func (f Fields) withoutReferences() Fields {
	sent := Fields{}
	for name, value := range f {
		var items []Fields
		switch {
		case strings.HasSuffix(name, "Ref"), strings.HasSuffix(name, "Selector"), string(value) == "null":
			continue
		case json.Unmarshal(value, &items) == nil:
			for i := range items {
				items[i] = items[i].withoutReferences()
			}
			// What was just decoded can be encoded.
			value, _ = json.Marshal(items)
		}
		sent[name] = value
	}
	return sent
}

// CreatedFields returns the fields that a create sets.
func CreatedFields(object client.Object) (changes []FieldChange) {
	spec := sentFields(object)
	for _, name := range slices.Sorted(maps.Keys(spec)) {
		changes = append(changes, FieldChange{Field: fieldPrefix + name, New: Show(spec[name])})
	}
	return changes
}

// UpdatedFields takes an object whose status is as it was read. It gives a list or a map whole, since Terraform's paths into one hold hashes and counts.
func UpdatedFields(object client.Object, diff []decide.Change) (changes []FieldChange) {
	spec, status := sentFields(object), AtProvider(object).Members().withoutReferences()
	for _, entry := range diff {
		change := FieldChange{Field: entry.Field, Old: entry.Old, New: entry.New}
		if name := strings.TrimPrefix(entry.Field, fieldPrefix); entry.Nested {
			change.Old, change.New = Show(status[name]), Show(spec[name])
		}
		if !entry.Computed && !slices.Contains(changes, change) {
			changes = append(changes, change)
		}
	}
	return changes
}

// Show renders a JSON value: a string without its quotes, and anything else as it is.
func Show(value json.RawMessage) string {
	var text string
	if json.Unmarshal(value, &text) == nil {
		return text
	}
	return string(value)
}
