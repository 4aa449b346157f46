package plan

import (
	"cmp"
	"context"
	"errors"
	"reflect"

	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
	kerrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/apiutil"

	clusterapis "github.com/providergrafanacloud/provider-grafana-cloud/apis/cluster"
	"github.com/providergrafanacloud/provider-grafana-cloud/apis/common"
	namespacedapis "github.com/providergrafanacloud/provider-grafana-cloud/apis/namespaced"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/kinds"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/memkube"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// A store is to the plan what the cache is to the provider. What a forecast writes stays in it.
type store struct {
	*memkube.Cluster
	// namespace, unless it is empty, is the only one that was read.
	namespace string
	// live answers for Secrets and provider configs. It is nil if those must not be read.
	live *liveReader
}

func (p *planner) newStore(family kinds.Family, objects []*object) (*store, error) {
	scheme := runtime.NewScheme()
	if err := errors.Join(clusterapis.AddToScheme(scheme), namespacedapis.AddToScheme(scheme), corev1.AddToScheme(scheme)); err != nil {
		return nil, err
	}
	s := &store{Cluster: memkube.New(scheme), namespace: p.namespace}
	for _, o := range objects {
		s.Put(mr.Clone(o.stored), true)
	}
	for _, o := range p.organizations {
		s.Put(o.DeepCopy(), true)
	}
	if !p.ReadSecrets {
		return s, nil
	}
	config, err := p.Config()
	if err != nil {
		return nil, err
	}
	cluster, err := dynamic.NewForConfig(config)
	s.live = &liveReader{cluster: cluster, family: family, manifests: p.configs, answers: map[report.Ref]answer{}}
	return s, err
}

func (s *store) Get(ctx context.Context, key client.ObjectKey, into client.Object, _ ...client.GetOption) (err error) {
	if _, isManaged := into.(resource.Managed); isManaged || isOrganization(into.GetObjectKind().GroupVersionKind().GroupKind()) {
		return cmp.Or(s.checkWasRead(key.Namespace), s.Cluster.Get(ctx, key, into))
	}
	secret, isSecret := into.(*corev1.Secret)
	switch {
	case isSecret && s.Cluster.Get(ctx, key, into) == nil:
		return nil
	case s.live != nil:
		err = s.live.get(ctx, s.Scheme(), key, into)
	case isSecret:
		// It has a value of unknown origin, which the token protocol takes on trust.
		secret.Type, secret.Data = resource.SecretTypeConnection, map[string][]byte{}
		for _, tokenKey := range resources.TokenKeys() {
			secret.Data[tokenKey] = []byte("assumed")
		}
	default:
		err = kerrors.NewForbidden(schema.GroupResource{}, key.Name, errors.New("it is read only with --read-secrets"))
	}
	if err != nil || !isSecret {
		return err
	}
	// A forecast may publish a token to it.
	secret.Namespace, secret.Name = key.Namespace, key.Name
	s.Put(secret.DeepCopy(), true)
	return s.Cluster.Get(ctx, key, into)
}

func (s *store) List(ctx context.Context, into client.ObjectList, options ...client.ListOption) error {
	return cmp.Or(s.checkWasRead(new(client.ListOptions).ApplyOptions(options).Namespace), s.Cluster.List(ctx, into, options...))
}

// checkWasRead keeps an object that was left out from passing for one that does not exist.
func (s *store) checkWasRead(namespace string) error {
	if s.namespace == "" || namespace == "" || namespace == s.namespace {
		return nil
	}
	return kerrors.NewForbidden(schema.GroupResource{Resource: "namespace"}, namespace, errors.New("--namespace leaves it out of the plan"))
}

// A manifest that nobody has reviewed yet could otherwise send the cluster's tokens to an address of its choice.
var errConfigInFiles = errors.New("the files add or change it, and only a provider config in the cluster may say where a token is sent. Apply it first, or plan without --read-secrets")

// A liveReader gets Secrets and provider configs by name, each once. So it needs no permission to list them.
type liveReader struct {
	cluster   dynamic.Interface
	family    kinds.Family
	manifests map[report.Ref]common.ProviderConfigSpec
	answers   map[report.Ref]answer
}

type answer struct {
	object *unstructured.Unstructured
	err    error
}

func (r *liveReader) get(ctx context.Context, scheme *runtime.Scheme, key client.ObjectKey, into client.Object) error {
	gvk, err := apiutil.GVKForObject(into, scheme)
	if err != nil {
		return err
	}
	gvk.Group = r.family.Group(gvk.Group)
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
