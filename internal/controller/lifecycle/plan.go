package lifecycle

import (
	"context"
	"fmt"
	"maps"

	"github.com/crossplane/crossplane-runtime/v2/pkg/feature"
	"github.com/crossplane/crossplane-runtime/v2/pkg/logging"
	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujcontroller "github.com/crossplane/upjet/v2/pkg/controller"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	ujterraform "github.com/crossplane/upjet/v2/pkg/terraform"
	"github.com/hashicorp/terraform-plugin-sdk/v2/terraform"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/blocked"
)

// A plan is Upjet's client after it has read an object's resource and
// compared it with the spec.
type plan struct {
	managed.ExternalObservation
	upjet managed.ExternalClient
	// These are nil where Upjet computes no diff.
	state  *terraform.InstanceState
	diff   *terraform.InstanceDiff
	wanted *terraform.ResourceConfig
}

// plan gives Upjet no memory: its state is rebuilt from the object every time.
// So a restart changes nothing, and an edited external name takes effect.
func (e *external) plan(ctx context.Context, tr ujresource.Terraformed) (*plan, error) {
	p := &plan{}
	stored, err := tr.GetObservation()
	if err != nil {
		return nil, fmt.Errorf("cannot read the status: %w", err)
	}
	e.session.Stored, e.session.NotReady, e.session.Err = stored, nil, nil

	// Upjet shows its arguments and its diff to these two hooks only.
	configured := e.options.Provider.Resources[e.kind.Resource]
	watched := *configured
	watched.ExternalName.GetIDFn = func(ctx context.Context, externalName string, arguments, setup map[string]any) (string, error) {
		e.session.Spec = arguments
		if err := dropBadIntegers(arguments, configured.TerraformResource.Schema); err != nil && !e.session.Deleting {
			e.session.Err = err
			return "", err
		}
		return configured.ExternalName.GetIDFn(ctx, externalName, arguments, setup)
	}
	watched.TerraformCustomDiff = func(diff *terraform.InstanceDiff, state *terraform.InstanceState, wanted *terraform.ResourceConfig) (_ *terraform.InstanceDiff, err error) {
		if configured.TerraformCustomDiff != nil {
			diff, err = configured.TerraformCustomDiff(diff, state, wanted)
		}
		p.diff, p.state, p.wanted = diff, state, wanted
		return diff, err
	}

	policiesEnabled := e.options.Features.Enabled(feature.EnableBetaManagementPolicies)
	if meta.WasDeleted(tr) {
		// Upjet computes no diff for an object that only observes. With a diff,
		// a bad value would block the deletion, and the SDK would follow the
		// delete with a create if an immutable field had been edited.
		defer tr.SetManagementPolicies(tr.GetManagementPolicies())
		tr.SetManagementPolicies(xpv2.ManagementPolicies{xpv2.ManagementActionObserve})
		policiesEnabled = true
	}

	setup := func(context.Context, client.Client, resource.Managed) (ujterraform.Setup, error) {
		return ujterraform.Setup{Meta: e.session}, nil
	}
	silent := logging.NewNopLogger()
	p.upjet, err = ujcontroller.NewTerraformPluginSDKConnector(e.kube, setup, &watched, ujcontroller.NewOperationStore(silent),
		ujcontroller.WithTerraformPluginSDKLogger(silent),
		ujcontroller.WithTerraformPluginSDKMetricRecorder(e.metrics),
		ujcontroller.WithTerraformPluginSDKManagementPolicies(policiesEnabled),
	).Connect(ctx, tr)
	if err != nil {
		return nil, e.typed(err)
	}
	p.ExternalObservation, err = p.upjet.Observe(ctx, tr)
	return p, e.typed(err)
}

// planByName lets no malformed external name block a deletion. It falls back
// on what the object last read, if anything.
func (e *external) planByName(ctx context.Context, tr ujresource.Terraformed) (*plan, error) {
	p, err := e.plan(ctx, tr)
	if !e.session.Deleting || !blocked.Is(err, blocked.InvalidSpec) {
		return p, err
	}
	if tr.GetID() == "" {
		return &plan{}, nil
	}
	meta.SetExternalName(tr, tr.GetID())
	return e.plan(ctx, tr)
}

// typed swaps Upjet's rendering of a failed operation for the failure itself.
func (e *external) typed(err error) error {
	if err != nil && e.session.Err != nil {
		return e.session.Err
	}
	return err
}

// changes returns the diff's entries by Terraform path.
func (p *plan) changes() map[string]*terraform.ResourceAttrDiff {
	if p.diff == nil {
		return nil
	}
	return maps.Clone(p.diff.Attributes)
}
