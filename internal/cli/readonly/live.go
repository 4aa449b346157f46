package readonly

import (
	"context"
	"errors"
	"reflect"

	kerrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/apiutil"

	"github.com/providergrafanacloud/provider-grafana-cloud/apis/common"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/kinds"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/source"
)

// A manifest that nobody has reviewed yet could otherwise send the cluster's tokens to an address of its choice.
var errConfigInFiles = errors.New("the files add or change it, and only a provider config in the cluster may say where a token is sent. Apply it first, or plan without --read-secrets")

// Live gets Secrets and provider configs by name, each once. So it needs no permission to list them.
type Live struct {
	// Client is nil, since Get is all that is asked of it.
	client.Client
	cluster   *source.Input
	family    kinds.Family
	manifests map[report.Ref]common.ProviderConfigSpec
	answers   map[report.Ref]answer
}

type answer struct {
	object *unstructured.Unstructured
	err    error
}

// NewLive reads one package's provider configs. It refuses those that differ from their manifests.
func NewLive(in *source.Input, family kinds.Family, manifests map[report.Ref]common.ProviderConfigSpec) *Live {
	return &Live{cluster: in, family: family, manifests: manifests, answers: map[report.Ref]answer{}}
}

// Get implements client.Client.
func (r *Live) Get(ctx context.Context, key client.ObjectKey, into client.Object, _ ...client.GetOption) error {
	gvk, err := apiutil.GVKForObject(into, kinds.Scheme())
	if err != nil {
		return err
	}
	gvk.Group = r.family.Group(gvk.Group)
	ref := report.Ref{Group: gvk.Group, Kind: gvk.Kind, Namespace: key.Namespace, Name: key.Name}
	a, known := r.answers[ref]
	if !known {
		objects, err := r.cluster.Objects(gvk, key.Namespace)
		if err != nil {
			return err
		}
		a.object, a.err = objects.Get(ctx, key.Name, metav1.GetOptions{})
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
