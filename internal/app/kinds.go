package app

import (
	"errors"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"

	cluster "github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/cluster"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/lifecycle"
	namespaced "github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/namespaced"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild/takeover"
)

// selectKinds returns the managed resource kinds to reconcile, in both scopes:
// those that a rebuilt package takes over, or else all of them.
func selectKinds(t *takeover.Takeover) ([]lifecycle.Kind, error) {
	var kinds []lifecycle.Kind
	var served []string
	collect := lifecycle.RegistrarFunc(func(kind lifecycle.Kind) error {
		kinds, served = append(kinds, kind), append(served, kind.GVK.Kind)
		return nil
	})
	if err := errors.Join(cluster.Setup(collect), namespaced.Setup(collect)); err != nil || t == nil {
		return kinds, err
	}
	taken, err := takeover.ParseKinds(strings.Join(t.Kinds, ","), served)
	return slices.DeleteFunc(kinds, func(kind lifecycle.Kind) bool { return !slices.Contains(taken, kind.GVK.Kind) }), err
}

// crdNames cannot ask the API server, since a CRD may be activated only later.
func crdNames(kinds []lifecycle.Kind) []string {
	names := make([]string, len(kinds))
	for i, kind := range kinds {
		plural, _ := meta.UnsafeGuessKindToResource(kind.GVK)
		names[i] = plural.GroupResource().String()
	}
	return names
}
