package plan

import (
	"context"
	"errors"
	"reflect"

	kerrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/apiutil"

	"github.com/providergrafanacloud/provider-grafana-cloud/apis/common"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
)

// A manifest that nobody has reviewed yet could otherwise send the cluster's tokens to an address of its choice.
var errConfigInFiles = errors.New("the files add or change it, and only a provider config in the cluster may say where a token is sent. Apply it first, or plan without --read-secrets")

// A liveReader gets Secrets and provider configs by name, each once. So it needs no permission to list them.
type liveReader struct {
	cluster   dynamic.Interface
	scheme    *runtime.Scheme
	family    family
	manifests configManifests
	answers   map[report.Ref]answer
}

type answer struct {
	object *unstructured.Unstructured
	err    error
}

func newLiveReader(cluster *rest.Config, scheme *runtime.Scheme, f family, manifests configManifests) (*liveReader, error) {
	config := rest.CopyConfig(cluster)
	// One call at a time needs no limit.
	config.QPS, config.WarningHandler = -1, rest.NoWarnings{}
	connection, err := dynamic.NewForConfig(config)
	return &liveReader{cluster: connection, scheme: scheme, family: f, manifests: manifests, answers: map[report.Ref]answer{}}, err
}

func (r *liveReader) get(ctx context.Context, key client.ObjectKey, into client.Object) error {
	gvk, err := apiutil.GVKForObject(into, r.scheme)
	if err != nil {
		return err
	}
	gvk.Group = r.family.group(gvk.Group)
	ref := report.Ref{Group: gvk.Group, Kind: gvk.Kind, Namespace: key.Namespace, Name: key.Name}
	a, known := r.answers[ref]
	if !known {
		plural, _ := meta.UnsafeGuessKindToResource(gvk)
		a.object, a.err = r.cluster.Resource(plural).Namespace(key.Namespace).Get(ctx, key.Name, metav1.GetOptions{})
		if wanted, inFiles := r.manifests[ref]; inFiles && (kerrors.IsNotFound(a.err) || a.err == nil && !hasSpec(a.object, wanted)) {
			a.err = errConfigInFiles
		}
		r.answers[ref] = a
	}
	if a.err != nil {
		return a.err
	}
	return runtime.DefaultUnstructuredConverter.FromUnstructured(a.object.Object, into)
}

func hasSpec(config *unstructured.Unstructured, wanted common.ProviderConfigSpec) bool {
	var stored struct {
		Spec common.ProviderConfigSpec `json:"spec"`
	}
	return runtime.DefaultUnstructuredConverter.FromUnstructured(config.Object, &stored) == nil && reflect.DeepEqual(stored.Spec, wanted)
}
