// Package mr tells what a managed resource shows by itself, before any call:
// its kind, its policies, its record, what falls due, and which others it has to do with.
package mr

import (
	"maps"
	"slices"

	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	ujconfig "github.com/crossplane/upjet/v2/pkg/config"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// A Kind is a managed resource kind, as a generated controller describes it.
type Kind struct {
	GVK schema.GroupVersionKind
	// Resource is the Terraform resource's name.
	Resource string
	Object   ujresource.Terraformed
	List     resource.ManagedList
}

// A Model is a kind with all that sets it apart from the others.
type Model struct {
	Kind
	Descriptor resources.Kind
	Schema     *ujconfig.Resource
}

// ModelOf looks a kind up in the provider's configuration.
func ModelOf(kind Kind, provider *ujconfig.Provider) Model {
	return Model{Kind: kind, Descriptor: resources.For(kind.Resource), Schema: provider.Resources[kind.Resource]}
}

// ForDecisions returns what package decide needs to know of the kind.
func (m Model) ForDecisions() decide.Kind {
	k := m.Descriptor
	return decide.Kind{Name: m.GVK.Kind, Shared: k.Shared, GrantsAccess: len(k.AccessArguments) > 0, Replaceable: k.Replaceable, Presence: k.Presence}
}

// IsArgument is false for a field that only a status has.
func (m Model) IsArgument(name string) bool {
	field := m.Schema.TerraformResource.Schema[name]
	return field != nil && (field.Required || field.Optional)
}

// ArgumentsAmong leaves out the fields that only a status has.
func (m Model) ArgumentsAmong(values resources.Arguments) resources.Arguments {
	arguments := maps.Clone(values)
	maps.DeleteFunc(arguments, func(name string, _ any) bool { return !m.IsArgument(name) })
	return arguments
}

// IsKept reports whether an argument keeps its value when the manifest drops it.
func (m Model) IsKept(argument string) bool {
	field := m.Schema.TerraformResource.Schema[argument]
	return field != nil && field.ForceNew || slices.Contains(m.Descriptor.KeptArguments, argument)
}

// CanBeCleared reports whether dropping a field from the manifest changes the resource.
func (m Model) CanBeCleared(field string) bool {
	argument := m.Schema.TerraformResource.Schema[field]
	return (argument == nil || argument.Optional) && !m.IsKept(field) && !slices.Contains(m.Descriptor.FloatingArguments, field)
}

// Identify says which resource a status describes. One without a name describes none, which the empty identity says.
func (m Model) Identify(status resources.Arguments, stack ownership.Stack) ownership.Identity {
	name, err := m.Schema.ExternalName.GetExternalNameFn(status)
	if err != nil {
		return ownership.Identity{}
	}
	return m.Descriptor.Identify(status, name, stack)
}

// KeyOf returns the key of a resource of which only the external name is known.
func (m Model) KeyOf(externalName string, stack ownership.Stack) string {
	return m.Descriptor.Identify(resources.Arguments{"id": externalName}, externalName, stack).Key
}

func descriptorOf(object ujresource.Terraformed) resources.Kind {
	return resources.For(object.GetTerraformResourceType())
}
