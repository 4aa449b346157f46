// Package inprocess runs the provider's reconcilers inside a test, where it decides when each one runs.
package inprocess

import (
	"errors"
	"slices"
	"sync"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	clusterapis "github.com/providergrafanacloud/provider-grafana-cloud/apis/cluster"
	namespacedapis "github.com/providergrafanacloud/provider-grafana-cloud/apis/namespaced"
	cluster "github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/cluster"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	namespaced "github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/namespaced"
)

// These are slow to build and never change, so all tests share them.
var (
	// Scheme has the provider's types, and Secrets.
	Scheme = sync.OnceValue(func() *runtime.Scheme {
		s := runtime.NewScheme()
		if err := errors.Join(corev1.AddToScheme(s), clusterapis.AddToScheme(s), namespacedapis.AddToScheme(s)); err != nil {
			panic(err)
		}
		return s
	})
	// Kinds has the managed kinds of both scopes.
	Kinds = sync.OnceValue(func() map[schema.GroupKind]mr.Kind {
		all := map[schema.GroupKind]mr.Kind{}
		for _, kind := range slices.Concat(cluster.Kinds(), namespaced.Kinds()) {
			all[kind.GVK.GroupKind()] = kind
		}
		return all
	})
)

func groupKindOf(o runtime.Object) schema.GroupKind {
	return o.GetObjectKind().GroupVersionKind().GroupKind()
}
