package blocked

import (
	"errors"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestErrorfShortensLongValues(t *testing.T) {
	for name, value := range map[string]string{
		"letters":            strings.Repeat("a", 40_000),
		"words":              strings.Repeat("a b ", 10_000),
		"wide characters":    strings.Repeat("語", 40_000),
		"mixed widths":       "a" + strings.Repeat("😀", 40_000) + "b",
		"control characters": strings.Repeat("\n", 40_000),
	} {
		t.Run(name, func(t *testing.T) {
			got := Errorf(Rejected, "value %q was refused (%v) %d times. Correct it.", value, errors.New("GET /"+value+" answered 404"), 3).Message
			if len(got) > maxMessage || !utf8.ValidString(got) || strings.Contains(got, `\x`) {
				t.Errorf("got %d bytes, or a split character: %.300s", len(got), got)
			}
			if !strings.Contains(got, `" was refused (GET /`) || !strings.HasSuffix(got, " answered 404) 3 times. Correct it.") {
				t.Errorf("the words around the values are lost: %.2000s", got)
			}

			short := Shorten("observe failed: " + value + " Correct it.")
			if len(short) > maxMessage || !utf8.ValidString(short) || Shorten(short) != short {
				t.Errorf("Shorten gave %d bytes, split a character, or has more to cut", len(short))
			}
			if !EndsWith(short, value+" Correct it.") || EndsWith(short, value+" Wait.") {
				t.Error("EndsWith does not tell the message from another")
			}
		})
	}
}

func TestErrorfLeavesOrdinaryValuesWhole(t *testing.T) {
	name, sentence := strings.Repeat("n", 253), strings.Repeat("word ", 100)
	if got, want := Errorf(Rejected, "%q: %s%[1]s", name, sentence).Message, `"`+name+`": `+sentence+name; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
