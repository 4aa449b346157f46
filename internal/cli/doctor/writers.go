package doctor

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
)

// A writer is a field manager that owns a field of the spec.
type writer struct {
	manager string
	// at is the manager's last change to any of its fields. It can be zero.
	at time.Time
}

// writersOf returns the owners of a field below spec.forProvider.
func (o *object) writersOf(keys ...string) []writer {
	return o.ownersOf(slices.Concat([]string{"spec", "forProvider"}, keys)...)
}

// specWriters returns the owners of any field of the spec.
func (o *object) specWriters() []writer { return o.ownersOf("spec") }

func (o *object) namesOf(writers []writer) (names []string) {
	for _, w := range writers {
		if !slices.Contains(names, w.name(o)) {
			names = append(names, once(w.name(o)))
		}
	}
	return names
}

func (o *object) ownersOf(keys ...string) (writers []writer) {
	for _, entry := range o.Metadata.ManagedFields {
		if entry.FieldsV1 != nil && entry.Subresource == "" && owns(entry.FieldsV1.GetRawBytes(), keys) {
			writers = append(writers, writer{manager: entry.Manager, at: timeOf(entry.Time)})
		}
	}
	return writers
}

// authorsOf names whoever wrote a field that the manifest states.
func (o *object) authorsOf(field string) string {
	if len(o.Metadata.ManagedFields) == 0 {
		return "unknown: " + dumpManagedFields
	}
	return cmp.Or(strings.Join(o.namesOf(authorsAmong(o.writersOf(field))), ", "), "its manifest")
}

func owns(fields json.RawMessage, keys []string) bool {
	for depth, key := range keys {
		var members map[string]json.RawMessage
		if json.Unmarshal(fields, &members) != nil {
			return false
		}
		if len(members) == 0 {
			// The manager owns an atomic value below forProvider, and so all that is in it.
			return depth > len([]string{"spec", "forProvider"})
		}
		fields = members["f:"+key]
	}
	return fields != nil
}

// appliesManifests matches the providers that write other objects' specs.
var appliesManifests = regexp.MustCompile(`kubernetes|helm|terraform`)

// isProvider knows the names that any provider's binary has, where package authorship knows only Grafana's and ours.
func (w writer) isProvider() bool {
	return slices.Contains(strings.Split(w.manager, "-"), "provider") && !w.isResolver() && !appliesManifests.MatchString(w.manager)
}

func (w writer) isResolver() bool { return strings.HasSuffix(w.manager, "reference-resolver") }

func (w writer) isComposite() bool {
	return w.manager == "crossplane" || strings.HasPrefix(w.manager, "apiextensions.crossplane.io/")
}

// isAuthor is true for whoever writes what people ask for.
func (w writer) isAuthor() bool { return !w.isProvider() && !w.isResolver() }

// name gives a composite by its kind and name.
func (w writer) name(o *object) string {
	if w.isComposite() && o.controller() != "" {
		return o.controller()
	}
	return w.manager
}

// controller is empty for an object that no other controls.
func (o *object) controller() string {
	if owner := metav1.GetControllerOf(&o.Metadata); owner != nil {
		return "the composite " + owner.Kind + " " + owner.Name
	}
	return ""
}

// lastChange is when the object was last created, edited or deleted, as far as it shows. It can be zero.
func (o *object) lastChange() time.Time {
	return latest(o.Metadata.CreationTimestamp.Time, lastWrite(authorsAmong(o.writersOf())), timeOf(o.Metadata.DeletionTimestamp))
}

// timeOf is zero for nil.
func timeOf(t *metav1.Time) time.Time { return ptr.Deref(t, metav1.Time{}).Time }

// lastWrite is zero if none of the writers has a time.
func lastWrite(writers []writer) (last time.Time) {
	for _, w := range writers {
		last = latest(last, w.at)
	}
	return last
}

func authorsAmong(writers []writer) []writer {
	return slices.DeleteFunc(slices.Clone(writers), func(w writer) bool { return !w.isAuthor() })
}
