package resources

import (
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cloudapi"
)

// A Session is one reconcile of one object. It carries what Terraform's state
// and diff cannot: facts about the object in, and findings out.
type Session struct {
	API *cloudapi.Client
	Now func() time.Time
	// PollInterval bounds the age of shared reads. Zero means that there are none.
	PollInterval time.Duration

	// Spec holds the wanted arguments, even those that no diff shows.
	Spec Arguments
	// ForProvider is Spec without what only initProvider sets. It is filled during deletion.
	ForProvider Arguments
	// StoredID is status.atProvider.id.
	StoredID string
	// CreatedAt is when the object's create began, while it has yet to become ready.
	CreatedAt time.Time

	// What the management policies allow.
	MayCreate, MayUpdate, MayDelete bool
	// Deleting is true once the object has been deleted.
	Deleting bool

	// Err is the failure of the last operation.
	Err error
	// NotReady says why a resource that exists cannot be used.
	NotReady *NotReady
	// RecheckAt is when to look again, if that must not wait for the next poll.
	RecheckAt time.Time
}

// NotReady is the reason and message of a Ready=False condition.
type NotReady struct{ Reason, Message string }

func (s *Session) recheckAt(t time.Time) {
	if s.RecheckAt.IsZero() || t.Before(s.RecheckAt) {
		s.RecheckAt = t
	}
}

// Arguments are Terraform arguments, as Upjet decodes them from a spec.
type Arguments map[string]any

func (a Arguments) text(name string) string {
	value, _ := a[name].(string)
	return value
}

// isFalse is false for an argument that is not set.
func (a Arguments) isFalse(name string) bool {
	value, set := a[name].(bool)
	return set && !value
}
