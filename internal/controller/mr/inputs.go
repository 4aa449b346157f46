package mr

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"sigs.k8s.io/controller-runtime/pkg/client"
)

// An Input is an argument whose value is in a Secret.
type Input struct {
	// Field is the reference's name in spec.forProvider.
	Field  string
	Secret client.ObjectKey
	Key    string
}

// Inputs returns those of an object.
func Inputs(object client.Object) []Input {
	return InputsIn(object.GetNamespace(), ForProvider(object).Members())
}

// InputsIn is Inputs for any Upjet provider's object, of which one in a namespace can name no other.
func InputsIn(namespace string, forProvider map[string]json.RawMessage) (inputs []Input) {
	for _, field := range slices.Sorted(maps.Keys(forProvider)) {
		var ref struct{ Namespace, Name, Key string }
		if strings.HasSuffix(field, "SecretRef") && json.Unmarshal(forProvider[field], &ref) == nil && ref.Name != "" {
			inputs = append(inputs, Input{Field: field, Secret: client.ObjectKey{Namespace: cmp.Or(namespace, ref.Namespace), Name: ref.Name}, Key: ref.Key})
		}
	}
	return inputs
}
