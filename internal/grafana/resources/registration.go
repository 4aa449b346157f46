package resources

import (
	"context"
	"strings"
)

// A Registration is what a kind has that hands a secret key to a service, and gets a credential in return.
// Neither can be read back, and the credential can be deleted only by whoever has its value.
//
// A credential is the text that the connection Secret holds, which is one line.
type Registration struct {
	// Service names who gets the key.
	Service string
	// KeyArgument is the sensitive argument with the key, and SecretKey is where the connection Secret has the credential.
	KeyArgument, SecretKey string

	// Register follows a read.
	Register func(ctx context.Context, s *Session) (credential string, _ error)
	// Works is false only if the service itself refuses the credential.
	Works func(ctx context.Context, s *Session, credential string) (bool, error)
	// Delete succeeds for a credential that has ended already.
	Delete func(ctx context.Context, s *Session, credential string) error

	// StatusField is where Grafana's provider shows the token within a credential.
	StatusField string
	// InStatus returns the credential that Grafana's provider has left in a status, if any. TokenOf is its inverse.
	InStatus func(status Arguments) (credential string)
	TokenOf  func(credential string) string
}

// Key returns the key that the spec's Secret holds now. It is empty if there is none.
func (r *Registration) Key(s *Session) string { return strings.TrimSpace(s.Spec.text(r.KeyArgument)) }
