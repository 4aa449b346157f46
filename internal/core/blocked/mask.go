package blocked

import "regexp"

// AnyToken matches a Grafana token that somebody pasted into an ordinary field.
var AnyToken = regexp.MustCompile(`gl(c|sa)_[\w+/=-]+`)

// Mask takes such tokens out of a text.
func Mask(text string) string { return AnyToken.ReplaceAllString(text, "[token]") }
