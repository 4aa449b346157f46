package rebuild

import (
	"reflect"
	"slices"

	extv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/yaml"
)

// withTheirStatus adds to our CRDs the status fields and the columns that only the base's have, so
// that what reads them stays valid. Unlike a field of the spec, they ask nothing of our controllers.
func withTheirStatus(ours, theirs documents) (documents, error) {
	widened := slices.Clone(ours)
	for i, d := range ours {
		j := slices.IndexFunc(theirs, d.definesSameKindAs)
		if j < 0 {
			continue
		}
		crd := d.crd.DeepCopy()
		widenVersions(crd.Spec.Versions, theirs[j].crd.Spec.Versions)
		if reflect.DeepEqual(crd, d.crd) {
			continue
		}
		text, err := yaml.Marshal(crd)
		if err != nil {
			return nil, err
		}
		widened[i].crd, widened[i].text = crd, text
	}
	return widened, nil
}

func widenVersions(ours, theirs []extv1.CustomResourceDefinitionVersion) {
	for _, their := range theirs {
		i := slices.IndexFunc(ours, func(our extv1.CustomResourceDefinitionVersion) bool { return our.Name == their.Name })
		if i < 0 {
			continue
		}
		our := &ours[i]
		addFields(statusOf(our), statusOf(&their))
		for _, column := range their.AdditionalPrinterColumns {
			if !slices.ContainsFunc(our.AdditionalPrinterColumns, func(c extv1.CustomResourceColumnDefinition) bool { return c.Name == column.Name }) {
				our.AdditionalPrinterColumns = append(our.AdditionalPrinterColumns, column)
			}
		}
	}
}

// statusOf returns a copy that shares its fields with the version.
func statusOf(version *extv1.CustomResourceDefinitionVersion) *extv1.JSONSchemaProps {
	if version.Schema == nil || version.Schema.OpenAPIV3Schema == nil {
		return nil
	}
	return new(version.Schema.OpenAPIV3Schema.Properties["status"])
}

// addFields makes no field required, since our controllers do not write it. It leaves a changed type to checkAdditive.
func addFields(ours, theirs *extv1.JSONSchemaProps) {
	switch {
	case ours == nil, theirs == nil, ours.Type != theirs.Type:
	case ours.Items != nil && theirs.Items != nil:
		addFields(ours.Items.Schema, theirs.Items.Schema)
	case ours.AdditionalProperties != nil && theirs.AdditionalProperties != nil:
		addFields(ours.AdditionalProperties.Schema, theirs.AdditionalProperties.Schema)
	case ours.AdditionalProperties != nil:
	case ours.Properties == nil:
		ours.Properties = theirs.Properties
	default:
		for name, field := range theirs.Properties {
			if our, shared := ours.Properties[name]; shared {
				addFields(&our, &field)
				field = our
			}
			ours.Properties[name] = field
		}
	}
}
