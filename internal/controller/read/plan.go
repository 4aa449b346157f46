package read

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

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
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/releases"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// A target says which resource to read. The empty one is a resource that does not exist yet.
type target struct {
	externalName, id string
	stack            ownership.Stack
	// fresh is true if the status describes another resource.
	fresh bool
}

// A Plan is Upjet's client after it has read a resource and compared it with the spec.
type Plan struct {
	Session *resources.Session
	Upjet   managed.ExternalClient
	// Object is a copy, with the status, external name and late-initialized fields that the read gave it.
	Object          ujresource.Terraformed
	LateInitialized bool
	Manifest        manifest.Manifest
	// These are empty if the resource was not found.
	Status   resources.Arguments
	Identity ownership.Identity
	// details are what Crossplane writes to the connection Secret after this read.
	details managed.ConnectionDetails
	// These are nil where Upjet computes no diff.
	state  *terraform.InstanceState
	diff   *terraform.InstanceDiff
	wanted *terraform.ResourceConfig
}

// Exists reports whether the resource was found.
func (p *Plan) Exists() bool { return p.Identity.ID != "" }

// plan reads the target on a copy of the object.
func (x *inquiry) plan(ctx context.Context, object ujresource.Terraformed, where target, maxAge time.Duration) (*Plan, error) {
	session, working := x.newSession(object, maxAge), mr.Clone(object)
	session.ID, session.Stack = where.id, where.stack
	meta.SetExternalName(working, where.externalName)
	status := mr.Observation(working)
	// Upjet takes its state from the spec only if the status is empty. An
	// adoption leaves just the ID there, and that locates no account's token.
	if where.fresh || len(status) == 1 {
		status = nil
		mr.AtProvider(working).SetZero()
	}
	stated := x.Record.Stated
	if where.fresh && where.externalName != x.Record.ID || x.Record.ID == "" && x.Record.Claim == nil {
		// What the manifest once stated was about another resource, or about none.
		stated = nil
	}
	if where.fresh {
		session.Versions = releases.History{}
	} else if session.Versions.Present == "" && x.Record.Exists() {
		// Another provider or release has stored the object, and its status may show a change since.
		session.Versions.Present = resources.InstalledVersion(status)
	}
	session.ForProvider = mr.ForProvider(object).AsTyped()
	m := manifest.Read(object, session.ForProvider, x.Schema, stated)
	if err := x.prepareSpec(working, m, status); err != nil {
		return nil, err
	}
	p, err := x.observe(ctx, working, session, m)
	if err != nil || !p.Exists() {
		return p, err
	}

	mr.Spec(working).Set(mr.Spec(mr.Clone(object)).Value)
	mr.ForProvider(working).Clear(m.Unwanted)
	if x.may.LateInitialize && m.TracksCopies {
		err = x.lateInitialize(working, m, p.Status)
	}
	p.LateInitialized = !mr.Spec(working).Equal(mr.Spec(object))
	return p, err
}

// planSuccessor plans a create beside a token that exists.
func (x *inquiry) planSuccessor(ctx context.Context, current *Plan) (*Plan, error) {
	blank, session := mr.Clone(current.Object), *current.Session
	meta.SetExternalName(blank, "")
	return x.observe(ctx, blank, &session, current.Manifest)
}

