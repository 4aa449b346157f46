package doctor

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/kinds"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
)

// This file finds the objects that would stick when a token rotates.

// forceNewSecrets are the inputs that Grafana's provider cannot change in place, by group and kind. No CRD shows that.
var forceNewSecrets = map[string][]string{
	"k6 Installation": {"cloudAccessPolicyTokenSecretRef", "grafanaSaTokenSecretRef"},
	"sm Installation": {"metricsPublisherKeySecretRef"},
}

// feeds are gathered to the end, since a token may be read after the objects that use its Secret.
type feeds struct {
	// tokens are by their Secret.
	tokens map[string]report.Ref
	// consumers lack their token.
	consumers []report.Breakage
}

func (d *doctor) noteFeeds(o *object) {
	if f := o.forecast; f != nil && f.Descriptor.Rotates() && o.resolver().ShouldCreate() {
		if secret, wanted := mr.SecretKey(f.stored); wanted {
			d.feeds.tokens[secret.String()] = o.ref()
		}
	}
	group, _, _ := strings.Cut(o.group(), ".")
	fields, remedy := forceNewSecrets[group+" "+o.Kind], "Give it a token that does not rotate."
	if fields == nil || !kinds.IsReleased(o.group()) || !o.resolver().ShouldUpdate() {
		return
	}
	if o.isServed() {
		if remedy = "Have provider-grafana-cloud take " + o.Kind + " over."; d.judges(o) || !d.options.Preflight && o.isRunByUs() {
			return
		}
	}
	for _, input := range mr.InputsIn(o.Metadata.Namespace, o.Spec.ForProvider) {
		if slices.Contains(fields, input.Field) {
			d.feeds.consumers = append(d.feeds.consumers, report.Breakage{Object: o.ref(), Field: input.Field, Secret: input.Secret.String(), Remedy: remedy})
		}
	}
}

func (o *object) isRunByUs() bool {
	record := o.condition(ownership.ConditionType).Message
	return record != "" && !ownership.Decode(record).HandedBack
}

func (f feeds) findings() []report.Breakage {
	found := []report.Breakage{}
	for _, c := range f.consumers {
		if token, rotates := f.tokens[c.Secret]; rotates {
			c.Token = token
			found = append(found, c)
		}
	}
	slices.SortFunc(found, func(a, b report.Breakage) int {
		return cmp.Or(byName(a.Object, b.Object), strings.Compare(a.Field, b.Field))
	})
	return slices.Compact(found)
}
