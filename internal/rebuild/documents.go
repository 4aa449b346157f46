package rebuild

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	extv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild/xpkg"
)

const separator = "---\n"

// A document is one manifest of a package.yaml. It keeps its text, so that
// fields which our types lack are passed on as they are.
type document struct {
	text []byte
	kind schema.GroupKind
	name string
	// crd is nil unless the document is a CRD.
	crd *extv1.CustomResourceDefinition
}

type documents []document

func readDocuments(image v1.Image) (documents, error) {
	stream, err := xpkg.Manifests(image)
	if err != nil {
		return nil, err
	}
	return splitDocuments(stream)
}

func splitDocuments(stream []byte) (documents, error) {
	var all documents
	for reader := yaml.NewYAMLReader(bufio.NewReader(bytes.NewReader(stream))); ; {
		text, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return all, nil
		}
		if err != nil {
			return nil, err
		}
		parsed, err := parseDocument(bytes.TrimPrefix(text, []byte(separator)))
		if err != nil {
			return nil, fmt.Errorf("YAML document %d: %w", len(all)+1, err)
		}
		all = append(all, parsed)
	}
}

func parseDocument(text []byte) (document, error) {
	var header metav1.PartialObjectMetadata
	if err := yaml.Unmarshal(text, &header); err != nil {
		return document{}, err
	}
	parsed := document{text: text, kind: header.GroupVersionKind().GroupKind(), name: header.Name}
	if parsed.kind != extv1.Kind("CustomResourceDefinition") {
		return parsed, nil
	}
	parsed.crd = &extv1.CustomResourceDefinition{}
	err := yaml.Unmarshal(text, parsed.crd)
	return parsed, err
}

func (all documents) join() []byte {
	var stream []byte
	for _, d := range all {
		stream = append(append(stream, separator...), d.text...)
	}
	return stream
}
