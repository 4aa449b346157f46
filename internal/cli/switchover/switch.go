package switchover

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/dialog"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/doctor"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/read"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild"
)

// longestCreate is the age from which a create that has no outcome is stuck, and no longer in flight.
const longestCreate = 15 * time.Minute

// Switch moves the Provider to one of our packages, and returns the exit status.
func Switch(ctx context.Context, o Options) (int, error) {
	target, err := rebuild.Inspect(ctx, o.To)
	if err != nil {
		return 0, err
	}
	if target.Kinds == nil {
		return 0, fmt.Errorf("%s is Grafana's own package. Rebuild it first, or use rollback to return to it", o.To)
	}
	s, err := open(ctx, o)
	if err != nil {
		return 0, err
	}
	if s.provider.Spec.Package == o.To || s.swappedImage() == o.To {
		return s.resumeSwitch(ctx, target)
	}
	dependent, err := s.dependent(ctx)
	if err != nil {
		return 0, err
	}
	// A package that cannot be pulled from here is taken for Grafana's.
	running, _ := rebuild.Inspect(ctx, cmp.Or(s.swappedImage(), s.provider.Spec.Package))
	if i := slices.IndexFunc(running.Kinds, func(kind string) bool { return !slices.Contains(target.Kinds, kind) }); i >= 0 {
		return 0, fmt.Errorf("%s would give %s back to Grafana's controller. Roll back first, which prepares its objects", s.To, running.Kinds[i])
	}
	if err := s.preflight(ctx, target); err != nil {
		return 0, err
	}
	if dependent != "" || gitOpsOwner(s.provider) != "" {
		return report.NothingFound, s.printSwitch(ctx, target, dependent)
	}
	if image := s.swappedImage(); image != "" {
		return 0, fmt.Errorf("DeploymentRuntimeConfig %q names the image %s, which would go on running. Change it there, or roll back first", s.config.Name, image)
	}
	from := s.provider.Spec.Package
	objects, err := s.objects(ctx, target.Kinds, everyObject)
	if err != nil {
		return 0, err
	}
	// The way back needs more than the way there, and must not fail half-way.
	if err := s.checkAllowed(ctx, s.wayBack(target, from, running).permissions(objects, false)...); err != nil {
		return 0, err
	}
	if err := s.checkAdmitted(ctx, o.To); err != nil {
		return 0, err
	}
	s.Say("Provider %s would go from %s to %s.", s.provider.Name, from, o.To)
	if proceed, err := s.Confirm("Switch?"); !proceed {
		return report.NothingFound, err
	}
	if err := s.awaitCreates(ctx); err != nil {
		return 0, err
	}
	failing, err := s.objects(ctx, target.Kinds, isFailing)
	if err != nil {
		return 0, err
	}
	if err := s.stop(ctx); err != nil {
		return 0, unfinished(err)
	}
	notes := map[string]string{annotationUnproven: from}
	if running.Kinds == nil {
		notes[annotationFrom] = from
	}
	if err := s.setPackage(ctx, o.To, notes); err != nil {
		return 0, unfinished(err)
	}
	return s.finishSwitch(ctx, target, failing)
}

// resumeSwitch is for a Provider that has the package already, from an earlier run or from Git.
func (s *session) resumeSwitch(ctx context.Context, target rebuild.Package) (int, error) {
	if s.Say("Provider %s has %s already.", s.provider.Name, s.To); s.DryRun {
		return report.NothingFound, nil
	}
	failing, err := s.objects(ctx, target.Kinds, isFailing)
	if err != nil {
		return 0, err
	}
	return s.finishSwitch(ctx, target, failing)
}

// preflight prints what the switch would write. It fails where the switch must not be made.
func (s *session) preflight(ctx context.Context, target rebuild.Package) error {
	options := doctor.Options{Input: s.Input, Preflight: true, OmitRemedies: true, Now: time.Now()}
	if target.Rebuilt {
		options.KindLists = []string{strings.Join(target.Kinds, ",")}
	}
	found, err := doctor.Examine(ctx, options)
	switch {
	case err != nil:
		return err
	case len(found.Gaps) > 0:
		return fmt.Errorf("cannot tell what the switch would do, so nothing was changed: %s", found.Gaps[0])
	case len(found.Preflight.UnservedKinds) > 0:
		return fmt.Errorf("the drop-in package would leave %s unreconciled. Switch to a rebuilt package", strings.Join(found.Preflight.UnservedKinds, ", "))
	}
	s.Progress("")
	return report.WriteText(s.Out, found)
}

