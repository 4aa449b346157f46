package minting

import (
	"encoding/json"
	"maps"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
)

// Annotations of a connection Secret. Each is written together with the value
// that it describes, so the two cannot disagree.
const (
	annotationPublished = "grafanacloud.crossplane.io/published-id"
	annotationDigest    = "grafanacloud.crossplane.io/published-digest"
	annotationStaged    = "grafanacloud.crossplane.io/staged-id"
)

// A Secret says which tokens a connection Secret holds. It has none of their values.
type Secret struct {
	// Name is for messages.
	Name     string
	HasValue bool
	// Digest is that of the value.
	Digest string
	// Published is the external name of the token that we last wrote to the main key.
	Published string
	// Untouched is false if somebody else has written that key since, such as the released provider.
	Untouched bool
	// RotatedFor is the request that the published token answered.
	RotatedFor string
	// Staged is the external name of a successor that waits under StagedKey.
	Staged string
}

// StagedKey is where a successor waits for the main key.
func StagedKey(mainKey string) string { return mainKey + ".next" }

// Inspect describes a Secret whose token is under mainKey.
func Inspect(name string, annotations map[string]string, data map[string][]byte, mainKey string) Secret {
	s := Secret{
		Name:       name,
		HasValue:   len(data[mainKey]) > 0,
		Digest:     ownership.Digest(string(data[mainKey])),
		Published:  annotations[annotationPublished],
		Untouched:  annotations[annotationDigest] == ownership.Digest(string(data[mainKey])),
		RotatedFor: annotations[AnnotationRotatedFor],
	}
	if len(data[StagedKey(mainKey)]) > 0 {
		s.Staged = annotations[annotationStaged]
	}
	return s
}

// Holds reports whether the main key has that token. A value that somebody else
// published is taken on trust, unless it has overwritten that very token.
func (s Secret) Holds(externalName string) bool {
	return s.HasValue && s.Untouched == (s.Published == externalName)
}

// A Patch is a JSON merge patch of a Secret, in which nil removes an entry.
type Patch struct {
	Metadata struct {
		Annotations map[string]*string `json:"annotations"`
	} `json:"metadata"`
	Data map[string][]byte `json:"data"`
}

// Encode returns the patch as the API server takes it.
func (p Patch) Encode() []byte {
	// Nothing in a Patch can fail to encode.
	encoded, _ := json.Marshal(p)
	return encoded
}

// Publish puts a token under the main key, among its other connection details,
// and clears whatever was staged.
func Publish(externalName, request, mainKey string, details map[string][]byte) Patch {
	p := Unstage(mainKey)
	maps.Copy(p.Data, details)
	maps.Copy(p.Metadata.Annotations, map[string]*string{
		annotationPublished:  &externalName,
		annotationDigest:     new(ownership.Digest(string(details[mainKey]))),
		AnnotationRotatedFor: &request,
	})
	return p
}

// Stage puts a successor beside the token that is in use.
func Stage(externalName, mainKey string, value []byte) Patch {
	p := Patch{Data: map[string][]byte{StagedKey(mainKey): value}}
	p.Metadata.Annotations = map[string]*string{annotationStaged: &externalName}
	return p
}

// Unstage removes a staged successor.
func Unstage(mainKey string) Patch {
	p := Patch{Data: map[string][]byte{StagedKey(mainKey): nil}}
	p.Metadata.Annotations = map[string]*string{annotationStaged: nil}
	return p
}
