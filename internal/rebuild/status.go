package rebuild

import (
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
		if !widenVersions(crd.Spec.Versions, theirs[j].crd.Spec.Versions) {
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

func widenVersions(ours, theirs []extv1.CustomResourceDefinitionVersion) (changed bool) {
	for _, their := range theirs {
		i := slices.IndexFunc(ours, func(our extv1.CustomResourceDefinitionVersion) bool { return our.Name == their.Name })
		if i < 0 {
			continue
		}
		our := &ours[i]
		changed = addFields(statusOf(our), statusOf(&their)) || changed
		for _, column := range their.AdditionalPrinterColumns {
			if !slices.ContainsFunc(our.AdditionalPrinterColumns, func(c extv1.CustomResourceColumnDefinition) bool { return c.Name == column.Name }) {
				our.AdditionalPrinterColumns, changed = append(our.AdditionalPrinterColumns, column), true
			}
		}
	}
	return changed
}

// statusOf returns a copy that shares its fields with the version.
func statusOf(version *extv1.CustomResourceDefinitionVersion) *extv1.JSONSchemaProps {
	if version.Schema == nil || version.Schema.OpenAPIV3Schema == nil {
		return nil
	}
	return new(version.Schema.OpenAPIV3Schema.Properties["status"])
}

// addFields makes no field required, since our controllers do not write it. It leaves a changed type to checkAdditive.
func addFields(ours, theirs *extv1.JSONSchemaProps) (changed bool) {
	if ours == nil || theirs == nil || ours.Type != theirs.Type {
		return false
	}
	if ours.Items != nil && theirs.Items != nil {
		return addFields(ours.Items.Schema, theirs.Items.Schema)
	}
	if ours.AdditionalProperties != nil {
		return theirs.AdditionalProperties != nil && addFields(ours.AdditionalProperties.Schema, theirs.AdditionalProperties.Schema)
	}
	for name, their := range theirs.Properties {
		our, shared := ours.Properties[name]
		if !shared {
			our = their
		} else if !addFields(&our, &their) {
			continue
		}
		if ours.Properties == nil {
			ours.Properties = map[string]extv1.JSONSchemaProps{}
		}
		ours.Properties[name], changed = our, true
	}
	return changed
}
