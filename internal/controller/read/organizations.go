package read

import (
	"context"
	"fmt"
	"slices"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	kerrors "k8s.io/apimachinery/pkg/api/errors"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	observed "github.com/providergrafanacloud/provider-grafana-cloud/apis/observed/cloud/v1alpha1"
)

var organizationResource = schema.GroupResource{Group: observed.OrganizationKind.Group, Resource: "organizations"}

// organizations reads that kind as unstructured objects, which the provider's client never caches.
// A cache would wait without end for a kind that the cluster lacks, or that the provider may not list.
type organizations struct{ client.Reader }

func (r organizations) Get(ctx context.Context, key client.ObjectKey, into client.Object, options ...client.GetOption) error {
	organization, ok := into.(*observed.Organization)
	if !ok {
		return r.Reader.Get(ctx, key, into, options...)
	}
	if key.Namespace == "" {
		return r.getFromAnyNamespace(ctx, key.Name, organization)
	}
	organization.SetGroupVersionKind(observed.OrganizationKind)
	return explainMissingKind(r.Reader.Get(ctx, key, &organization.Unstructured, options...))
}

// getFromAnyNamespace is for a cluster-scoped member, whose reference cannot name a namespace.
func (r organizations) getFromAnyNamespace(ctx context.Context, name string, into *observed.Organization) error {
	var all observed.OrganizationList
	if err := r.List(ctx, &all); err != nil {
		return err
	}
	named := slices.DeleteFunc(all.Items, func(o unstructured.Unstructured) bool { return o.GetName() != name })
	if len(named) == 0 {
		return kerrors.NewNotFound(organizationResource, name)
	}
	into.Unstructured = named[0]
	for _, other := range named[1:] {
		if meta.GetExternalName(&other) != meta.GetExternalName(into) {
			return fmt.Errorf("the namespaces %s and %s both have an Organization %q, with different external names. Rename one, or set org",
				into.GetNamespace(), other.GetNamespace(), name)
		}
	}
	return nil
}

func (r organizations) List(ctx context.Context, into client.ObjectList, options ...client.ListOption) error {
	list, ok := into.(*observed.OrganizationList)
	if !ok {
		return r.Reader.List(ctx, into, options...)
	}
	list.SetGroupVersionKind(observed.OrganizationKind.GroupVersion().WithKind(observed.OrganizationKind.Kind + "List"))
	return explainMissingKind(r.Reader.List(ctx, &list.UnstructuredList, options...))
}

func explainMissingKind(err error) error {
	if apimeta.IsNoMatchError(err) {
		return fmt.Errorf("the cluster lacks the CRD %s, which comes with Grafana's provider. Set org instead", organizationResource)
	}
	return err
}
