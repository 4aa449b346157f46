package crdgate

import (
	"math"

	"k8s.io/utils/ptr"
)

func (f *findings) compareLimits(path string, base, revision *schema) {
	compareCeiling(f, path, "maximum", base.Maximum, revision.Maximum)
	compareCeiling(f, path, "maxLength", base.MaxLength, revision.MaxLength)
	compareCeiling(f, path, "maxItems", base.MaxItems, revision.MaxItems)
	compareCeiling(f, path, "maxProperties", base.MaxProperties, revision.MaxProperties)

	compareFloor(f, path, "minimum", base.Minimum, revision.Minimum, math.Inf(-1))
	compareFloor(f, path, "minLength", base.MinLength, revision.MinLength, 0)
	compareFloor(f, path, "minItems", base.MinItems, revision.MinItems, 0)
	compareFloor(f, path, "minProperties", base.MinProperties, revision.MinProperties, 0)

	if revision.ExclusiveMaximum && !base.ExclusiveMaximum && ptr.Equal(base.Maximum, revision.Maximum) {
		f.add(path, "maximum became exclusive")
	}
	if revision.ExclusiveMinimum && !base.ExclusiveMinimum && ptr.Equal(base.Minimum, revision.Minimum) {
		f.add(path, "minimum became exclusive")
	}
	if step := revision.MultipleOf; step != nil && (base.MultipleOf == nil || math.Mod(*base.MultipleOf, *step) != 0) {
		f.add(path, "multipleOf narrowed to %v", *step)
	}
}

func compareCeiling[T int64 | float64](f *findings, path, limit string, base, revision *T) {
	if revision != nil && (base == nil || *revision < *base) {
		f.add(path, "%s narrowed to %v", limit, *revision)
	}
}

func compareFloor[T int64 | float64](f *findings, path, limit string, base, revision *T, unlimited T) {
	if revision != nil && *revision > ptr.Deref(base, unlimited) {
		f.add(path, "%s narrowed to %v", limit, *revision)
	}
}
