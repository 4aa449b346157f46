package ownership

import (
	"cmp"
	"slices"
	"time"
)

// A Contender is an object that may write a resource. One that only observes is none.
type Contender struct {
	// Name is for messages.
	Name    string
	UID     string
	Created time.Time
	// Holds is true if it had the resource already, and not as a second object.
	Holds            bool
	Deleting, Paused bool
}

// Holds reports whether the object has been its resource's writer.
func (r Record) Holds() bool { return r.First == "" && !r.Observed }

// Precedes puts a holder before a newcomer, and otherwise the older object first.
func (c Contender) Precedes(other Contender) bool {
	if c.Holds != other.Holds {
		return c.Holds
	}
	return cmp.Or(c.Created.Compare(other.Created), cmp.Compare(c.UID, other.UID)) < 0
}

// Rivals are the other contenders for an object's resource.
type Rivals []Contender

// First is rule 4. It returns the rival that is the resource's one writer, or nil if self is.
func (rivals Rivals) First(self Contender) *Contender {
	var first *Contender
	for _, rival := range rivals {
		if rival.Precedes(self) && (first == nil || rival.Precedes(*first)) {
			first = &rival
		}
	}
	return first
}

// Unpaused leaves out the rivals that ask for nothing at present.
func (rivals Rivals) Unpaused() Rivals {
	return slices.DeleteFunc(slices.Clone(rivals), func(c Contender) bool { return c.Paused })
}
