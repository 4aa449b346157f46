package cloudsim

import (
	"encoding/json"
	"net/netip"
	"slices"
	"strconv"
)

// A clearable is a request field for which null differs from absent.
type clearable[T any] struct {
	given bool
	value T
}

// UnmarshalJSON leaves the value zero for null.
func (f *clearable[T]) UnmarshalJSON(data []byte) error {
	f.given = true
	return json.Unmarshal(data, &f.value)
}

// policyChanges are the writable fields. Those that are absent keep their value.
type policyChanges struct {
	DisplayName *string                   `json:"displayName"`
	Scopes      *[]string                 `json:"scopes"`
	Realms      []realmView               `json:"realms"`
	Conditions  clearable[conditionsView] `json:"conditions"`
}

// changedPolicy returns p with the changes, if the result is valid.
func (c *Cloud) changedPolicy(p Policy, changes policyChanges) (Policy, *apiError) {
	assign(&p.DisplayName, changes.DisplayName)
	assign(&p.Scopes, changes.Scopes)
	if changes.Conditions.given {
		p.AllowedSubnets = append([]string(nil), changes.Conditions.value.AllowedSubnets...)
	}
	if changes.Realms != nil {
		p.Realms = nil
	}
	for _, sent := range changes.Realms {
		identifier, err := c.realmIdentifier(sent)
		if err != nil {
			return p, err
		}
		realm := Realm{Type: sent.Type, Identifier: identifier}
		for _, label := range sent.LabelPolicies {
			realm.Selectors = append(realm.Selectors, label.Selector)
		}
		p.Realms = append(p.Realms, realm)
	}
	return p, validatePolicy(p)
}

// realmIdentifier takes any number, whether or not it is the ID of something.
func (c *Cloud) realmIdentifier(realm realmView) (string, *apiError) {
	if realm.Type != realmOrg && realm.Type != realmStack {
		return "", badRequest("Invalid realm type: " + realm.Type)
	}
	if _, err := strconv.ParseUint(realm.Identifier, 10, 64); err == nil {
		return realm.Identifier, nil
	}
	if c.options.Assumptions.RealmAcceptsSlug {
		if realm.Type == realmOrg && realm.Identifier == c.org.slug {
			return strconv.Itoa(c.org.id), nil
		}
		if s := c.stacks.find(realm.Identifier); realm.Type == realmStack && s.isLive() {
			return strconv.Itoa(s.ID), nil
		}
	}
	return "", badRequest("Invalid realm identifier: " + realm.Identifier)
}

func validatePolicy(p Policy) *apiError {
	if err := validateNames(p.Name, p.DisplayName); err != nil {
		return err
	}
	hasSelectors := slices.ContainsFunc(p.Realms, func(r Realm) bool { return len(r.Selectors) > 0 })
	switch {
	case len(p.Scopes) == 0:
		return fieldRequired("scopes")
	case len(p.Realms) == 0:
		return fieldRequired("realms")
	case hasSelectors && !slices.Contains(p.Scopes, "metrics:read") && !slices.Contains(p.Scopes, "logs:read"):
		return badRequest("Label policies need the scope metrics:read or logs:read")
	}
	for _, subnet := range p.AllowedSubnets {
		if _, err := netip.ParsePrefix(subnet); err != nil {
			return badRequest("Invalid subnet: " + subnet)
		}
	}
	return nil
}
