// Command upstreamdiff compares the vendored schema with the output of
// "terraform providers schema -json". It exits 1 if they differ, and 2 if it cannot tell.
package main

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	tfjson "github.com/hashicorp/terraform-json"

	"github.com/providergrafanacloud/provider-grafana-cloud/config/patch"
	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

const blindSpots = "That format cannot show ForceNew, defaults, validators or diff rules. Read upstream's source for those."

func main() {
	if len(os.Args) != 2 || os.Args[1] == "" {
		fmt.Fprintln(os.Stderr, `Give the output of "terraform providers schema -json": make upstream-diff SCHEMA=file`)
		os.Exit(2)
	}
	differences, err := compareFile(os.Args[1])
	if err != nil {
		fmt.Fprintf(os.Stderr, "%s: %v\n", os.Args[1], err)
		os.Exit(2)
	}
	for _, difference := range differences {
		fmt.Println(difference)
	}
	fmt.Printf("Differences from the vendored %s: %d.\n%s\n", upstream.Version, len(differences), blindSpots)
	if len(differences) > 0 {
		os.Exit(1)
	}
}

func compareFile(path string) ([]string, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	resources, err := readSchema(bytes.NewReader(content))
	if err != nil {
		return nil, err
	}
	return compare(resources), nil
}

// compare looks at the vendored resources only: upstream has many more.
func compare(resources map[string]*tfjson.Schema) (differences []string) {
	vendored := upstream.Provider().ResourcesMap
	for _, name := range slices.Sorted(maps.Keys(vendored)) {
		if resources[name] == nil {
			differences = append(differences, "removed  "+name+patchesOn(name, ""))
			continue
		}
		before, after, all := fields{}, fields{}, fields{}
		before.addVendored("", vendored[name])
		after.addUpstream("", resources[name].Block)
		maps.Copy(all, before)
		maps.Copy(all, after)
		for _, path := range slices.Sorted(maps.Keys(all)) {
			var line string
			switch was, is := before[path], after[path]; {
			case was == is:
				continue
			case was == "":
				line = fmt.Sprintf("added    %s.%s: %s", name, path, is)
			case is == "":
				line = fmt.Sprintf("removed  %s.%s: %s", name, path, was)
			default:
				line = fmt.Sprintf("changed  %s.%s: from %s to %s", name, path, was, is)
			}
			differences = append(differences, line+patchesOn(name, path))
		}
	}
	return differences
}

// patchesOn names the patches that touch a field, or any field if the path is empty.
func patchesOn(resource, path string) string {
	top, _, _ := strings.Cut(path, ".")
	var names []string
	for _, p := range patch.All() {
		if slices.ContainsFunc(p.Touched(), func(f patch.Field) bool { return f.Resource == resource && (top == "" || f.Name == top) }) {
			names = append(names, p.Name)
		}
	}
	if len(names) == 0 {
		return ""
	}
	return " (patches: " + strings.Join(names, ", ") + ")"
}
