package doctor

import (
	"encoding/json"
	"fmt"
	"maps"
	"time"

	ujconfig "github.com/crossplane/upjet/v2/pkg/config"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/kinds"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/diffs"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// sight runs the provider's diff on an object of a served kind, if its result is going to be needed.
func (d *doctor) sight(o *object, kind *ujconfig.Resource, refused *refusal) (s *sighting, err error) {
	fields := kind.TerraformResource.Schema
	s = &sighting{kind: resources.For(kind.Name), status: toTerraform(o.Status.AtProvider, fields), spec: toTerraform(o.Spec.InitProvider, fields)}
	maps.Copy(s.spec, toTerraform(o.Spec.ForProvider, fields))
	if len(s.status) > 0 && !d.staysWithBase(o) && (refused != nil || d.wantsPreflight(o)) {
		s.status["id"] = "stored"
		var wanted resources.Arguments
		s.manifest, wanted = o.stated(kind, s)
		s.changes, err = diffs.Pending(d.ctx, kind, s.status, wanted)
	}
	return s, err
}

func (d *doctor) wantsPreflight(o *object) bool {
	return d.options.Preflight && kinds.IsReleased(o.group())
}

// examineGrafana returns whether this provider would heal a stuck object.
func (d *doctor) examineGrafana(e examination) (heals string) {
	o, s := e.object, *e.sighting
	if s.kind.Token != nil {
		s.due = d.examineToken(o, s, e.refused)
	}
	switch {
	case d.staysWithBase(o):
		return "no: add " + o.Kind + " to the kinds taken over"
	case e.refused == nil && !d.wantsPreflight(o):
		return ""
	case e.diffErr != nil:
		d.gap(fmt.Sprintf("cannot tell what this provider would do with %s: %v", o.ref(), e.diffErr))
		return ""
	}
	f := newForecast(o, s, d.options.Now)
	if d.wantsPreflight(o) {
		d.input.noteConfigOf(o)
		d.noteWrites(o, f)
	}
	return f.heals(o)
}

// examineToken reports whether a successor is due.
func (d *doctor) examineToken(o *object, s sighting, refused *refusal) (due bool) {
	token, settings := s.kind.Token, s.spec
	if token.Rotation != nil && s.kind.CheckCreate(&resources.Session{Spec: settings}) != nil {
		settings = o.goodSettings(s)
	}
	expiry, dueAt := token.Expiry(s.status), token.DueAt(settings, s.status)
	due = !dueAt.IsZero() && !d.options.Now.Before(dueAt) || refused != nil && refused.field() == rotationSignal
	finding := report.Token{Object: o.ref(), State: "in its rotation window", ExpiresAt: expiry.UTC().Format(time.RFC3339)}
	if expired := !expiry.IsZero() && !d.options.Now.Before(expiry); expired {
		finding.State = "expired"
	} else if !due || expiry.IsZero() {
		return due
	}
	d.report.Tokens = append(d.report.Tokens, finding)
	return due
}

// toTerraform renames the fields that the schema has, and drops the rest.
func toTerraform(values map[string]json.RawMessage, fields map[string]*schema.Schema) map[string]any {
	converted := map[string]any{}
	for argument, field := range fields {
		raw, isSet := values[resources.FieldName(argument)]
		if !isSet {
			continue
		}
		var blocks []map[string]json.RawMessage
		if nested, ok := field.Elem.(*schema.Resource); ok && json.Unmarshal(raw, &blocks) == nil {
			list := make([]any, len(blocks))
			for i, block := range blocks {
				list[i] = toTerraform(block, nested.Schema)
			}
			converted[argument] = list
			continue
		}
		var value any
		if json.Unmarshal(raw, &value) == nil && value != nil {
			converted[argument] = value
		}
	}
	return converted
}
