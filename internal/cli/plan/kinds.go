package plan

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	clusterapis "github.com/providergrafanacloud/provider-grafana-cloud/apis/cluster"
	namespacedapis "github.com/providergrafanacloud/provider-grafana-cloud/apis/namespaced"
	cluster "github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/cluster"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	namespaced "github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/namespaced"
)

// A family is the part of an API group in which the packages differ.
type family string

const (
	dropIn     family = "grafana"
	sideBySide family = "grafanacloud"
)

var families = []family{dropIn, sideBySide}

func familyOf(group string) family {
	if slices.Contains(strings.Split(group, "."), string(sideBySide)) {
		return sideBySide
	}
	return dropIn
}

// group returns the family's name for one of the API groups that the Go types have.
func (f family) group(compiled string) string {
	return strings.Replace(compiled, string(dropIn), string(f), 1)
}

// kinds are the managed resource kinds in both scopes.
type kinds struct {
	all []mr.Kind
	// byName and groups have the API groups of both families.
	byName map[schema.GroupKind]mr.Kind
	groups []string
	scheme *runtime.Scheme
}

func newKinds() (*kinds, error) {
	k := &kinds{all: slices.Concat(cluster.Kinds(), namespaced.Kinds()), byName: map[schema.GroupKind]mr.Kind{}, scheme: runtime.NewScheme()}
	for _, kind := range k.all {
		for _, f := range families {
			group := f.group(kind.GVK.Group)
			k.byName[schema.GroupKind{Group: group, Kind: kind.GVK.Kind}] = kind
			if !slices.Contains(k.groups, group) {
				k.groups = append(k.groups, group)
			}
		}
	}
	return k, errors.Join(clusterapis.AddToScheme(k.scheme), namespacedapis.AddToScheme(k.scheme), corev1.AddToScheme(k.scheme))
}

var versionSuffix = regexp.MustCompile(`V\d+((Alpha|Beta)\d+)?$`)

// isMisspelled reports whether a kind that we do not serve was meant to be one that we do.
func (k *kinds) isMisspelled(name schema.GroupKind) bool {
	ourName := slices.ContainsFunc(k.all, func(kind mr.Kind) bool { return strings.EqualFold(kind.GVK.Kind, name.Kind) })
	// The released provider's data sources have the names of our kinds, in groups of their own.
	nearOurGroups := strings.Contains(name.Group, "grafana") && strings.Contains(name.Group, "crossplane") && !strings.HasSuffix(name.Group, ".o.crossplane.io")
	// Its other kinds in our groups, such as K8So11YconfigV1Alpha1, carry their version in their name.
	inOurGroups := slices.Contains(k.groups, name.Group) && !versionSuffix.MatchString(name.Kind)
	return inOurGroups || ourName && nearOurGroups
}

// isProviderConfig is true for the three kinds of provider config, in either family.
func (k *kinds) isProviderConfig(name schema.GroupKind) bool {
	return strings.HasSuffix(name.Kind, "ProviderConfig") && slices.Contains(k.groups, "cloud."+name.Group)
}

func isNamespaced(name schema.GroupKind) bool {
	return strings.HasSuffix(name.Group, ".m.crossplane.io") && name.Kind != "ClusterProviderConfig"
}
