package simulation

import (
	"context"
	"encoding/json"
	"maps"

	xpresource "github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness/inprocess"
)

// A manifest is what an object's author has written.
type manifest struct {
	namespaced bool
	// base is spec.forProvider without the settings.
	base fields
	// states holds the settings that it has now. An empty value is stated too.
	states map[*setting]string
	// badEdit overrides fields of a rotating token with values that cannot be applied.
	badEdit     fields
	annotations map[string]string
	secretName  string
}

func (m manifest) clone() manifest {
	m.base, m.states, m.annotations = maps.Clone(m.base), maps.Clone(m.states), maps.Clone(m.annotations)
	return m
}

func (m manifest) forProvider() fields {
	spec := union(m.base, m.badEdit)
	for s, value := range m.states {
		maps.Copy(spec, s.stating(value))
	}
	return spec
}

// render returns the object as its manifest has it.
func (o *object) render(forProvider fields) xpresource.Managed {
	scope := harness.ClusterScope
	metadata := fields{"name": o.name, "annotations": o.annotations}
	secret := fields{"name": o.secretName}
	// These are the defaults that the CRDs would add.
	spec := fields{"forProvider": forProvider, "managementPolicies": []string{"*"}}
	if o.namespaced {
		scope, metadata["namespace"] = harness.NamespacedScope, namespace
		spec["providerConfigRef"] = fields{"kind": "ClusterProviderConfig", "name": "default"}
	} else {
		secret["namespace"], spec["deletionPolicy"], spec["providerConfigRef"] = namespace, "Delete", fields{"name": "default"}
	}
	if o.isToken() {
		spec["writeConnectionSecretToRef"] = secret
	}
	kind := schema.FromAPIVersionAndKind(scope.APIVersionOf(o.kind.name), o.kind.name).GroupKind()
	rendered := mr.Clone[xpresource.Managed](inprocess.Kinds()[kind].Object)
	decode(fields{"metadata": metadata, "spec": spec}, rendered)
	return rendered
}

// apply edits a manifest and applies it as kubectl does. That removes what the
// manifest has dropped, and leaves what the provider has added.
func (w *world) apply(o *object, edit func()) {
	before := o.forProvider()
	edit()
	o.noteStated()
	w.patch(o, fields{"spec": fields{"forProvider": withRemovals(before, o.forProvider())}})
}

func withRemovals(before, after fields) fields {
	patch := maps.Clone(after)
	for name, old := range before {
		oldEntries, wasMap := old.(fields)
		if entries, isMap := after[name].(fields); wasMap && isMap {
			patch[name] = withRemovals(oldEntries, entries)
		} else {
			patch[name] = after[name]
		}
	}
	return patch
}

func (w *world) patch(o *object, changes fields) {
	check(w.api.Patch(context.Background(), mr.Clone(o.stored), client.RawPatch(types.MergePatchType, must(json.Marshal(changes))), client.FieldOwner(personManager)))
}

func (o *object) noteStated() {
	for s := range o.states {
		o.everStated[s] = true
	}
}

func (o *object) wantedName() string { return o.base[o.nameField].(string) }

// agreesWith is true if the resource has every setting that the manifest states.
func (o *object) agreesWith(r *resource) bool {
	for s, value := range o.states {
		if !s.shows(r, value) {
			return false
		}
	}
	return true
}

// uncleared returns a setting that the manifest has dropped and the resource still has, or nil.
func (o *object) uncleared(r *resource) *setting {
	return first(o.settings, func(s *setting) bool {
		_, stated := o.states[s]
		return !stated && o.tookEffect[s] && !s.kept && !s.shows(r, "")
	})
}
