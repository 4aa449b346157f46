package lifecycle

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/blocked"
)

// refusals are the answers that the same write would get again.
var refusals = []blocked.Reason{blocked.Rejected, blocked.NotFound, blocked.Credentials}

func (e *external) Create(ctx context.Context, mg resource.Managed) (managed.ExternalCreation, error) {
	tr := mg.(ujresource.Terraformed)
	var creation managed.ExternalCreation
	err := e.write(tr, func() (err error) {
		if e.behaviour.Token != nil {
			creation, err = e.mint(ctx, tr)
		} else {
			creation, err = e.current.upjet.Create(ctx, tr)
		}
		return err
	})
	e.dropClaimIfRefused(tr, err)
	if err == nil && e.pass.ready != nil && e.pass.ready.Status != corev1.ConditionTrue {
		// What was wrong concerned the resource before this one.
		e.pass.ready = nil
	}
	return creation, e.report(err)
}

func (e *external) Update(ctx context.Context, mg resource.Managed) (managed.ExternalUpdate, error) {
	return managed.ExternalUpdate{}, e.report(e.update(ctx, mg.(ujresource.Terraformed)))
}

func (e *external) checkUpdate(ctx context.Context, tr ujresource.Terraformed) error {
	if err := e.current.checkImmutable(e.kind.GVK.Kind); err != nil {
		return err
	}
	if err := e.check(tr); err != nil {
		return err
	}
	return e.checkContested(ctx, tr)
}

func (e *external) update(ctx context.Context, tr ujresource.Terraformed) error {
	if e.updateRefusal != nil {
		return e.updateRefusal
	}
	if err := e.write(tr, func() error {
		_, err := e.current.upjet.Update(ctx, tr)
		return err
	}); err != nil {
		return err
	}
	e.pass.history.applied(e.describeWrite(tr), e.options.Now())
	return e.followRename(ctx, tr)
}

// followRename stores the external name that an update led to, as Upjet does not.
func (e *external) followRename(ctx context.Context, tr ujresource.Terraformed) error {
	state, err := tr.GetObservation()
	if err != nil {
		return fmt.Errorf("cannot read the status: %w", err)
	}
	name, err := e.options.Provider.Resources[e.kind.Resource].ExternalName.GetExternalNameFn(state)
	if err != nil || name == meta.GetExternalName(tr) {
		return err
	}
	meta.SetExternalName(tr, name)
	if err := managed.NewRetryingCriticalAnnotationUpdater(e.kube).UpdateCriticalAnnotations(ctx, tr); err != nil {
		return fmt.Errorf("cannot store the new external name: %w", err)
	}
	return nil
}

func (e *external) Delete(ctx context.Context, mg resource.Managed) (managed.ExternalDelete, error) {
	tr := mg.(ujresource.Terraformed)
	var err error
	if e.session.ForProvider, err = tr.GetParameters(); err != nil {
		return managed.ExternalDelete{}, fmt.Errorf("cannot read the spec: %w", err)
	}
	if err = e.pass.history.withheld(e.describeWrite(tr), e.options.Now()); err == nil {
		err = e.write(tr, func() error {
			_, err := e.current.upjet.Delete(ctx, tr)
			return err
		})
	}
	return managed.ExternalDelete{}, e.report(err)
}

// check stops a create or update that is known to fail.
func (e *external) check(tr ujresource.Terraformed) error {
	if err := e.current.checkValid(e.options.Provider.Resources[e.kind.Resource].TerraformResource.Schema); err != nil {
		return err
	}
	return e.pass.history.withheld(e.describeWrite(tr), e.options.Now())
}

// write runs one of Upjet's writes, and remembers a refusal.
func (e *external) write(tr ujresource.Terraformed, run func() error) error {
	write := e.describeWrite(tr)
	err := e.typed(run())
	if err == nil {
		e.pass.history.refusal = nil
	} else if failure := explain(err, e.origin); failure != nil && slices.Contains(refusals, failure.Reason) {
		e.pass.history.refused(write, failure, e.options.Now(), e.options.PollInterval, e.replacedExpiry)
	}
	return err
}

// describeWrite is equal for two writes that must get the same answer. Any
// edit, a new credential or a requested reconcile makes a write a new one.
func (e *external) describeWrite(tr ujresource.Terraformed) string {
	request, _ := meta.GetReconcileRequest(tr)
	var write strings.Builder
	fmt.Fprintf(&write, "%s %d %p %q", tr.GetUID(), tr.GetGeneration(), e.session.API, request)
	changes := e.current.changes()
	for _, path := range slices.Sorted(maps.Keys(changes)) {
		fmt.Fprintf(&write, " %s=%q", path, changes[path].New)
	}
	return write.String()
}
