package decide

import "slices"

// A Manifest says which fields an object's author has set. A value that late
// initialization has copied into the spec is not among them.
type Manifest struct {
	// States are the fields that it sets now, to an empty value or to any other.
	States []string
	// Stated are those that it has set at some time, of the fields that can be cleared.
	Stated []string
	// Restored are those of States that were copies before the object came back from a backup.
	// They hold while they are there, but the manifest that lacks them has not dropped them.
	Restored []string
}

// Governs is rule 8: the manifest changes only what it states. Any other field
// keeps the value that it has in Grafana Cloud, and so is no difference.
func (m Manifest) Governs(field string) bool {
	return slices.Contains(m.States, field) || m.Dropped(field)
}

// Dropped reports whether a field is to be cleared, or to go back to its default.
func (m Manifest) Dropped(field string) bool {
	return slices.Contains(m.Stated, field) && !slices.Contains(m.States, field)
}

// Remembered returns what the next reconcile must find in Stated.
func (m Manifest) Remembered(canBeCleared func(field string) bool) []string {
	clearable := slices.DeleteFunc(slices.Clone(m.States), func(field string) bool { return !canBeCleared(field) || slices.Contains(m.Restored, field) })
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(m.Stated, clearable))))
}
