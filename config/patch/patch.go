// Package patch holds every departure from the vendored Terraform schema.
// Patches apply in code generation and at run time alike.
package patch

import (
	"errors"
	"fmt"
	"slices"

	"github.com/crossplane/upjet/v2/pkg/config"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

// A Patch is one named departure from the vendored schema.
type Patch struct {
	Name string
	// Symptom is what users see without the patch.
	Symptom string
	// DropWhen is the upstream change that would make the patch needless.
	DropWhen string
	Fields   []Field
	// Adds are the attributes that Apply adds beside them. The vendored schema must lack them.
	Adds []Field
	// Requires must hold for each field in the vendored schema.
	Requires Precondition
	// Apply is called once for each field. It adds to what others configured.
	Apply func(r *config.Resource, field string)
}

// Touched returns the fields that the patch changes or adds.
func (p Patch) Touched() []Field { return slices.Concat(p.Fields, p.Adds) }

// A Field is a top-level field of a Terraform resource.
type Field struct{ Resource, Name string }

func fields(resource string, names ...string) []Field {
	list := make([]Field, len(names))
	for i, name := range names {
		list[i] = Field{Resource: resource, Name: name}
	}
	return list
}

// across returns the field of that name in each resource.
func across(name string, resources ...string) []Field {
	list := make([]Field, len(resources))
	for i, resource := range resources {
		list[i] = Field{Resource: resource, Name: name}
	}
	return list
}

// All returns the patches in the order in which they apply.
func All() []Patch {
	return []Patch{
		floatingVersion,
		versionSpelling,
		updateInPlace,
		upgradePolicy,
		managedVersion,
		identifierSpelling,
		identifierAlias,
		stackURL,
		nameSpacing,
		roleSpelling,
		parentID,
		sameInstant,
		sameDuration,
		policyLists,
		rotation,
		nextRotation,
		rotatingDisplayName,
	}
}

// Apply patches the resources. It changes nothing, and names the patch, if
// the vendored schema is no longer what a patch was written for.
func Apply(resources map[string]*config.Resource, patches []Patch) error {
	for _, p := range patches {
		if err := errors.Join(p.check(resources, p.Fields, p.Requires), p.check(resources, p.Adds, isAbsent)); err != nil {
			return err
		}
	}
	for _, p := range patches {
		for _, f := range p.Fields {
			p.Apply(resources[f.Resource], f.Name)
		}
	}
	return nil
}

func (p Patch) check(resources map[string]*config.Resource, fields []Field, condition Precondition) error {
	for _, f := range fields {
		if r, ok := resources[f.Resource]; !ok || !condition.holds(r.TerraformResource.Schema[f.Name]) {
			return fmt.Errorf("patch %s needs %s.%s to be %s: adapt the patch or drop it", p.Name, f.Resource, f.Name, condition.description)
		}
	}
	return nil
}

// A Precondition is what a patch assumes of a vendored field.
type Precondition struct {
	description string
	// holds gets nil for a field that does not exist.
	holds func(*schema.Schema) bool
}

var (
	isAbsent = Precondition{"absent", func(s *schema.Schema) bool { return s == nil }}

	isForceNew = Precondition{"ForceNew", func(s *schema.Schema) bool { return s != nil && s.ForceNew }}

	isTextArgument = Precondition{"a string argument that is stored as typed", func(s *schema.Schema) bool {
		return s != nil && s.Type == schema.TypeString && (s.Required || s.Optional) && s.StateFunc == nil
	}}
)
