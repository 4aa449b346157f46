package mr

import (
	"slices"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/minting"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// An Outlook is what time alone has in store for an object. Any time can be zero.
type Outlook struct {
	// DueAt is when a rotation or an upgrade falls due, and Expiry when the object's token ends.
	DueAt, Expiry time.Time
	// Rotates is true if the provider may replace that token, and Requested if a person has asked for a new one.
	Rotates, Requested bool
}

// Outlook judges by the object alone, before any read.
func (m Model) Outlook(object ujresource.Terraformed) (o Outlook) {
	if scheduledAt := m.Descriptor.ScheduledAt; scheduledAt != nil {
		o.DueAt = scheduledAt(Observation(object))
	}
	token := m.Descriptor.Token
	if token == nil {
		return o
	}
	status := Observation(object)
	o.Expiry, o.Rotates = token.Expiry(status), m.Descriptor.Rotates() && May(object).Create && !meta.WasDeleted(object)
	record, annotations := m.Record(object), object.GetAnnotations()
	isRevoking := minting.RevokeRequest(annotations, record) != "" || record.Revocation.Condemns(record.Name())
	o.Requested = o.Rotates && minting.UnansweredRequest(annotations, record) != "" || isRevoking && May(object).Create
	if o.Rotates {
		o.DueAt = token.DueAt(m.SettingsInForce(object), status)
	}
	return o
}

// IsDue reports whether the time for a rotation or an upgrade has come.
func (o Outlook) IsDue(now time.Time) bool {
	return o.Requested || !o.DueAt.IsZero() && !now.Before(o.DueAt)
}

// LateAt is when half of a token's window has passed. Tokens that fall due together are meant to queue, and until then nobody need know.
func (o Outlook) LateAt() time.Time { return o.DueAt.Add(max(o.Expiry.Sub(o.DueAt), 0) / 2) }

// SettingsInForce returns the spec, or the last good one if a rotating token could not go on with it.
func (m Model) SettingsInForce(object ujresource.Terraformed) resources.Arguments {
	spec := Parameters(object)
	if m.Descriptor.Rotates() && m.Descriptor.CheckCreate(&resources.Session{Spec: spec}) != nil {
		return m.GoodSettings(object, StoredRecord(object))
	}
	return spec
}

// GoodSettings is nil if none are known.
func (m Model) GoodSettings(object ujresource.Terraformed, record ownership.Record) resources.Arguments {
	return m.Descriptor.Token.Rotation.GoodSettings(record, m.ArgumentsAmong(Observation(object)))
}

// AgreesWithStatus is true if a healthy object's spec asks for what it already has. That is only a
// guess at how to read: whatever a shared list then shows to be different is confirmed and written as usual.
func (m Model) AgreesWithStatus(object ujresource.Terraformed) bool {
	if !IsTrue(object, xpv2.TypeSynced) || !IsTrue(object, xpv2.TypeReady) {
		return false
	}
	spec, err := object.GetParameters()
	hasDropped := slices.ContainsFunc(StoredRecord(object).Stated, func(field string) bool { return spec[field] == nil })
	return err == nil && !hasDropped && m.Descriptor.Agrees(spec, Observation(object))
}

// PollInterval obeys the object's annotation, as Crossplane does.
func PollInterval(object metav1.Object, usual time.Duration) time.Duration {
	if own, ok := meta.GetPollInterval(object); ok {
		return max(own, MinPollInterval)
	}
	return usual
}

// MinPollInterval is the least that the annotation can ask for.
const MinPollInterval = time.Second

// Earliest ignores a zero time.
func Earliest(times ...time.Time) (first time.Time) {
	for _, t := range times {
		if first.IsZero() || !t.IsZero() && t.Before(first) {
			first = t
		}
	}
	return first
}
