package doctor

import (
	"fmt"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/kinds"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
)

// dumpHint names the category "crossplane", which is the only one that the
// released provider's observe-only kinds are in.
const dumpHint = `save them with "kubectl get crossplane -A -o yaml --show-managed-fields"`

// coverage is what the input held, to judge whether a dump is the right one.
type coverage struct {
	objects, withStatus, otherNamespaces int
	// usedConfigs and readConfigs are namespaced ProviderConfigs. Only the
	// objects that the switch hands to this provider count as users.
	usedConfigs, readConfigs map[report.Ref]bool
}

func (c *coverage) noteConfigOf(o *object) {
	if ref := o.Spec.ProviderConfigRef; ref.Kind == kinds.NamespacedConfig.Kind {
		c.usedConfigs[report.Ref{Group: kinds.NamespacedConfig.Group, Kind: ref.Kind, Namespace: o.Metadata.Namespace, Name: ref.Name}] = true
	}
}

// requireDump records a gap if the input cannot have been a whole dump of a cluster.
func (d *doctor) requireDump() {
	switch {
	case len(d.report.Gaps) > 0:
	case d.report.Examined == 0 && d.input.otherNamespaces > 0:
		d.gap("none of the managed resources in the input is in namespace " + d.report.Namespace)
	case d.report.Examined == 0 && d.input.objects > 0:
		d.gap("the input holds no managed resource: " + dumpHint)
	case d.report.Examined > 0 && d.input.withStatus == 0:
		d.gap("no managed resource has a status, so these seem to be manifests or cut off: " + dumpHint)
	}
	for config := range d.input.usedConfigs {
		if !d.input.readConfigs[config] {
			d.gap(fmt.Sprintf(`%s is in use, but not in the input: add the output of "kubectl get providerconfigs.%s -A -o yaml", or create it if it does not exist`, config, config.Group))
		}
	}
}
