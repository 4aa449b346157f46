package minting

import (
	"slices"
	"strings"
)

// This file is the protocol for a credential that comes in return for a key, and that only its own value can delete:
//
//  1. The record notes which key is sent.
//  2. The service takes the key, and answers with a credential.
//  3. One write gives the Secret that credential, the key's digest and, under SpareKey, the earlier credentials.
//  4. Those are deleted, and then leave the Secret.
//
// So only the loss of the answer can leave a credential behind, or have a key sent twice.

// A Registration is what is known of such a key and its credentials.
type Registration struct {
	// Digest stands for the key and for where it is to go. It is empty if there is no key.
	Digest string
	// KeySource says where the key is to be found, for messages.
	KeySource string
	// IsFirst is true if nothing shows that a key was ever registered.
	IsFirst bool
	// IsCurrent is true if the service has this key, and the Secret has a credential that works.
	IsCurrent bool
	// AwaitsRivals is true until the object's record shows others that it wants the resource.
	AwaitsRivals bool
	// Unwanted counts the credentials that are yet to be deleted.
	Unwanted int
}

// SpareKey is where credentials wait for their deletion, one on each line.
func SpareKey(mainKey string) string { return mainKey + ".previous" }

// Spares returns the credentials that wait there.
func Spares(data map[string][]byte, mainKey string) []string {
	return strings.FieldsFunc(string(data[SpareKey(mainKey)]), func(r rune) bool { return r == '\n' })
}

// SpareValue is the inverse of Spares. It is nil if there are none.
func SpareValue(credentials []string) []byte {
	if len(credentials) == 0 {
		return nil
	}
	return []byte(strings.Join(slices.Compact(slices.Sorted(slices.Values(credentials))), "\n"))
}

// Register is the write of step 3.
func Register(externalName, digest, mainKey, credential string, earlier []string) Patch {
	return Publish(externalName, digest, mainKey, map[string][]byte{mainKey: []byte(credential), SpareKey(mainKey): SpareValue(earlier)})
}

// DropSpares is the write of step 4.
func DropSpares(mainKey string) Patch {
	p := Patch{Data: map[string][]byte{SpareKey(mainKey): nil}}
	// A merge patch without a map would remove every annotation.
	p.Metadata.Annotations = map[string]*string{}
	return p
}
