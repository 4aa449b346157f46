// Command ledger prints the page that lists every patch.
package main

import (
	_ "embed"
	"os"
	"strings"
	"text/template"

	"github.com/alecthomas/kingpin/v2"
	ujconfig "github.com/crossplane/upjet/v2/pkg/config"

	"github.com/providergrafanacloud/provider-grafana-cloud/config"
	"github.com/providergrafanacloud/provider-grafana-cloud/config/patch"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

//go:embed ledger.md.tmpl
var page string

func main() {
	provider, err := config.NewProvider(upstream.Provider(), patch.All())
	kingpin.FatalIfError(err, "")
	ledger := template.Must(template.New("ledger").Funcs(template.FuncMap{"field": func(f patch.Field) string { return describe(provider, f) }}).Parse(page))
	kingpin.FatalIfError(ledger.Execute(os.Stdout, struct {
		Version string
		Patches []patch.Patch
	}{upstream.Version, patch.All()}), "")
}

// describe names a field as users see it.
func describe(provider *ujconfig.Provider, f patch.Field) string {
	return provider.Resources[f.Resource].Kind + "." + strings.TrimPrefix(resources.SpecPath(f.Name), "spec.forProvider.")
}
