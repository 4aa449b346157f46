package rebuild

import (
	"fmt"
	"slices"
	"strings"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild/crdgate"
)

// checkAdditive refuses to replace a CRD with one that accepts or keeps less.
// A base that is newer than this code may have spec fields that our controllers would ignore.
func checkAdditive(theirs, ours documents, kinds []string) error {
	var breaks, refused, accepted []string
	for _, kind := range kinds {
		inKind, err := breaksOfReplacing(theirs, ours.defining(kind))
		if err != nil {
			return fmt.Errorf("cannot compare the CRDs of %s: %w", kind, err)
		}
		if len(inKind) == 0 {
			accepted = append(accepted, kind)
			continue
		}
		refused = append(refused, kind)
		breaks = append(breaks, fmt.Sprintf("%s (%s)", kind, strings.Join(inKind, "; ")))
	}
	if len(refused) == 0 {
		return nil
	}
	remedy := fmt.Sprintf("To leave %s to the base, use --kinds %s", strings.Join(refused, " and "), strings.Join(accepted, ","))
	if len(accepted) == 0 {
		// An empty list would mean every kind.
		remedy = "Leaving that out leaves nothing to take over. Name other kinds in --kinds, or use newer --controllers or an older base"
	}
	return fmt.Errorf("our CRDs lack something that the base's have. Replacing them would break %s. %s", strings.Join(breaks, " and "), remedy)
}

// breaksOfReplacing leaves out the names of the CRDs, so that what breaks in both scopes is said once.
func breaksOfReplacing(theirs, replacements documents) ([]string, error) {
	base, revision := crdgate.Set{}, crdgate.Set{}
	for _, d := range theirs {
		if slices.ContainsFunc(replacements, d.definesSameKindAs) {
			if err := base.AddFile("the base's package.yaml", d.text); err != nil {
				return nil, err
			}
		}
	}
	if err := revision.AddFile("our CRDs", replacements.join()); err != nil {
		return nil, err
	}
	breaks := crdgate.Compare(base, revision)
	for i := range breaks {
		_, breaks[i], _ = strings.Cut(breaks[i], " ")
	}
	slices.Sort(breaks)
	return slices.Compact(breaks), nil
}
