package convergence

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/crossplane/upjet/v2/pkg/types/name"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/providergrafanacloud/provider-grafana-cloud/config"
	"github.com/providergrafanacloud/provider-grafana-cloud/config/patch"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

// An argument is a settable leaf of the patched schema.
type argument struct {
	// path is Terraform's, such as realm.label_policy.selector.
	path, specPath string
	// field is the field of spec.forProvider that holds it.
	field                         string
	forceNew, validated, released bool
}

func (a argument) verdictOfEdit() verdict {
	if a.forceNew {
		return immutable
	}
	return converges
}

// A suiteKind is a kind as the schema has it, with its inputs.
type suiteKind struct {
	inputs
	name      string
	arguments []argument
	rotating  bool
}

// suiteKinds returns every kind of the schema, and fails for what lacks inputs.
func suiteKinds(t *testing.T) []suiteKind {
	t.Helper()
	patched, err := config.NewProvider(resources.Provider(), patch.All())
	if err != nil {
		t.Fatal(err)
	}
	released := upstream.Provider().ResourcesMap
	var all []suiteKind
	for _, resource := range slices.Sorted(maps.Keys(released)) {
		if resources.For(resource).Registration != nil {
			// Its input is a Secret, which these scenarios cannot edit. It has its own, in monitoring_test.go.
			continue
		}
		r, in := patched.Resources[resource], suiteInputs[resource]
		if r == nil || in.generate == nil || in.example == nil || in.held == nil {
			t.Errorf("%s needs a kind, and a generator, an example and a view of the simulator in suiteInputs", resource)
			continue
		}
		kind := suiteKind{
			inputs: in, name: r.Kind, rotating: released[resource].Schema["ready_for_rotation"] != nil,
			arguments: argumentsOf(r.TerraformResource.Schema, nil, false),
		}
		for i, a := range kind.arguments {
			top, _, _ := strings.Cut(a.path, ".")
			kind.arguments[i].released = released[resource].Schema[top] != nil
		}
		kind.checkCovered(t)
		all = append(all, kind)
	}
	if t.Failed() {
		t.FailNow()
	}
	return all
}

func (k suiteKind) checkCovered(t *testing.T) {
	t.Helper()
	unused := maps.Clone(k.edits)
	for _, a := range k.arguments {
		change, ok := k.edits[a.path]
		delete(unused, a.path)
		switch {
		case !ok:
			t.Errorf("%s: %s has no edit in suiteInputs", k.name, a.path)
		case a.forceNew != (change.effect == never):
			t.Errorf("%s: %s has ForceNew=%t, and its edit in suiteInputs says the opposite", k.name, a.path, a.forceNew)
		}
		if a.validated && len(k.bad[a.path]) == 0 {
			t.Errorf("%s: %s has a validator, and no bad value in suiteInputs", k.name, a.path)
		}
	}
	for path := range unused {
		t.Errorf("%s: suiteInputs edits %s, which is not an argument", k.name, path)
	}
}

func argumentsOf(block map[string]*schema.Schema, parents []string, forceNew bool) (all []argument) {
	for _, key := range slices.Sorted(maps.Keys(block)) {
		s, path := block[key], append(slices.Clone(parents), key)
		if key == "id" || !s.Required && !s.Optional {
			continue
		}
		if nested, ok := s.Elem.(*schema.Resource); ok {
			all = append(all, argumentsOf(nested.Schema, path, forceNew || s.ForceNew)...)
			continue
		}
		camel := make([]string, len(path))
		for i, part := range path {
			camel[i] = name.NewFromSnake(part).LowerCamelComputed
		}
		element, _ := s.Elem.(*schema.Schema)
		all = append(all, argument{
			path: strings.Join(path, "."), specPath: strings.Join(camel, "."), field: camel[0],
			forceNew: forceNew || s.ForceNew, validated: hasValidator(s) || hasValidator(element),
		})
	}
	return all
}

func hasValidator(s *schema.Schema) bool {
	return s != nil && (s.ValidateFunc != nil || s.ValidateDiagFunc != nil)
}
