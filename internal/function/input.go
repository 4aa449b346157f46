package function

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"google.golang.org/protobuf/types/known/structpb"
)

// The first of each list is the drop-in package's, the second the side-by-side package's.
var (
	namespacedGroups = []string{"cloud.grafana.m.crossplane.io", "cloud.grafanacloud.m.crossplane.io"}
	clusterGroups    = []string{"cloud.grafana.crossplane.io", "cloud.grafanacloud.crossplane.io"}
)

type input struct {
	APIGroup string `json:"apiGroup"`
}

// readGroup returns the children's API group, which must have the composite's scope.
func readGroup(object *structpb.Struct, namespaced bool) (string, error) {
	// Nothing validates an input, and a misspelt field would pick the other package.
	for _, field := range slices.Sorted(maps.Keys(object.GetFields())) {
		if !slices.Contains([]string{"apiVersion", "kind", "metadata", "apiGroup"}, field) {
			return "", fmt.Errorf("the Composition's input has the unknown field %q. Its only setting is apiGroup", field)
		}
	}
	in, err := decode[input](object)
	if err != nil {
		return "", fmt.Errorf("cannot read the Composition's input: %w", err)
	}
	scope, groups := "cluster-scoped", clusterGroups
	if namespaced {
		scope, groups = "namespaced", namespacedGroups
	}
	group := cmp.Or(in.APIGroup, namespacedGroups[0])
	if !slices.Contains(groups, group) {
		return "", fmt.Errorf("the Composition's input.apiGroup is %q, but a %s composite resource needs %s", group, scope, strings.Join(groups, " or "))
	}
	return group, nil
}
