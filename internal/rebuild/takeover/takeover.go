// Package takeover describes what a rebuilt package takes over from its base.
// The tool that builds the package writes that description into the image's
// entrypoint, and the provider reads it there.
package takeover

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// argumentPrefix marks the first argument of a rebuilt package's entrypoint.
// A DeploymentRuntimeConfig's args come after it, so they cannot displace it.
const argumentPrefix = "--take-over="

// A Takeover says which kinds our controllers run, and how to start the base
// for all the others.
type Takeover struct {
	// Kinds are taken over in both scopes.
	Kinds []string `json:"kinds"`
	// Base is the entrypoint of the base's image.
	Base []string `json:"base"`
}

// Argument encodes the takeover as the provider's first argument.
func (t Takeover) Argument() string {
	// Texts can be encoded.
	encoded, _ := json.Marshal(t)
	return argumentPrefix + string(encoded)
}

// FromArguments returns the takeover that a command line starts with, or nil
// if there is none, and the remaining arguments.
func FromArguments(arguments []string) (*Takeover, []string, error) {
	if len(arguments) == 0 || !strings.HasPrefix(arguments[0], argumentPrefix) {
		return nil, arguments, nil
	}
	t := &Takeover{}
	err := json.Unmarshal([]byte(strings.TrimPrefix(arguments[0], argumentPrefix)), t)
	if err != nil || len(t.Kinds) == 0 || len(t.Base) == 0 {
		return nil, nil, errors.New(`--take-over is not as "kubectl grafana-cloud rebuild" writes it. Leave the container's command unset`)
	}
	return t, arguments[1:], nil
}

// ParseKinds reads a list of kinds as a user types it: in any letter case and
// order, with commas or spaces between them. An empty list means every served
// kind. The result is sorted, so that equal choices build equal packages.
func ParseKinds(list string, served []string) ([]string, error) {
	served = slices.Compact(slices.Sorted(slices.Values(served)))
	if strings.TrimSpace(list) == "" {
		return served, nil
	}
	var kinds []string
	for _, name := range strings.FieldsFunc(list, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		i := slices.IndexFunc(served, func(kind string) bool { return strings.EqualFold(kind, name) })
		if i < 0 {
			return nil, fmt.Errorf("%q is not a kind that can be named here. Choose from %s", name, strings.Join(served, ", "))
		}
		kinds = append(kinds, served[i])
	}
	if len(kinds) == 0 {
		return nil, fmt.Errorf("%q names no kind. Choose from %s", list, strings.Join(served, ", "))
	}
	slices.Sort(kinds)
	return slices.Compact(kinds), nil
}
