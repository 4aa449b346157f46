package crdgate

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/upbound/uptest/pkg/crdschema"
	extv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
)

// compareShapes finds removed fields and changed types, the changes that crdschema classifies.
func compareShapes(base, revision *schema) (f findings, err error) {
	scratch, err := os.MkdirTemp("", "crdgate")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()

	baseFile, revisionFile := filepath.Join(scratch, "base.json"), filepath.Join(scratch, "revision.json")
	if err := errors.Join(writeAsCRD(baseFile, base), writeAsCRD(revisionFile, revision)); err != nil {
		return nil, err
	}
	differ, err := crdschema.NewRevisionDiff(baseFile, revisionFile)
	if err != nil {
		return nil, err
	}
	diffs, err := differ.GetRawDiff()
	if err != nil {
		return nil, err
	}
	for _, diff := range diffs {
		for _, change := range crdschema.FlattenDiff(diff) {
			switch change.ChangeType {
			case crdschema.ChangeTypeFieldDeleted:
				f.add(change.Path, "field removed")
			case crdschema.ChangeTypeTypeChanged:
				types := change.TypeChangeDetails
				f.unchanged(change.Path, "type", strings.Join(types.Deleted, ","), strings.Join(types.Added, ","))
			case crdschema.ChangeTypeFieldAdded:
			}
		}
	}
	return f, nil
}

// writeAsCRD writes one version a file: crdschema reads only files, and pairs versions by position.
func writeAsCRD(file string, s *schema) error {
	var c crd
	c.Spec.Versions = []crdVersion{{Name: "v1", Schema: &extv1.CustomResourceValidation{OpenAPIV3Schema: s}}}
	encoded, err := json.Marshal(c)
	if err != nil {
		return err
	}
	return os.WriteFile(file, encoded, 0o600)
}
