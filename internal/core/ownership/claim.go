package ownership

import (
	"slices"
	"time"
)

// A Claim is stored before a create is sent, and says that its name was free.
// After a kill or a lost reply, it tells our resource from a stranger's.
type Claim struct {
	Name string `json:"name"`
	// Settings is a digest of what else was sent.
	Settings string    `json:"settings"`
	Stack    Stack     `json:"stack,omitzero"`
	SentAt   time.Time `json:"sentAt"`
}

// Made is rule 3. It reports whether the resource that now has the claimed
// name came from our create. A resource can match several descriptions, where
// the API does not return exactly what it was sent.
func (c Claim) Made(holderSettings []string) bool {
	return slices.ContainsFunc(holderSettings, func(settings string) bool { return Digest(settings) == c.Settings })
}

// ShownBy returns when reads can no longer be hiding what the create made.
func (c Claim) ShownBy() time.Time { return c.SentAt.Add(ReadLag) }

// Repeats reports whether both claims are for the same create. Names are
// unique, so at most one of the two can succeed.
func (c Claim) Repeats(other Claim) bool {
	// An earlier release stored no settings, and the spec's stand in for them.
	return c.Name == other.Name && (c.Settings == other.Settings || c.Settings == "")
}
