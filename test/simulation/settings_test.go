package simulation

import (
	"slices"
	"strings"
	"time"
)

// A setting is a field that manifests and strangers change. Its values are
// written as the inventory shows them.
type setting struct {
	name string
	// values are those that manifests state. A history starts with the first, unless the setting starts unstated.
	values         []string
	startsUnstated bool
	// theirs is what a stranger's resource has.
	theirs string
	// optional is true if a manifest may leave it out, and canBeEmpty if it may state an empty value.
	optional, canBeEmpty bool
	immutable            bool
	// byDefault is the value of a setting that was cleared. If defaultsToName is true, that is the resource's name.
	byDefault      string
	defaultsToName bool
	// kept is true if dropping it changes nothing.
	kept bool
	// merges is true for a map, in which an apply leaves the entries of others.
	merges bool
	// encode is nil if the value is a string, in a field of the setting's name.
	encode func(value string) fields
}

const strangersSetting = "theirs"

var (
	plainSettings = []string{"red", "green", "blue"}
	roles         = []string{"Viewer", "Editor", "Admin"}

	description = &setting{name: "description", values: plainSettings, theirs: strangersSetting, optional: true, canBeEmpty: true}
	displayName = &setting{name: "displayName", values: plainSettings, theirs: strangersSetting, optional: true, canBeEmpty: true, defaultsToName: true}
	version     = &setting{name: "version", values: []string{"1.0.0", "2.0.0", "3.0.0"}, theirs: "0.9.0", optional: true, kept: true}
	memberRole  = &setting{name: "role", values: roles, theirs: "None"}
	accountRole = &setting{name: "role", values: roles, theirs: "None", immutable: true}
	protection  = &setting{
		name: "deleteProtection", values: []string{"false", "true"}, theirs: "false", optional: true, byDefault: "true",
		encode: func(value string) fields { return fields{"deleteProtection": value == "true"} },
	}
	billing = &setting{
		name: "receiveBillingEmails", values: []string{"true", "false"}, startsUnstated: true, theirs: "true", optional: true, byDefault: "false",
		encode: func(value string) fields { return fields{"receiveBillingEmails": value == "true"} },
	}
	labels = &setting{
		name: "labels", values: []string{"team=red", "team=green"}, startsUnstated: true, theirs: "owner=theirs", optional: true, canBeEmpty: true, merges: true,
		encode: func(value string) fields { return fields{"labels": splitLabels[any](value)} },
	}
	labelPolicy = &setting{
		name: "labelPolicy", values: []string{`{team="red"}`, `{team="green"}`}, startsUnstated: true, theirs: `{team="theirs"}`, optional: true, canBeEmpty: true,
		encode: func(value string) fields {
			return fields{"realm": []fields{union(orgRealmFields, fields{"labelPolicy": blocks(value, fields{"selector": value})})}}
		},
	}
	conditions = &setting{
		name: "conditions", values: []string{"10.1.0.0/16", "10.2.0.0/16"}, startsUnstated: true, theirs: "10.9.0.0/16", optional: true, canBeEmpty: true,
		encode: func(value string) fields {
			return fields{"conditions": blocks(value, fields{"allowedSubnets": []string{value}})}
		},
	}
	// The fake clock starts in January 2000.
	expiresAt = &setting{name: "expiresAt", values: []string{"2000-06-01T00:00:00Z"}, startsUnstated: true, optional: true, kept: true}
)

func (s *setting) stating(value string) fields {
	if s.encode == nil {
		return fields{s.name: value}
	}
	return s.encode(value)
}

// shows is true if the resource is as a manifest with that value asks.
func (s *setting) shows(r *resource, value string) bool {
	switch actual := r.settings[s]; {
	case value == "" && s.defaultsToName:
		return actual == r.name
	case value == "":
		return actual == s.byDefault
	case s.merges:
		return slices.Contains(strings.Fields(actual), value)
	default:
		return actual == value
	}
}

// blocks is a list of one block, or an empty list for an empty value.
func blocks(value string, block fields) []fields {
	if value == "" {
		return []fields{}
	}
	return []fields{block}
}

func splitLabels[T any](value string) map[string]T {
	entries := map[string]T{}
	for label := range strings.FieldsSeq(value) {
		key, text, _ := strings.Cut(label, "=")
		entries[key] = any(text).(T)
	}
	return entries
}

func joinLabels(entries map[string]string) string {
	var all []string
	for key, value := range entries {
		all = append(all, key+"="+value)
	}
	slices.Sort(all)
	return strings.Join(all, " ")
}

func showExpiry(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.UTC().Format(time.RFC3339)
}
