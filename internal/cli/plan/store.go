package plan

import (
	"cmp"
	"context"
	"errors"

	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
	kerrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/kinds"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/memkube"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/readonly"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// A store is to the plan what the cache is to the provider. What a forecast writes stays in it.
type store struct {
	*memkube.Cluster
	// namespace, unless it is empty, is the only one that was read.
	namespace string
	// live answers for Secrets and provider configs. It is nil if those must not be read.
	live *readonly.Live
}

// newStore holds one version of each object. It leaves out those for which that is nil.
func (p *planner) newStore(family kinds.Family, objects []*object, version func(*object) ujresource.Terraformed) *store {
	s := &store{Cluster: memkube.New(kinds.Scheme()), namespace: p.namespace}
	for _, o := range objects {
		if version(o) != nil {
			s.Put(mr.Clone(version(o)), true)
		}
	}
	for _, o := range p.organizations {
		s.Put(o.DeepCopy(), true)
	}
	if p.ReadSecrets {
		s.live = readonly.NewLive(p.Input, family, p.configs)
	}
	return s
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
		err = s.live.Get(ctx, key, into)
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
