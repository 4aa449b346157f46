package lifecycle

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/blocked"
)

const (
	// annotationRotate requests a rotation whenever its value changes.
	annotationRotate = "grafanacloud.crossplane.io/rotate"
	// annotationRotatedFor holds the last request that was answered.
	annotationRotatedFor = "grafanacloud.crossplane.io/rotated-for"
)

// inspectToken looks at a token that exists. It plans a successor if one is
// due, and returns what is wrong if none can help.
func (e *external) inspectToken(ctx context.Context, tr ujresource.Terraformed) error {
	lost, err := e.valueIsLost(ctx, tr)
	if err != nil {
		return err
	}
	token := e.behaviour.Token
	updatePending := !e.current.ResourceUpToDate && e.session.MayUpdate
	if token.Rotation == nil || !e.session.MayCreate {
		if updatePending {
			return nil
		}
		return e.explainUnrenewable(tr, lost)
	}

	if err := e.behaviour.CheckCreate(e.session); err != nil {
		return err
	}
	if !lost && !e.rotationIsDue(tr) {
		e.session.RecheckAt = e.session.RotateAt
		return nil
	}
	// A successor under another parent would apply the edit by stealth.
	if err := e.current.checkImmutable(e.kind.GVK.Kind); err != nil {
		return err
	}
	return e.planSuccessor(ctx, tr)
}

func rotationRequested(tr ujresource.Terraformed) bool {
	request := tr.GetAnnotations()[annotationRotate]
	return request != "" && request != tr.GetAnnotations()[annotationRotatedFor]
}

// rotatesWithin judges by the object alone, before any read.
func (r *Reconciler) rotatesWithin(tr ujresource.Terraformed, d time.Duration) bool {
	token := r.behaviour.Token
	if token == nil || token.Rotation == nil {
		return false
	}
	spec, specErr := tr.GetMergedParameters(true)
	status, statusErr := tr.GetObservation()
	due := token.DueAt(spec, status)
	return specErr != nil || statusErr != nil || rotationRequested(tr) || !due.IsZero() && !r.options.Now().Add(d).Before(due)
}

func (e *external) rotationIsDue(tr ujresource.Terraformed) bool {
	return rotationRequested(tr) || !e.session.RotateAt.IsZero() && !e.options.Now().Before(e.session.RotateAt)
}

func (e *external) valueIsLost(ctx context.Context, tr ujresource.Terraformed) (bool, error) {
	if _, wanted := secretKey(tr); !wanted {
		return false, nil
	}
	// The cache may lag, so a loss is confirmed, unless it has been reported already.
	readers := []client.Reader{e.kube, e.live}
	if tr.GetCondition(blocked.ConditionType).Reason == xpv2.ConditionReason(blocked.SecretLost) && e.behaviour.Token.Rotation == nil {
		readers = readers[:1]
	}
	for _, reader := range readers {
		if secret, err := readSecret(ctx, reader, tr); err != nil || e.holdsToken(secret, meta.GetExternalName(tr)) {
			return false, err
		}
	}
	return true, nil
}

func (e *external) explainUnrenewable(tr ujresource.Terraformed, lost bool) error {
	rotates := e.behaviour.Token.Rotation != nil
	switch key, _ := secretKey(tr); {
	case lost && rotates:
		return blocked.Errorf(blocked.SecretLost,
			"the token's value is lost: Secret %q lacks it, and Grafana Cloud shows it only once. Add Create to spec.managementPolicies to get a new one.", key)
	case lost:
		return blocked.Errorf(blocked.SecretLost,
			"the token's value is lost: Secret %q lacks it, and Grafana Cloud shows it only once. Restore the Secret or, for a new token, delete this one in Grafana Cloud, or delete this object and create it again.", key)
	case rotates && e.session.MayUpdate && e.rotationIsDue(tr):
		return blocked.Errorf(blocked.InvalidSpec, "the token is due for rotation, which creates a new one. Add Create to spec.managementPolicies.")
	default:
		return nil
	}
}

// planSuccessor reports the token as missing. Crossplane then stores the claim,
// calls Create and stores the new external name, none of which it does for Update.
func (e *external) planSuccessor(ctx context.Context, tr ujresource.Terraformed) error {
	if err := e.confirmed(); err != nil {
		return err
	}
	blank := tr.DeepCopyObject().(ujresource.Terraformed)
	meta.SetExternalName(blank, "")
	if err := blank.SetObservation(nil); err != nil {
		return fmt.Errorf("cannot clear the status: %w", err)
	}
	details := e.current.ConnectionDetails
	e.replacedExpiry = e.behaviour.Token.Expiry(e.session.Stored)
	successor, err := e.plan(ctx, blank)
	if err != nil {
		return err
	}
	e.current, successor.ConnectionDetails = successor, details
	// The predecessor still works, whatever Crossplane says during a create.
	e.pass.ready = cmp.Or(e.pass.ready, new(xpv2.Available()))
	return e.prepareCreate(ctx, tr)
}
