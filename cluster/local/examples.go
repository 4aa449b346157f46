package local

import "github.com/providergrafanacloud/provider-grafana-cloud/internal/cloudsim"

// ExampleToken is the placeholder in the examples' credentials.
const ExampleToken = "REPLACE_WITH_YOUR_TOKEN"

// SeedForExamples adds what the manifests in examples/ take for granted: their
// token, the plugins they install and the stacks they do not create.
func (s *Simulator) SeedForExamples() {
	s.AcceptToken(ExampleToken)
	for _, slug := range []string{"mystack", "teamstack"} {
		s.AddStack(cloudsim.Stack{Slug: slug})
	}
	for _, plugin := range []struct {
		slug     string
		versions []string
	}{
		{"grafana-clock-panel", []string{"2.1.7", "2.1.8"}},
		{"grafana-polystat-panel", []string{"2.1.13", "2.1.14", "2.1.15"}},
		{"yesoreyeram-infinity-datasource", []string{"3.3.0", "3.4.1"}},
	} {
		for _, version := range plugin.versions {
			s.Publish(plugin.slug, version)
		}
	}
}
