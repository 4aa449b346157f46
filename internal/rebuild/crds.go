package rebuild

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// loadOurCRDs reads the folder that "make generate" writes.
func loadOurCRDs(folder string) (documents, error) {
	files, err := fs.Glob(os.DirFS(folder), "*.yaml")
	if err != nil {
		return nil, err
	}
	var ours documents
	for _, file := range files {
		content, err := os.ReadFile(filepath.Join(folder, file))
		if err != nil {
			return nil, err
		}
		inFile, err := splitDocuments(content)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		ours = append(ours, slices.DeleteFunc(inFile, func(d document) bool { return d.crd == nil })...)
	}
	if len(ours.managedKinds()) == 0 {
		return nil, fmt.Errorf("%s holds none of our CRDs. Run this from the repository's root, or set --crds", folder)
	}
	return ours, nil
}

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
	for _, d := range ours {
		if !d.isManaged() && !slices.ContainsFunc(theirs, d.definesSameKindAs) {
			return fmt.Errorf("it is not a Grafana provider package for Crossplane 2: it lacks the CRD %s", d.crd.Name)
		}
	}
	return nil
}

// withOurCRDs puts our CRDs for the kinds in the places of the base's. A kind
// that an older base lacks is added at the end.
func withOurCRDs(theirs, ours documents, kinds []string) documents {
	merged := slices.Clone(theirs)
	for _, d := range ours.defining(kinds...) {
		if i := slices.IndexFunc(merged, d.definesSameKindAs); i >= 0 {
			merged[i] = d
		} else {
			merged = append(merged, d)
		}
	}
	return merged
}
