package patch

import (
	"github.com/crossplane/upjet/v2/pkg/config"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

// The entry stands apart from FloatingVersion so that that file can be copied alone.
var floatingVersion = Patch{
	Name:     "floating-version",
	Symptom:  "An installation that asks for `latest` is refused for ever once a concrete version is stored.",
	DropWhen: "Upstream suppresses the difference, and the field is no longer late-initialized.",
	Fields:   fields(upstream.PluginInstallation, "version"),
	Requires: Precondition{`unsuppressed, with the default "latest"`, func(s *schema.Schema) bool {
		return s != nil && s.Default == "latest" && s.DiffSuppressFunc == nil
	}},
	Apply: func(r *config.Resource, _ string) { FloatingVersion(r) },
}
