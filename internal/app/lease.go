package app

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/logging"
	authorizationv1 "k8s.io/api/authorization/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	kerrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	authorization "k8s.io/client-go/kubernetes/typed/authorization/v1"
	coordination "k8s.io/client-go/kubernetes/typed/coordination/v1"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	clusterconfig "github.com/providergrafanacloud/provider-grafana-cloud/apis/cluster/v1beta1"
	namespacedconfig "github.com/providergrafanacloud/provider-grafana-cloud/apis/namespaced/v1beta1"
)

const podNamespaceFile = "/var/run/secrets/kubernetes.io/serviceaccount/namespace"

// A lease keeps an old and a new pod from writing at the same time.
type lease struct{ namespace, name string }

// providerLease is shared by all packages that serve the same API groups, the
// released provider included. Its namespace is empty if none is known.
func providerLease() lease {
	family, _, _ := strings.Cut(clusterconfig.CRDGroup, ".")
	// Outside a pod there is no such file.
	own, _ := os.ReadFile(podNamespaceFile)
	return lease{
		namespace: cmp.Or(os.Getenv("POD_NAMESPACE"), strings.TrimSpace(string(own))),
		name:      "crossplane-leader-election-provider-" + family,
	}
}

// shouldHold follows the user's choice. Without one, a pod holds the lease if
// it may, because Crossplane's default Deployment starts a new pod before it
// stops the old one, and asks for no leader election.
func (l lease) shouldHold(ctx context.Context, choice Choice, cluster *rest.Config, log logging.Logger) (bool, error) {
	if inPod := os.Getenv("KUBERNETES_SERVICE_HOST") != ""; choice != Undecided || !inPod {
		return choice == On, nil
	}
	reviews, err := authorization.NewForConfig(cluster)
	if err != nil {
		return false, err
	}
	leases, err := coordination.NewForConfig(cluster)
	if err != nil {
		return false, err
	}
	allowed, err := l.awaitPermissions(ctx, permissions{reviews.SelfSubjectAccessReviews(), leases}, log)
	// A pod that may not even ask is treated as one that may not hold the lease.
	if err != nil && !kerrors.IsForbidden(err) {
		return false, fmt.Errorf("cannot ask whether this pod may hold a lease: %w", err)
	}
	if !allowed {
		log.Info("Warning: this pod may not hold a lease, so it runs without leader election, and two pods can write at once during a rollout. "+
			"Let its ServiceAccount get, create and update the lease, or pass --no-leader-election.", "namespace", l.namespace, "lease", l.name)
	}
	return allowed, nil
}

// awaitPermissions reports whether the pod may hold the lease. Crossplane binds
// a provider's role only after it has made the Deployment, so a refusal is
// final only once the pod may do its other work.
func (l lease) awaitPermissions(ctx context.Context, p permissions, log logging.Logger) (allowed bool, err error) {
	if l.namespace == "" {
		return false, nil
	}
	announce := sync.OnceFunc(func() { log.Info("Waiting for this pod's ServiceAccount to be given the provider's role") })
	err = wait.PollUntilContextCancel(ctx, time.Second, true, func(ctx context.Context) (bool, error) {
		// In this order, or the role could arrive between the two questions.
		hasRole, err := p.mayListProviderConfigs(ctx)
		if err != nil {
			return false, err
		}
		if allowed, err = p.mayHold(ctx, l); err != nil || allowed || hasRole {
			return true, err
		}
		announce()
		return false, nil
	})
	return allowed, err
}

// permissions asks the API server what this pod may do.
type permissions struct {
	reviews authorization.SelfSubjectAccessReviewInterface
	leases  coordination.LeasesGetter
}

func (p permissions) mayHold(ctx context.Context, l lease) (bool, error) {
	for _, verb := range []string{"get", "update"} {
		request := authorizationv1.ResourceAttributes{Verb: verb, Group: coordinationv1.GroupName, Resource: "leases", Namespace: l.namespace, Name: l.name}
		if allowed, err := p.may(ctx, request); err != nil || !allowed {
			return false, err
		}
	}
	// A dry run also shows whether the namespace exists. It need not, where
	// the pod's KUBECONFIG leads to another cluster.
	trial := &coordinationv1.Lease{ObjectMeta: metav1.ObjectMeta{Name: l.name}}
	_, err := p.leases.Leases(l.namespace).Create(ctx, trial, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
	if kerrors.IsForbidden(err) || kerrors.IsNotFound(err) {
		return false, nil
	}
	return true, client.IgnoreAlreadyExists(err)
}

func (p permissions) mayListProviderConfigs(ctx context.Context) (bool, error) {
	for _, group := range []string{clusterconfig.CRDGroup, namespacedconfig.CRDGroup} {
		if allowed, err := p.may(ctx, authorizationv1.ResourceAttributes{Verb: "list", Group: group, Resource: "providerconfigs"}); err != nil || allowed {
			return allowed, err
		}
	}
	return false, nil
}

func (p permissions) may(ctx context.Context, request authorizationv1.ResourceAttributes) (bool, error) {
	question := &authorizationv1.SelfSubjectAccessReview{Spec: authorizationv1.SelfSubjectAccessReviewSpec{ResourceAttributes: &request}}
	answer, err := p.reviews.Create(ctx, question, metav1.CreateOptions{})
	return err == nil && answer.Status.Allowed, err
}
