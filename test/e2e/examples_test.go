package e2e

import (
	"context"
	"os"
	"path/filepath"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

// The examples name no endpoint, so they reach the shared fallback simulator.
func TestEveryExampleConverges(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithTimeout(t.Context(), harness.Patience)
	defer cancel()
	shared.Fallback.SeedForExamples()
	_, err := shared.Apply(ctx, "{apiVersion: v1, kind: Namespace, metadata: {name: crossplane-system}}")
	harness.Must(t, err)

	// The other examples need Crossplane, and test/crossplane applies them.
	var paths []string
	for _, folder := range []string{"cluster", "namespaced"} {
		found, err := filepath.Glob("../../examples/" + folder + "/*.yaml")
		harness.Must(t, err)
		paths = append(paths, found...)
	}
	var managed []*object
	for _, path := range paths {
		manifest, err := os.ReadFile(filepath.Clean(path))
		harness.Must(t, err)
		objects, err := shared.Apply(ctx, string(manifest))
		harness.Must(t, err)
		for _, o := range objects {
			if local.Field(o, "spec.forProvider") != "" {
				managed = append(managed, o)
			}
		}
	}
	if len(managed) == 0 {
		t.Fatal("the examples hold no managed resource")
	}
	for _, o := range managed {
		// Each gets its own patience, as every link in a chain of references backs off.
		ctx, cancel := context.WithTimeout(t.Context(), harness.Patience)
		harness.Must(t, shared.Await(ctx, o, local.Converged))
		cancel()
	}
	// Their polls would slow every later test.
	for _, o := range managed {
		harness.Must(t, shared.Patch(t.Context(), o, `{"metadata":{"annotations":{"crossplane.io/paused":"true"}}}`))
	}
}
