package source

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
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
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case start == json.Delim('{'):
			err = readJSONObject(decoder, parts)
		case start == json.Delim('[') && !decoder.More():
			// What jq leaves of an empty List.
			err, parts.sawObject = readJSONObjects(decoder, parts), true
		case start == json.Delim('['):
			err = readJSONObjects(decoder, parts)
		case err == nil:
			err = errors.New("expected an object")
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

// readJSONObjects starts after the opening bracket of an array whose elements may be whole lists, as "jq -s" makes it.
func readJSONObjects(decoder *json.Decoder, parts *pipeline) error {
	for decoder.More() {
		start, err := decoder.Token()
		switch {
		case start == json.Delim('{'):
			err = readJSONObject(decoder, parts)
		case start == json.Delim('['):
			err = readJSONObjects(decoder, parts)
		case err == nil:
			err = errNotAnObject
		}
		if err != nil {
			return err
		}
	}
	_, err := decoder.Token()
	return err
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
	return readJSONArray(decoder, parts)
}

// readJSONArray starts after the opening bracket.
func readJSONArray(decoder *json.Decoder, parts *pipeline) error {
	for decoder.More() {
		var item json.RawMessage
		if err := decoder.Decode(&item); err != nil {
			return err
		}
		parts.submit(func(found func([]byte)) error { return addItem(item, found) })
	}
	_, err := decoder.Token()
	return err
}
