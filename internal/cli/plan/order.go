package plan

import (
	"cmp"
	"slices"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// stackFamily is the descriptor's family of the kind that all others can live in.
const stackFamily = "stack"

// parentsFirst is the order of planning. Among equals the older object goes first, as it does among rivals.
func parentsFirst(a, b *object) int {
	return cmp.Or(
		cmp.Compare(depth(a), depth(b)),
		cmp.Compare(stays(a), stays(b)),
		a.stored.GetCreationTimestamp().Compare(b.stored.GetCreationTimestamp().Time),
		cmp.Compare(a.stored.GetUID(), b.stored.GetUID()),
	)
}

// stays puts a deleted object ahead of its heir.
func stays(o *object) int {
	if meta.WasDeleted(o.stored) {
		return 0
	}
	return 1
}

// depth is how many generations of parents an object can have.
func depth(o *object) int {
	switch descriptor := resources.For(o.kind.Resource); {
	case descriptor.Family == stackFamily:
		return 0
	case descriptor.Token == nil:
		return 1
	default:
		return 2
	}
}

// gravestFirst is the order of printing.
func gravestFirst(a, b Step) int {
	return cmp.Or(
		cmp.Compare(slices.Index(printOrder, a.Action), slices.Index(printOrder, b.Action)),
		cmp.Compare(a.Object.String(), b.Object.String()),
	)
}
