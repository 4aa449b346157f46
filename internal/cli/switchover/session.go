// Package switchover moves a cluster from Grafana's provider to ours (switch.go), and back (rollback.go).
//
// All that a run has done is in the cluster, as pauses that carry our mark. So it can be cut short at any point, and run again.
package switchover

import (
	"context"
	"errors"
	"fmt"
	"strings"

	pkgv1 "github.com/crossplane/crossplane/apis/v2/pkg/v1"
	pkgv1beta1 "github.com/crossplane/crossplane/apis/v2/pkg/v1beta1"
	authorizationv1 "k8s.io/api/authorization/v1"
	"k8s.io/apimachinery/pkg/runtime"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"sigs.k8s.io/controller-runtime/pkg/client"

	clusterapis "github.com/providergrafanacloud/provider-grafana-cloud/apis/cluster"
	namespacedapis "github.com/providergrafanacloud/provider-grafana-cloud/apis/namespaced"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/dialog"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/source"
)

// Options are what the flags say.
type Options struct {
	*source.Input
	dialog.Dialog
	// Provider is empty for the only one that is Grafana's.
	Provider string
	// To is the package to go to. A rollback can do without it.
	To    string
	Abort bool
}

// A session is one run of either command.
type session struct {
	Options
	kube     client.Client
	provider *pkgv1.Provider
	// config is the Provider's DeploymentRuntimeConfig. It is empty if there is none.
	config *pkgv1beta1.DeploymentRuntimeConfig
}

func open(ctx context.Context, o Options) (*session, error) {
	scheme := runtime.NewScheme()
	types := runtime.NewSchemeBuilder(clientgoscheme.AddToScheme, pkgv1.AddToScheme, pkgv1beta1.AddToScheme, clusterapis.AddToScheme, namespacedapis.AddToScheme)
	config, err := o.Config()
	if err := errors.Join(err, types.AddToScheme(scheme)); err != nil {
		return nil, err
	}
	s := &session{Options: o}
	// Flux would remove our pauses if this name started with "kubectl".
	if s.kube, err = client.New(config, client.Options{Scheme: scheme, FieldOwner: "grafana-cloud-switch"}); err != nil {
		return nil, err
	}
	return s, s.findProvider(ctx)
}

// checkAllowed finds a missing permission before anything is changed.
func (s *session) checkAllowed(ctx context.Context, needed ...authorizationv1.ResourceAttributes) error {
	for _, request := range needed {
		review := &authorizationv1.SelfSubjectAccessReview{Spec: authorizationv1.SelfSubjectAccessReviewSpec{ResourceAttributes: &request}}
		if err := s.kube.Create(ctx, review); err != nil {
			return fmt.Errorf("cannot check your permissions: %w", err)
		}
		if !review.Status.Allowed {
			return fmt.Errorf("you may not %s %s, so nothing was changed", request.Verb, strings.Trim(strings.Trim(request.Resource+"."+request.Group, ".")+"/"+request.Subresource, "/"))
		}
	}
	return nil
}

// unfinished words a failure that has left the cluster between two states. It passes nil on.
func unfinished(err error) error {
	if err == nil {
		return nil
	} else if errors.Is(err, context.Canceled) {
		err = errors.New("interrupted")
	}
	return fmt.Errorf("%w. The provider may be stopped or its objects paused: run the command again, or rollback --abort", err)
}
