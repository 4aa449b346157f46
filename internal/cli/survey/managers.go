package survey

import (
	"maps"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// A Manager is an object that has a resource, and may write to it.
type Manager struct {
	report.Ref
	Object ujresource.Terraformed
}

// Managers finds the object of a resource, even one that has not been reconciled yet.
type Managers map[string]Manager

// Of returns false if no object manages the resource.
func (m Managers) Of(r Resource) (Manager, bool) {
	for _, key := range r.keys {
		if manager, found := m[key]; found {
			return manager, true
		}
	}
	return Manager{}, false
}

func key(family, name string) string { return family + " " + strings.ToLower(strings.TrimSpace(name)) }

// claimKey is for a resource whose create is under way, such as a staged token.
func claimKey(family, name string) string { return "claimed " + key(family, name) }

// Add passes over an object that only observes, since that one answers for nothing.
func (m Managers) Add(ref report.Ref, object ujresource.Terraformed) {
	if mr.May(object).OnlyObserves() {
		return
	}
	kind, record := resources.For(object.GetTerraformResourceType()), mr.StoredRecord(object)
	if record.Claim != nil {
		m[claimKey(kind.Family, record.Claim.Name)] = Manager{ref, object}
	}
	if record.Gone && !kind.Shared {
		// An account's ID can come to be another's.
		return
	}
	names := []string{object.GetID(), meta.GetExternalName(object)}
	for _, former := range record.Former {
		if kind.Token != nil {
			names = append(names, former.Name)
		}
	}
	values := mr.Parameters(object)
	maps.Copy(values, mr.Observation(object))
	for _, name := range kind.FullNames(names, values) {
		m[key(kind.Family, name)] = Manager{ref, object}
	}
}
