package source

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
)

// YAML has a type for times, which its libraries write with a space for the T, and sometimes without a zone.
const yamlTime = `"(\d{4}-\d\d-\d\d) (\d\d:\d\d:\d\d(?:\.\d+)?) ?(Z|[+-]\d\d:\d\d)?"`

var (
	startsWithYAMLTime = regexp.MustCompile(`^:\s*` + yamlTime)
	fieldWithYAMLTime  = regexp.MustCompile(`("(?:\w*(?:Timestamp|[tT]ime|At)|crossplane\.io/external-create-\w+)":\s*)` + yamlTime)
)

// withKubernetesTimes gives the times of a dumped object their usual form back.
func withKubernetesTimes(object []byte) []byte {
	// A search of each whole object would double the time that a dump takes.
	hasYAMLTime := func(field string) bool {
		_, rest, _ := bytes.Cut(object, []byte(field))
		return startsWithYAMLTime.Match(rest[:min(len(rest), 64)])
	}
	if !hasYAMLTime(`"creationTimestamp"`) && !hasYAMLTime(`"lastTransitionTime"`) && !hasYAMLTime(`"lastTimestamp"`) {
		return object
	}
	return fieldWithYAMLTime.ReplaceAllFunc(object, func(field []byte) []byte {
		parts := fieldWithYAMLTime.FindStringSubmatch(string(field))
		return fmt.Appendf(nil, `%s"%sT%s%s"`, parts[1], parts[2], parts[3], cmp.Or(parts[4], "Z"))
	})
}
