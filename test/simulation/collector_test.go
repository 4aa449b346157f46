package simulation

import (
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// crdKind is that of the only owners which are not stored. They are never deleted.
const crdKind = "CustomResourceDefinition"

// collect is the garbage collector, which here takes no time. It deletes what has
// no owner left, and takes the lost owners off what still has one. Under
// foreground deletion, an owner counts as lost while it is still there.
func (s *apiServer) collect(inForeground types.UID) {
	present := map[types.UID]bool{}
	for _, o := range s.objects {
		present[o.GetUID()] = o.GetUID() != inForeground
	}
	isLost := func(owner metav1.OwnerReference) bool { return owner.Kind != crdKind && !present[owner.UID] }
	for key, dependent := range s.objects {
		if !slices.ContainsFunc(dependent.GetOwnerReferences(), isLost) {
			continue
		}
		kept := clone(dependent)
		if kept.SetOwnerReferences(slices.DeleteFunc(kept.GetOwnerReferences(), isLost)); len(kept.GetOwnerReferences()) == 0 {
			delete(s.objects, key)
		} else {
			s.put(kept)
		}
	}
}
