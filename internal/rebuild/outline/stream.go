package outline

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"k8s.io/apimachinery/pkg/watch"
)

type event[Object json.RawMessage | crd] struct {
	Type   watch.EventType `json:"type"`
	Object Object          `json:"object"`
}

// copyEvents rewrites a watch. A watch-list is one too, whose first events are the list.
func (keep Filter) copyEvents(to io.Writer, from io.Reader) error {
	in, out := json.NewDecoder(from), json.NewEncoder(to)
	// The object's buffer serves every event.
	var whole event[json.RawMessage]
	for {
		err := in.Decode(&whole)
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
		case whole.Type == watch.Bookmark, whole.Type == watch.Error:
			// These two carry no CRD. A bookmark's annotation ends the list of a watch-list.
			err = out.Encode(whole)
		default:
			var c crd
			if err = json.Unmarshal(whole.Object, &c); err == nil && keep.trim(&c) {
				err = out.Encode(event[crd]{whole.Type, c})
			}
		}
		if err != nil {
			return err
		}
	}
}

// copyList rewrites a list, or one page of it. A page may end up empty, and keeps its continue token.
// Only the outlines are held until the end, so a list that breaks off yields nothing.
func (keep Filter) copyList(to io.Writer, from io.Reader) error {
	in, list := json.NewDecoder(from), map[string]any{}
	if err := expect(in, '{'); err != nil {
		return err
	}
	for in.More() {
		key, err := in.Token()
		if err != nil {
			return err
		}
		if key == "items" {
			list["items"], err = keep.readItems(in)
		} else {
			value := new(json.RawMessage)
			list[fmt.Sprint(key)], err = value, in.Decode(value)
		}
		if err != nil {
			return err
		}
	}
	if err := expect(in, '}'); err != nil {
		return err
	}
	return json.NewEncoder(to).Encode(list)
}

func (keep Filter) readItems(in *json.Decoder) ([]crd, error) {
	items := []crd{}
	// An empty list of metadata has null for its items.
	if start, err := in.Token(); err != nil || start == nil {
		return items, err
	}
	for in.More() {
		var c crd
		if err := in.Decode(&c); err != nil {
			return nil, err
		}
		if keep.trim(&c) {
			items = append(items, c)
		}
	}
	return items, expect(in, ']')
}

func expect(in *json.Decoder, want json.Delim) error {
	if got, err := in.Token(); got != want {
		// A bare io.EOF would pass for the end of a whole reply.
		return errors.Join(fmt.Errorf("a list of CRDs lacks its %q", want), err)
	}
	return nil
}
