package mr

import (
	"encoding/json"
	"iter"
	"reflect"
	"slices"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// Managed resources have no accessors for their whole spec or status, so these use reflection.

// A Part is the spec or the status of an object, or a struct within them.
type Part struct{ reflect.Value }

// Spec returns an object's spec.
func Spec(object client.Object) Part { return Part{reflect.ValueOf(object).Elem().FieldByName("Spec")} }

// ForProvider returns spec.forProvider.
func ForProvider(object client.Object) Part { return Part{Spec(object).FieldByName("ForProvider")} }

// Status returns an object's status.
func Status(object client.Object) Part {
	return Part{reflect.ValueOf(object).Elem().FieldByName("Status")}
}

// AtProvider returns status.atProvider.
func AtProvider(object client.Object) Part { return Part{Status(object).FieldByName("AtProvider")} }

// Conditions is for removing one, which Crossplane has no method for.
func Conditions(object client.Object) *[]xpv2.Condition {
	return Status(object).FieldByName("Conditions").Addr().Interface().(*[]xpv2.Condition)
}

// IsTrue reports whether the object has the condition, with that status.
func IsTrue(object resource.Conditioned, condition xpv2.ConditionType) bool {
	return object.GetCondition(condition).Status == corev1.ConditionTrue
}

// Clone returns a deep copy.
func Clone[T runtime.Object](object T) T { return object.DeepCopyObject().(T) }

// Observation returns status.atProvider in Terraform's terms. The object was decoded from JSON, so that cannot fail.
func Observation(object ujresource.Terraformed) resources.Arguments {
	status, _ := object.GetObservation()
	return status
}

// Parameters is the same for spec.forProvider, with what initProvider adds.
func Parameters(object ujresource.Terraformed) resources.Arguments {
	spec, _ := object.GetMergedParameters(true)
	return spec
}

// Equal is exact, and much faster than a comparison of JSON.
func (p Part) Equal(other Part) bool {
	return reflect.DeepEqual(p.Addr().Interface(), other.Addr().Interface())
}

// JSON is how the API server sees the part: a time, for one, has no fraction of a second.
func (p Part) JSON() string {
	// The object was decoded from JSON, so it can be encoded.
	encoded, _ := json.Marshal(p.Addr().Interface())
	return string(encoded)
}

// SpecDigest changes with any edit of the spec.
func SpecDigest(object client.Object) string { return ownership.Digest(Spec(object).JSON()) }

// Arguments yields the fields that Terraform knows, by the names that it gives them.
func (p Part) Arguments() iter.Seq2[string, reflect.Value] {
	return func(yield func(string, reflect.Value) bool) {
		for field, value := range p.Fields() {
			if name, _, _ := strings.Cut(field.Tag.Get("tf"), ","); name != "-" && !yield(name, value) {
				return
			}
		}
	}
}

// Clear unsets arguments.
func (p Part) Clear(names []string) {
	for name, value := range p.Arguments() {
		if slices.Contains(names, name) {
			value.SetZero()
		}
	}
}

// AsTyped returns the arguments that are set. Unlike Upjet's getters, it keeps a list or a map that is empty.
func (p Part) AsTyped() resources.Arguments {
	values := resources.Arguments{}
	for name, value := range p.Arguments() {
		if !value.IsNil() {
			values[name] = untyped(value)
		}
	}
	return values
}

// untyped converts a value as decoding its JSON would.
func untyped(value reflect.Value) any {
	switch value = reflect.Indirect(value); value.Kind() {
	case reflect.Invalid:
		return nil
	case reflect.Struct:
		return map[string]any(Part{value}.AsTyped())
	case reflect.Slice:
		items := []any{}
		for _, item := range value.Seq2() {
			items = append(items, untyped(item))
		}
		return items
	case reflect.Map:
		entries := map[string]any{}
		for key, entry := range value.Seq2() {
			entries[key.String()] = untyped(entry)
		}
		return entries
	default:
		return value.Interface()
	}
}

// SecretKey returns false if the object asks for no connection Secret.
func SecretKey(mg resource.Managed) (_ client.ObjectKey, wanted bool) {
	switch mg := mg.(type) {
	case resource.ConnectionSecretWriterTo:
		if ref := mg.GetWriteConnectionSecretToReference(); ref != nil {
			return client.ObjectKey{Namespace: ref.Namespace, Name: ref.Name}, true
		}
	case resource.LocalConnectionSecretOwner:
		if ref := mg.GetWriteConnectionSecretToReference(); ref != nil {
			return client.ObjectKey{Namespace: mg.GetNamespace(), Name: ref.Name}, true
		}
	}
	return client.ObjectKey{}, false
}

// SameSecret is true for two objects that name the same connection Secret, or none.
func SameSecret(a, b resource.Managed) bool {
	first, _ := SecretKey(a)
	second, _ := SecretKey(b)
	return first == second
}

// HasSyncedItsSpec is true if the object is Synced, and has not been edited since.
func HasSyncedItsSpec(object resource.Managed) bool {
	return IsTrue(object, xpv2.TypeSynced) && object.GetCondition(xpv2.TypeSynced).ObservedGeneration == object.GetGeneration()
}
