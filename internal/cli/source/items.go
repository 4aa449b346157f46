package source

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// addItem passes on an item of a list. Nearly all of a dump is such items, so
// one that cannot be a list itself is not decoded here.
func addItem(item json.RawMessage, found func(object []byte)) error {
	if len(item) > MaxObjectBytes || !bytes.HasPrefix(item, []byte("{")) || bytes.Contains(item, []byte(`"items"`)) {
		return add(item, found)
	}
	found(item)
	return nil
}

// add passes on an object, or the items of an array or a list that is still whole.
func add(document json.RawMessage, found func(object []byte)) error {
	if len(document) > MaxObjectBytes {
		return errObjectTooLarge
	}
	var items []json.RawMessage
	var fields map[string]json.RawMessage
	if bytes.HasPrefix(document, []byte("[")) {
		fields = map[string]json.RawMessage{"items": document}
	} else if json.Unmarshal(document, &fields) != nil {
		return errNotAnObject
	}
	if listed := fields["items"]; listed != nil && json.Unmarshal(listed, &items) != nil {
		return errNotAnObject
	}
	for _, item := range items {
		if err := addItem(item, found); err != nil {
			return err
		}
	}
	if !bytes.HasPrefix(document, []byte("{")) {
		return nil
	}
	found(document)
	return checkWhole(fields)
}

var errNotAnObject = errors.New(`holds something that is no Kubernetes object: save it with "kubectl get -o yaml" or "-o json"`)

// checkWhole finds a list that has further pages, and a line of kubectl's standard error, which YAML takes for a key.
func checkWhole(fields map[string]json.RawMessage) error {
	var metadata struct{ Continue string }
	if bytes.Contains(fields["metadata"], []byte(`"continue"`)) && json.Unmarshal(fields["metadata"], &metadata) == nil && metadata.Continue != "" {
		return errors.New("holds only one page of a list")
	}
	for key := range fields {
		if strings.Contains(key, " ") {
			return fmt.Errorf("holds a line that belongs to no object, such as an error from kubectl: %q", key)
		}
	}
	return nil
}
