// Package minting is the protocol that gets a token into its Secret.
//
// A token's value is in one reply only, so it is minted in four steps:
//
//  1. The object claims a free name.
//  2. The API mints the token.
//  3. One write gives the Secret the token and its external name.
//  4. The object takes that external name.
//
// If these are cut short, the claim leads to the token. If it reached the
// Secret, it is adopted. Otherwise nobody has its value, so it is revoked.
//
// A scheduled successor that needs time to start working is staged in step 3:
// it waits in the Secret under another key, and the claim stays until it is published.
//
// The package names no kind, and has no client and no clock.
package minting

import (
	"cmp"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
)

// Annotations of a token object.
const (
	// AnnotationRotate requests a rotation whenever its value changes.
	AnnotationRotate = "grafanacloud.crossplane.io/rotate"
	// AnnotationRotatedFor holds the last request that was answered. The Secret has it too.
	AnnotationRotatedFor = "grafanacloud.crossplane.io/rotated-for"
	// AnnotationRevoke ends the object's tokens whenever its value changes.
	AnnotationRevoke = "grafanacloud.crossplane.io/revoke"
)

// A State is what is known of an object's token and its Secret.
type State struct {
	// Rotates is true for a kind that replaces its token by itself.
	Rotates bool
	// Secret is nil if the object asks for none.
	Secret *Secret
	// Lost is true if the Secret lacks the value of the object's token.
	Lost bool
	// Newer is the external name of the Secret's token, if that has succeeded
	// the object's. A restore from a backup can put an older name back.
	Newer  string
	Demand ownership.Demand
	// DueAt and Expiry are zero for never.
	DueAt, Expiry time.Time
	// Dead is true if the API reports the token as expired or revoked.
	Dead bool
	// RevokeRequest is the digest of a request to revoke that has not been taken up.
	RevokeRequest string
	// CannotRotate is true if a rotation is asked of a kind that has none.
	CannotRotate bool
	InUse        ownership.InUse
	// ActivationDelay is how long a scheduled successor is staged.
	ActivationDelay time.Duration
}

// UnansweredRequest returns the digest of a request for a rotation, unless the
// annotations or the record say that it has been answered.
func UnansweredRequest(annotations map[string]string, record ownership.Record) string {
	request := annotations[AnnotationRotate]
	if request == "" || request == annotations[AnnotationRotatedFor] || ownership.Digest(request) == record.RotatedFor {
		return ""
	}
	return ownership.Digest(request)
}

// RevokeRequest returns the digest of a request to revoke, unless the record has it already.
func RevokeRequest(annotations map[string]string, record ownership.Record) string {
	if request := annotations[AnnotationRevoke]; request != "" && ownership.Digest(request) != record.Revocation.Request {
		return ownership.Digest(request)
	}
	return ""
}

// IsRevoking is true until every token that a person has asked to revoke has ended.
func IsRevoking(annotations map[string]string, record ownership.Record) bool {
	return len(record.Revocation.Tokens) > 0 || RevokeRequest(annotations, record) != ""
}

// IgnoringRevoke returns a record for which the present request to revoke is an old one.
// That is for an object's first sight of a token, since a manifest or a backup keeps a request long after the leak.
func IgnoringRevoke(annotations map[string]string, record ownership.Record) ownership.Record {
	record.Revocation.Request = cmp.Or(RevokeRequest(annotations, record), record.Revocation.Request)
	return record
}

// IsDue reports whether the lifetime or a person calls for a successor.
func (s State) IsDue(now time.Time) bool {
	return s.Demand.Request != "" || !s.DueAt.IsZero() && !now.Before(s.DueAt)
}

// NeedsSuccessor reports whether a rotating token is to be replaced now.
func (s State) NeedsSuccessor(now time.Time) bool { return s.Rotates && (s.Lost || s.IsDue(now)) }

// PublishAt returns when a successor that was minted at that time takes the
// Secret's main key. It is zero for at once: nothing is gained by waiting unless
// the predecessor works meanwhile, and a person who asks may be replacing a leak.
func (s State) PublishAt(minted time.Time) time.Time {
	if s.ActivationDelay == 0 || s.Secret == nil || s.Lost || s.Dead || s.Demand.Request != "" {
		return time.Time{}
	}
	delay := s.ActivationDelay
	if !s.Expiry.IsZero() {
		// A rotation that is late leaves consumers half of what remains.
		delay = min(delay, s.Expiry.Sub(minted)/2)
	}
	if delay <= 0 {
		return time.Time{}
	}
	return minted.Add(delay)
}
