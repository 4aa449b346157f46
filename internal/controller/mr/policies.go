package mr

import (
	"slices"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
)

// Permissions are what an object's policies allow.
type Permissions struct{ Create, Update, Delete, LateInitialize bool }

// May gives the answers of Crossplane's own resolver, which is too slow for every poll, since it
// builds a table of all supported policies each time. Empty policies pause an object if the provider
// honours policies, so a reconcile meets them only if it does not, and then they allow everything.
func May(object resource.Managed) Permissions {
	policies := object.GetManagementPolicies()
	all := len(policies) == 0 || slices.Contains(policies, xpv2.ManagementActionAll)
	orphanable, hasDeletionPolicy := object.(resource.Orphanable)
	orphans := hasDeletionPolicy && orphanable.GetDeletionPolicy() == xpv2.DeletionOrphan
	return Permissions{
		Create:         all || slices.Contains(policies, xpv2.ManagementActionCreate),
		Update:         all || slices.Contains(policies, xpv2.ManagementActionUpdate),
		LateInitialize: all || slices.Contains(policies, xpv2.ManagementActionLateInitialize),
		Delete:         all && !orphans || slices.Contains(policies, xpv2.ManagementActionDelete),
	}
}

// OnlyObserves reports whether no write at all is allowed.
func (p Permissions) OnlyObserves() bool { return !p.Create && !p.Update && !p.Delete }

// Contender returns the object as one of several that may want a resource.
func Contender(object resource.Managed) ownership.Contender {
	return ownership.Contender{
		UID: string(object.GetUID()), Created: object.GetCreationTimestamp().Time,
		Deleting: meta.WasDeleted(object), Paused: meta.IsPaused(object) || len(object.GetManagementPolicies()) == 0,
	}
}

// IsReleased is true for an object that only other controllers' finalizers keep.
func IsReleased(object client.Object) bool {
	return meta.WasDeleted(object) && !meta.FinalizerExists(object, managed.FinalizerName)
}
