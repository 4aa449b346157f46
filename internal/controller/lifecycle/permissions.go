package lifecycle

import (
	"slices"

	"github.com/crossplane/crossplane-runtime/v2/pkg/feature"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
)

// permissions are what an object's policies allow.
type permissions struct{ create, update, delete, lateInitialize, paused bool }

// permissionsOf is worth calling only once for an object, because Crossplane
// builds a table of all supported policies every time.
func (r *Reconciler) permissionsOf(object resource.Managed) permissions {
	var policies managed.ManagementPoliciesChecker
	enabled := r.options.Features.Enabled(feature.EnableBetaManagementPolicies)
	if legacy, ok := object.(resource.LegacyManaged); ok {
		policies = managed.NewLegacyManagementPoliciesResolver(enabled, object.GetManagementPolicies(), legacy.GetDeletionPolicy())
	} else {
		policies = managed.NewManagementPoliciesResolver(enabled, object.GetManagementPolicies())
	}
	return permissions{
		create: policies.ShouldCreate(), update: policies.ShouldUpdate(), delete: policies.ShouldDelete(),
		lateInitialize: policies.ShouldLateInitialize(), paused: policies.IsPaused(),
	}
}

// mayMint is far cheaper than permissionsOf, for the questions that every poll asks.
func mayMint(object resource.Managed) bool {
	policies := object.GetManagementPolicies()
	return slices.Contains(policies, xpv2.ManagementActionAll) || slices.Contains(policies, xpv2.ManagementActionCreate)
}

// onlyObserves is false for a paused object, which may write again.
func (p permissions) onlyObserves() bool { return !p.create && !p.update && !p.delete && !p.paused }
