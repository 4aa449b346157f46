// Package ownership decides which resource in Grafana Cloud is an object's own.
// Each of its five rules has a file:
//
//  1. An ID outranks a name (identity.go).
//  2. Absence is proven (absence.go).
//  3. Adoption is proven (claim.go).
//  4. One resource has one writer (rivals.go).
//  5. Every loop has a cap (caps.go).
//
// The package names no kind, and has no client and no clock.
package ownership

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/releases"
)

// ConditionType is the condition whose message holds an object's Record.
//
// No other place will do. "kubectl replace" drops annotations, a copy of the
// object takes them along, and the released CRDs prune any status field that we add.
const ConditionType = "Ownership"

// A Record is what an object remembers across restarts. Its JSON form is
// stored data, so fields can be added but never renamed.
type Record struct {
	Identity
	// Place is where the resource was last seen, or claimed.
	Place
	// MadeAt is set from an answered create until a read has shown the resource.
	MadeAt time.Time `json:"madeAt,omitzero"`
	// Gone is true once the resource's absence has been proven.
	Gone bool `json:"gone,omitempty"`
	// First names the object that writes the resource, if that is another one.
	First string `json:"first,omitempty"`
	// Observed is true if the object's policies allowed no write when it last read the resource.
	Observed bool `json:"observed,omitempty"`
	// Former holds earlier external names, oldest first.
	Former []Former `json:"former,omitempty"`
	Claim  *Claim   `json:"claim,omitempty"`
	Mints  Mints    `json:"mints,omitzero"`
	// RotatedFor is the digest of the last rotation request that was answered.
	RotatedFor string     `json:"rotatedFor,omitempty"`
	Revocation Revocation `json:"revocation,omitzero"`
	// InUse is set if the object's own provider config holds one of its tokens.
	InUse        InUse        `json:"inUse,omitzero"`
	Registration Registration `json:"registration,omitzero"`
	// Versions are those of a plugin.
	Versions releases.History `json:"versions,omitzero"`
	// HandedBack is true from a rollback until this provider next reconciles the object.
	HandedBack bool `json:"handedBack,omitempty"`
	// Origin is empty until the object has read its resource under policies that allow a write.
	Origin Origin `json:"origin,omitempty"`
	// Stated are the fields that the manifest has set at some time, of those that can be cleared.
	Stated []string `json:"stated,omitempty"`
	// InEffect is a digest of what the manifest stated when the resource last matched it.
	InEffect string `json:"inEffect,omitempty"`
	// Secret is the connection Secret that has been given a second owner, as namespace/name.
	Secret   string   `json:"secret,omitempty"`
	Settings Settings `json:"settings,omitzero"`
}

// A Registration says which key a service was given, since that cannot be read back. Both are digests.
type Registration struct {
	// Sent is stored ahead of the call, and Done once it has been answered.
	Sent string `json:"sent,omitempty"`
	Done string `json:"done,omitempty"`
}

// An Origin says how an object came by its resource.
type Origin string

// The origins.
const (
	// Own is a resource that the object created, or that an external name imported.
	Own Origin = "own"
	// Found is one that existed before the object, and was adopted by its name alone.
	Found Origin = "found"
)

// Settings are what a rotating token falls back on after a bad edit. Each is a JSON object of arguments.
type Settings struct {
	// Good is the last spec in which nothing was known to be wrong.
	Good json.RawMessage `json:"good,omitempty"`
	// Proven is the spec before that, for as long as Grafana Cloud has not minted a token from Good.
	Proven json.RawMessage `json:"proven,omitempty"`
}

// Edited returns the settings after a spec has passed all checks.
func (s Settings) Edited(spec json.RawMessage) Settings {
	if s.Proven == nil {
		s.Proven = s.Good
	}
	if s.Good = spec; bytes.Equal(s.Good, s.Proven) {
		s.Proven = nil
	}
	return s
}

// Decode reads a record. Anything else gives the empty record, which the next
// read fills again.
func Decode(message string) Record {
	var r Record
	if json.Unmarshal([]byte(message), &r) != nil {
		return Record{}
	}
	return r
}

// Encode is the inverse of Decode.
func (r Record) Encode() string {
	// Nothing in a Record can fail to encode.
	message, _ := json.Marshal(r) //nolint:gosec // The field Secret says which Secret it is, and holds none of its values.
	return string(message)
}

// Digest is short: it tells values apart, and gives none of them away.
func Digest(value string) string { return fmt.Sprintf("%.4x", sha256.Sum256([]byte(value))) }
