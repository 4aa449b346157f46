package doctor

import (
	"maps"

	ujconfig "github.com/crossplane/upjet/v2/pkg/config"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/manifest"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// stated returns what the object's manifest governs, and the arguments that the provider would compare with the resource.
func (o *object) stated(kind *ujconfig.Resource, s *sighting) (decide.Manifest, resources.Arguments) {
	forProvider := toTerraform(o.Spec.ForProvider, kind.TerraformResource.Schema)
	m := manifest.Read(&o.Metadata, forProvider, kind, o.record().Stated)
	wanted := maps.Clone(s.spec)
	for _, argument := range m.Ignored() {
		delete(wanted, argument)
	}
	for _, argument := range s.kind.FloatingArguments {
		if forProvider[argument] == nil {
			// A value in initProvider is for the create alone, and no pin.
			delete(wanted, argument)
		}
	}
	resources.KeepUnstatedParts(wanted, s.status, m.Manifest)
	return m.Manifest, wanted
}
