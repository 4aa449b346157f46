package simulation

import (
	"encoding/json"
	"iter"
	"reflect"
	"slices"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	xpresource "github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/memkube"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
)

// The API server tracks just enough of managedFields for late initialization:
// which fields of spec.forProvider, which keys of its maps, and whether the
// external name, have the provider as their only manager.

const providerManager = "provider"

// A leaf is a field of spec.forProvider, or a key of one that is a map.
type leaf struct{ field, key string }

// externalNameLeaf stands for the annotation.
var externalNameLeaf = leaf{key: meta.AnnotationKeyExternalName}

func (l leaf) path() fieldpath.Path {
	switch {
	case l == externalNameLeaf:
		return fieldpath.MakePathOrDie("metadata", "annotations", l.key)
	case l.key == "":
		return fieldpath.MakePathOrDie("spec", "forProvider", l.field)
	default:
		return fieldpath.MakePathOrDie("spec", "forProvider", l.field, l.key)
	}
}

// trackOwners gives an object its managed fields. Whoever changes a value becomes its only manager.
func (s *apiServer) trackOwners(w memkube.Write) {
	before, after := w.Before, w.After
	if _, isManaged := after.(xpresource.Managed); !isManaged {
		return
	}
	// A person's patch stands for an apply, which comes to manage a value even if that stays.
	var applied []leaf
	if w.Manager == personManager {
		applied = leavesIn(w.Patch)
	}
	old, set := leavesOf(before), fieldpath.NewSet()
	providerOnly := map[leaf]bool{}
	for l, value := range leavesOf(after) {
		changed := !reflect.DeepEqual(old[l], value)
		if changed && w.Manager == providerManager || !changed && s.providerOnly[after.GetUID()][l] && !slices.Contains(applied, l) {
			providerOnly[l] = true
			set.Insert(l.path())
		}
	}
	s.providerOnly[after.GetUID()] = providerOnly
	after.SetManagedFields([]metav1.ManagedFieldsEntry{{
		Manager: providerManager, Operation: metav1.ManagedFieldsOperationUpdate, FieldsV1: metav1.NewFieldsV1(string(must(set.ToJSON()))),
	}})
}

func leavesOf(o client.Object) map[leaf]any {
	leaves := map[leaf]any{}
	if o == nil {
		return leaves
	}
	if name := meta.GetExternalName(o); name != "" {
		leaves[externalNameLeaf] = name
	}
	for name, value := range forProviderFields(o) {
		switch {
		case value.IsZero():
		case value.Kind() == reflect.Map:
			// A map is managed apart from its entries.
			leaves[leaf{field: name}] = true
			for key, entry := range value.Seq2() {
				leaves[leaf{name, key.String()}] = entry.Interface()
			}
		default:
			leaves[leaf{field: name}] = value.Interface()
		}
	}
	return leaves
}

// leavesIn returns what a merge patch mentions.
func leavesIn(patch []byte) (leaves []leaf) {
	var decoded struct {
		Metadata struct{ Annotations fields }
		Spec     struct{ ForProvider fields }
	}
	check(json.Unmarshal(patch, &decoded))
	if _, ok := decoded.Metadata.Annotations[externalNameLeaf.key]; ok {
		leaves = append(leaves, externalNameLeaf)
	}
	for name, value := range decoded.Spec.ForProvider {
		leaves = append(leaves, leaf{field: name})
		entries, _ := value.(fields)
		for key := range entries {
			leaves = append(leaves, leaf{name, key})
		}
	}
	return leaves
}

// forProviderFields yields each field by its name in JSON.
func forProviderFields(o client.Object) iter.Seq2[string, reflect.Value] {
	return func(yield func(string, reflect.Value) bool) {
		spec := mr.ForProvider(o)
		for i := range spec.NumField() {
			if name, _, _ := strings.Cut(spec.Type().Field(i).Tag.Get("json"), ","); !yield(name, spec.Field(i)) {
				return
			}
		}
	}
}
