// Package tokens lists the tokens that objects hold, and asks the provider to rotate or revoke them.
// It reads no Secret, and calls no API of Grafana's.
package tokens

import (
	"cmp"
	"context"
	"maps"

	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/kinds"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/source"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// An object is a token, or something that tokens belong to.
type object struct {
	ujresource.Terraformed
	model mr.Model
	ref   report.Ref
}

// A fleet is the objects that have been read.
type fleet map[report.Ref]object

// read returns the tokens that the user has chosen.
func (f fleet) read(ctx context.Context, in *source.Input, choice Choice) ([]object, report.Gaps, error) {
	wants := func(name schema.GroupKind) bool {
		kind := kinds.Served(name)
		return kind != nil && (resources.For(kind.Resource).Token != nil || choice.Stack != "" && leadsToStack(resources.For(kind.Resource)))
	}
	gaps, err := in.ReadWanted(ctx, wants, f.add)
	if err != nil {
		return nil, nil, err
	}
	// A dump may have other namespaces too.
	maps.DeleteFunc(f, func(ref report.Ref, _ object) bool { return cmp.Or(in.Namespace(), ref.Namespace) != ref.Namespace })
	chosen, err := choice.among(f)
	return chosen, gaps, err
}

func (f fleet) add(raw []byte) error {
	ref, decoded, err := kinds.Decode(raw)
	if err != nil {
		return err
	}
	kind := kinds.Served(schema.GroupKind{Group: ref.Group, Kind: ref.Kind})
	f[ref] = object{decoded, mr.ModelOf(*kind, kinds.Provider()), ref}
	return nil
}

// text returns an argument as the status has it, or else as the spec does.
func (o object) text(argument string) string {
	stored, _ := mr.Observation(o.Terraformed)[argument].(string)
	wanted, _ := mr.Parameters(o.Terraformed)[argument].(string)
	return cmp.Or(stored, wanted)
}
