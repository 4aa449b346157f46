package report

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestJSONIsWhatTheLibraryWouldWriteAtOnce(t *testing.T) {
	// The namespace is printed first, and looks like the place where the list is put in.
	report := Report{Namespace: `"stuck": [`, Stuck: []Stuck{}, Gaps: []string{"a gap"}}
	for _, name := range []string{"first", "second", "third"} {
		want, err := json.MarshalIndent(report, "", "  ")
		if err != nil {
			t.Fatal(err)
		}
		var got strings.Builder
		if err := WriteJSON(&got, &report); err != nil || got.String() != string(want)+"\n" {
			t.Errorf("with %d stuck objects: error %v, and\n%s\nwant\n%s", len(report.Stuck), err, got.String(), want)
		}
		report.Stuck = append(report.Stuck, Stuck{Object: Ref{Name: name}, Remedies: []Remedy{{Description: "two\nlines"}}})
	}
}
