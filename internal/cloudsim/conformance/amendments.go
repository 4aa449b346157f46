package conformance

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/getkin/kin-openapi/openapi3"
)

// An amendment loosens the document. It fails if there is nothing to loosen,
// so that a departure does not outlive its cause.
type amendment func(*openapi3.T) error

// A locator finds a schema in the document.
type locator func(*openapi3.T) (*openapi3.Schema, error)

func component(name string) locator {
	return func(doc *openapi3.T) (*openapi3.Schema, error) {
		if doc.Components == nil || doc.Components.Schemas[name] == nil {
			return nil, fmt.Errorf("there is no schema %s", name)
		}
		return doc.Components.Schemas[name].Value, nil
	}
}

// replyOf locates the successful reply to a GET.
func replyOf(path string) locator {
	return func(doc *openapi3.T) (*openapi3.Schema, error) {
		responses, err := responsesToGet(doc, path)
		if err != nil {
			return nil, err
		}
		if ok := responses.Value("200"); ok != nil && jsonSchema(ok.Value.Content) != nil {
			return jsonSchema(ok.Value.Content), nil
		}
		return nil, fmt.Errorf("GET %s has no JSON reply", path)
	}
}

// itemsOf gives an array property its own copy of the item schema and locates
// that, so that other users of the schema stay strict.
func itemsOf(parent locator, name string) locator {
	return func(doc *openapi3.T) (*openapi3.Schema, error) {
		array, err := property(doc, parent, name)
		if err != nil {
			return nil, err
		}
		if array.Items == nil {
			return nil, fmt.Errorf("%s is not an array", name)
		}
		items := *array.Items.Value
		items.Required = slices.Clone(items.Required)
		array.Items = items.NewRef()
		return &items, nil
	}
}

func optional(locate locator, fields ...string) amendment {
	return func(doc *openapi3.T) error {
		schema, err := locate(doc)
		if err != nil {
			return err
		}
		for _, field := range fields {
			i := slices.Index(schema.Required, field)
			if i < 0 {
				return fmt.Errorf("%s is not required", field)
			}
			schema.Required = slices.Delete(schema.Required, i, i+1)
		}
		return nil
	}
}

func nullable(parent locator, field string) amendment {
	return func(doc *openapi3.T) error {
		schema, err := property(doc, parent, field)
		if err != nil {
			return err
		}
		if schema.Nullable {
			return fmt.Errorf("%s is nullable already", field)
		}
		schema.Nullable = true
		return nil
	}
}

func extraValue(parent locator, field, value string) amendment {
	return func(doc *openapi3.T) error {
		schema, err := property(doc, parent, field)
		if err != nil {
			return err
		}
		if schema.VisitJSON(value) == nil {
			return fmt.Errorf("%s allows %q already", field, value)
		}
		schema.Enum = append(schema.Enum, value)
		return nil
	}
}

// extraStatus adds a reply to a GET.
func extraStatus(path string, status int, body locator) amendment {
	return func(doc *openapi3.T) error {
		responses, err := responsesToGet(doc, path)
		if err != nil {
			return err
		}
		if responses.Status(status) != nil {
			return fmt.Errorf("GET %s lists %d already", path, status)
		}
		schema, err := body(doc)
		if err != nil {
			return err
		}
		responses.Set(strconv.Itoa(status), &openapi3.ResponseRef{Value: openapi3.NewResponse().WithJSONSchema(schema)})
		return nil
	}
}

func property(doc *openapi3.T, parent locator, name string) (*openapi3.Schema, error) {
	schema, err := parent(doc)
	if err != nil {
		return nil, err
	}
	if schema.Properties[name] == nil {
		return nil, fmt.Errorf("there is no property %s", name)
	}
	return schema.Properties[name].Value, nil
}

func responsesToGet(doc *openapi3.T, path string) (*openapi3.Responses, error) {
	item := doc.Paths.Value(path)
	if item == nil || item.Get == nil {
		return nil, fmt.Errorf("there is no GET %s", path)
	}
	return item.Get.Responses, nil
}
