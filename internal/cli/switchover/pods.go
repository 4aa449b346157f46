package switchover

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	pkgv1 "github.com/crossplane/crossplane/apis/v2/pkg/v1"
	appsv1 "k8s.io/api/apps/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Grafana's pod holds no lease by default, and Crossplane starts a new pod while the old one is still
// running. So the old one is stopped first: its revision is paused, or Crossplane would start it again.

const (
	// providerLabel is on a Provider's pods.
	providerLabel = "pkg.crossplane.io/provider"
	// settleTime is how long a pod must stay healthy. Without a probe it counts as ready until it crashes.
	settleTime = 10 * time.Second
)

// toReplacePods are the permissions that this file needs.
var toReplacePods = []authorizationv1.ResourceAttributes{
	{Verb: "patch", Group: pkgv1.Group, Resource: "providers"},
	{Verb: "patch", Group: pkgv1.Group, Resource: "providerrevisions"},
	{Verb: "list", Group: appsv1.GroupName, Resource: "deployments"},
	{Verb: "patch", Group: appsv1.GroupName, Resource: "deployments"},
	{Verb: "list", Resource: "pods"},
}

func (s *session) revisions(ctx context.Context) ([]pkgv1.ProviderRevision, error) {
	list := &pkgv1.ProviderRevisionList{}
	err := s.kube.List(ctx, list, client.MatchingLabels{pkgv1.LabelParentPackage: s.provider.Name})
	return list.Items, err
}

// pods leaves out those that have ended, as after an eviction.
func (s *session) pods(ctx context.Context) ([]corev1.Pod, error) {
	list := &corev1.PodList{}
	err := s.kube.List(ctx, list, client.MatchingLabels{providerLabel: s.provider.Name})
	return slices.DeleteFunc(list.Items, func(p corev1.Pod) bool {
		return p.Status.Phase == corev1.PodFailed || p.Status.Phase == corev1.PodSucceeded
	}), err
}

// stop returns once no pod of the Provider is left.
func (s *session) stop(ctx context.Context) error {
	return s.Await(ctx, s.Timeout, func(ctx context.Context) (pending string, _ error) {
		revisions, err := s.revisions(ctx)
		for _, revision := range revisions {
			if revision.GetDesiredState() == pkgv1.PackageRevisionActive {
				err = cmp.Or(err, s.pause(ctx, &revision))
			}
		}
		deployments := &appsv1.DeploymentList{}
		if err := cmp.Or(err, s.kube.List(ctx, deployments)); err != nil {
			return "", err
		}
		// A reconcile of Crossplane's that was under way can scale it up once more, so this is done until it holds.
		for _, d := range deployments.Items {
			if d.Spec.Template.Labels[providerLabel] == s.provider.Name && (ptr.Deref(d.Spec.Replicas, 1) > 0 || d.Status.Replicas > 0) {
				pending = "Deployment " + d.Name + " to stop"
				err = cmp.Or(err, s.kube.Patch(ctx, &d, client.RawPatch(types.MergePatchType, []byte(`{"spec":{"replicas":0}}`))))
			}
		}
		pods, listErr := s.pods(ctx)
		if len(pods) > 0 {
			pending = "pod " + pods[0].Name + " to stop"
		}
		return pending, cmp.Or(err, listErr)
	})
}

// start lets Crossplane run what the Provider now says, and returns once that is healthy.
func (s *session) start(ctx context.Context) error {
	// Until Crossplane has seen the edit, the revision that it would start again is the old one.
	err := s.Await(ctx, s.Timeout, func(ctx context.Context) (string, error) {
		err := s.kube.Get(ctx, client.ObjectKeyFromObject(s.provider), s.provider)
		installed := s.provider.GetCondition(pkgv1.TypeInstalled)
		if s.provider.Status.CurrentIdentifier != s.provider.Spec.Package || cmp.Or(installed.ObservedGeneration, s.provider.Generation) != s.provider.Generation {
			return strings.TrimSpace("Crossplane to pull the package. " + installed.Message), err
		}
		return "", err
	})
	if err != nil {
		return err
	}
	if err := s.resumeRevisions(ctx); err != nil {
		return err
	}
	since := time.Now()
	return s.Await(ctx, s.Timeout+settleTime, func(ctx context.Context) (string, error) {
		trouble, err := s.trouble(ctx)
		if trouble != "" || err != nil {
			since = time.Now()
			return "the Provider to get healthy: " + trouble, err
		}
		if time.Since(since) < settleTime {
			return "the Provider to stay healthy", nil
		}
		return "", nil
	})
}

func (s *session) resumeRevisions(ctx context.Context) error {
	revisions, err := s.revisions(ctx)
	for _, revision := range revisions {
		err = cmp.Or(err, s.resume(ctx, &revision))
	}
	return err
}

// trouble is empty if the Provider is healthy, and only its newest pods are running.
func (s *session) trouble(ctx context.Context) (string, error) {
	revision := &pkgv1.ProviderRevision{}
	if err := s.kube.Get(ctx, client.ObjectKeyFromObject(s.provider), s.provider); err != nil {
		return "", err
	}
	if err := s.kube.Get(ctx, client.ObjectKey{Name: s.provider.GetCurrentRevision()}, revision); err != nil {
		return "", err
	}
	// The Provider's own condition can still be about the revision before.
	if health := pkgv1.PackageHealth(revision); health.Status != corev1.ConditionTrue {
		return cmp.Or(health.Message, string(health.Reason)), nil
	}
	pods, err := s.pods(ctx)
	for _, pod := range pods {
		isReady := slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool { return c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue })
		if pod.Labels[pkgv1.LabelRevision] != revision.Name || pod.DeletionTimestamp != nil {
			return "pod " + pod.Name + " is still stopping", err
		} else if !isReady {
			return "pod " + pod.Name + " is not ready", err
		}
	}
	return "", err
}
