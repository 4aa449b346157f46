package local

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// FieldManager owns the fields that Apply sets.
const FieldManager = "local"

// Decode parses the documents of a YAML manifest.
func Decode(manifest string) ([]*unstructured.Unstructured, error) {
	var objects []*unstructured.Unstructured
	decoder := yaml.NewYAMLToJSONDecoder(strings.NewReader(manifest))
	for {
		o := &unstructured.Unstructured{}
		err := decoder.Decode(&o.Object)
		if errors.Is(err, io.EOF) {
			return objects, nil
		}
		if err != nil {
			return nil, fmt.Errorf("cannot parse the manifest: %w", err)
		}
		if len(o.Object) > 0 {
			objects = append(objects, o)
		}
	}
}

// Apply applies a YAML manifest on the server side and returns the stored
// objects. It does not force: a field that another manager took is a conflict.
func (cp *ControlPlane) Apply(ctx context.Context, manifest string) ([]*unstructured.Unstructured, error) {
	objects, err := Decode(manifest)
	if err != nil {
		return nil, err
	}
	for _, o := range objects {
		if err := cp.Client.Apply(ctx, client.ApplyConfigurationFromUnstructured(o), client.FieldOwner(FieldManager)); err != nil {
			return nil, fmt.Errorf("cannot apply %s: %w", describe(o), err)
		}
	}
	return objects, nil
}

// Patch sends a JSON merge patch, and refreshes the object.
func (cp *ControlPlane) Patch(ctx context.Context, o *unstructured.Unstructured, patch string) error {
	if err := cp.Client.Patch(ctx, o, client.RawPatch(types.MergePatchType, []byte(patch))); err != nil {
		return fmt.Errorf("cannot patch %s: %w", describe(o), err)
	}
	return nil
}

// Refresh replaces the object with what is stored.
func (cp *ControlPlane) Refresh(ctx context.Context, o *unstructured.Unstructured) error {
	return cp.Client.Get(ctx, client.ObjectKeyFromObject(o), o)
}

// Field returns the value at a dotted path as text, or "" if there is none.
func Field(o *unstructured.Unstructured, path string) string {
	value, found, err := unstructured.NestedFieldNoCopy(o.Object, strings.Split(path, ".")...)
	if !found || err != nil || value == nil {
		return ""
	}
	return fmt.Sprint(value)
}

// A Condition is one entry of an object's status.conditions.
type Condition struct {
	Status, Reason, Message string
	// ObservedGeneration is 0 when the controller does not record it.
	ObservedGeneration int64
}

// ConditionOf returns the condition of a type, or the zero Condition.
func ConditionOf(o *unstructured.Unstructured, conditionType string) Condition {
	entries, _, _ := unstructured.NestedSlice(o.Object, "status", "conditions")
	for _, entry := range entries {
		fields, ok := entry.(map[string]any)
		if !ok || fields["type"] != conditionType {
			continue
		}
		var c Condition
		c.Status, _ = fields["status"].(string)
		c.Reason, _ = fields["reason"].(string)
		c.Message, _ = fields["message"].(string)
		c.ObservedGeneration, _ = fields["observedGeneration"].(int64)
		return c
	}
	return Condition{}
}

func describe(o *unstructured.Unstructured) string {
	return o.GetKind() + " " + strings.TrimPrefix(o.GetNamespace()+"/"+o.GetName(), "/")
}
