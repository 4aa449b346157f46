package plan

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
)

const (
	fieldPrefix  = "spec.forProvider."
	versionField = fieldPrefix + "version"
	// pendingValue is shown in place of pendingID.
	pendingValue = "(known once its parent is created)"
)

// fields are the members of a JSON object, by the names that users write.
type fields map[string]json.RawMessage

// fieldsOf returns an object's spec, with what initProvider adds, and its status.
func fieldsOf(object ujresource.Terraformed) (spec, status fields, err error) {
	var parts struct {
		Spec   struct{ ForProvider, InitProvider fields }
		Status struct{ AtProvider fields }
	}
	encoded, err := json.Marshal(object)
	if err == nil {
		err = json.Unmarshal(encoded, &parts)
	}
	spec = fields{}
	maps.Copy(spec, parts.Spec.InitProvider)
	maps.Copy(spec, parts.Spec.ForProvider)
	return spec.withoutReferences(), parts.Status.AtProvider, err
}

// withoutReferences leaves what is sent to Grafana Cloud, here and in lists such as that of realms.
func (f fields) withoutReferences() fields {
	sent := fields{}
	for name, value := range f {
		var items []fields
		switch {
		case strings.HasSuffix(name, "Ref"), strings.HasSuffix(name, "Selector"), string(value) == "null":
			continue
		case isPending(name, report.Show(value)):
			value = json.RawMessage(`"` + pendingValue + `"`)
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

func isPending(field, value string) bool {
	return value == pendingID && (strings.HasSuffix(field, "Id") || strings.HasSuffix(strings.ToLower(field), "identifier"))
}

func createdFields(object ujresource.Terraformed) (changes []Change, err error) {
	spec, _, err := fieldsOf(object)
	for _, name := range slices.Sorted(maps.Keys(spec)) {
		changes = append(changes, Change{Field: fieldPrefix + name, New: report.Show(spec[name])})
	}
	return changes, err
}

// updatedFields gives a list or a map whole, since Terraform's paths into one hold hashes and counts.
func updatedFields(object ujresource.Terraformed, diff []decide.Change) (changes []Change, err error) {
	spec, status, err := fieldsOf(object)
	for _, entry := range diff {
		change, name := Change{Field: entry.Field, Old: entry.Old, New: entry.New}, strings.TrimPrefix(entry.Field, fieldPrefix)
		if entry.Nested {
			change.Old, change.New = report.Show(status.withoutReferences()[name]), report.Show(spec[name])
		} else if isPending(name, change.New) {
			change.New = pendingValue
		}
		if !slices.Contains(changes, change) {
			changes = append(changes, change)
		}
	}
	return changes, err
}

func lowersVersion(changes []Change) bool {
	return slices.ContainsFunc(changes, func(c Change) bool {
		installed, installedErr := semver.NewVersion(c.Old)
		wanted, wantedErr := semver.NewVersion(c.New)
		return c.Field == versionField && installedErr == nil && wantedErr == nil && wanted.LessThan(installed)
	})
}