// observe gives Upjet no memory: its state is rebuilt from the object every
// time. So a restart changes nothing, and an edited external name takes effect.
func (x *inquiry) observe(ctx context.Context, working ujresource.Terraformed, session *resources.Session, m manifest.Manifest) (_ *Plan, err error) {
	p := &Plan{Session: session, Object: working, Manifest: m, details: managed.ConnectionDetails{}}
	session.Manifest, session.Stored = &p.Manifest.Manifest, mr.Observation(working)
	if session.Deleting {
		// Upjet computes no diff for an object that only observes. With a diff,
		// a bad value would block the deletion, and the SDK would follow the
		// delete with a create if an immutable field had been edited.
		defer working.SetManagementPolicies(working.GetManagementPolicies())
		working.SetManagementPolicies(xpv2.ManagementPolicies{xpv2.ManagementActionObserve})
	}

	var restoreTemplates func()
	setup := func(context.Context, client.Client, resource.Managed) (ujterraform.Setup, error) {
		return ujterraform.Setup{Meta: session}, nil
	}
	silent := logging.NewNopLogger()
	p.Upjet, err = ujcontroller.NewTerraformPluginSDKConnector(namedOnly{x.Kube}, setup, p.watch(x.Model, &restoreTemplates), ujcontroller.NewOperationStore(silent),
		ujcontroller.WithTerraformPluginSDKLogger(silent),
		ujcontroller.WithTerraformPluginSDKMetricRecorder(x.Metrics),
		ujcontroller.WithTerraformPluginSDKManagementPolicies(len(working.GetManagementPolicies()) > 0),
	).Connect(ctx, working)
	if err != nil {
		return nil, p.Typed(err)
	}
	restoreTemplates()
	observation, err := p.Upjet.Observe(ctx, working)
	if err != nil || !observation.ResourceExists {
		return p, p.Typed(err)
	}
	maps.Copy(p.details, observation.ConnectionDetails)
	p.Status = mr.Observation(working)
	p.Identity = x.Identify(p.Status, session.Stack)
	return p, nil
}

// watch returns the configuration with hooks that capture Upjet's arguments and
// its diff, which it shows nowhere else. They take out of the diff what the manifest does not govern.
func (p *Plan) watch(model mr.Model, restoreTemplates *func()) *config.Resource {
	configured, watched := model.Schema, *model.Schema
	watched.ExternalName.GetIDFn = func(ctx context.Context, externalName string, arguments, setup map[string]any) (string, error) {
		p.Session.Spec = arguments
		if err := p.Session.CheckLengths(externalName); err != nil {
			p.Session.Err = err
			return "", err
		}
		if err := dropBadIntegers(arguments, configured.TerraformResource.Schema); err != nil && !p.Session.Deleting {
			p.Session.Err = err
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
				return model.IsArgument(argument) && !entry.NewComputed && !p.Manifest.Governs(argument)
			})
		}
		p.diff, p.state, p.wanted = diff, state, wanted
		return diff, err
	}
	return &watched
}

// Typed swaps Upjet's rendering of a failed operation for the failure itself.
func (p *Plan) Typed(err error) error {
	if err != nil && p.Session.Err != nil {
		return p.Session.Err
	}
	return err
}

// changes returns the diff's entries by Terraform path.
func (p *Plan) changes() map[string]*terraform.ResourceAttrDiff {
	if p.diff == nil {
		return nil
	}
	return p.diff.Attributes
}

// differences returns the diff, sorted by path.
func (p *Plan) differences(model mr.Model) (found []decide.Change) {
	changes := p.changes()
	for _, path := range slices.Sorted(maps.Keys(changes)) {
		entry, argument := changes[path], resources.ArgumentOf(path)
		found = append(found, decide.Change{
			Path: path, Field: resources.SpecPath(argument), Nested: argument != path, Old: entry.Old, New: entry.New,
			Immutable: entry.RequiresNew, GrantsAccess: slices.Contains(model.Descriptor.AccessArguments, argument),
			Computed: entry.NewComputed || !model.IsArgument(argument),
		})
	}
	return found
}

// describe gives a resource that was found in the terms of a decision.
func (x *inquiry) describe(ctx context.Context, p *Plan) (_ *decide.Resource, err error) {
	kind, session := x.Descriptor, p.Session
	found := &decide.Resource{ExternalName: p.Identity.Name(), Orphaned: session.Orphaned, Changes: p.differences(x.Model)}
	if kind.ReadUpgrade != nil {
		found.Upgrade, err = kind.ReadUpgrade(ctx, session)
	}
	if found.Invalid = session.Invalid; len(found.Changes) > 0 {
		found.Invalid = cmp.Or(found.Invalid, p.checkValid(x.Schema.TerraformResource.Schema))
		if kind.CheckUpdate != nil {
			found.Invalid = cmp.Or(found.Invalid, kind.CheckUpdate(session, found.Changes))
		}
	}
	if session.Deleting && kind.CheckDelete != nil {
		found.Protected = kind.CheckDelete(session, p.Status)
	}
	return found, err
}
