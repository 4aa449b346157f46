package lifecycle

import (
	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/authorship"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/ownership"
)

// These annotations go wherever the external name goes, as into a backup, which has no record.
const (
	// annotationFound repeats the external name if the provider wrote it for a resource that was there already.
	annotationFound = "grafanacloud.crossplane.io/found"
	// annotationInherited holds the UID of the object that had the resource before.
	annotationInherited = "grafanacloud.crossplane.io/inherited-from"
)

func tracesOf(object resource.Managed) decide.Traces {
	annotations := object.GetAnnotations()
	return decide.Traces{
		MarkedFound:    annotations[annotationFound] != "" && annotations[annotationFound] == meta.GetExternalName(object),
		ProviderNamed:  authorship.Of(object).ProviderNamed(),
		Acquired:       annotations[meta.AnnotationKeyExternalCreatePending] != "" || annotations[annotationInherited] != "",
		CreateInFlight: meta.ExternalCreateIncomplete(object),
	}
}

// markOrigin needs the external name to be set.
func markOrigin(object resource.Managed, origin ownership.Origin) {
	if origin == ownership.Found {
		meta.AddAnnotations(object, map[string]string{annotationFound: meta.GetExternalName(object)})
	} else {
		meta.RemoveAnnotations(object, annotationFound)
	}
}
