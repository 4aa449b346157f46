package doctor

// This file reads what an object shows of its past.

import (
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/manifest"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// record is empty if this provider has not stored the object, or another has since moved it to a new resource.
func (o *object) record() ownership.Record {
	if r := ownership.Decode(o.condition(ownership.ConditionType).Message); r.ID == show(o.Status.AtProvider["id"]) {
		return r
	}
	return ownership.Record{}
}

// origin says whether this provider would take the resource for the object's own.
func (o *object) origin(kind resources.Kind) ownership.Origin {
	f := decide.Facts{Kind: kind.ForDecisions(o.Kind), Record: o.record(), Resource: &decide.Resource{}}
	f.Object.Traces = manifest.Traces(&o.Metadata)
	f.Object.Traces.CreateInFlight = f.Object.Traces.CreateInFlight || f.Record.Claim != nil
	if f.Record.ID == "" && len(o.Status.AtProvider) == 0 && o.Metadata.Annotations[externalName] == "" {
		f.Resource.Sighting = decide.BySpec
	}
	return f.Origin()
}

// goodSettings are those that a rotating token falls back on after a bad edit. They are nil if none are known.
func (o *object) goodSettings(s sighting) resources.Arguments {
	if s.kind.Token.Rotation == nil || !o.may("Create") || len(s.status) == 0 {
		return nil
	}
	return s.kind.Token.Rotation.GoodSettings(o.record(), s.status)
}
