package manifest

import (
	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/authorship"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
)

// These annotations go wherever the external name goes, as into a backup, which has no record.
const (
	// annotationFound repeats the external name if the provider wrote it for a resource that was there already.
	annotationFound = "grafanacloud.crossplane.io/found"
	// AnnotationInherited holds the UID of the object that had the resource before.
	AnnotationInherited = "grafanacloud.crossplane.io/inherited-from"
)

// Traces returns what the metadata shows of how an object came by its resource.
func Traces(object metav1.Object) decide.Traces {
	annotations := object.GetAnnotations()
	created := annotations[meta.AnnotationKeyExternalCreateSucceeded] != "" || meta.ExternalCreateIncomplete(object)
	return decide.Traces{
		MarkedFound:    annotations[annotationFound] != "" && annotations[annotationFound] == meta.GetExternalName(object),
		ProviderNamed:  authorship.Of(object).ProviderNamed(),
		Acquired:       created || annotations[AnnotationInherited] != "",
		CreateInFlight: meta.ExternalCreateIncomplete(object),
	}
}

// MarkOrigin leaves such a trace. The external name must be set already.
func MarkOrigin(object metav1.Object, origin ownership.Origin) {
	if origin == ownership.Found {
		meta.AddAnnotations(object, map[string]string{annotationFound: meta.GetExternalName(object)})
	} else {
		meta.RemoveAnnotations(object, annotationFound)
	}
}
