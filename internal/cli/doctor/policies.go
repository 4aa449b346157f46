package doctor

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
)

// policiesThatWork names the set that is nearest to the refused one, and that never gains Delete.
func (d *doctor) policiesThatWork(o *object, f *failure) report.Remedy {
	refused := o.policies()
	if strings.Contains(f.message, "not enabled") {
		// The only edit that would help gives the object Delete.
		return report.Remedy{Description: "Start the provider with --enable-management-policies. Without that it takes only the default set, which allows every write and the deletion of the resource."}
	}
	set := workingSet(refused)
	names := make([]string, len(set))
	for i, action := range set {
		names[i] = string(action)
	}
	description := "This set works: " + strings.Join(names, ", ") + "."
	if slices.Contains(set, xpv2.ManagementActionCreate) && !slices.Contains(refused, xpv2.ManagementActionCreate) && !slices.Contains(refused, xpv2.ManagementActionAll) {
		description += " It adds Create, so a missing resource would be made again. Observe alone works too."
	}
	return report.Remedy{Description: description, Command: d.setPolicies(o, set...), Destroys: meta.WasDeleted(&o.Metadata) && slices.Contains(set, xpv2.ManagementActionDelete)}
}

// workingSet rests on what every version of crossplane-runtime takes: Observe alone, or Observe and Create with any others.
func workingSet(refused xpv2.ManagementPolicies) xpv2.ManagementPolicies {
	lacks := func(action xpv2.ManagementAction) bool {
		return !slices.Contains(refused, action) && !slices.Contains(refused, xpv2.ManagementActionAll)
	}
	if lacks(xpv2.ManagementActionCreate) && lacks(xpv2.ManagementActionUpdate) && lacks(xpv2.ManagementActionDelete) {
		return xpv2.ManagementPolicies{xpv2.ManagementActionObserve}
	}
	others := slices.DeleteFunc(xpv2.ManagementPolicies{xpv2.ManagementActionUpdate, xpv2.ManagementActionDelete, xpv2.ManagementActionLateInitialize}, lacks)
	return append(xpv2.ManagementPolicies{xpv2.ManagementActionObserve, xpv2.ManagementActionCreate}, others...)
}

func (d *doctor) setPolicies(o *object, set ...xpv2.ManagementAction) string {
	// Texts can be encoded.
	encoded, _ := json.Marshal(set)
	return d.kubectl(o, "patch", "--type", "merge", "-p", `{"spec":{"managementPolicies":`+string(encoded)+`}}`)
}
