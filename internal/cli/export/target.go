package export

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	"k8s.io/apimachinery/pkg/util/validation"
	"sigs.k8s.io/controller-runtime/pkg/client"

	clustercloud "github.com/providergrafanacloud/provider-grafana-cloud/apis/cluster/cloud/v1alpha1"
	namespacedcloud "github.com/providergrafanacloud/provider-grafana-cloud/apis/namespaced/cloud/v1alpha1"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/kinds"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
)

// A Target says what the manifests are to be.
type Target struct {
	// InNamespace is empty if the manifests are to name none.
	InNamespace string
	// ProviderConfig is NAME or KIND/NAME.
	ProviderConfig            string
	ClusterScoped, SideBySide bool

	config configRef
}

const namespacedConfig, clusterConfig = "ProviderConfig", "ClusterProviderConfig"

func (t *Target) checkTarget() error {
	kind, name, hasKind := kinds.CutName(t.ProviderConfig)
	switch t.config.Name = name; {
	case len(validation.IsDNS1123Subdomain(name)) > 0:
		return fmt.Errorf("--provider-config is %q, and must be a name, or KIND/NAME", t.ProviderConfig)
	case t.InNamespace != "" && t.ClusterScoped:
		return errors.New("--cluster-scoped objects have no namespace, so leave --namespace out")
	case t.InNamespace != "" && len(validation.IsDNS1123Label(t.InNamespace)) > 0:
		return fmt.Errorf("--namespace is %q, which no namespace can be called", t.InNamespace)
	case !hasKind, t.ClusterScoped && strings.EqualFold(kind, namespacedConfig):
	case !t.ClusterScoped && strings.EqualFold(kind, namespacedConfig):
		t.config.Kind = namespacedConfig
	case !t.ClusterScoped && strings.EqualFold(kind, clusterConfig):
		t.config.Kind = clusterConfig
	default:
		return fmt.Errorf("--provider-config has the kind %q, and must have %s or, for namespaced objects, %s", kind, namespacedConfig, clusterConfig)
	}
	return nil
}

// chooseConfigKind takes a bare name for the namespace's own ProviderConfig, if the cluster shows one.
func (t *Target) chooseConfigKind(hasConfig func(client.ObjectKey) bool) {
	if t.ClusterScoped || t.config.Kind != "" {
		return
	}
	t.config.Kind = clusterConfig
	if t.InNamespace != "" && hasConfig(client.ObjectKey{Namespace: t.InNamespace, Name: t.config.Name}) {
		t.config.Kind = namespacedConfig
	}
}

func (t *Target) family() kinds.Family {
	if t.SideBySide {
		return kinds.SideBySide
	}
	return kinds.DropIn
}

func (t *Target) refTo(kind, name string) report.Ref {
	group := namespacedcloud.CRDGroup
	if t.ClusterScoped {
		group = clustercloud.CRDGroup
	}
	return report.Ref{Group: t.family().Group(group), Kind: kind, Namespace: t.InNamespace, Name: name}
}

// sampleObject has the provider config of every exported object.
func (t *Target) sampleObject() resource.Managed {
	if t.ClusterScoped {
		stack := &clustercloud.Stack{}
		stack.SetProviderConfigReference(&xpv2.Reference{Name: t.config.Name})
		return stack
	}
	stack := &namespacedcloud.Stack{}
	stack.SetNamespace(cmp.Or(t.InNamespace, "default"))
	stack.SetProviderConfigReference(&xpv2.ProviderConfigReference{Kind: t.config.Kind, Name: t.config.Name})
	return stack
}
