package decide

import (
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/minting"
)

// A Cause is what has led to a write.
type Cause string

// The causes.
const (
	// ByEdit is a spec that is new, or has changed since it was last in effect. ByDrift is a resource that has.
	ByEdit  Cause = "edit"
	ByDrift Cause = "drift"
	// ByDeletion is the deletion of the object.
	ByDeletion Cause = "deletion"
	ByRotation Cause = "rotation"
	// ByRequest is an annotation that asks to rotate or revoke.
	ByRequest Cause = "request"
	ByRelease Cause = "release"
	// ByKey is a key that has to be registered anew.
	ByKey Cause = "key"
	// ByCleanup is a credential that nobody has or needs.
	ByCleanup Cause = "cleanup"
)

// A Motive says why a decision writes.
type Motive struct {
	Cause Cause
	// Detail is a sentence, or empty.
	Detail string
}

// Motive takes a decision that rests on these facts, and that writes.
func (f Facts) Motive(d Decision) Motive {
	switch {
	case d.Action == Retire:
		return Motive{ByRequest, "The annotation " + minting.AnnotationRevoke + " asks for it."}
	case d.Action == Revoke:
		return Motive{ByCleanup, "The token never reached its Secret."}
	case f.Object.Deleting:
		return Motive{Cause: ByDeletion}
	case d.Action == Discard:
		return Motive{ByCleanup, "The token has died with its parent."}
	case d.Action == Tidy:
		return Motive{ByCleanup, "The access token has been replaced."}
	case d.Action == Rotate:
		return f.whyRotate()
	case d.Action == Create && f.Record.ID != "":
		return f.whyCreateAgain()
	case d.Action == Register && !f.Registration.IsFirst:
		return Motive{ByKey, "The key in " + f.Registration.KeySource + " is new, or no access token works."}
	case d.Upgrade.IsDue():
		return Motive{ByRelease, d.Upgrade.Note}
	case d.Action == Update && f.Object.WasInEffect:
		return Motive{Cause: ByDrift}
	default:
		return Motive{Cause: ByEdit}
	}
}

func (f Facts) whyRotate() Motive {
	switch token := f.Token; {
	case f.Record.Revocation.Condemns(f.Resource.ExternalName):
		return Motive{ByRequest, "The token is to be revoked."}
	case token.Lost:
		return Motive{ByDrift, "The connection Secret lacks the token."}
	case token.Demand.Request != "":
		return Motive{ByRequest, "The annotation " + minting.AnnotationRotate + " asks for it."}
	case token.Dead:
		return Motive{ByRotation, "The token has expired or been revoked."}
	default:
		return Motive{ByRotation, "It has been due since " + token.DueAt.UTC().Format(time.RFC3339) + "."}
	}
}

func (f Facts) whyCreateAgain() Motive {
	if t := f.Token; t != nil && !t.Rotates && t.Demand.Request != "" && t.Demand.Request != f.Record.Mints.Request {
		return Motive{ByRequest, "It replaces the revoked token."}
	}
	return Motive{ByDrift, "The resource that the object had no longer exists."}
}
