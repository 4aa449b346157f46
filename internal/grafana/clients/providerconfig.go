package clients

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	corev1 "k8s.io/api/core/v1"
	kerrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	cluster "github.com/providergrafanacloud/provider-grafana-cloud/apis/cluster/v1beta1"
	"github.com/providergrafanacloud/provider-grafana-cloud/apis/common"
	namespaced "github.com/providergrafanacloud/provider-grafana-cloud/apis/namespaced/v1beta1"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/releases"
)

// providerConfig is any of the three config kinds.
type providerConfig struct {
	object resource.ProviderConfig
	spec   *common.ProviderConfigSpec
	key    client.ObjectKey
	// name is the kind and the key, for messages.
	name string
}

func newProviderConfig(kind string, key client.ObjectKey, object resource.ProviderConfig, spec *common.ProviderConfigSpec) providerConfig {
	return providerConfig{object: object, spec: spec, key: key, name: fmt.Sprintf("%s %q", kind, strings.TrimPrefix(key.String(), "/"))}
}

func (c providerConfig) origin() string {
	if secret := c.spec.Credentials.SecretRef; secret != nil && c.spec.Credentials.Source == xpv2.CredentialsSourceSecret {
		return fmt.Sprintf("%s (key %q of Secret %q)", c.name, secret.Key, secret.Namespace+"/"+secret.Name)
	}
	return c.name
}

func (c providerConfig) sources() []client.ObjectKey {
	sources := []client.ObjectKey{c.key}
	if secret := c.spec.Credentials.SecretRef; secret != nil {
		sources = append(sources, client.ObjectKey{Namespace: secret.Namespace, Name: secret.Name})
	}
	if secret := c.spec.StackSecretRef; secret != nil {
		sources = append(sources, client.ObjectKey{Namespace: secret.Namespace, Name: secret.Name})
	}
	return sources
}

func (c providerConfig) blockedReleases() string {
	return c.object.GetAnnotations()[releases.AnnotationBlocked]
}

// ConfigOf returns an empty provider config with the type and the name of the object's. It is nil if the reference is invalid.
func ConfigOf(mg resource.Managed) client.Object {
	config, err := referencedConfig(mg)
	if err != nil {
		return nil
	}
	config.object.SetNamespace(config.key.Namespace)
	config.object.SetName(config.key.Name)
	return config.object
}

// Uses reports whether that is the object's provider config.
func Uses(mg resource.Managed, config client.Object) bool {
	own := ConfigOf(mg)
	return reflect.TypeOf(own) == reflect.TypeOf(config) && client.ObjectKeyFromObject(own) == client.ObjectKeyFromObject(config)
}

// ConfigKinds returns the kinds of provider config that a managed resource kind can use.
func ConfigKinds(mg resource.Managed) []client.Object {
	if _, ok := mg.(resource.ModernManaged); ok {
		return []client.Object{&namespaced.ProviderConfig{}, &namespaced.ClusterProviderConfig{}}
	}
	return []client.Object{&cluster.ProviderConfig{}}
}

// UsageOf returns an empty ProviderConfigUsage with the name that Crossplane gives to the object's.
func UsageOf(mg resource.Managed) client.Object {
	name := metav1.ObjectMeta{Namespace: mg.GetNamespace(), Name: string(mg.GetUID())}
	if _, ok := mg.(resource.ModernManaged); ok {
		return &namespaced.ProviderConfigUsage{ObjectMeta: name}
	}
	return &cluster.ProviderConfigUsage{ObjectMeta: name}
}

// providerConfig reads the object's config, and records that it is in use.
func (p *Pool) providerConfig(ctx context.Context, mg resource.Managed) (providerConfig, error) {
	if err := p.track(ctx, mg); err != nil {
		return providerConfig{}, err
	}
	config, err := p.readConfig(ctx, mg)
	if err != nil {
		return config, err
	}

	if config.object.GetCondition(xpv2.TypeReady).Status == corev1.ConditionUnknown {
		config.object.SetConditions(xpv2.Available())
		// On a conflict another object has done it, or the next reconcile will.
		if err := p.kube.Status().Update(ctx, config.object); err != nil && !kerrors.IsConflict(err) {
			return config, fmt.Errorf("cannot mark %s as ready: %w", config.name, err)
		}
	}
	return config, nil
}

func (p *Pool) track(ctx context.Context, mg resource.Managed) error {
	switch mg := mg.(type) {
	case resource.LegacyManaged:
		return resource.NewLegacyProviderConfigUsageTracker(p.kube, &cluster.ProviderConfigUsage{}).Track(ctx, mg)
	case resource.ModernManaged:
		// A namespace that is being deleted loses its usages and takes no new ones. Its objects must still get to go.
		if err := resource.NewProviderConfigUsageTracker(p.kube, &namespaced.ProviderConfigUsage{}).Track(ctx, mg); !kerrors.HasStatusCause(err, corev1.NamespaceTerminatingCause) {
			return err
		}
	}
	return nil
}

func (p *Pool) readConfig(ctx context.Context, mg resource.Managed) (providerConfig, error) {
	config, err := referencedConfig(mg)
	if err != nil {
		return config, err
	}
	if err := p.kube.Get(ctx, config.key, config.object); kerrors.IsNotFound(err) {
		return config, blocked.Errorf(blocked.Credentials, "%s does not exist. Create it, or correct spec.providerConfigRef.", config.name)
	} else if err != nil {
		return config, fmt.Errorf("cannot get %s: %w", config.name, err)
	}
	return config, nil
}

func referencedConfig(mg resource.Managed) (providerConfig, error) {
	switch mg := mg.(type) {
	case resource.LegacyManaged:
		config := &cluster.ProviderConfig{}
		return newProviderConfig("ProviderConfig", client.ObjectKey{Name: mg.GetProviderConfigReference().Name}, config, &config.Spec), nil
	case resource.ModernManaged:
		return namespacedConfig(mg.GetNamespace(), mg.GetProviderConfigReference())
	default:
		return providerConfig{}, errors.New("the object has no provider config reference")
	}
}

func namespacedConfig(namespace string, ref *xpv2.ProviderConfigReference) (providerConfig, error) {
	switch ref.Kind {
	case "ProviderConfig":
		config := &namespaced.ProviderConfig{}
		return newProviderConfig(ref.Kind, client.ObjectKey{Namespace: namespace, Name: ref.Name}, config, &config.Spec), nil
	case "ClusterProviderConfig":
		config := &namespaced.ClusterProviderConfig{}
		return newProviderConfig(ref.Kind, client.ObjectKey{Name: ref.Name}, config, &config.Spec), nil
	default:
		return providerConfig{}, blocked.Errorf(blocked.InvalidSpec,
			"spec.providerConfigRef.kind is %q. Set it to ProviderConfig or ClusterProviderConfig.", ref.Kind)
	}
}
