// Package inprocess runs the provider's reconcilers inside a test, where it decides when each one runs.
package inprocess

import (
	"sync"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/kinds"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
)

// These are slow to build and never change, so all tests share them.
var (
	// Scheme has the provider's types, and Secrets.
	Scheme = kinds.Scheme
	// Kinds has the managed kinds of both scopes.
	Kinds = sync.OnceValue(func() map[schema.GroupKind]mr.Kind {
		all := map[schema.GroupKind]mr.Kind{}
		for _, kind := range kinds.All {
			all[kind.GVK.GroupKind()] = kind
		}
		return all
	})
)

func groupKindOf(o runtime.Object) schema.GroupKind {
	return o.GetObjectKind().GroupVersionKind().GroupKind()
}
