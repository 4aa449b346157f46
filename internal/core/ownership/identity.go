package ownership

import (
	"cmp"
	"slices"
	"time"
)

const (
	// maxFormer bounds the size of a record.
	maxFormer = 10
	// clockSkew is how long a token may outlive its expiry, since that is judged by the cloud's clock.
	clockSkew = 15 * time.Minute
)

// An Identity says which resource an object has.
type Identity struct {
	// ID is status.atProvider.id. It is empty if the object never had a resource.
	ID string `json:"id,omitempty"`
	// ExternalName is set where it differs from the ID.
	ExternalName string `json:"name,omitempty"`
	// Key is the same for all objects on one resource, however they spell its names.
	Key string `json:"key,omitempty"`
	// Stack is set for a resource that lives inside one.
	Stack Stack `json:"stack,omitzero"`
}

// A Stack ties the slug that an object uses to the ID that it stood for.
// A slug can be changed, and then be taken by another stack.
type Stack struct {
	Slug string `json:"slug"`
	// ID is empty if the token may not read stacks.
	ID string `json:"id,omitempty"`
}

// Name returns the external name that the object should have.
func (i Identity) Name() string { return cmp.Or(i.ExternalName, i.ID) }

// A Former is an external name that the provider itself has replaced.
type Former struct {
	Name string `json:"name"`
	// Key and Parent are set for a token that may still work, until Expiry if that is set.
	Key    string    `json:"key,omitempty"`
	Parent string    `json:"parent,omitempty"`
	Expiry time.Time `json:"expiry,omitzero"`
}

func (f Former) isLive(now time.Time) bool {
	return f.Key != "" && (f.Expiry.IsZero() || now.Before(f.Expiry.Add(clockSkew)))
}

// Outranks is rule 1. It reports whether the remembered IDs locate the resource,
// whatever the external name says. They do unless a person has set a new name:
// an empty one was lost, and a former one was put back by a stale manifest.
func (r Record) Outranks(externalName string) bool {
	return r.ID != "" && (externalName == "" || externalName == r.Name() ||
		slices.ContainsFunc(r.Former, func(f Former) bool { return f.Name == externalName }))
}

// Saw returns the record after a read or an update has shown a resource. If a
// person has pointed the object at another one, the past no longer applies.
func (r Record) Saw(found Identity, place Place, redirected bool) Record {
	if redirected && found.Key != r.Key {
		r.Revocation.Tokens = slices.DeleteFunc(slices.Clone(r.Revocation.Tokens), func(token Former) bool { return token.Name != found.Name() })
		r = Record{Mints: r.Mints, RotatedFor: r.RotatedFor, Revocation: r.Revocation, Claim: r.Claim, Secret: r.Secret}
	}
	place.Org = cmp.Or(place.Org, r.Org)
	r = r.movedTo(found, Former{Name: r.Name()}, time.Time{})
	r.Place, r.MadeAt = place, time.Time{}
	return r
}

// Made returns the record after the object has created or adopted a resource.
// The predecessor describes the one before it.
func (r Record) Made(made Identity, predecessor Former, now time.Time) Record {
	r = r.movedTo(made, predecessor, now)
	r.MadeAt, r.Claim, r.First = now, nil, ""
	return r
}

func (r Record) movedTo(next Identity, before Former, now time.Time) Record {
	r.Identity, r.Gone = next, false
	if before.Name == "" || before.Name == next.Name() {
		return r
	}
	r.Former = append(slices.DeleteFunc(slices.Clone(r.Former), func(f Former) bool { return f.Name == before.Name || f.Name == next.Name() }), before)
	if len(r.Former) > maxFormer {
		// The very first name is kept, since that is the one that Git is likely to hold.
		spare := 1 + max(0, slices.IndexFunc(r.Former[1:], func(f Former) bool { return !f.isLive(now) }))
		r.Former = slices.Delete(r.Former, spare, spare+1)
	}
	return r
}

// Predecessors returns the earlier tokens that may still work.
func (r Record) Predecessors(now time.Time) []Former {
	return slices.DeleteFunc(slices.Clone(r.Former), func(f Former) bool { return !f.isLive(now) })
}
