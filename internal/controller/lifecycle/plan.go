package lifecycle

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/feature"
	"github.com/crossplane/crossplane-runtime/v2/pkg/logging"
	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	"github.com/crossplane/upjet/v2/pkg/config"
	ujcontroller "github.com/crossplane/upjet/v2/pkg/controller"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	ujterraform "github.com/crossplane/upjet/v2/pkg/terraform"
	"github.com/hashicorp/terraform-plugin-sdk/v2/terraform"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/manifest"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// A target says which resource to read. The empty one is a resource that does not exist yet.
type target struct {
	externalName, id string
	stack            ownership.Stack
	// fresh is true if the status describes another resource.
	fresh bool
}

// A plan is Upjet's client after it has read a resource and compared it with the spec.
type plan struct {
	session *resources.Session
	upjet   managed.ExternalClient
	// object is a copy, with the status, external name and late-initialized fields that the read gave it.
	object          ujresource.Terraformed
	lateInitialized bool
	manifest        manifest.Manifest
	// These are empty if the resource was not found.
	status   resources.Arguments
	identity ownership.Identity
	details  managed.ConnectionDetails
	// These are nil where Upjet computes no diff.
	state  *terraform.InstanceState
	diff   *terraform.InstanceDiff
	wanted *terraform.ResourceConfig
}

func (p *plan) exists() bool { return p.identity.ID != "" }

// plan reads the target on a copy of the object.
func (x *reconciliation) plan(ctx context.Context, object ujresource.Terraformed, where target, maxAge time.Duration) (*plan, error) {
	session, working := x.newSession(object, maxAge), object.DeepCopyObject().(ujresource.Terraformed)
	session.ID, session.Stack = where.id, where.stack
	meta.SetExternalName(working, where.externalName)
	status, err := working.GetObservation()
	if err != nil {
		return nil, fmt.Errorf("cannot read the status: %w", err)
	}
	// Upjet takes its state from the spec only if the status is empty. An
	// adoption leaves just the ID there, and that locates no account's token.
	if where.fresh || len(status) == 1 {
		status = nil
		observationOf(working).SetZero()
	}
	stated := x.record.Stated
	if where.fresh && where.externalName != x.record.ID || x.record.ID == "" && x.record.Claim == nil {
		// What the manifest once stated was about another resource, or about none.
		stated = nil
	}
	m := manifest.Read(object, forProviderOf(object).asTyped(), x.schema, stated)
	if err := x.prepareSpec(working, m, status); err != nil {
		return nil, err
	}
	p, err := x.observe(ctx, working, session, m)
	if err != nil || !p.exists() {
		return p, err
	}

	specOf(working).Set(specOf(object.DeepCopyObject().(client.Object)).Value)
	forProviderOf(working).clear(m.Unwanted)
	if x.may.lateInitialize && m.TracksCopies {
		err = x.lateInitialize(working, m, p.status)
	}
	p.lateInitialized = !specOf(working).Equal(specOf(object))
	return p, err
}

// planSuccessor plans a create beside a token that exists.
func (x *reconciliation) planSuccessor(ctx context.Context, current *plan) (*plan, error) {
	blank, session := current.object.DeepCopyObject().(ujresource.Terraformed), *current.session
	meta.SetExternalName(blank, "")
	return x.observe(ctx, blank, &session, current.manifest)
}

