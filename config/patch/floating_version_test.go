package patch_test

import (
	"context"
	"go/parser"
	"go/token"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/crossplane/crossplane-runtime/v2/pkg/logging"
	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	ujconfig "github.com/crossplane/upjet/v2/pkg/config"
	"github.com/crossplane/upjet/v2/pkg/controller"
	"github.com/crossplane/upjet/v2/pkg/terraform"
	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/apis/cluster/cloud/v1alpha1"
	"github.com/providergrafanacloud/provider-grafana-cloud/config/patch"
	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

func TestFloatingVersionStandsAlone(t *testing.T) {
	file, err := parser.ParseFile(token.NewFileSet(), "floating_version.go", nil, parser.ImportsOnly)
	if err != nil {
		t.Fatal(err)
	}
	for _, imported := range file.Imports {
		path := imported.Path.Value
		if strings.Contains(path, ".") && !strings.Contains(path, "crossplane/upjet") && !strings.Contains(path, "terraform-plugin-sdk") {
			t.Errorf("the file imports %s", path)
		}
	}
	if output, err := exec.CommandContext(t.Context(), "go", "build", "floating_version.go").CombinedOutput(); err != nil {
		t.Errorf("the file does not compile alone: %v\n%s", err, output)
	}
}

func TestFloatingVersionIsNotLateInitialized(t *testing.T) {
	r := releasedResource(nil)
	r.LateInitializer.IgnoredFields = []string{"other"}
	patch.FloatingVersion(r)
	if got := r.LateInitializer.IgnoredFields; !slices.Equal(got, []string{"other", "version"}) {
		t.Errorf("ignored fields = %v, want version added to the existing one", got)
	}

	installation := &v1alpha1.PluginInstallation{}
	if _, err := installation.LateInitialize([]byte(`{"version":"1.0.0"}`)); err != nil || installation.Spec.ForProvider.Version != nil {
		t.Errorf("the generated code late-initializes version (error: %v)", err)
	}
}

// The patch alone, on a resource with no Update, through Upjet's own client.
func TestFloatingVersionWithEitherRead(t *testing.T) {
	reads := map[string]func(remembered, installed, newest string) string{
		"concrete": func(_, installed, _ string) string { return installed },
		"released": func(remembered, installed, newest string) string {
			if remembered == "latest" && installed == newest {
				return "latest"
			}
			return installed
		},
	}
	for name, read := range reads {
		for _, version := range []*string{nil, new(""), new("latest"), new(" Latest ")} {
			for _, patched := range []bool{true, false} {
				newest := "1.0.0"
				r := releasedResource(func(_ context.Context, d *schema.ResourceData, _ any) diag.Diagnostics {
					return diag.FromErr(d.Set("version", read(d.Get("version").(string), "1.0.0", newest)))
				})
				if patched {
					patch.FloatingVersion(r)
				}
				reconcile := upjetReconcile(t, r, version)

				if err := reconcile(); patched && err != nil {
					t.Errorf("%s read, before a release: %v", name, err)
				}
				newest = "1.1.0"
				err := reconcile()
				if patched && err != nil {
					t.Errorf("%s read, after a release: %v", name, err)
				}
				if !patched && (err == nil || !strings.Contains(err.Error(), "refuse to update the external resource")) {
					t.Errorf("%s read, unpatched: got %v, want Upjet's refusal", name, err)
				}
			}
		}
	}
}

func releasedResource(read schema.ReadContextFunc) *ujconfig.Resource {
	sdk := upstream.Provider().ResourcesMap[plugin]
	sdk.ReadContext = read
	r := ujconfig.DefaultResource(plugin, sdk, nil, nil)
	r.ExternalName = ujconfig.IdentifierFromProvider
	return r
}

// upjetReconcile observes an installation that was stored as "latest", and
// updates it if Upjet sees a difference.
func upjetReconcile(t *testing.T, r *ujconfig.Resource, version *string) func() error {
	t.Helper()
	installation := &v1alpha1.PluginInstallation{}
	meta.SetExternalName(installation, "shop:clock")
	installation.Spec.ForProvider = v1alpha1.PluginInstallationParameters{StackSlug: new("shop"), Slug: new("clock"), Version: version}
	installation.Status.AtProvider = v1alpha1.PluginInstallationObservation{StackSlug: new("shop"), Slug: new("clock"), Version: new("latest")}

	setup := func(context.Context, client.Client, resource.Managed) (terraform.Setup, error) {
		return terraform.Setup{}, nil
	}
	silent := logging.NewNopLogger()
	connector := controller.NewTerraformPluginSDKConnector(nil, setup, r, controller.NewOperationStore(silent), controller.WithTerraformPluginSDKLogger(silent))
	return func() error {
		external, err := connector.Connect(t.Context(), installation)
		if err != nil {
			return err
		}
		observation, err := external.Observe(t.Context(), installation)
		if err == nil && !observation.ResourceUpToDate {
			_, err = external.Update(t.Context(), installation)
		}
		return err
	}
}
