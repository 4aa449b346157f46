// Package switchover moves a cluster from Grafana's provider to ours (switch.go), and back (rollback.go).
//
// All that a run has done is in the cluster, as pauses that carry our mark. So it can be cut short at any point, and run again.
package switchover

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	pkgv1 "github.com/crossplane/crossplane/apis/v2/pkg/v1"
	pkgv1beta1 "github.com/crossplane/crossplane/apis/v2/pkg/v1beta1"
	authorizationv1 "k8s.io/api/authorization/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/wait"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"sigs.k8s.io/controller-runtime/pkg/client"

	clusterapis "github.com/providergrafanacloud/provider-grafana-cloud/apis/cluster"
	namespacedapis "github.com/providergrafanacloud/provider-grafana-cloud/apis/namespaced"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/source"
)

// Options are what the flags say.
type Options struct {
	*source.Input
	In  io.Reader
	Out io.Writer
	// Provider is empty for the only one that is Grafana's.
	Provider string
	// To is the package to go to. A rollback can do without it.
	To                 string
	Yes, DryRun, Abort bool
	// Timeout bounds each wait.
	Timeout time.Duration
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

// say prints one line.
func (s *session) say(format string, values ...any) {
	s.Progress("")
	// A reader that has gone away must not stop a switch half-way.
	_, _ = fmt.Fprintln(s.Out, report.Printable(fmt.Sprintf(format, values...)))
}

// maxListed is how many objects are named under one heading.
const maxListed = 20

func (s *session) list(heading string, lines []string) {
	if len(lines) == 0 {
		return
	}
	s.say("%s (%d):", heading, len(lines))
	for _, line := range lines[:min(len(lines), maxListed)] {
		s.say("  %s", line)
	}
	if len(lines) > maxListed && !s.DryRun {
		s.say("  and %d more, which --dry-run lists", len(lines)-maxListed)
	} else {
		for _, line := range lines[min(len(lines), maxListed):] {
			s.say("  %s", line)
		}
	}
}

// confirm reports whether to go on.
func (s *session) confirm(question string) (bool, error) {
	switch {
	case s.DryRun:
		s.say("This was a dry run. Nothing was changed.")
		return false, nil
	case s.Yes:
		return true, nil
	}
	s.say("%s [y/N]", question)
	answer := bufio.NewScanner(s.In)
	if !answer.Scan() {
		return false, errors.New("there is nobody to ask, so nothing was changed. Add --yes to go on")
	}
	if !slices.Contains([]string{"y", "yes"}, strings.ToLower(strings.TrimSpace(answer.Text()))) {
		return false, errors.New("the answer was not yes, so nothing was changed")
	}
	return true, nil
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

// errTimedOut is part of the error of a wait that has not ended in time.
var errTimedOut = errors.New("gave up waiting")

// await asks until nothing is pending. A question that fails is asked again, since CRDs come and go during a switch.
func (s *session) await(ctx context.Context, timeout time.Duration, pending func(context.Context) (string, error)) error {
	var last string
	err := wait.PollUntilContextTimeout(ctx, time.Second, timeout, true, func(context.Context) (bool, error) {
		what, err := pending(ctx)
		if last = what; err != nil {
			last = "an answer of the cluster (" + err.Error() + ")"
		}
		s.Progress("Waiting for " + last)
		return last == "", nil
	})
	if err != nil && ctx.Err() == nil {
		return fmt.Errorf("%w after %s for %s", errTimedOut, timeout, last)
	}
	return err
}

// unfinished words a failure that has left the cluster between two states.
func unfinished(err error) error {
	if errors.Is(err, context.Canceled) {
		err = errors.New("interrupted")
	}
	return fmt.Errorf("%w. The provider may be stopped or its objects paused: run the command again, or rollback --abort", err)
}
