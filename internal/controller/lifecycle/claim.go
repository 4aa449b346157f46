package lifecycle

import (
	"context"
	"crypto/sha256"
	"fmt"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/resources"
)

// annotationClaim holds a unique name that was free when this object set out
// to take it. It is stored before the create is sent. After a kill or a lost
// reply, it is what tells our own resource from a stranger's.
const annotationClaim = "grafanacloud.crossplane.io/claimed-name"

// claimOn is the annotation's value: the name, after a digest of where it is
// sent and with which settings.
func (e *external) claimOn(name, settings string) string {
	return digestOf([]byte(e.session.API.Endpoint()+" "+settings)) + "/" + name
}

// digestOf is short: it tells values apart, and gives none of them away.
func digestOf(value []byte) string { return fmt.Sprintf("%.4x", sha256.Sum256(value)) }

func claimOf(tr ujresource.Terraformed) string { return tr.GetAnnotations()[annotationClaim] }

func claimedName(tr ujresource.Terraformed) string {
	_, name, _ := strings.Cut(claimOf(tr), "/")
	return name
}

// recoverClaim returns what an interrupted create made, if anything.
func (e *external) recoverClaim(ctx context.Context, tr ujresource.Terraformed) (*resources.Holder, error) {
	name := claimedName(tr)
	if name == "" {
		return nil, nil
	}
	holder, err := e.behaviour.Lookup(ctx, e.session, name)
	if blocked.Is(err, blocked.ParentMissing) {
		return nil, nil
	}
	if err != nil || holder == nil || e.claimOn(name, holder.Settings) != claimOf(tr) {
		return nil, err
	}
	return holder, nil
}

// prepareCreate checks that a create can succeed, and claims its name. Where
// the name is the resource's whole identity, it adopts a holder instead.
func (e *external) prepareCreate(ctx context.Context, tr ujresource.Terraformed) error {
	if err := e.check(tr); err != nil {
		return err
	}
	if e.behaviour.CheckCreate != nil {
		if err := e.behaviour.CheckCreate(e.session); err != nil {
			return err
		}
	}
	name := e.behaviour.Name(e.session)
	holder, err := e.behaviour.Lookup(ctx, e.session, name)
	switch {
	case err != nil:
		return err
	case (holder == nil || e.behaviour.Adopts) && e.confirmed() != nil:
		return errUnconfirmed
	case holder != nil && e.behaviour.Adopts:
		return e.adopt(ctx, tr, holder.ExternalName)
	case holder != nil && e.behaviour.Token != nil && e.behaviour.Token.Rotation != nil:
		return blocked.Errorf(blocked.Busy, "another token with the same prefix expires in the same second. The provider tries again.")
	case holder != nil:
		return blocked.Errorf(blocked.NameTaken,
			"%s %q already exists, and this object did not create it. To manage it, set the %s annotation to %q. Otherwise choose another name.",
			e.kind.GVK.Kind, name[strings.LastIndex(name, ":")+1:], meta.AnnotationKeyExternalName, holder.ExternalName)
	case e.behaviour.Adopts:
		return nil
	}
	var settings string
	if e.behaviour.Settings != nil {
		settings = e.behaviour.Settings(e.session)
	}
	if claim := e.claimOn(name, settings); claim != claimOf(tr) {
		// The managed reconciler stores this along with external-create-pending.
		meta.AddAnnotations(tr, map[string]string{annotationClaim: claim})
		e.claimedNow = true
	}
	return nil
}

// dropClaimIfRefused withdraws a claim whose only create certainly made nothing.
func (e *external) dropClaimIfRefused(tr ujresource.Terraformed, err error) {
	if failure := explain(err, e.origin); e.claimedNow && failure != nil && failure.Reason != blocked.Unavailable {
		// Emptied, since after a conflict the managed reconciler only adds annotations.
		meta.AddAnnotations(tr, map[string]string{annotationClaim: ""})
	}
}

// adopt points the object at another resource, and forgets the one before.
func (e *external) adopt(ctx context.Context, tr ujresource.Terraformed, externalName string) error {
	meta.SetExternalName(tr, externalName)
	if err := tr.SetObservation(nil); err != nil {
		return fmt.Errorf("cannot clear the status: %w", err)
	}
	adopted, err := e.plan(ctx, tr)
	if err == nil {
		e.current = adopted
	}
	return err
}
