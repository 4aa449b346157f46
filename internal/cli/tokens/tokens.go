// Package tokens lists the tokens that objects hold, and asks the provider to rotate or revoke them.
// It reads no Secret, and calls no API of Grafana's.
package tokens

import (
	"cmp"
	"context"
	"encoding/json"

	ujconfig "github.com/crossplane/upjet/v2/pkg/config"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/providergrafanacloud/provider-grafana-cloud/config"
	"github.com/providergrafanacloud/provider-grafana-cloud/config/patch"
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
type fleet struct {
	provider *ujconfig.Provider
	objects  map[report.Ref]object
	gaps     []string
}

func newFleet() (*fleet, error) {
	provider, err := config.NewProvider(resources.Provider(), patch.All())
	return &fleet{provider: provider, objects: map[report.Ref]object{}, gaps: []string{}}, err
}

// read returns the tokens that the user has chosen.
func (f *fleet) read(ctx context.Context, in *source.Input, choice Choice) ([]object, error) {
	wants := func(name schema.GroupKind) bool {
		kind := kinds.Served(name)
		return kind != nil && (resources.For(kind.Resource).Token != nil || choice.Stack != "" && leadsToStack(resources.For(kind.Resource)))
	}
	gaps, err := in.Read(ctx, source.Sink{Wants: wants, Add: func(raw []byte) error {
		var head metav1.TypeMeta
		if json.Unmarshal(raw, &head) != nil || !wants(head.GroupVersionKind().GroupKind()) {
			return nil //nolint:nilerr // Any other kind may have any shape.
		}
		o, err := f.decode(raw)
		if err == nil && cmp.Or(in.Namespace(), o.ref.Namespace) == o.ref.Namespace {
			f.objects[o.ref] = o
		}
		return err
	}})
	if f.gaps = append(f.gaps, gaps...); err != nil {
		return nil, err
	}
	return choice.among(f.objects)
}

func (f *fleet) decode(raw []byte) (object, error) {
	ref, decoded, err := kinds.Decode(raw)
	if err != nil {
		return object{}, err
	}
	return object{decoded, mr.ModelOf(*kinds.Served(schema.GroupKind{Group: ref.Group, Kind: ref.Kind}), f.provider), ref}, nil
}

// text returns an argument as the status has it, or else as the spec does.
func (o object) text(argument string) string {
	stored, _ := mr.Observation(o.Terraformed)[argument].(string)
	wanted, _ := mr.Parameters(o.Terraformed)[argument].(string)
	return cmp.Or(stored, wanted)
}
