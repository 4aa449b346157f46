package resources

import (
	"maps"
	"slices"
	"unicode/utf8"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
)

// maxTextLength is in characters. It is far beyond any name, and leaves room
// for a long label selector. Longer text would end up in URLs, the claim and the record.
const maxTextLength = 4096

// CheckLengths refuses an external name or an argument that is too long. A
// deletion sends no argument, and so must not be held up by one.
func (s *Session) CheckLengths(externalName string) error {
	if length := utf8.RuneCountInString(externalName); length > maxTextLength {
		return tooLong("the crossplane.io/external-name annotation", length)
	}
	if s.Deleting {
		return nil
	}
	for _, argument := range slices.Sorted(maps.Keys(s.Spec)) {
		if length := longestText(s.Spec[argument]); length > maxTextLength {
			return tooLong(SpecPath(argument), length)
		}
	}
	return nil
}

func tooLong(subject string, length int) error {
	return blocked.Errorf(blocked.InvalidSpec, "%s has a text of %d characters, and the limit is %d. Shorten it; nothing was written.", subject, length, maxTextLength)
}

// longestText measures a value as Upjet decodes it, the keys of maps included.
func longestText(value any) (longest int) {
	switch value := value.(type) {
	case string:
		return utf8.RuneCountInString(value)
	case []any:
		for _, item := range value {
			longest = max(longest, longestText(item))
		}
	case map[string]any:
		for key, entry := range value {
			longest = max(longest, longestText(key), longestText(entry))
		}
	}
	return longest
}
