// Package source streams Kubernetes objects from dumps or from a live cluster,
// one at a time, so that memory does not grow with their number.
package source

import "k8s.io/apimachinery/pkg/runtime/schema"

// A Sink receives what a source finds.
type Sink interface {
	// Wants reports whether a kind outside the category "managed" is of interest.
	Wants(schema.GroupKind) bool
	// Add takes one object, as JSON.
	Add(object []byte) error
	// Gap records something that could not be read.
	Gap(what string)
}
