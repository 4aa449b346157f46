package patch

import "slices"

var nextRotation = Patch{
	Name:     "next-rotation",
	Symptom:  "A new lifetime or name prefix is refused as a replacement.",
	DropWhen: "Upstream clears ForceNew on the field.",
	Fields: slices.Concat(
		fields(accessPolicyRotatingToken, "name_prefix", "expire_after"),
		fields(serviceAccountRotatingToken, "name_prefix", "seconds_to_live"),
	),
	Requires: isForceNew,
	Apply:    clearForceNew("A change applies at the next rotation."),
}
