package conformance

import (
	"fmt"
	"strings"
	"sync"

	"github.com/getkin/kin-openapi/openapi3"
)

// documents are cached by file name, because they are slow to parse.
var documents = struct {
	sync.Mutex
	byFile map[string]*openapi3.T
}{byFile: map[string]*openapi3.T{}}

// loadDocument returns the document with the known departures allowed.
func loadDocument(file string) (*openapi3.T, error) {
	documents.Lock()
	defer documents.Unlock()
	if doc, ok := documents.byFile[file]; ok {
		return doc, nil
	}
	doc, err := openapi3.NewLoader().LoadFromFile(file)
	if err != nil {
		return nil, fmt.Errorf("cannot load the OpenAPI document: %w", err)
	}
	for _, d := range departures {
		if err := d.allow(doc); err != nil {
			return nil, fmt.Errorf("the departure %q no longer fits the document: %w", d.reason, err)
		}
	}
	forbidUnknownRequestFields(doc)
	documents.byFile[file] = doc
	return doc, nil
}

// forbidUnknownRequestFields is stricter than the document, under which most
// endpoints would ignore a misspelt field.
func forbidUnknownRequestFields(doc *openapi3.T) {
	for _, item := range doc.Paths.Map() {
		for _, operation := range item.Operations() {
			if operation.RequestBody == nil {
				continue
			}
			if schema := jsonSchema(operation.RequestBody.Value.Content); schema != nil && len(schema.Properties) > 0 {
				schema.WithoutAdditionalProperties()
			}
		}
	}
}

func jsonSchema(content openapi3.Content) *openapi3.Schema {
	media := content.Get("application/json")
	if media == nil || media.Schema == nil {
		return nil
	}
	return media.Schema.Value
}

// findOperation prefers the matching path with the fewest parameters.
func findOperation(doc *openapi3.T, method, path string) *openapi3.Operation {
	var best *openapi3.Operation
	var fewest int
	segments := strings.Split(path, "/")
	for template, item := range doc.Paths.Map() {
		operation := item.Operations()[method]
		if operation == nil || !matches(template, segments) {
			continue
		}
		if parameters := strings.Count(template, "{"); best == nil || parameters < fewest {
			best, fewest = operation, parameters
		}
	}
	return best
}

func matches(template string, segments []string) bool {
	parts := strings.Split(template, "/")
	if len(parts) != len(segments) {
		return false
	}
	for i, part := range parts {
		fillsParameter := strings.HasPrefix(part, "{") && segments[i] != ""
		if !fillsParameter && part != segments[i] {
			return false
		}
	}
	return true
}
