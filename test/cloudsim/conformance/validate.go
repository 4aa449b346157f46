package conformance

import (
	"encoding/json"
	"errors"
	"fmt"
	"mime"
	"net/url"
	"strconv"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

func validate(doc *openapi3.T, request cloudsim.Request) error {
	operation := findOperation(doc, request.Method, request.Path)
	if operation == nil {
		return errors.New("the document has no such operation")
	}
	return errors.Join(
		validateParameters(operation, request),
		validateRequestBody(operation, request),
		validateReply(operation, request),
	)
}

func validateParameters(operation *openapi3.Operation, request cloudsim.Request) error {
	query, err := url.ParseQuery(request.Query)
	if err != nil {
		return fmt.Errorf("query: %w", err)
	}
	var problems []error
	for name := range query {
		if operation.Parameters.GetByInAndName(openapi3.ParameterInQuery, name) == nil {
			problems = append(problems, fmt.Errorf("query parameter %s is unknown", name))
		}
	}
	for _, ref := range operation.Parameters {
		switch parameter := ref.Value; parameter.In {
		case openapi3.ParameterInQuery:
			problems = append(problems, validateParameter(parameter, query.Get(parameter.Name)))
		case openapi3.ParameterInHeader:
			problems = append(problems, validateParameter(parameter, request.Header.Get(parameter.Name)))
		}
	}
	return errors.Join(problems...)
}

func validateParameter(parameter *openapi3.Parameter, text string) error {
	name := parameter.In + " parameter " + parameter.Name
	switch {
	case text == "" && parameter.Required:
		return fmt.Errorf("%s is missing", name)
	case text == "" || parameter.Schema == nil:
		return nil
	}
	schema := parameter.Schema.Value
	// Numbers and booleans are spelt as in JSON; anything else is a string.
	if !schema.Type.Is(openapi3.TypeBoolean) && !schema.Type.Is(openapi3.TypeInteger) && !schema.Type.Is(openapi3.TypeNumber) {
		text = strconv.Quote(text)
	}
	return validateJSON(name, schema, text)
}

func validateRequestBody(operation *openapi3.Operation, request cloudsim.Request) error {
	if operation.RequestBody == nil {
		if request.Body != "" {
			return errors.New("the operation takes no request body")
		}
		return nil
	}
	contentType := request.Header.Get("Content-Type")
	if mediaType, _, err := mime.ParseMediaType(contentType); err != nil || mediaType != "application/json" {
		return fmt.Errorf("the request's Content-Type is %q, not application/json", contentType)
	}
	return validateJSON("request body", jsonSchema(operation.RequestBody.Value.Content), request.Body)
}

func validateReply(operation *openapi3.Operation, request cloudsim.Request) error {
	if request.Injected {
		return nil
	}
	response := operation.Responses.Status(request.Status)
	if response == nil {
		response = operation.Responses.Default()
	}
	if response == nil {
		return fmt.Errorf("status %d is not listed", request.Status)
	}
	return validateJSON("reply", jsonSchema(response.Value.Content), request.Reply)
}

func validateJSON(what string, schema *openapi3.Schema, text string) error {
	if schema == nil {
		return nil
	}
	var value any
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		return fmt.Errorf("%s is not JSON: %w", what, err)
	}
	if err := schema.VisitJSON(value, openapi3.MultiErrors(), openapi3.SetSchemaErrorMessageCustomizer(describe)); err != nil {
		return fmt.Errorf("%s: %w", what, err)
	}
	return nil
}

// describe replaces the library's message, which prints the whole schema.
func describe(err *openapi3.SchemaError) string {
	return "/" + strings.Join(err.JSONPointer(), "/") + ": " + err.Reason
}
