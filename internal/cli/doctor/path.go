package doctor

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// A fieldPath is Terraform's way to a value, such as settings, 0, disk_size.
type fieldPath []string

// A location is where a fieldPath leads in a spec or a status.
type location struct {
	// keys are the members and indexes as the object spells them.
	keys []string
	// value is nil if the last key is not set. keys is nil too if the way ends before that.
	value json.RawMessage
	// listDepth counts the keys up to and including the first list, and is zero if the way enters none.
	listDepth int
}

// locate follows the path through an object's fields.
func (p fieldPath) locate(fields map[string]json.RawMessage) (at location) {
	for i, step := range p {
		if i > 0 {
			var items []json.RawMessage
			fields = nil
			if json.Unmarshal(at.value, &items) == nil {
				index, err := strconv.Atoi(step)
				if isItem := err == nil && index >= 0 && index < len(items); !isItem && i < len(p)-1 {
					return location{}
				} else if !isItem {
					// A count, or a set's hash, stands for the list itself.
					return at
				}
				if at.listDepth == 0 {
					at.listDepth = len(at.keys)
				}
				at.keys, at.value = append(at.keys, step), items[index]
				continue
			}
			if json.Unmarshal(at.value, &fields) != nil {
				return location{}
			}
			if step == "0" && fields["0"] == nil || step == "#" || step == "%" {
				// Newer CRDs have an object where Terraform has a list of one. A count stands for the object itself.
				continue
			}
			if dotted := strings.Join(p[i:], "."); fields[dotted] != nil {
				at.keys, at.value = append(at.keys, dotted), fields[dotted]
				return at
			}
		}
		// The keys of a map keep their spelling.
		key := step
		if fields[key] == nil {
			key = resources.FieldName(step)
		}
		at.keys, at.value = append(at.keys, key), fields[key]
	}
	return at
}

// nearest is like locate, but where the way is lost inside a list, it returns that list.
func (p fieldPath) nearest(fields map[string]json.RawMessage) location {
	at := p.locate(fields)
	for end := len(p) - 1; at.keys == nil && end > 0; end-- {
		if outer := p[:end].locate(fields); isList(outer.value) {
			return outer
		}
	}
	return at
}

func isList(value json.RawMessage) bool { return len(value) > 0 && value[0] == '[' }

// ownerKeys are the keys that managed fields can have, which stop at a list.
func (l location) ownerKeys() []string {
	if l.listDepth > 0 {
		return l.keys[:l.listDepth]
	}
	return l.keys
}

// isBlock reports whether a value is an object, or a list of them.
func isBlock(value json.RawMessage) bool {
	var items []json.RawMessage
	if json.Unmarshal(value, &items) == nil {
		return slices.ContainsFunc(items, isBlock)
	}
	return len(value) > 0 && value[0] == '{'
}
