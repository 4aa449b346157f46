package decide

import (
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/minting"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/releases"
)

// Facts are all that a decision rests on.
type Facts struct {
	Now          time.Time
	PollInterval time.Duration
	Kind         Kind
	Object       Object
	Record       ownership.Record
	History      History

	// Resource is nil if it was not found.
	Resource *Resource
	// Evidence is what the credential shows of the place where it is looking.
	Evidence ownership.Evidence
	// Rivals are the other objects on the same resource.
	Rivals ownership.Rivals
	// Namesake names an object with the same external name in another organization or at another endpoint.
	Namesake string

	// Claimed is nil unless a create went unanswered.
	Claimed *Claimed
	// Creation is set where a create or a mint may be called for.
	Creation Creation
	// Token is nil for a kind that has no secret.
	Token *minting.State
	// Registration is nil unless the kind hands a key to a service.
	Registration *minting.Registration
	// UnusableSecret says why the connection Secret cannot be written.
	UnusableSecret *blocked.Error
	// SetAside is what is wrong with a rotating token's spec, if these facts rest on its last good settings instead.
	SetAside *blocked.Error
}

// A Kind is what decisions need to know of a kind's descriptor.
type Kind struct {
	Name string
	// Shared is true where the name is the resource's whole identity. Any
	// object that asks for that name adopts the resource, and several can share it.
	Shared bool
	// GrantsAccess is true if the resource decides who may do what.
	GrantsAccess bool
	// Replaceable is true if a deleted object need not wait for an heir.
	Replaceable bool
	// Presence completes "this value ..." in a message, as in "is installed".
	Presence string
}

// An Object is the managed resource.
type Object struct {
	ownership.Contender
	// What the policies allow.
	MayCreate, MayUpdate, MayDelete bool
	ExternalName                    string
	Traces                          Traces
	// Intent changes with any edit, a new credential or a requested reconcile.
	// Each of those makes a write a new one, which may get another answer.
	Intent string
	// WasInEffect is true if the resource has been as the manifest now states, so that any difference is drift.
	WasInEffect bool
}

// OnlyObserves reports whether the object's policies allow no write at all.
func (o Object) OnlyObserves() bool { return !o.MayCreate && !o.MayUpdate && !o.MayDelete }

// A Resource is what was found in Grafana Cloud.
type Resource struct {
	ExternalName string
	Sighting     Sighting
	// Changes are Upjet's diff in the fields that the Manifest governs, sorted by path.
	Changes []Change
	// Invalid says why those changes must not be sent, or what is malformed although nothing differs.
	Invalid *blocked.Error
	// Upgrade is set for a plugin.
	Upgrade *releases.Question
	// Protected says why the resource cannot be deleted.
	Protected *blocked.Error
	// Orphaned is set if the resource has outlived its parent, and so does not work.
	Orphaned *blocked.Error
	// Fallback is true if an edited external name led nowhere, and this is the remembered resource.
	Fallback bool
}

// A Change is one difference between the resource and the spec.
type Change struct {
	// Path is Terraform's, and Field is the spec's field that contains it.
	Path, Field string
	// Nested is true if Old and New are only a part of that field.
	Nested    bool
	Old, New  string
	Immutable bool
	// Computed is true for a value that follows from the others, and that no spec asks for.
	Computed bool
	// GrantsAccess is true if the field decides who may do what.
	GrantsAccess bool
}

// Claimed is a claim, and what has become of its name.
type Claimed struct {
	ownership.Claim
	// Holder is the external name of the resource that has the name, if any does.
	Holder         string
	HolderSettings []string
	// Rivals have claimed the same name, or have that holder as their resource.
	Rivals ownership.Rivals
}

// A Creation is the create that the spec describes.
type Creation struct {
	// Obstacle is an invalid spec, a missing parent, or a failed lookup of the name.
	Obstacle *blocked.Error
	// Claim is what would be stored before the create.
	Claim ownership.Claim
	// Org is the credential's organization, where the Evidence lacks it. It can be empty.
	Org string
	// Label is the name as the user wrote it.
	Label string
	// Holder is the external name of the resource that has the name, if any does.
	Holder string
	// HolderIsOurs is true if that is the remembered resource after all.
	HolderIsOurs bool
}

// History is what the provider has done for the object since it started.
type History struct {
	Refusal     Refusal
	RefusedEdit RefusedEdit
	Contest     ownership.Contest
	// Updated is the last update, until a read shows its effect.
	Updated Written
	// Removed is the last deletion or revocation.
	Removed Written
	// Undeleted are credentials that no Secret holds, and whose deletion has failed.
	Undeleted []string
}

// Written is a write that succeeded.
type Written struct {
	// Subject is the external name that was removed, or the diff that was applied.
	Subject string
	At      time.Time
}

func (w Written) within(subject string, now time.Time, d time.Duration) bool {
	return w.Subject == subject && now.Sub(w.At) < d
}
