package crdgate

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	extv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
)

type (
	crd        = extv1.CustomResourceDefinition
	crdVersion = extv1.CustomResourceDefinitionVersion
	schema     = extv1.JSONSchemaProps
)

// A Set holds CRDs by name.
type Set map[string]*crd

// IsManifest reports whether a file's name is that of a YAML or JSON file.
func IsManifest(file string) bool {
	return slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(path.Ext(file)))
}

// LoadFolder reads every manifest in and below a folder, which must hold only CRDs.
func LoadFolder(folder string) (Set, error) {
	set, files := Set{}, os.DirFS(folder)
	err := fs.WalkDir(files, ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !IsManifest(file) {
			return err
		}
		content, err := fs.ReadFile(files, file)
		if err != nil {
			return err
		}
		return set.AddFile(file, content)
	})
	if err != nil {
		return nil, fmt.Errorf("cannot read the folder %s: %w", folder, err)
	}
	if len(set) == 0 {
		return nil, fmt.Errorf("%s holds no CRDs", folder)
	}
	return set, nil
}

// AddFile adds the CRDs in a file's content. The file's name is used in errors.
func (s Set) AddFile(file string, content []byte) error {
	decoder, before := yaml.NewDecoder(bytes.NewReader(content)), len(s)
	for {
		var document map[string]any
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			break
		}
		if err == nil && document != nil {
			err = s.addDocument(document)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
	}
	if len(s) == before {
		return fmt.Errorf("%s holds no CRDs", file)
	}
	return nil
}

func (s Set) addDocument(document map[string]any) error {
	// The Kubernetes types decode only from JSON.
	encoded, err := json.Marshal(document)
	if err != nil {
		return err
	}
	// What kubectl get writes for several CRDs is a list.
	var parsed struct {
		crd
		Items []crd `json:"items"`
	}
	if err := json.Unmarshal(encoded, &parsed); err != nil {
		return err
	}
	if parsed.Items == nil {
		return s.add(&parsed.crd)
	}
	for i := range parsed.Items {
		if err := s.add(&parsed.Items[i]); err != nil {
			return err
		}
	}
	return nil
}

func (s Set) add(c *crd) error {
	switch {
	case c.GroupVersionKind() != extv1.SchemeGroupVersion.WithKind("CustomResourceDefinition"):
		return fmt.Errorf("kind %q of %q is not a v1 CustomResourceDefinition", c.Kind, c.APIVersion)
	case c.Name == "" || len(c.Spec.Versions) == 0:
		return fmt.Errorf("the CRD %q needs a name and a version", c.Name)
	case s[c.Name] != nil:
		return fmt.Errorf("%s is defined twice", c.Name)
	}
	for _, v := range c.Spec.Versions {
		if v.Schema == nil || v.Schema.OpenAPIV3Schema == nil {
			return fmt.Errorf("%s: version %s has no schema", c.Name, v.Name)
		}
	}
	// A name that the API server would fill in is the same as one spelled out.
	extv1.SetDefaults_CustomResourceDefinitionSpec(&c.Spec)
	s[c.Name] = c
	return nil
}
