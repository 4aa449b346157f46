package doctor

// This file runs the provider's own read and decision on an object, whose status stands in for Grafana Cloud.

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/providergrafanacloud/provider-grafana-cloud/config"
	"github.com/providergrafanacloud/provider-grafana-cloud/config/patch"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/kinds"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/memkube"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/lifecycle"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/read"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// offline is a transport that reaches nothing.
type offline struct{}

func (offline) RoundTrip(*http.Request) (*http.Response, error) {
	return nil, errors.New("the doctor makes no call to Grafana Cloud")
}

// newReaders returns one for each kind. They see no other object, and no Secret.
func newReaders(now time.Time) (map[schema.GroupVersionKind]*read.Reader, error) {
	provider, err := config.NewProvider(resources.StoredProvider(), patch.All())
	if err != nil {
		return nil, err
	}
	options, readers := lifecycle.DefaultOptions(memkube.New(nil), provider, nil).Read, map[schema.GroupVersionKind]*read.Reader{}
	options.Now, options.Sight = func() time.Time { return now }, read.NoSecrets
	for _, kind := range kinds.All {
		model := mr.ModelOf(kind, provider)
		model.Descriptor = model.Descriptor.Stored()
		readers[kind.GVK] = &read.Reader{Options: options, Model: model}
	}
	return readers, nil
}

// A forecast is what this provider would do on its first reconcile.
type forecast struct {
	mr.Model
	stored ujresource.Terraformed
	decide.Decision
	// reading is empty if the spec allows no read, or none was needed.
	reading read.Reading
	err     error
}

// newForecast leaves out the read, which is the costly part, unless a decision is needed.
func (d *doctor) newForecast(reader *read.Reader, o *object, raw []byte, needsDecision bool) (f *forecast) {
	f = &forecast{Model: reader.Model, stored: mr.Clone(reader.Object)}
	if f.err = json.Unmarshal(raw, f.stored); f.err != nil || !needsDecision {
		return f
	}
	// The SDK panics on a value that it does not expect, and a dump can hold anything.
	defer func() {
		if recover() != nil {
			f.err = fmt.Errorf("a value does not fit the schema of %s", o.Kind)
		}
	}()
	subject := subjectOf(reader.Model, o, f.stored)
	subject.Connection.API = d.api
	reading, err := reader.Read(d.ctx, subject)
	if why, ok := errors.AsType[*blocked.Error](err); ok {
		f.Decision = decide.Decision{Action: decide.Blocked, Why: why}
	} else if f.err = err; err == nil {
		f.reading, f.Decision = *reading, decide.Decide(reading.Facts)
	}
	return f
}

// subjectOf takes all that a dump cannot show to be in order.
func subjectOf(model mr.Model, o *object, stored ujresource.Terraformed) (s read.Subject) {
	s.Object = mr.Clone(stored)
	// An object that names no Secret has none that could be lost or unusable.
	mr.Spec(s.Object).FieldByName("WriteConnectionSecretToReference").SetZero()
	if s.Object.SetManagementPolicies(o.policies()); len(o.policies()) == 0 || o.isLetGo() {
		s.Object.SetManagementPolicies(xpv2.ManagementPolicies{xpv2.ManagementActionObserve})
	}
	if s.Object.GetID() == "" && len(o.Status.AtProvider) > 0 {
		mr.AtProvider(s.Object).FieldByName("ID").Set(reflect.ValueOf(new("unknown")))
	}
	// The credential leads to where the resource was last seen, and the external name to that resource.
	s.Record = model.Record(s.Object)
	s.Record.Place = ownership.Place{}
	if s.Record.ID != "" && !s.Record.Outranks(meta.GetExternalName(s.Object)) {
		meta.SetExternalName(s.Object, s.Record.Name())
	}
	return s
}

// updates returns one change for each field that the decision would write to Grafana Cloud.
func (f *forecast) updates() []decide.Change {
	if f.Action != decide.Update {
		return nil
	}
	written := slices.DeleteFunc(slices.Clone(f.Changes), func(c decide.Change) bool {
		return c.Computed || c.Old == c.New || f.Descriptor.IsLocal([]decide.Change{c})
	})
	return slices.CompactFunc(written, func(a, b decide.Change) bool { return a.Field == b.Field })
}

// obstacles names all that is wrong with the spec, where a decision names only the first. It is empty if nothing is.
func (f *forecast) obstacles() string {
	facts, why := f.reading.Facts, cmp.Or(f.reading.Facts.SetAside, f.Why)
	if facts.SetAside == nil && (f.Action != decide.Blocked || !why.Reason.Stalled()) {
		return ""
	}
	var found []string
	var meanwhile string
	if facts.SetAside != nil {
		facts, meanwhile = f.reading.AsSpecified, " (meanwhile it rotates on its last good settings)"
	}
	if resource := facts.Resource; resource != nil {
		if i := slices.IndexFunc(resource.Changes, func(c decide.Change) bool { return c.Immutable }); i >= 0 {
			found = append(found, resources.FieldName(resources.ArgumentOf(resource.Changes[i].Path))+" is immutable")
		}
	}
	switch o, token := facts.Object, facts.Token; {
	case facts.Creation.Obstacle != nil:
		found = append(found, facts.Creation.Obstacle.Message)
	case token != nil && token.NeedsSuccessor(facts.Now) && !o.MayCreate:
		found = append(found, "a rotation needs the Create policy")
	}
	if len(found) == 0 {
		return why.Message
	}
	return strings.Join(found, "; ") + meanwhile
}

// heals answers whether the provider would get a stuck object going again.
func (f *forecast) heals(o *object) string {
	switch deleting := meta.WasDeleted(f.stored); {
	case f.Action == decide.Release:
		return "yes, by finishing its deletion, which leaves the resource"
	case !deleting && len(o.Status.AtProvider) == 0:
		return "unknown: it has no status.atProvider"
	case f.obstacles() != "":
		return "no: " + f.obstacles()
	case deleting:
		return "yes, by finishing its deletion"
	case f.reading.Current == nil:
		return "unknown: " + f.Why.Message
	default:
		return f.describeWrite(o) + f.reading.Current.Session.Outlook
	}
}

func (f *forecast) describeWrite(o *object) string {
	var doubt string
	if len(o.Metadata.ManagedFields) == 0 {
		doubt = ", unless a provider copied that version: " + dumpManagedFields
	}
	for _, change := range f.updates() {
		switch action := versionChange(change.Old, change.New); {
		case change.Path != "version":
		case action == actionDowngrade:
			return "only by a DOWNGRADE from " + change.Old + " to " + change.New + doubt
		case action == actionMayDowngrade:
			return "by installing " + change.New + ", which MAY BE A DOWNGRADE" + doubt
		}
	}
	switch {
	case f.Action == decide.Rotate:
		return "yes, by rotating it"
	case f.Action == decide.Register:
		return "yes, by registering its key"
	case len(f.updates()) > 0:
		return "yes, by an update in place"
	default:
		return "yes, with no write"
	}
}
