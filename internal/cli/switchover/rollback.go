package switchover

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	pkgv1 "github.com/crossplane/crossplane/apis/v2/pkg/v1"
	pkgv1beta1 "github.com/crossplane/crossplane/apis/v2/pkg/v1beta1"
	authorizationv1 "k8s.io/api/authorization/v1"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/kinds"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild"
)

// A rollback is the way from our controllers to a package.
type rollback struct {
	*session
	// kinds are those that our controllers give up.
	kinds []string
	to    string
	// cleaned is nil if the DeploymentRuntimeConfig can stay as it is.
	cleaned *pkgv1beta1.DeploymentRuntimeConfig
}

// Rollback returns the Provider to Grafana's package, and returns the exit status.
func Rollback(ctx context.Context, o Options) (int, error) {
	s, err := open(ctx, o)
	if err != nil {
		return 0, err
	}
	if o.Abort {
		return report.NothingFound, s.abort(ctx)
	}
	installed, err := rebuild.Inspect(ctx, s.provider.Spec.Package)
	running := installed
	if image := s.swappedImage(); image != "" && err == nil {
		running, err = rebuild.Inspect(ctx, image)
	}
	if err != nil && o.To == "" {
		return 0, fmt.Errorf("%w. To roll back without it, name Grafana's package with --to", err)
	} else if err != nil {
		// Our package may be gone from its registry. Handing back a kind that it never had does no harm.
		running.Kinds = kinds.Names()
	}
	if running.Kinds == nil && installed.Kinds == nil {
		// An earlier run, or its commit, has got this far.
		if s.Say("Provider %s has Grafana's package already.", s.provider.Name); s.DryRun {
			return report.NothingFound, nil
		}
		return report.NothingFound, s.resumeRollback(ctx)
	}
	r := rollback{session: s, kinds: slices.Concat(running.Kinds, installed.Kinds)}
	base, err := r.chooseBase(ctx, installed)
	if err != nil {
		return 0, err
	}
	objects, err := r.objects(ctx, r.kinds, everyObject)
	if err != nil {
		return 0, err
	}
	cleaned, removed := forGrafana(s.config, running.Kinds != nil)
	owner := gitOpsOwner(s.provider)
	if len(removed) > 0 {
		r.cleaned, owner = cleaned, cmp.Or(owner, gitOpsOwner(s.config))
	}
	if err := r.checkAllowed(ctx, r.permissions(objects, owner != "")...); err != nil {
		return 0, err
	}
	if owner == "" {
		if err := s.checkAdmitted(ctx, r.to); err != nil {
			return 0, err
		}
	}
	s.Say("Provider %s would go back to %s, with %d objects.", s.provider.Name, r.to, len(objects))
	s.List("To be taken out of DeploymentRuntimeConfig "+s.config.Name, removed)
	if err := r.printLosses(objects, base); err != nil {
		return 0, err
	}
	if proceed, err := s.Confirm("Roll back?"); !proceed {
		return report.NothingFound, err
	}
	trouble, err := s.trouble(ctx)
	isRunning := trouble == "" && err == nil && !r.isStopped(ctx)
	if isRunning {
		if err := s.awaitCreates(ctx); err != nil {
			return 0, err
		}
	}
	if owner == "" {
		err = r.carryOut(ctx, isRunning)
	} else if err = r.prepareObjects(ctx, everyObject, isRunning); err == nil {
		s.Say("# %s manages the Provider or its runtime config. The objects are paused and prepared, so tokens do not rotate for now.", owner)
		s.Say("# Commit this, and then run rollback again. To stay instead, run rollback --abort.")
		err = s.printManifests(s.withLease(cleaned), r.to)
	}
	return report.NothingFound, unfinished(err)
}

// hasOurConditions is false for an object that our controllers have never reached.
func hasOurConditions(o object) bool {
	return slices.ContainsFunc(*mr.Conditions(o.Terraformed), func(c xpv2.Condition) bool {
		return c.Type == ownership.ConditionType || slices.Contains(perishableConditions, c.Type)
	})
}

// chooseBase takes the package that the user names, or that ours was built from, or that the Provider had before.
func (r *rollback) chooseBase(ctx context.Context, installed rebuild.Package) (rebuild.Package, error) {
	if r.to = r.provider.Spec.Package; installed.Kinds == nil && r.To == "" {
		// Only the image was swapped.
		return installed, nil
	}
	if r.to = cmp.Or(r.To, installed.Base, r.provider.GetAnnotations()[annotationFrom]); r.to == "" {
		return installed, fmt.Errorf("%s does not record where Grafana's package is. Name it with --to", r.provider.Spec.Package)
	}
	base, err := rebuild.Inspect(ctx, r.to)
	switch {
	case err != nil:
		return base, err
	case base.Kinds != nil:
		return base, fmt.Errorf("%s is not Grafana's own package. Name that with --to", r.to)
	case r.To == "" && installed.Base != "" && base.Digest != installed.BaseDigest:
		return base, fmt.Errorf("%s is no longer the image that the package was built from. To go there anyway, name it with --to", r.to)
	}
	return base, nil
}