// printSwitch prints two commits, since Grafana's pod must hold the lease before ours starts.
func (s *session) printSwitch(ctx context.Context, target rebuild.Package, dependent string) error {
	config, reference := s.withLease(s.config), s.To
	switch {
	case dependent != "" && !target.Rebuilt:
		return fmt.Errorf("%s depends on Grafana's package, so only the image can be swapped, and that takes a rebuilt one", dependent)
	case dependent != "":
		s.Say("%s depends on Grafana's package and would install it again, so only the image can be swapped. Nothing was changed.", dependent)
	default:
		s.Say("%s manages Provider %s, so nothing was changed.", gitOpsOwner(s.provider), s.provider.Name)
	}
	creating, err := s.objects(ctx, nil, isBeingCreated)
	if err != nil {
		return err
	}
	if len(creating) > 0 {
		s.Say("Wait until %s and any other new object are Ready, since a restart would cut their creation short.", creating[0])
	}
	s.Say("# First commit this, and wait until the Provider is healthy. It keeps the two pods from writing at once.")
	if err := s.printManifests(config, s.provider.Spec.Package); err != nil {
		return err
	}
	if dependent != "" || s.swappedImage() != "" {
		containerOf(config).Image, reference = s.To, s.provider.Spec.Package
	}
	s.Say("# Then commit this. Run the command again to see what has healed.")
	return s.printManifests(config, reference)
}

// awaitCreates comes before the pod is stopped. Cut short, a create would leave a resource that no object can prove to be its own.
func (s *session) awaitCreates(ctx context.Context) error {
	if s.isStopped(ctx) {
		return nil
	}
	if err := s.awaitNone(ctx, nil, "creates to finish", isBeingCreated); err != nil {
		return fmt.Errorf("%w, so nothing was changed", err)
	}
	return nil
}

// isBeingCreated knows that an asynchronous create is marked as a success when it starts, and has no external name until it ends.
func isBeingCreated(o object) bool {
	began := meta.GetExternalCreatePending(o)
	isUnnamed := meta.GetExternalName(o) == "" && !meta.GetExternalCreateSucceeded(o).Before(began) && o.GetCondition(ujresource.TypeLastAsyncOperation).Status != corev1.ConditionFalse
	return time.Since(began) < longestCreate && !mr.Contender(o).Paused && (meta.ExternalCreateIncomplete(o) || isUnnamed)
}

// finishSwitch follows the edit. It is given the objects that were failing.
func (s *session) finishSwitch(ctx context.Context, target rebuild.Package, wereFailing []object) (int, error) {
	err := s.start(ctx)
	from := s.provider.GetAnnotations()[annotationUnproven]
	if errors.Is(err, dialog.ErrTimedOut) && from != "" && s.provider.Spec.Package == s.To && gitOpsOwner(s.provider) == "" {
		s.Say("The switch has failed: %v. Going back to %s.", err, from)
		// Our controllers may have run for a while, so their objects are handed back as in any rollback.
		earlier, _ := rebuild.Inspect(ctx, from)
		return report.Findings, unfinished(s.wayBack(target, from, earlier).carryOut(ctx, false))
	}
	if err == nil && from != "" {
		err = s.setPackage(ctx, s.provider.Spec.Package, nil)
	}
	// An unfinished rollback may have left its pauses.
	if err == nil {
		err = s.resumeObjects(ctx)
	}
	if err != nil {
		return 0, unfinished(err)
	}
	s.Say("Provider %s is healthy on %s.", s.provider.Name, s.To)
	isUnjudged := func(o object) bool {
		saysReferenceFails := strings.HasPrefix(o.GetCondition(xpv2.TypeSynced).Message, read.ErrUnresolved.Error())
		return isFailing(o) && !mr.IsTrue(o, blocked.ConditionType) && !saysReferenceFails
	}
	failing, err := s.failingAfter(ctx, target.Kinds, "our controllers to reach every failing object", isUnjudged)
	if err != nil {
		return 0, err
	}
	var healed []string
	for _, o := range wereFailing {
		if !slices.ContainsFunc(failing, func(other object) bool { return other.GetUID() == o.GetUID() }) {
			healed = append(healed, o.String())
		}
	}
	s.List("Healed", healed)
	s.List("Not healed", withCause(failing))
	if s.Say("Healed: %d. Not healed: %d.", len(healed), len(failing)); len(failing) > 0 {
		return report.Findings, nil
	}
	return report.NothingFound, nil
}

// wayBack is the rollback from the target to the earlier package, which is at that reference.
func (s *session) wayBack(target rebuild.Package, reference string, earlier rebuild.Package) rollback {
	r := rollback{session: s, to: reference, kinds: slices.DeleteFunc(slices.Clone(target.Kinds), func(kind string) bool { return slices.Contains(earlier.Kinds, kind) })}
	if cleaned, removed := forGrafana(s.config, false); earlier.Kinds == nil && len(removed) > 0 {
		r.cleaned = cleaned
	}
	return r
}
