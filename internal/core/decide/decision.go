package decide

import (
	"fmt"
	"slices"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/releases"
)

// An Action is the one thing to do next.
type Action string

// The actions.
const (
	// Nothing is the answer for an object that has converged.
	Nothing Action = "nothing"
	// Wait gives reads time to show a write that has been accepted.
	Wait    Action = "wait"
	Blocked Action = "blocked"
	// Adopt points the object at Target.
	Adopt  Action = "adopt"
	Create Action = "create"
	Update Action = "update"
	// Rotate mints a successor to a token that exists.
	Rotate Action = "rotate"
	// Publish moves the staged successor Target to the Secret's main key, and adopts it.
	Publish Action = "publish"
	// Revoke deletes Target, a token whose value nobody has.
	Revoke Action = "revoke"
	// Discard deletes Target, a token that has died with its parent.
	Discard Action = "discard"
	// Condemn takes up a request to revoke, by noting which tokens are to end. Retire then deletes those in Predecessors.
	Condemn Action = "condemn"
	Retire  Action = "retire"
	// Register hands a key to its service, and Tidy deletes the credentials that earlier keys have left.
	Register Action = "register"
	Tidy     Action = "tidy"
	Delete   Action = "delete"
	// HandOver gives a deleted object's resource to its Heir, and leaves Grafana Cloud as it is.
	HandOver Action = "hand over"
	// Release lets a deleted object go, and leaves Grafana Cloud as it is.
	Release Action = "release"
)

// A Decision is an action, and what goes with it.
type Decision struct {
	Action Action
	// Target is an external name.
	Target string
	Heir   ownership.Contender
	// Why is the cause of Blocked. With Update, it is a contest to report.
	Why *blocked.Error
	// Write identifies a create, rotation, update or deletion in the History.
	Write string
	// Changes are the resource's, and that of an Upgrade which is due.
	Changes []Change
	// Upgrade is the next move of a floating plugin, now or later.
	Upgrade releases.Choice
	// Predecessors are revoked by Retire, or along with a deletion.
	Predecessors []ownership.Former
	// PublishAt is set if a rotation is to stage its successor until then.
	PublishAt time.Time
	// RecheckAt is when the decision may change, even if nothing else does.
	RecheckAt time.Time

	// Gone is true if the resource's absence has been proven.
	Gone bool
	// DropClaim is true if the claim is known to have made nothing of ours.
	DropClaim bool
	// First names the object that writes the resource, if that is another one.
	First string
	// Origin is that of the resource which was read, or is adopted. It is empty if that tells nothing new.
	Origin ownership.Origin
	// Notice tells people that a release leaves something behind.
	Notice string
}

// NeedsDirectRead reports whether the decision is too grave to rest on a shared list.
//
// A rotation and its publication are not. The successor's name is always looked up directly, and
// the predecessor is left as it is, so nothing that a list could hide about it makes them harmful.
func (d Decision) NeedsDirectRead() bool {
	return d.DropClaim || !slices.Contains([]Action{Nothing, Wait, Blocked, Rotate, Publish, Condemn}, d.Action)
}

// IsMend is true for an action that only corrects the object. The resource is then read again.
func (d Decision) IsMend() bool {
	return d.Action == Adopt || d.Action == Publish || d.Action == Condemn
}

// Diff is equal for two reads that show the same differences.
func Diff(changes []Change) string { return fmt.Sprint(changes) }

func block(why *blocked.Error) Decision { return Decision{Action: Blocked, Why: why} }

// until ignores a zero time.
func (d Decision) until(t time.Time) Decision {
	if d.RecheckAt.IsZero() || !t.IsZero() && t.Before(d.RecheckAt) {
		d.RecheckAt = t
	}
	return d
}
