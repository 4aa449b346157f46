package lifecycle

import (
	"context"

	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

type referrer interface {
	resource.Managed
	ResolveReferences(context.Context, client.Reader) error
}

// resolveReferences hands over to Crossplane only if there is something to
// store, which spares most polls its costly comparison.
//
// A list in a spec is atomic, so a forced server-side apply takes away a value
// that was resolved inside one. Storing it again would start a fight with the
// composition that applies it. So the same spec is resolved in memory from then on.
func (x *reconciliation) resolveReferences(ctx context.Context, mg resource.Managed) error {
	resolved, hasReferences := mg.DeepCopyObject().(referrer)
	if !hasReferences {
		return nil
	}
	err := resolved.ResolveReferences(ctx, x.kube())
	if err == nil && specOf(resolved).Equal(specOf(mg)) {
		// Late initialization may have added to the spec since it was resolved.
		x.memory.resolvedSpec = specDigest(mg)
		return nil
	}
	if err == nil && specDigest(resolved) == x.memory.resolvedSpec {
		specOf(mg).Set(specOf(resolved).Value)
		x.outcome.reapplied = true
		return nil
	}
	if err := managed.NewAPISimpleReferenceResolver(x.kube()).ResolveReferences(ctx, mg); err != nil {
		return err
	}
	x.memory.resolvedSpec = specDigest(mg)
	return nil
}
