package simulation

import (
	"context"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/memkube"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness/inprocess"
)

// An apiServer is the cluster in memory, with what only people and Kubernetes itself do to it.
type apiServer struct {
	*memkube.Cluster
	// providerOnly holds the fields of each object that the provider alone manages.
	providerOnly map[types.UID]map[leaf]bool
}

// personManager is the field manager of whoever applies the manifests.
const personManager = "kubectl"

// newAPIServer tells the watch of every change. Either object may be nil.
func newAPIServer(watch func(before, after client.Object)) *apiServer {
	s := &apiServer{Cluster: memkube.New(inprocess.Scheme()), providerOnly: map[types.UID]map[leaf]bool{}}
	s.Admit = s.trackOwners
	s.Watch = func(before, after client.Object) {
		if watch(before, after); after == nil || len(after.GetOwnerReferences()) > 0 {
			s.collect("")
		}
	}
	return s
}

func (s *apiServer) Get(ctx context.Context, name client.ObjectKey, into client.Object, _ ...client.GetOption) error {
	if crd, ok := into.(*metav1.PartialObjectMetadata); ok && crd.Kind == mr.KeeperKind {
		crd.Name, crd.UID = name.Name, types.UID("uid-"+name.Name)
		return nil
	}
	return s.Cluster.Get(ctx, name, into)
}

func (s *apiServer) Delete(ctx context.Context, o client.Object, options ...client.DeleteOption) error {
	stored := mr.Clone(o)
	if err := s.Get(ctx, client.ObjectKeyFromObject(o), stored); err != nil {
		return err
	}
	if deleted := mr.Clone(stored); stored.GetDeletionTimestamp() == nil {
		deleted.SetDeletionTimestamp(new(metav1.Now().Rfc3339Copy()))
		deleted.SetGeneration(stored.GetGeneration() + 1)
		s.Replace(stored, deleted)
	}
	if policy := new(client.DeleteOptions).ApplyOptions(options).PropagationPolicy; policy != nil && *policy == metav1.DeletePropagationForeground {
		s.collect(stored.GetUID())
	}
	return nil
}

// collect is the garbage collector, which here takes no time. It deletes what has
// no owner left, and takes the lost owners off what still has one. Under
// foreground deletion, an owner counts as lost while it is still there.
func (s *apiServer) collect(inForeground types.UID) {
	all, present := s.All(), map[types.UID]bool{}
	for _, o := range all {
		present[o.GetUID()] = o.GetUID() != inForeground
	}
	// CRDs are the only owners which are not stored. They are never deleted.
	isLost := func(owner metav1.OwnerReference) bool { return !mr.IsKeeper(owner) && !present[owner.UID] }
	for _, dependent := range all {
		if slices.ContainsFunc(dependent.GetOwnerReferences(), isLost) {
			kept := mr.Clone(dependent)
			kept.SetOwnerReferences(slices.DeleteFunc(kept.GetOwnerReferences(), isLost))
			s.Put(kept, len(kept.GetOwnerReferences()) > 0)
		}
	}
}
