package source

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// add passes on an object, or the items of an array or a list that is still whole.
func add(object json.RawMessage, sink Sink) error {
	if len(object) > MaxObjectBytes {
		return errObjectTooLarge
	}
	var list struct {
		Items    []json.RawMessage
		Metadata struct{ Continue string }
	}
	if json.Unmarshal(object, &list.Items) != nil && json.Unmarshal(object, &list) != nil {
		return errors.New(`holds something that is no Kubernetes object: save it with "kubectl get -o yaml" or "-o json"`)
	}
	if list.Metadata.Continue != "" {
		return errors.New("holds only one page of a list")
	}
	for _, item := range list.Items {
		if err := add(item, sink); err != nil {
			return err
		}
	}
	if object[0] != '{' {
		return nil
	}
	return errors.Join(capturedError(object), sink.Add(object))
}

// capturedError finds a line of kubectl's standard error, which YAML takes for a key.
func capturedError(object json.RawMessage) error {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(object, &fields); err != nil {
		return err
	}
	for key := range fields {
		if key == "error" || strings.Contains(key, " ") {
			return fmt.Errorf("holds a line that belongs to no object, such as an error from kubectl: %q", key)
		}
	}
	return nil
}
