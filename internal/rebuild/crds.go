package rebuild

import (
	"errors"
	"fmt"
	"slices"
)

// isManaged tells the CRDs of managed resources from those of provider configs.
func (d document) isManaged() bool {
	return d.crd != nil && slices.Contains(d.crd.Spec.Names.Categories, "managed")
}

// definesSameKindAs compares groups too, because the base's observe-only
// groups reuse the names of our kinds.
func (d document) definesSameKindAs(other document) bool {
	return d.crd != nil && other.crd != nil && d.crd.Spec.Group == other.crd.Spec.Group && d.crd.Spec.Names.Kind == other.crd.Spec.Names.Kind
}

// managedKinds names a kind once for each scope.
func (all documents) managedKinds() []string {
	var kinds []string
	for _, d := range all {
		if d.isManaged() {
			kinds = append(kinds, d.crd.Spec.Names.Kind)
		}
	}
	return kinds
}

// defining returns the CRDs of the named kinds, in both scopes.
func (all documents) defining(kinds ...string) documents {
	return slices.DeleteFunc(slices.Clone(all), func(d document) bool {
		return d.crd == nil || !slices.Contains(kinds, d.crd.Spec.Names.Kind)
	})
}

// checkIsGrafanaProvider looks for the provider configs. They stay the base's,
// and our controllers get their credentials from them.
func checkIsGrafanaProvider(theirs, ours documents) error {
	if theirs.isDropIn() {
		return errors.New("it is our drop-in package, which belongs in --controllers. The base is Grafana's package")
	}
	for _, d := range ours {
		if !d.isManaged() && !slices.ContainsFunc(theirs, d.definesSameKindAs) {
			return fmt.Errorf("it is not a Grafana provider package for Crossplane 2: it lacks the CRD %s", d.crd.Name)
		}
	}
	return nil
}

// withOurCRDs puts our CRDs in the places of the base's. A kind
// that an older base lacks is added at the end.
func withOurCRDs(theirs, ours documents) documents {
	merged := slices.Clone(theirs)
	for _, d := range ours {
		if i := slices.IndexFunc(merged, d.definesSameKindAs); i >= 0 {
			merged[i] = d
		} else {
			merged = append(merged, d)
		}
	}
	return merged
}
