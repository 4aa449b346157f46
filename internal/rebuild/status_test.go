package rebuild

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	extv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/yaml"
)

type props = extv1.JSONSchemaProps

// editAt changes the schema at a path, in which "[]" stands for a list's items.
func editAt(s *props, path []string, edit func(*props)) {
	switch {
	case len(path) == 0:
		edit(s)
	case path[0] == "[]":
		editAt(s.Items.Schema, path[1:], edit)
	default:
		field := s.Properties[path[0]]
		editAt(&field, path[1:], edit)
		s.Properties[path[0]] = field
	}
}

// newerBase returns a base whose AccessPolicy is edited in both scopes, and those CRDs.
func newerBase(t *testing.T, edit func(*extv1.CustomResourceDefinitionVersion)) (string, documents) {
	t.Helper()
	policies := ourCRDs(t).defining("AccessPolicy")
	for i, d := range policies {
		edit(&d.crd.Spec.Versions[0])
		var err error
		policies[i].text, err = yaml.Marshal(d.crd)
		must(t, err)
	}
	base := newStandIn(t)
	all, err := splitDocuments([]byte(base.manifests))
	must(t, err)
	base.manifests = string(withOurCRDs(all, policies).join())
	return inFile(t, base.image(t)), policies
}

func TestStatusFieldsOfANewerBaseAreKept(t *testing.T) {
	base, want := newerBase(t, func(v *extv1.CustomResourceDefinitionVersion) {
		for _, path := range []string{"status", "status.atProvider", "status.atProvider.realm.[].labelPolicy.[]"} {
			editAt(v.Schema.OpenAPIV3Schema, strings.Split(path, "."), func(s *props) {
				s.Properties["future"] = props{Type: "object", Required: []string{"id"}, Properties: map[string]props{"id": {Type: "string"}}}
			})
		}
		v.AdditionalPrinterColumns = append(v.AdditionalPrinterColumns, extv1.CustomResourceColumnDefinition{Name: "FUTURE", Type: "string", JSONPath: ".status.future.id"})
	})
	got := documentsOf(t, rebuilt(t, request(t, base, "AccessPolicy"))).defining("AccessPolicy")
	for i := range want {
		if diff := cmp.Diff(want[i].crd, got[i].crd); diff != "" {
			t.Errorf("-want, +got:\n%s", diff)
		}
	}
}

func TestStatusFieldThatTheBaseRequiresIsOptional(t *testing.T) {
	base, _ := newerBase(t, func(v *extv1.CustomResourceDefinitionVersion) {
		editAt(v.Schema.OpenAPIV3Schema, []string{"status"}, func(s *props) {
			s.Properties["future"], s.Required = props{Type: "string"}, []string{"future"}
		})
	})
	crd := documentsOf(t, rebuilt(t, request(t, base, "AccessPolicy"))).defining("AccessPolicy")[0].crd
	if slices.Contains(statusOf(&crd.Spec.Versions[0]).Required, "future") {
		t.Error("the API server would refuse every status that our controllers write")
	}
}

func TestStatusFieldOfAnotherTypeIsRefused(t *testing.T) {
	base, _ := newerBase(t, func(v *extv1.CustomResourceDefinitionVersion) {
		editAt(v.Schema.OpenAPIV3Schema, []string{"status", "atProvider", "name"}, func(s *props) { s.Type = "number" })
	})
	expectRefusal(t, request(t, base, "AccessPolicy"), "AccessPolicy (v1alpha1 status.atProvider.name: type changed from number to string)")
}
