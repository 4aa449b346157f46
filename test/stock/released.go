package stock

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/crossplane/crossplane-runtime/v2/pkg/fieldpath"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	"github.com/crossplane/upjet/v2/pkg/config"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// This file has what the released provider does and our operations and generated types do not.

const latest = "latest"

// hasReleasedVersion is true for a plugin installation whose schema has no patches.
func hasReleasedVersion(r *config.Resource) bool {
	version := r.TerraformResource.Schema["version"]
	return version != nil && version.ForceNew
}

// asReleased returns a copy of the resource that behaves as the released one, unless patches say otherwise.
func asReleased(original *config.Resource) *config.Resource {
	r, sdk := *original, *original.TerraformResource
	r.TerraformResource = &sdk
	r.TerraformConversions = append(slices.Clone(r.TerraformConversions), knownFields{})
	if hasReleasedVersion(&r) {
		sdk.CreateWithoutTimeout = reportingLatest(sdk.CreateWithoutTimeout)
		sdk.ReadWithoutTimeout = reportingLatest(sdk.ReadWithoutTimeout)
	}
	if registration := resources.For(r.Name).Registration; registration != nil {
		installAsReleased(&r, registration)
	}
	return &r
}

// installAsReleased keeps the access token in the state, and takes any failure to validate it for a missing installation.
func installAsReleased(r *config.Resource, kind *resources.Registration) {
	sdk, readStack := r.TerraformResource, r.TerraformResource.ReadWithoutTimeout
	credentialIn := func(d *schema.ResourceData) string {
		return kind.InStatus(resources.Arguments{kind.StatusField: d.Get(kind.StatusField), "stack_sm_api_url": d.Get("stack_sm_api_url")})
	}
	sdk.CreateWithoutTimeout = func(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
		session := meta.(*resources.Session)
		session.Spec[kind.KeyArgument] = d.Get(kind.KeyArgument)
		d.SetId(d.Get("stack_id").(string))
		if problems := readStack(ctx, d, session); problems.HasError() {
			return problems
		}
		credential, err := kind.Register(ctx, session)
		return diag.FromErr(errors.Join(err, d.Set(kind.StatusField, kind.TokenOf(credential))))
	}
	sdk.ReadWithoutTimeout = func(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
		if works, _ := kind.Works(ctx, meta.(*resources.Session), credentialIn(d)); !works {
			d.SetId("")
		}
		return nil
	}
	sdk.DeleteWithoutTimeout = func(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
		return diag.FromErr(kind.Delete(ctx, meta.(*resources.Session), credentialIn(d)))
	}
	r.Sensitive.AdditionalConnectionDetailsFn = func(state map[string]any) (map[string][]byte, error) {
		return map[string][]byte{kind.SecretKey: []byte(kind.InStatus(state))}, nil
	}
}

// knownFields drops what our types have and the schema lacks. The released types would never have decoded it.
type knownFields struct{}

func (knownFields) Convert(values map[string]any, r *config.Resource, _ config.Mode) (map[string]any, error) {
	maps.DeleteFunc(values, func(name string, _ any) bool { return name != "id" && r.TerraformResource.Schema[name] == nil })
	return values, nil
}

type operation = func(context.Context, *schema.ResourceData, any) diag.Diagnostics

// reportingLatest keeps a remembered "latest" for as long as the installed version is the catalogue's newest.
// Once a number has taken its place, nothing brings the word back.
func reportingLatest(run operation) operation {
	return func(ctx context.Context, d *schema.ResourceData, session any) diag.Diagnostics {
		remembered := d.Get("version")
		if problems := run(ctx, d, session); problems.HasError() || d.Id() == "" || remembered != latest {
			return problems
		}
		newest, err := session.(*resources.Session).API.Plugin(ctx, d.Get("slug").(string))
		switch {
		case cloudapi.Is(err, cloudapi.NotFound):
			d.SetId("")
			return nil
		case err == nil && d.Get("version") == newest.Version:
			err = d.Set("version", latest)
		}
		return diag.FromErr(err)
	}
}

// copyingVersion late-initializes an installation's version, which our generated types leave out.
func copyingVersion(connector managed.ExternalConnector) managed.ExternalConnector {
	return managed.ExternalConnectorFn(func(ctx context.Context, mg resource.Managed) (managed.ExternalClient, error) {
		external, err := connector.Connect(ctx, mg)
		return versionCopier{external}, err
	})
}

type versionCopier struct{ managed.ExternalClient }

func (c versionCopier) Observe(ctx context.Context, mg resource.Managed) (managed.ExternalObservation, error) {
	observation, err := c.ExternalClient.Observe(ctx, mg)
	policies := mg.GetManagementPolicies()
	mayCopy := slices.Contains(policies, xpv2.ManagementActionAll) || slices.Contains(policies, xpv2.ManagementActionLateInitialize)
	if err != nil || !observation.ResourceExists || !mayCopy {
		return observation, err
	}
	object, err := fieldpath.PaveObject(mg)
	if err != nil {
		return observation, err
	}
	if _, err := object.GetString("spec.forProvider.version"); !fieldpath.IsNotFound(err) {
		return observation, err
	}
	version, err := object.GetString("status.atProvider.version")
	if err != nil {
		return observation, err
	}
	observation.ResourceLateInitialized = true
	return observation, mg.(ujresource.Terraformed).SetParameters(map[string]any{"version": version})
}
