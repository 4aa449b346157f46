package resources

// This file lets an object's status stand in for Grafana Cloud, for a caller that has only a dump.

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

// StoredProvider is Provider with reads that find each resource as its status has it, and with no other operation.
func StoredProvider() *schema.Provider {
	provider := upstream.Provider()
	for name, r := range provider.ResourcesMap {
		r.ReadWithoutTimeout = operation(func(_ context.Context, s *Session, d *schema.ResourceData) error {
			return kinds[name].readStored(s, d, r.Schema)
		}).forSDK
	}
	return provider
}

// Stored returns the descriptor that goes with StoredProvider. It makes no call.
func (k Kind) Stored() Kind {
	k.Witness = func(context.Context, *Session) (ownership.Evidence, error) {
		return ownership.Evidence{Parent: ownership.ParentSeen}, nil
	}
	k.Lookup = func(_ context.Context, s *Session, name string) (*Holder, error) {
		// A new name is taken to be free. Any other is that of a claim, whose successor is taken to have been minted.
		if k.Rotates() && !s.Deleting && name != k.Name(s) {
			return &Holder{ExternalName: name, Settings: []string{noSettings}}, nil
		}
		return nil, nil
	}
	k.CheckAvailable = nil
	if !k.Shared {
		// A policy's settings take a call, and only the claim of a create has use for them.
		k.Settings = nil
	}
	return k
}

// idFields hold the numeric IDs that a spec may give in place of these arguments.
var idFields = map[string]string{"stack_slug": "stack_id", "slug": "plugin_id", "org": "org_id", "user": "user_id"}

// readStored keeps the state that Upjet has made from the status, and tells the session what a real read would.
func (k Kind) readStored(s *Session, d *schema.ResourceData, fields map[string]*schema.Schema) error {
	if len(s.Stored) == 0 && !s.Deleting {
		return missing(d, nil)
	}
	// Another provider's status lacks fields that a real read would fill, so they are no differences.
	filled := attributes{}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		field, stored, wanted := fields[name], s.Stored[name], s.Spec.text(name)
		switch {
		case stored == nil && field.ForceNew && s.Spec[name] != nil:
			filled[name] = s.Spec[name]
		case stored == nil && field.Computed:
			filled[name] = field.ZeroValue()
		case field.ForceNew && idFields[name] != "" && s.Stored.show(idFields[name]) == "" && isNumber(wanted) && wanted != stored:
			filled[name] = wanted
			s.Outlook += ", if " + wanted + " is the ID of " + s.Stored.text(name)
		}
	}
	keepLabelPolicies(s, s.Stored.blocks("realm"))
	// Without a newest release, no upgrade is chosen.
	s.installation = cloudapi.Installation{Version: s.Stored.text("version"), Managed: cloudapi.Enrolment{
		Enrolled: true, Strategy: s.Stored.text("management_strategy"), TargetVersion: s.Stored.text("target_version"),
	}}
	if !k.Rotates() {
		return filled.store(d)
	}
	rotation, minted := k.Token.Rotation, parseTime(time.RFC3339, cmp.Or(s.Stored.text("last_rotation_at"), s.Stored.text("created_at")))
	return errors.Join(filled.store(d), rotation.schedule(s, d, minted, rotation.due(s, minted, k.Token.Expiry(s.Stored))))
}
