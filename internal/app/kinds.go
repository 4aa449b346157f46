package app

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"

	cluster "github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/cluster"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	namespaced "github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/namespaced"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild/takeover"
)

// selectKinds returns the managed resource kinds to reconcile, in both scopes:
// those that a rebuilt package takes over, or else all of them.
func selectKinds(t *takeover.Takeover) ([]mr.Kind, error) {
	kinds := slices.Concat(cluster.Kinds(), namespaced.Kinds())
	if t == nil {
		return kinds, nil
	}
	var served []string
	for _, kind := range kinds {
		served = append(served, kind.GVK.Kind)
	}
	taken, err := takeover.ParseKinds(strings.Join(t.Kinds, ","), served)
	return slices.DeleteFunc(kinds, func(kind mr.Kind) bool { return !slices.Contains(taken, kind.GVK.Kind) }), err
}

// crdNames cannot ask the API server, since a CRD may be activated only later.
func crdNames(kinds []mr.Kind) []string {
	names := make([]string, len(kinds))
	for i, kind := range kinds {
		plural, _ := meta.UnsafeGuessKindToResource(kind.GVK)
		names[i] = plural.GroupResource().String()
	}
	return names
}