// observe gives Upjet no memory: its state is rebuilt from the object every
// time. So a restart changes nothing, and an edited external name takes effect.
func (x *reconciliation) observe(ctx context.Context, working ujresource.Terraformed, session *resources.Session, m manifest.Manifest) (_ *plan, err error) {
	p := &plan{session: session, object: working, manifest: m}
	session.Manifest = &p.manifest.Manifest
	if session.Stored, err = working.GetObservation(); err != nil {
		return nil, fmt.Errorf("cannot read the status: %w", err)
	}
	policiesEnabled := x.options.Features.Enabled(feature.EnableBetaManagementPolicies)
	if session.Deleting {
		// Upjet computes no diff for an object that only observes. With a diff,
		// a bad value would block the deletion, and the SDK would follow the
		// delete with a create if an immutable field had been edited.
		defer working.SetManagementPolicies(working.GetManagementPolicies())
		working.SetManagementPolicies(xpv2.ManagementPolicies{xpv2.ManagementActionObserve})
		policiesEnabled = true
	}

	var restoreTemplates func()
	setup := func(context.Context, client.Client, resource.Managed) (ujterraform.Setup, error) {
		return ujterraform.Setup{Meta: session}, nil
	}
	silent := logging.NewNopLogger()
	p.upjet, err = ujcontroller.NewTerraformPluginSDKConnector(x.manager.GetClient(), setup, p.watch(x.schema, &restoreTemplates), ujcontroller.NewOperationStore(silent),
		ujcontroller.WithTerraformPluginSDKLogger(silent),
		ujcontroller.WithTerraformPluginSDKMetricRecorder(x.metrics),
		ujcontroller.WithTerraformPluginSDKManagementPolicies(policiesEnabled),
	).Connect(ctx, working)
	if err != nil {
		return nil, p.typed(err)
	}
	restoreTemplates()
	observation, err := p.upjet.Observe(ctx, working)
	if err != nil || !observation.ResourceExists {
		return p, p.typed(err)
	}
	p.details = observation.ConnectionDetails
	p.status, err = working.GetObservation()
	p.identity = x.identify(p.status, session.Stack)
	return p, err
}

// watch returns the configuration with hooks that capture Upjet's arguments and
// its diff, which it shows nowhere else. They take out of the diff what the manifest does not govern.
func (p *plan) watch(configured *config.Resource, restoreTemplates *func()) *config.Resource {
	watched := *configured
	watched.ExternalName.GetIDFn = func(ctx context.Context, externalName string, arguments, setup map[string]any) (string, error) {
		p.session.Spec = arguments
		if err := p.session.CheckLengths(externalName); err != nil {
			p.session.Err = err
			return "", err
		}
		if err := dropBadIntegers(arguments, configured.TerraformResource.Schema); err != nil && !p.session.Deleting {
			p.session.Err = err
			return "", err
		}
		id, err := configured.ExternalName.GetIDFn(ctx, externalName, arguments, setup)
		*restoreTemplates = hideTemplates(arguments)
		return id, err
	}
	watched.TerraformCustomDiff = func(diff *terraform.InstanceDiff, state *terraform.InstanceState, wanted *terraform.ResourceConfig) (_ *terraform.InstanceDiff, err error) {
		if configured.TerraformCustomDiff != nil {
			diff, err = configured.TerraformCustomDiff(diff, state, wanted)
		}
		if diff != nil && state != nil && state.ID != "" {
			maps.DeleteFunc(diff.Attributes, func(path string, entry *terraform.ResourceAttrDiff) bool {
				argument := resources.ArgumentOf(path)
				return isArgument(configured, argument) && !entry.NewComputed && !p.manifest.Governs(argument)
			})
		}
		p.diff, p.state, p.wanted = diff, state, wanted
		return diff, err
	}
	return &watched
}

// typed swaps Upjet's rendering of a failed operation for the failure itself.
func (p *plan) typed(err error) error {
	if err != nil && p.session.Err != nil {
		return p.session.Err
	}
	return err
}

// changes returns the diff's entries by Terraform path.
func (p *plan) changes() map[string]*terraform.ResourceAttrDiff {
	if p.diff == nil {
		return nil
	}
	return p.diff.Attributes
}

// describe gives a resource that was found in the terms of a decision.
func (p *plan) describe(descriptor resources.Kind, configured *config.Resource) *decide.Resource {
	found := &decide.Resource{ExternalName: p.identity.Name(), Orphaned: p.session.Orphaned, Invalid: p.session.Invalid}
	changes := p.changes()
	for _, path := range slices.Sorted(maps.Keys(changes)) {
		found.Changes = append(found.Changes, descriptor.Change(path, changes[path]))
	}
	if len(changes) > 0 {
		found.Invalid = cmp.Or(found.Invalid, p.checkValid(configured.TerraformResource.Schema), descriptor.CheckUpdate(p.session, found.Changes))
	}
	return found
}
