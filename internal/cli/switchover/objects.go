package switchover

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/dialog"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/kinds"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
)

// annotationPausedBy marks a pause as ours, so that no other is ever lifted.
const annotationPausedBy = "grafanacloud.crossplane.io/paused-for-switch"

// An object is a managed resource of one of our kinds.
type object struct {
	ujresource.Terraformed
	kind mr.Kind
}

func (o object) String() string {
	return report.Ref{Group: o.kind.GVK.Group, Kind: o.kind.GVK.Kind, Namespace: o.GetNamespace(), Name: o.GetName()}.String()
}

func everyObject(object) bool { return true }

// objects lists those that match, of the named kinds. Nil names all kinds.
func (s *session) objects(ctx context.Context, names []string, matches func(object) bool) (found []object, _ error) {
	for _, kind := range kinds.All {
		if names != nil && !slices.Contains(names, kind.GVK.Kind) {
			continue
		}
		list := mr.Clone(kind.List)
		// Crossplane installs only the CRDs that have been activated.
		if err := s.kube.List(ctx, list); err != nil && !apimeta.IsNoMatchError(err) {
			return nil, fmt.Errorf("cannot list %s: %w", kind.GVK.GroupKind(), err)
		}
		for _, item := range list.GetItems() {
			if o := (object{item.(ujresource.Terraformed), kind}); matches(o) {
				found = append(found, o)
			}
		}
	}
	return found, nil
}

// awaitNone returns once no object of those kinds is in that state.
func (s *session) awaitNone(ctx context.Context, names []string, goal string, isPending func(object) bool) error {
	return s.Await(ctx, s.Timeout, func(ctx context.Context) (string, error) {
		pending, err := s.objects(ctx, names, isPending)
		if len(pending) == 0 {
			return "", err
		}
		return fmt.Sprintf("%s (%d left, such as %s)", goal, len(pending), pending[0]), err
	})
}

// failingAfter waits as awaitNone does, and returns the objects that fail. One that is still waiting for its turn at the end is listed with the others.
func (s *session) failingAfter(ctx context.Context, names []string, goal string, isPending func(object) bool) ([]object, error) {
	if err := s.awaitNone(ctx, names, goal, isPending); err != nil && !errors.Is(err, dialog.ErrTimedOut) {
		return nil, err
	}
	return s.objects(ctx, names, isFailing)
}

// each works on several objects at once. One that has gone meanwhile is no error.
func (s *session) each(ctx context.Context, doing string, objects []object, do func(context.Context, object) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(8)
	for i, o := range objects {
		s.Progress(fmt.Sprintf("%s object %d of %d", doing, i+1, len(objects)))
		group.Go(func() error {
			if err := client.IgnoreNotFound(do(ctx, o)); err != nil {
				return fmt.Errorf("%s %s: %w", strings.ToLower(doing), o, err)
			}
			return nil
		})
	}
	return group.Wait()
}

func isPausedByUs(o client.Object) bool { return o.GetAnnotations()[annotationPausedBy] != "" }

// pause leaves a pause that is there already as it is, and unmarked.
func (s *session) pause(ctx context.Context, o client.Object) error {
	if meta.IsPaused(o) {
		return nil
	}
	before := mr.Clone(o)
	meta.AddAnnotations(o, map[string]string{meta.AnnotationKeyReconciliationPaused: "true", annotationPausedBy: "true"})
	return s.kube.Patch(ctx, o, client.MergeFrom(before))
}

// resume lifts a pause if it is ours.
func (s *session) resume(ctx context.Context, o client.Object) error {
	if !isPausedByUs(o) {
		return nil
	}
	before := mr.Clone(o)
	meta.RemoveAnnotations(o, meta.AnnotationKeyReconciliationPaused, annotationPausedBy)
	return s.kube.Patch(ctx, o, client.MergeFrom(before))
}

func saysItIsPaused(o object) bool {
	return o.GetCondition(xpv2.TypeSynced).Reason == xpv2.ReasonReconcilePaused
}

// isFailing is false for a paused object. An asynchronous controller of Grafana's keeps its failure in a condition of its own.
func isFailing(o object) bool {
	return !mr.Contender(o).Paused && (!mr.IsTrue(o, xpv2.TypeSynced) || o.GetCondition(ujresource.TypeLastAsyncOperation).Status == corev1.ConditionFalse)
}

// withCause names failing objects, each with what it says.
func withCause(failing []object) (lines []string) {
	for _, o := range failing {
		lines = append(lines, fmt.Sprintf("%s: %s", o, cmp.Or(o.GetCondition(xpv2.TypeSynced).Message, "it has not been reconciled yet")))
	}
	return lines
}