func (r rollback) permissions(objects []object, underGit bool) (needed []authorizationv1.ResourceAttributes) {
	if !underGit {
		needed = slices.Clone(toReplacePods)
	}
	if !underGit && r.cleaned != nil {
		needed = append(needed, authorizationv1.ResourceAttributes{Verb: "patch", Group: pkgv1.Group, Resource: "deploymentruntimeconfigs"})
	}
	for _, o := range objects {
		plural, _ := apimeta.UnsafeGuessKindToResource(o.kind.GVK)
		wanted := []authorizationv1.ResourceAttributes{
			{Verb: "patch", Group: plural.Group, Resource: plural.Resource},
			{Verb: "update", Group: plural.Group, Resource: plural.Resource, Subresource: "status"},
		}
		if secret, named := mr.SecretKey(o.Terraformed); named {
			wanted = append(wanted,
				authorizationv1.ResourceAttributes{Verb: "get", Resource: "secrets", Namespace: secret.Namespace},
				authorizationv1.ResourceAttributes{Verb: "patch", Resource: "secrets", Namespace: secret.Namespace})
		}
		needed = append(needed, slices.DeleteFunc(wanted, func(w authorizationv1.ResourceAttributes) bool { return slices.Contains(needed, w) })...)
	}
	return needed
}

// isStopped is true if an earlier run has stopped the pod.
func (s *session) isStopped(ctx context.Context) bool {
	revisions, _ := s.revisions(ctx)
	return slices.ContainsFunc(revisions, func(r pkgv1.ProviderRevision) bool { return isPausedByUs(&r) })
}

func (r rollback) carryOut(ctx context.Context, isRunning bool) error {
	toPrepare := everyObject
	if !isRunning {
		// A pod that is unhealthy cannot be counted on to heed a pause. Once it has stopped, it reaches no further object.
		if err := r.stop(ctx); err != nil {
			return err
		}
		toPrepare = hasOurConditions
	}
	if err := r.prepareObjects(ctx, toPrepare, isRunning); err != nil {
		return err
	}
	if err := r.stop(ctx); err != nil {
		return err
	}
	if r.cleaned != nil {
		if err := r.kube.Patch(ctx, r.cleaned, client.MergeFrom(r.config)); err != nil {
			return err
		}
	}
	if err := r.setPackage(ctx, r.to, nil); err != nil {
		return err
	}
	return r.finishRollback(ctx)
}

// prepareObjects pauses them first. Our controller would undo the preparation, and Grafana's reads a status only when it first sees the object.
func (r rollback) prepareObjects(ctx context.Context, matches func(object) bool, isRunning bool) error {
	objects, err := r.objects(ctx, r.kinds, matches)
	if err != nil {
		return err
	}
	if err := r.each(ctx, "Pausing", objects, func(ctx context.Context, o object) error { return r.pause(ctx, o.Terraformed) }); err != nil {
		return err
	}
	if isRunning {
		isBusy := func(o object) bool { return meta.IsPaused(o) && !saysItIsPaused(o) }
		if err := r.awaitNone(ctx, r.kinds, "the provider to heed the pause", isBusy); err != nil {
			return err
		}
	}
	return r.each(ctx, "Preparing", objects, newHandback(r.kube).prepare)
}

// resumeRollback also hands back the objects that were made while the commit was under review.
func (s *session) resumeRollback(ctx context.Context) error {
	prepared, err := s.objects(ctx, nil, func(o object) bool { return isPausedByUs(o) })
	if len(prepared) > 0 {
		err = rollback{session: s}.prepareObjects(ctx, func(o object) bool { return hasOurConditions(o) && !meta.IsPaused(o) }, false)
	}
	if err != nil {
		return err
	}
	return s.finishRollback(ctx)
}

// finishRollback follows the edit.
func (s *session) finishRollback(ctx context.Context) error {
	if err := s.start(ctx); err != nil {
		return err
	}
	if err := s.resumeObjects(ctx); err != nil {
		return err
	}
	s.Say("Provider %s is healthy on %s.", s.provider.Name, s.provider.Spec.Package)
	isUnseen := func(o object) bool { return saysItIsPaused(o) && !mr.Contender(o).Paused }
	failing, err := s.failingAfter(ctx, nil, "the provider to reach every object", isUnseen)
	s.List("Failing there", withCause(failing))
	return err
}

func (s *session) resumeObjects(ctx context.Context) error {
	paused, err := s.objects(ctx, nil, func(o object) bool { return isPausedByUs(o) })
	if err != nil {
		return err
	}
	return s.each(ctx, "Resuming", paused, func(ctx context.Context, o object) error { return s.resume(ctx, o.Terraformed) })
}

// abort need not undo the preparation. Our controller serves what Grafana's provider stores, and mends it on the next read.
func (s *session) abort(ctx context.Context) error {
	if s.DryRun {
		s.Say("The pauses of an unfinished switch or rollback would be lifted. Nothing was changed.")
		return nil
	}
	if err := cmp.Or(s.resumeRevisions(ctx), s.resumeObjects(ctx)); err != nil {
		return err
	}
	s.Say("No pause of a switch or a rollback is left. Provider %s stays on %s.", s.provider.Name, s.provider.Spec.Package)
	return nil
}
