package plan

// This file does to a manifest what an API server would. It goes by the package's CRDs, which the cluster may not have yet.

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	extv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	structural "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/defaulting"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/objectmeta"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/pruning"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/validation"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"sigs.k8s.io/yaml"

	xpkg "github.com/providergrafanacloud/provider-grafana-cloud/package"
)

// A definition is the schema of one CRD.
type definition struct {
	structure *structural.Structural
	validator validation.SchemaValidator
}

// definitions holds those that an object has needed so far.
type definitions map[schema.GroupVersionKind]*definition

func (known definitions) of(kind schema.GroupVersionKind) (*definition, error) {
	if d := known[kind]; d != nil {
		return d, nil
	}
	plural, _ := apimeta.UnsafeGuessKindToResource(kind)
	encoded, err := xpkg.CRDs.ReadFile("crds/" + plural.Group + "_" + plural.Resource + ".yaml")
	var crd extv1.CustomResourceDefinition
	if err := cmp.Or(err, yaml.Unmarshal(encoded, &crd)); err != nil {
		return nil, err
	}
	// A kind has one version.
	var properties apiextensions.JSONSchemaProps
	if err := extv1.Convert_v1_JSONSchemaProps_To_apiextensions_JSONSchemaProps(crd.Spec.Versions[0].Schema.OpenAPIV3Schema, &properties, nil); err != nil {
		return nil, err
	}
	structure, structureErr := structural.NewStructural(&properties)
	validator, _, validatorErr := validation.NewSchemaValidator(&properties)
	known[kind] = &definition{structure, validator}
	return known[kind], errors.Join(structureErr, validatorErr)
}

// check refuses a field that does not exist, and a value that the schema does not allow.
func (known definitions) check(kind schema.GroupVersionKind, manifest []byte) error {
	var o unstructured.Unstructured
	d, err := known.of(kind)
	if err := cmp.Or(err, json.Unmarshal(manifest, &o.Object)); err != nil {
		return err
	}
	// The status of a dump may be that of another provider, with fields that ours lacks.
	delete(o.Object, "status")
	_, _, unknown, err := objectmeta.GetObjectMetaWithOptions(o.Object, objectmeta.ObjectMetaOptions{ReturnUnknownFieldPaths: true})
	unknown = append(unknown, pruning.PruneWithOptions(o.Object, d.structure, true, structural.UnknownFieldPathOptions{TrackUnknownFieldPaths: true})...)
	if len(unknown) > 0 {
		return fmt.Errorf("unknown field %q", unknown[0])
	}
	d.fill(o)
	if problems := validation.ValidateCustomResource(nil, o.Object, d.validator); len(problems) > 0 {
		err = slices.MinFunc(problems, func(a, b *field.Error) int { return strings.Compare(a.Field, b.Field) })
	}
	if err != nil && strings.Contains(err.Error(), "of type string") {
		return fmt.Errorf("%w. Put the value in quotes", err)
	}
	// Crossplane's schema takes any kind here, and without --read-secrets nothing else would notice.
	if config, found, _ := unstructured.NestedString(o.Object, "spec", "providerConfigRef", "kind"); found && config != "ProviderConfig" && config != "ClusterProviderConfig" {
		return fmt.Errorf("spec.providerConfigRef.kind is %q, and must be ProviderConfig or ClusterProviderConfig", config)
	}
	return err
}

func (d *definition) fill(o unstructured.Unstructured) {
	defaulting.PruneNonNullableNullsWithoutDefaults(o.Object, d.structure)
	defaulting.Default(o.Object, d.structure)
}

// withDefaults returns an object as it would be stored.
func (known definitions) withDefaults(kind schema.GroupVersionKind, object []byte) ([]byte, error) {
	var o unstructured.Unstructured
	d, err := known.of(kind)
	if err := cmp.Or(err, json.Unmarshal(object, &o.Object)); err != nil {
		return nil, err
	}
	d.fill(o)
	return json.Marshal(o.Object)
}
