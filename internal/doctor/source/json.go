package source

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

// readJSON reads one or more objects or lists.
func readJSON(text io.Reader, sink Sink) error {
	decoder := json.NewDecoder(text)
	for {
		start, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil && start != json.Delim('{') {
			err = errors.New("expected an object")
		}
		if err == nil {
			err = readJSONObject(decoder, sink)
		}
		if err != nil {
			return fmt.Errorf("in the JSON near byte %d: %w", decoder.InputOffset(), err)
		}
	}
}

// readJSONObject passes on a list's items as they come, and then the rest.
func readJSONObject(decoder *json.Decoder, sink Sink) error {
	rest := map[string]json.RawMessage{}
	for decoder.More() {
		token, err := decoder.Token()
		if err != nil {
			return err
		}
		var value json.RawMessage
		if key := fmt.Sprint(token); key == "items" {
			err = readJSONItems(decoder, sink)
		} else if err = decoder.Decode(&value); err == nil {
			rest[key] = value
		}
		if err != nil {
			return err
		}
	}
	if _, err := decoder.Token(); err != nil {
		return io.ErrUnexpectedEOF
	}
	object, err := json.Marshal(rest)
	if err != nil {
		return err
	}
	return add(object, sink)
}

func readJSONItems(decoder *json.Decoder, sink Sink) error {
	start, err := decoder.Token()
	if err != nil || start == nil {
		return err
	}
	if start != json.Delim('[') {
		return errors.New("items is not a list")
	}
	for decoder.More() {
		var item json.RawMessage
		if err := decoder.Decode(&item); err != nil {
			return err
		}
		if err := add(item, sink); err != nil {
			return err
		}
	}
	_, err = decoder.Token()
	return err
}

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
	return sink.Add(object)
}
