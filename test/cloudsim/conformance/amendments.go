package conformance

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"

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
		responses, err := responsesTo(doc, "GET "+path)
		if err != nil {
			return nil, err
		}
		if ok := responses.Value("200"); ok != nil && jsonSchema(ok.Value.Content) != nil {
			return jsonSchema(ok.Value.Content), nil
		}
		return nil, fmt.Errorf("GET %s has no JSON reply", path)
	}
}

func propertyOf(parent locator, name string) locator {
	return func(doc *openapi3.T) (*openapi3.Schema, error) { return property(doc, parent, name) }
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

func each(amendments ...amendment) amendment {
	return func(doc *openapi3.T) (err error) {
		for _, amend := range amendments {
			err = errors.Join(err, amend(doc))
		}
		return err
	}
}

func nullable(parent locator, field string) amendment {
	return nullableAsAWhole(propertyOf(parent, field))
}

func nullableAsAWhole(locate locator) amendment {
	return func(doc *openapi3.T) error {
		schema, err := locate(doc)
		if err != nil {
			return err
		}
		if schema.Nullable {
			return errors.New("the schema is nullable already")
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

// anyValue drops the enum of a schema.
func anyValue(locate locator) amendment {
	return func(doc *openapi3.T) error {
		schema, err := locate(doc)
		if err != nil {
			return err
		}
		if len(schema.Enum) == 0 {
			return errors.New("there is no enum")
		}
		schema.Enum = nil
		return nil
	}
}

// overlapping lets a value match several of a schema's alternatives.
func overlapping(locate locator) amendment {
	return func(doc *openapi3.T) error {
		schema, err := locate(doc)
		if err != nil {
			return err
		}
		if len(schema.OneOf) == 0 {
			return errors.New("there is no oneOf")
		}
		schema.AnyOf, schema.OneOf = schema.OneOf, nil
		return nil
	}
}

// extraStatus adds a reply to operations such as "GET /path". A nil body is not checked.
func extraStatus(status int, body locator, operations ...string) amendment {
	return func(doc *openapi3.T) error {
		response := openapi3.NewResponse()
		if body != nil {
			schema, err := body(doc)
			if err != nil {
				return err
			}
			response.WithJSONSchema(schema)
		}
		for _, operation := range operations {
			responses, err := responsesTo(doc, operation)
			if err != nil {
				return err
			}
			if responses.Status(status) != nil {
				return fmt.Errorf("%s lists %d already", operation, status)
			}
			responses.Set(strconv.Itoa(status), &openapi3.ResponseRef{Value: response})
		}
		return nil
	}
}

func extraStatusEverywhere(status int) amendment {
	return func(doc *openapi3.T) error {
		for _, item := range doc.Paths.Map() {
			for _, operation := range item.Operations() {
				operation.AddResponse(status, openapi3.NewResponse())
			}
		}
		return nil
	}
}

// extraRead adds a GET, whose replies are not checked beyond their status.
func extraRead(path string, statuses ...int) amendment {
	return func(doc *openapi3.T) error {
		if doc.Paths.Value(path) != nil {
			return fmt.Errorf("%s is documented already", path)
		}
		operation := &openapi3.Operation{Responses: openapi3.NewResponsesWithCapacity(len(statuses))}
		for _, status := range statuses {
			operation.AddResponse(status, openapi3.NewResponse())
		}
		doc.AddOperation(path, http.MethodGet, operation)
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

func responsesTo(doc *openapi3.T, operation string) (*openapi3.Responses, error) {
	method, path, _ := strings.Cut(operation, " ")
	item := doc.Paths.Value(path)
	if item == nil || item.Operations()[method] == nil {
		return nil, fmt.Errorf("there is no %s", operation)
	}
	return item.Operations()[method].Responses, nil
}
