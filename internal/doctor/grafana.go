package doctor

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	ujconfig "github.com/crossplane/upjet/v2/pkg/config"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/diffs"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/doctor/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/resources"
)

// A forecast is what this provider would do on its first reconcile.
type forecast struct {
	// updates holds the differences that it would apply, by argument.
	updates diffs.Changes
	// immutable and unrotatable say what would stop an update and a rotation.
	immutable, unrotatable string
	// assumption is what only Grafana Cloud could confirm.
	assumption string
	rotates    bool
}

// notInTheAPI are the arguments that can change without a call.
var notInTheAPI = []string{
	"name_prefix", "expire_after", "seconds_to_live", "early_rotation_window", "early_rotation_window_seconds",
	"delete_on_destroy", "wait_for_readiness_timeout",
}

// examineGrafana returns whether this provider would heal a stuck object.
func (d *Doctor) examineGrafana(o *object, kind *ujconfig.Resource, refused *refusal) (heals string, err error) {
	fields := kind.TerraformResource.Schema
	status, spec := toTerraform(o.Status.AtProvider, fields), toTerraform(o.Spec.InitProvider, fields)
	maps.Copy(spec, toTerraform(o.Spec.ForProvider, fields))

	var f forecast
	if resource := resources.For(kind.Name); resource.Token != nil {
		due := d.examineToken(o, resource.Token, spec, status, refused)
		if resource.Token.Rotation != nil {
			f.foreseeRotation(o, due, resource.CheckCreate(&resources.Session{Spec: spec}))
		}
	}
	if d.staysWithBase(o) {
		return "no: add " + o.Kind + " to the kinds taken over", nil
	}
	wantsPreflight := d.options.Preflight && isReleased(o.group())
	if refused == nil && !wantsPreflight {
		return "", nil
	}
	if len(status) > 0 {
		status["id"] = "stored"
		changes, err := diffs.Pending(d.ctx, kind, status, spec)
		if err != nil {
			return "", err
		}
		f.read(o, changes)
	}
	if wantsPreflight {
		d.input.noteConfigOf(o)
		d.noteWrites(o, f)
	}
	switch {
	case o.Metadata.DeletionTimestamp != nil:
		return "yes, by finishing its deletion", nil
	case len(status) == 0:
		return "unknown: it has no status.atProvider", nil
	case f.obstacles() != "":
		return "no: " + f.obstacles(), nil
	default:
		return "yes, " + f.means() + f.assumption, nil
	}
}

// examineToken reports whether a successor is due.
func (d *Doctor) examineToken(o *object, token *resources.Token, spec, status resources.Arguments, refused *refusal) (due bool) {
	expiry, dueAt := token.Expiry(status), token.DueAt(spec, status)
	due = !dueAt.IsZero() && !d.options.Now.Before(dueAt) || refused != nil && refused.field == rotationSignal
	finding := report.Token{Object: o.ref(), State: "in its rotation window", ExpiresAt: expiry.UTC().Format(time.RFC3339)}
	if expired := !expiry.IsZero() && !d.options.Now.Before(expiry); expired {
		finding.State = "expired"
	} else if !due || expiry.IsZero() {
		return due
	}
	d.report.Tokens = append(d.report.Tokens, finding)
	return due
}

func (f *forecast) foreseeRotation(o *object, due bool, invalid error) {
	switch {
	case o.may("Create") && invalid != nil:
		f.unrotatable = invalid.Error()
	case o.may("Create"):
		f.rotates = due
	case due && o.may("Update"):
		f.unrotatable = "a rotation needs the Create policy"
	}
}

// read leaves out what a real reconcile would settle with what it knows beyond the status.
func (f *forecast) read(o *object, changes diffs.Changes) {
	f.updates = diffs.Changes{}
	for _, path := range slices.Sorted(maps.Keys(changes)) {
		change := changes[path]
		argument, _, _ := strings.Cut(path, ".")
		field := fieldName(argument)
		_, observed := o.Status.AtProvider[field]
		_, inSpec := o.Spec.ForProvider[field]
		_, initOnly := o.Spec.InitProvider[field]
		_, notNumeric := strconv.ParseUint(change.New, 10, 64)
		switch {
		case change.NewComputed, change.Old == change.New, !observed && (change.RequiresNew || !inSpec):
		case !inSpec && (initOnly || change.NewRemoved && o.may("LateInitialize") || change.New == "0"):
		case change.RequiresNew && notNumeric == nil && slices.Contains([]string{"stack_slug", "slug", "org", "user"}, argument):
			f.assumption += ", if " + change.New + " is the ID of " + change.Old
		case change.RequiresNew:
			f.immutable = field + " is immutable"
		case slices.Contains(notInTheAPI, argument), !o.may("Update"):
		case argument == path:
			f.updates[argument] = change
		default:
			f.updates[argument] = nil
		}
	}
}

func (f *forecast) obstacles() string {
	return strings.Trim(f.immutable+"; "+f.unrotatable, "; ")
}

func (f *forecast) means() string {
	switch {
	case f.rotates:
		return "by rotating it"
	case len(f.updates) > 0:
		return "by an update in place"
	default:
		return "with no write"
	}
}

// toTerraform renames the fields that the schema has, and drops the rest.
func toTerraform(values map[string]json.RawMessage, fields map[string]*schema.Schema) map[string]any {
	converted := map[string]any{}
	for argument, field := range fields {
		raw := values[fieldName(argument)]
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
