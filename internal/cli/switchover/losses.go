package switchover

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"time"

	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	extv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	structural "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/pruning"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/minting"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild"
	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

// printLosses names what a rollback would lose or break.
func (r rollback) printLosses(objects []object, base rebuild.Package) error {
	var unknown, stuck, creating, revoking []string
	var expiries []time.Time
	schemas, unpatched := map[string]*structural.Structural{}, upstream.Provider().ResourcesMap
	for _, o := range objects {
		name := o.kind.GVK.String()
		if _, known := schemas[name]; !known {
			var err error
			if schemas[name], err = schemaOf(o.kind, base.CRDs); err != nil {
				return fmt.Errorf("cannot read the CRD of %s in %s: %w", o.kind.GVK.Kind, r.to, err)
			}
		}
		fields, err := unknownFields(o, schemas[name])
		if err != nil {
			return err
		}
		if len(fields) > 0 {
			unknown = append(unknown, fmt.Sprintf("%s: %s", o, strings.Join(fields, ", ")))
		}
		kind, prepared := resources.For(o.kind.Resource), mr.Clone(o.Terraformed)
		if err := asGrafanaStores(kind, prepared); err != nil {
			return err
		}
		spec, status, now := mr.Parameters(prepared), mr.Observation(prepared), mr.Observation(o)
		for _, argument := range slices.Sorted(maps.Keys(spec)) {
			field, stored := unpatched[o.kind.Resource].Schema[argument], status[argument]
			if newest, _ := now["latest_version"].(string); stored == latest && newest != "" && newest != now[argument] {
				// It reads the word only for the newest release.
				stored = now[argument]
			}
			if field != nil && field.ForceNew && field.DiffSuppressFunc == nil && stored != nil && !reflect.DeepEqual(stored, spec[argument]) {
				stuck = append(stuck, fmt.Sprintf("%s: %s is %v, and %v is stored", o, resources.SpecPath(argument), spec[argument], stored))
			}
		}
		if kind.Token != nil && minting.IsRevoking(o.GetAnnotations(), mr.StoredRecord(o)) {
			revoking = append(revoking, o.String())
		}
		if kind.Rotates() && mr.May(o.Terraformed).Create {
			expiries = append(expiries, kind.Token.Expiry(now))
		} else if mr.HasClaim(o) {
			creating = append(creating, o.String())
		}
	}
	r.List("Fields that Grafana's CRDs lack. They are dropped, and a manifest that keeps them can no longer be applied", unknown)
	r.List("Objects that Grafana's provider would refuse to update", stuck)
	r.List("Objects in the middle of a create, which Grafana's provider may repeat", creating)
	r.List("Tokens whose revocation is unfinished, and would stay so", revoking)
	if first := mr.Earliest(expiries...); !first.IsZero() {
		r.Say("Rotating tokens: %d. They stop rotating, and the first expires at %s.", len(expiries), first.UTC().Format(time.RFC3339))
	}
	return nil
}

// schemaOf is nil if the package lacks the kind.
func schemaOf(kind mr.Kind, crds []*extv1.CustomResourceDefinition) (*structural.Structural, error) {
	for _, crd := range crds {
		for _, version := range crd.Spec.Versions {
			if crd.Spec.Group != kind.GVK.Group || crd.Spec.Names.Kind != kind.GVK.Kind || version.Name != kind.GVK.Version || version.Schema == nil {
				continue
			}
			var internal apiextensions.JSONSchemaProps
			if err := extv1.Convert_v1_JSONSchemaProps_To_apiextensions_JSONSchemaProps(version.Schema.OpenAPIV3Schema, &internal, nil); err != nil {
				return nil, err
			}
			return structural.NewStructural(&internal)
		}
	}
	return nil, nil
}

// unknownFields returns the fields of a spec that the API server would prune under that schema.
func unknownFields(o object, schema *structural.Structural) ([]string, error) {
	if schema == nil {
		return []string{"the whole kind, which nothing will reconcile"}, nil
	}
	content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(o.Terraformed)
	delete(content, "status")
	return pruning.PruneWithOptions(content, schema, true, structural.UnknownFieldPathOptions{TrackUnknownFieldPaths: true}), err
}
