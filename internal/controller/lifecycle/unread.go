package lifecycle

import (
	"context"
	"fmt"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// publishUnread follows a failure to reach Grafana Cloud. That must not keep a
// staged successor from the Secret's main key until its predecessor has expired.
func (x *reconciliation) publishUnread(ctx context.Context, object ujresource.Terraformed) error {
	if !x.descriptor.Rotates() || meta.WasDeleted(object) || x.turn.Deferred || !hasClaim(object) {
		return nil
	}
	if !x.outcome.recalled {
		if err := x.recall(ctx, object); err != nil {
			return err
		}
	}
	status, err := object.GetObservation()
	if err != nil || !x.may.create {
		return err
	}
	// The status stands in for the read.
	settings := x.settingsInForce(object)
	r := &reading{
		facts:   decide.Facts{Now: x.options.Now(), Record: x.record, Resource: &decide.Resource{ExternalName: x.record.Name()}},
		current: &plan{status: status, identity: x.record.Identity, session: &resources.Session{Spec: settings}},
	}
	if err := x.readSecretFrom(ctx, x.manager.GetAPIReader(), object, r); err != nil {
		return err
	}
	d := decide.Unread(r.facts)
	if x.outcome.recheckAt = d.RecheckAt; d.Action != decide.Publish {
		return nil
	}

	r.facts.Claimed = &decide.Claimed{Claim: *x.record.Claim, Holder: d.Target}
	x.reading, x.decision = r, d
	if _, err := x.act(ctx, object); err != nil {
		return err
	}
	if err := x.outcome.observed.SetObservation(x.descriptor.Token.Rotation.ExpectedStatus(settings, d.Target, r.facts.Claimed.SentAt)); err != nil {
		return fmt.Errorf("cannot store the status: %w", err)
	}
	return x.kube().Update(ctx, object)
}
