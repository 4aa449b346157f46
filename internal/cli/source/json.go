package source

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
)

// readJSON reads one or more objects, lists or arrays.
func readJSON(text io.Reader, parts *pipeline) error {
	limited := &objectLimiter{text: text}
	decoder := json.NewDecoder(limited)
	limited.decoder = decoder
	for {
		if atDocumentMarker(decoder) {
			return readYAML(io.MultiReader(decoder.Buffered(), text), parts)
		}
		start, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err == nil {
			err = readJSONValue(start, decoder, parts)
		}
		if err != nil {
			return fmt.Errorf("in the JSON near byte %d: %w", decoder.InputOffset(), err)
		}
	}
}

// An objectLimiter stops a decoder from buffering a value that is past the limit.
type objectLimiter struct {
	text    io.Reader
	decoder *json.Decoder
	read    int64
}

func (l *objectLimiter) Read(buffer []byte) (int, error) {
	// The decoder's offset is where the value begins that it is waiting to see the end of.
	if l.read-l.decoder.InputOffset() > MaxObjectBytes {
		return 0, errObjectTooLarge
	}
	n, err := l.text.Read(buffer)
	l.read += int64(n)
	return n, err
}

// readJSONValue reads an object or an array, given its first token. An array's elements may be whole lists, as "jq -s" makes it.
func readJSONValue(start json.Token, decoder *json.Decoder, parts *pipeline) error {
	if start == json.Delim('{') {
		return readJSONObject(decoder, parts)
	} else if start != json.Delim('[') {
		return errNotAnObject
	}
	// An empty array is what jq leaves of an empty List.
	parts.sawObject = parts.sawObject || !decoder.More()
	for {
		next, err := decoder.Token()
		if err != nil || next == json.Delim(']') {
			return err
		}
		if err := readJSONValue(next, decoder, parts); err != nil {
			return err
		}
	}
}

// atDocumentMarker is true where JSON values turn out to be the documents of a YAML file.
func atDocumentMarker(decoder *json.Decoder) bool {
	if !decoder.More() {
		return false
	}
	var next [1]byte
	_, err := decoder.Buffered().Read(next[:])
	return err == nil && next[0] == '-'
}

// readJSONObject passes on a list's items as they come, and then the rest.
func readJSONObject(decoder *json.Decoder, parts *pipeline) error {
	rest, size := map[string]json.RawMessage{}, 0
	for decoder.More() {
		token, err := decoder.Token()
		if err != nil {
			return err
		}
		var value json.RawMessage
		if key := fmt.Sprint(token); key == "items" {
			err = readJSONItems(decoder, parts)
		} else if err = decoder.Decode(&value); err == nil {
			if rest[key], size = value, size+len(key)+len(value); size > MaxObjectBytes {
				return errObjectTooLarge
			}
		}
		if err != nil {
			return err
		}
	}
	if _, err := decoder.Token(); err != nil {
		return io.ErrUnexpectedEOF
	}
	parts.submit(func(found func([]byte)) error {
		object, err := json.Marshal(rest)
		if err == nil {
			found(object)
		}
		return errors.Join(err, checkWhole(rest))
	})
	return nil
}

func readJSONItems(decoder *json.Decoder, parts *pipeline) error {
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
		parts.submit(func(found func([]byte)) error { return addItem(item, found) })
	}
	_, err = decoder.Token()
	return err
}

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
