package ownership

import "slices"

// A Revocation is a person's request to end an object's tokens. It is turned into a list of tokens once,
// and that list is stored before any successor is minted. So no kill can make it end a successor too.
type Revocation struct {
	// Request is the digest of the last request that was taken up, or that was there from the start.
	Request string `json:"request,omitempty"`
	// Tokens are those that have yet to end.
	Tokens []Former `json:"tokens,omitempty"`
}

// Condemns reports whether the token with that external name has yet to end.
func (r Revocation) Condemns(name string) bool {
	return slices.ContainsFunc(r.Tokens, func(token Former) bool { return token.Name == name })
}

// With takes up a request, which adds those tokens.
func (r Revocation) With(request string, tokens []Former) Revocation {
	r.Request = request
	for _, token := range tokens {
		if !r.Condemns(token.Name) {
			r.Tokens = append(slices.Clip(r.Tokens), Former{Name: token.Name, Parent: token.Parent})
		}
	}
	return r
}

// Ended returns the record after a token has been revoked, or found gone. Its name stays stale.
func (r Record) Ended(name string) Record {
	r.Revocation.Tokens = slices.DeleteFunc(slices.Clone(r.Revocation.Tokens), func(token Former) bool { return token.Name == name })
	if i := slices.IndexFunc(r.Former, func(f Former) bool { return f.Name == name }); i >= 0 {
		r.Former = slices.Replace(slices.Clone(r.Former), i, i+1, Former{Name: name})
	}
	return r
}

// InUse is a token with which the provider itself calls the API. It must outlast those calls.
type InUse struct {
	Name string `json:"name"`
	// Credential is the token's digest, as in a Place.
	Credential string `json:"credential"`
}
