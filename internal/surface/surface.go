// Package surface compares what two versions of the project offer by name, such
// as flags or metrics.
package surface

import (
	"fmt"
	"maps"
	"slices"
)

// A Surface maps the name of each thing that users can rely on to its type.
// Both are written for a person, as in "flag --poll of provider" and "duration".
type Surface map[string]string

// Untyped is the type of a thing that has only a name.
const Untyped = ""

// Breaks names, in sorted order, each released thing that has gone or changed
// its type. What was added breaks nothing.
func Breaks(released, current Surface) []string {
	var breaks []string
	for _, name := range slices.Sorted(maps.Keys(released)) {
		switch now, kept := current[name]; {
		case !kept:
			breaks = append(breaks, name+": removed")
		case now != released[name]:
			breaks = append(breaks, fmt.Sprintf("%s: changed from %s to %s", name, released[name], now))
		}
	}
	return breaks
}
