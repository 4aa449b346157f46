package local

import (
	"fmt"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

// ExampleToken is the placeholder in the examples' credentials.
const ExampleToken = "REPLACE_WITH_YOUR_TOKEN"

// ExamplePolicyID is the access policy of the examples' rotating tokens.
const ExamplePolicyID = "11111111-1111-4111-8111-111111111111"

const (
	exampleAccountID = 100
	// exampleInstance is the stack whose Grafana serves the provider configs that name none.
	exampleInstance = "mystack"
)

// SeedForExamples adds what the manifests in examples/ take for granted: their
// token, the plugins they install, and the users and parents they do not create.
func (s *Simulator) SeedForExamples() {
	s.AcceptToken(ExampleToken)
	for _, slug := range []string{"mystack", "teamstack"} {
		s.AddStack(cloudsim.Stack{Slug: slug})
		s.AddAccount(cloudsim.Account{Stack: slug, ID: exampleAccountID, Name: "existing", Role: "Admin"})
	}
	s.AddToken(cloudsim.IssuedToken{Parent: fmt.Sprint(exampleInstance, ":", exampleAccountID), Name: "existing", Secret: ExampleToken})
	s.AddPolicy(cloudsim.Policy{ID: ExamplePolicyID, Region: "eu", Name: "existing"})
	s.AddUser("alice")
	s.AddUser("bob")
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
