package blocked

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// These bounds are in bytes.
const (
	// maxValue leaves the longest name of a Kubernetes object whole.
	maxValue = 256
	// maxPhrase leaves a failed call whole, with the API's answer.
	maxPhrase  = 800
	maxMessage = 2000
)

// cutMark stands for the middle of a text that was too long.
const cutMark = "[…]"

// Shorten bounds a message. It takes out the middle, because the cause comes
// first and the advice last. A second call changes nothing.
func Shorten(message string) string { return cutMiddle(message, maxMessage) }

// EndsWith reports whether a message that may have been shortened ended with
// the suffix, as far as what is left of it can tell.
func EndsWith(shortened, suffix string) bool {
	cut := strings.LastIndex(shortened, cutMark)
	return strings.HasSuffix(shortened, suffix) || cut >= 0 && strings.HasSuffix(suffix, shortened[cut+len(cutMark):])
}

func cutMiddle(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	head := (limit - len(cutMark)) / 2
	tail := len(text) - head
	for head > 0 && !utf8.RuneStart(text[head]) {
		head--
	}
	for tail < len(text) && !utf8.RuneStart(text[tail]) {
		tail++
	}
	return text[:head] + cutMark + text[tail:]
}

// A shortText is shortened as it is formatted.
type shortText string

// Format goes by the verb: a quoted text is a single value, and any other may be a sentence.
func (t shortText) Format(out fmt.State, verb rune) {
	limit := maxPhrase
	if verb == 'q' {
		limit = maxValue
	}
	_, _ = fmt.Fprintf(out, fmt.FormatString(out, verb), cutMiddle(string(t), limit))
}

// withShortTexts keeps one long value from crowding out the words between it and the next.
func withShortTexts(values []any) []any {
	short := make([]any, len(values))
	for i, value := range values {
		switch value := value.(type) {
		case string:
			short[i] = shortText(value)
		case error:
			short[i] = shortText(fmt.Sprint(value))
		default:
			short[i] = value
		}
	}
	return short
}
