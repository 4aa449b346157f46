// Package kinds knows the API groups and kinds of this provider's packages, and of the released provider.
package kinds

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	ujconfig "github.com/crossplane/upjet/v2/pkg/config"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client/apiutil"

	clusterapis "github.com/providergrafanacloud/provider-grafana-cloud/apis/cluster"
	namespacedapis "github.com/providergrafanacloud/provider-grafana-cloud/apis/namespaced"
	"github.com/providergrafanacloud/provider-grafana-cloud/config"
	"github.com/providergrafanacloud/provider-grafana-cloud/config/patch"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	cluster "github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/cluster"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	namespaced "github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/namespaced"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/clients"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// All are the managed resource kinds, in both scopes.
var All = slices.Concat(cluster.Kinds(), namespaced.Kinds())

// Scheme has the provider's types, and Secrets.
var Scheme = sync.OnceValue(func() *runtime.Scheme {
	scheme := runtime.NewScheme()
	utilruntime.Must(errors.Join(clusterapis.AddToScheme(scheme), namespacedapis.AddToScheme(scheme), corev1.AddToScheme(scheme)))
	return scheme
})

// Provider is the configuration of all kinds. It is compiled in, so only a fault in the code could make it fail.
var Provider = sync.OnceValue(func() *ujconfig.Provider {
	provider, err := config.NewProvider(resources.Provider(), patch.All())
	utilruntime.Must(err)
	return provider
})

// Names returns the names of the kinds, sorted, and once for both scopes.
func Names() (names []string) {
	for _, kind := range All {
		names = append(names, kind.GVK.Kind)
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

// NamespacedConfig is the kind that the namespace rule applies to.
var NamespacedConfig = schema.GroupKind{Group: "grafana.m.crossplane.io", Kind: "ProviderConfig"}

// A Family is the part of an API group in which the packages differ.
type Family string

// The families. The drop-in package has the groups of the released provider.
const (
	DropIn     Family = "grafana"
	SideBySide Family = "grafanacloud"
)

// FamilyOf takes one of the provider's API groups.
func FamilyOf(group string) Family {
	if slices.Contains(strings.Split(group, "."), string(SideBySide)) {
		return SideBySide
	}
	return DropIn
}

// Group returns the family's name for one of the API groups that the Go types have.
func (f Family) Group(compiled string) string {
	return strings.Replace(compiled, string(DropIn), string(f), 1)
}

// Served returns nil for a kind that neither of this provider's packages has.
func Served(name schema.GroupKind) *mr.Kind {
	for i, kind := range All {
		if kind.GVK.Kind == name.Kind && FamilyOf(name.Group).Group(kind.GVK.Group) == name.Group {
			return &All[i]
		}
	}
	return nil
}

// IsServedGroup reports whether one of this provider's packages has resources in a group.
func IsServedGroup(group string) bool {
	return slices.ContainsFunc(All, func(kind mr.Kind) bool { return FamilyOf(group).Group(kind.GVK.Group) == group })
}

// IsReleased reports whether a group holds resources of the released provider.
// Its provider configs and their usages are one level up, in groups such as
// grafana.crossplane.io, so they do not match.
func IsReleased(group string) bool {
	return strings.HasSuffix(group, ".grafana.crossplane.io") || strings.HasSuffix(group, ".grafana.m.crossplane.io") || IsObserveOnly(group)
}

// IsObserveOnly reports whether a group holds the released provider's data
// sources. Unlike its other resources, they are not in the category "managed".
func IsObserveOnly(group string) bool { return strings.HasSuffix(group, ".grafana.o.crossplane.io") }

var versionSuffix = regexp.MustCompile(`V\d+((Alpha|Beta)\d+)?$`)

// IsMisspelled reports whether a kind that we do not serve was meant to be one that we do.
func IsMisspelled(name schema.GroupKind) bool {
	ourName := slices.ContainsFunc(All, func(kind mr.Kind) bool { return strings.EqualFold(kind.GVK.Kind, name.Kind) })
	// The released provider's data sources, and its k6 Installation, have the names of our kinds in groups of their own.
	nearOurGroups := strings.Contains(name.Group, "grafana") && strings.Contains(name.Group, "crossplane") && !IsObserveOnly(name.Group) && !strings.HasPrefix(name.Group, "k6.")
	// Its other kinds in the cloud groups, such as K8So11YconfigV1Alpha1, carry their version in their name.
	inOurGroups := IsServedGroup(name.Group) && strings.HasPrefix(name.Group, "cloud.") && !versionSuffix.MatchString(name.Kind)
	return inOurGroups || ourName && nearOurGroups
}

// IsProviderConfig is true for the three kinds of provider config, in either family.
func IsProviderConfig(name schema.GroupKind) bool {
	return strings.HasSuffix(name.Kind, "ProviderConfig") && IsServedGroup("cloud."+name.Group)
}

// IsNamespaced takes a managed resource's kind, or a provider config's.
func IsNamespaced(name schema.GroupKind) bool {
	return strings.HasSuffix(name.Group, ".m.crossplane.io") && name.Kind != "ClusterProviderConfig"
}

// IsServed is true for a managed resource kind of either package.
func IsServed(name schema.GroupKind) bool { return Served(name) != nil }

// Of returns the kind of an object in JSON. It is zero for anything that has none.
func Of(encoded []byte) schema.GroupKind {
	var head metav1.TypeMeta
	if json.Unmarshal(encoded, &head) != nil {
		return schema.GroupKind{}
	}
	return head.GroupVersionKind().GroupKind()
}

// Decode takes an object of a served kind, as JSON.
func Decode(encoded []byte) (report.Ref, ujresource.Terraformed, error) {
	name := Of(encoded)
	object := mr.Clone(Served(name).Object)
	if err := json.Unmarshal(encoded, object); err != nil {
		return report.Ref{}, nil, fmt.Errorf("cannot read the %s %q: %w", name.Kind, object.GetName(), err)
	}
	return report.Ref{Group: name.Group, Kind: name.Kind, Namespace: object.GetNamespace(), Name: object.GetName()}, object, nil
}

// ConfigOf names the provider config of an object of that family. It is zero if the object's reference is invalid.
func (f Family) ConfigOf(object resource.Managed) report.Ref {
	named := clients.ConfigOf(object)
	if named == nil {
		return report.Ref{}
	}
	// The scheme has every kind of provider config.
	kind, _ := apiutil.GVKForObject(named, Scheme())
	return report.Ref{Group: f.Group(kind.Group), Kind: kind.Kind, Namespace: named.GetNamespace(), Name: named.GetName()}
}

// CutName reads NAME or KIND/NAME, as a user types it.
func CutName(typed string) (kind, name string, hasKind bool) {
	if kind, name, hasKind = strings.Cut(strings.TrimSpace(typed), "/"); !hasKind {
		return "", kind, false
	}
	return kind, name, true
}
