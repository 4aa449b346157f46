package lifecycle

import (
	"context"
	"errors"
	"fmt"

	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/act"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/read"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/limits"
)

// ResolverManager is the field manager of resolved references, as it is in any Crossplane provider.
const ResolverManager = "managed.crossplane.io/api-simple-reference-resolver"

// resolveReferences replaces Crossplane's resolver. That one applies only what has
// changed, which removes what it applied before, so two references erase each other without end.
//
// A list in a spec is atomic, so a forced server-side apply takes away a value
// that was resolved inside one. Storing it again would start a fight with the
// composition that applies it. So the same spec is resolved in memory from then on.
func (x *visit) resolveReferences(ctx context.Context, mg resource.Managed) error {
	if !read.HasReferences(mg) {
		return nil
	}
	resolved := mr.Clone(mg)
	if x.err = read.Resolve(ctx, x.reader.Kube, resolved); x.err != nil {
		if x.reader.Descriptor.Token != nil && mr.IsTrue(mg, xpv2.TypeReady) {
			// A token dies with its parent, and it is the parent that cannot be found.
			x.outcome.Ready = act.NotReady("Unavailable", "The token cannot be checked until its references resolve.")
		}
		// The object is not read for as long as a reference fails. "kubectl replace" can cause that, and drops the finalizer too.
		return errors.Join(x.err, x.recall(ctx, mg.(ujresource.Terraformed)))
	}
	if !mr.Spec(resolved).Equal(mr.Spec(mg)) {
		mr.Spec(mg).Set(mr.Spec(resolved).Value)
		if x.reapplied = mr.SpecDigest(mg) == x.memory.resolvedSpec; x.reapplied {
			if x.turn.Cause == limits.Changed && isUnobserved(mg) {
				// The event that woke the object was no edit.
				x.turn.Cause = limits.Timely
			}
			return nil
		}
		if err := x.kube.Store(ctx, mg, client.FieldOwner(ResolverManager)); err != nil {
			return fmt.Errorf("cannot store the resolved references: %w", err)
		}
	}
	// Late initialization may have added to the spec since it was resolved.
	if x.memory.resolvedGeneration != mg.GetGeneration() {
		x.memory.resolvedSpec, x.memory.resolvedGeneration = mr.SpecDigest(mg), mg.GetGeneration()
	}
	return nil
}

// resolvesAsBefore reports whether the references still lead to the values that the last visit worked with.
func (x *visit) resolvesAsBefore(ctx context.Context, mg resource.Managed) bool {
	if !read.HasReferences(mg) {
		return true
	}
	resolved := mr.Clone(mg)
	if read.Resolve(ctx, x.reader.Kube, resolved) != nil {
		return false
	}
	return mr.Spec(resolved).Equal(mr.Spec(mg)) || mr.SpecDigest(resolved) == x.memory.resolvedSpec
}
