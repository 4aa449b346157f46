package ownership

import (
	"fmt"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

var now = time.Date(2030, 1, 2, 3, 4, 5, 0, time.UTC)

func TestAnIDOutranksAName(t *testing.T) {
	renamed := Record{}.Saw(Identity{ID: "7", ExternalName: "old", Key: "7"}, Place{}, false).Saw(Identity{ID: "7", ExternalName: "new", Key: "7"}, Place{}, false)
	for name, want := range map[string]bool{"new": true, "old": true, "": true, "chosen": false} {
		if got := renamed.Outranks(name); got != want {
			t.Errorf("Outranks(%q) = %t", name, got)
		}
	}
	if redirected := renamed.Saw(Identity{ID: "8", ExternalName: "chosen", Key: "8"}, Place{}, true); redirected.Outranks("new") {
		t.Error("a person cannot point the object back at its earlier resource")
	}
}

func TestTheFirstNameStaysStaleThroughManyRotations(t *testing.T) {
	var r Record
	for n := range 3 * maxFormer {
		r = r.Made(Identity{ID: fmt.Sprint(n)}, Former{Name: r.Name(), Key: r.Name(), Expiry: now.Add(time.Duration(n+1) * time.Hour)}, now.Add(time.Duration(n)*time.Hour))
	}
	live := r.Predecessors(now.Add((3*maxFormer-1)*time.Hour + clockSkew))
	if !r.Outranks("0") || len(r.Former) != maxFormer || len(live) != 1 {
		t.Errorf("the former names are %+v, and the live ones %+v", r.Former, live)
	}
}

// This text is stored in clusters, and every later release must read it.
func TestTheStoredFormOfARecord(t *testing.T) {
	const stored = `{"id":"shop:2","name":"n","key":"7/2","stack":{"slug":"shop","id":"7"},"endpoint":"e","credential":"c","org":"1",` +
		`"madeAt":"2030-01-02T03:04:05Z","gone":true,"first":"f","former":[{"name":"a","key":"k","parent":"p","expiry":"2030-01-02T03:04:05Z"}],` +
		`"claim":{"name":"x","settings":"s","sentAt":"2030-01-02T03:04:05Z"},"mints":{"last":"2030-01-02T03:04:05Z","extra":["2030-01-02T03:04:05Z"],"request":"q"},"rotatedFor":"r"}`
	if diff := cmp.Diff(stored, Decode(stored).Encode()); diff != "" {
		t.Error(diff)
	}
	if got := Decode("not JSON"); !cmp.Equal(got, Record{}) {
		t.Errorf("a damaged record reads as %+v", got)
	}
}

func TestAMintIsCountedOnce(t *testing.T) {
	m := Mints{}.Note(now, Demand{}).Note(now.Add(time.Second), Demand{}).Note(now.Add(time.Second), Demand{})
	if len(m.Extra) != 1 {
		t.Errorf("a first mint and one more gave %+v", m)
	}
}
