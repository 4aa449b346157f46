package lifecycle

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cloudapi"
)

// annotationClaim holds a unique name that was free when this object set out
// to take it. It is stored before the create is sent. After a kill or a lost
// reply, it is what tells our own resource from a stranger's.
const annotationClaim = "grafanacloud.crossplane.io/claimed-name"

// claimOn is the annotation's value: the name, after a digest of the settings sent with it.
func claimOn(name, settings string) string {
	return fmt.Sprintf("%.4x/%s", sha256.Sum256([]byte(settings)), name)
}

func claimOf(tr ujresource.Terraformed) string { return tr.GetAnnotations()[annotationClaim] }

// recoverClaim returns the external name of what an interrupted create made, if anything.
func (e *external) recoverClaim(ctx context.Context, tr ujresource.Terraformed) (string, error) {
	_, claimed, _ := strings.Cut(claimOf(tr), "/")
	if claimed == "" {
		return "", nil
	}
	holder, err := e.behaviour.Lookup(ctx, e.session, claimed)
	if isParentMissing(err) {
		return "", nil
	}
	if err != nil || holder == nil || claimOn(claimed, holder.Settings) != claimOf(tr) {
		return "", err
	}
	return holder.ExternalName, nil
}

// claim makes sure that the name in the spec is free. It returns the external
// name of a holder that is to be adopted.
func (e *external) claim(ctx context.Context, tr ujresource.Terraformed) (adopt string, err error) {
	name := e.behaviour.Name(e.session)
	var settings string
	if e.behaviour.Settings != nil {
		settings = e.behaviour.Settings(e.session)
	}
	holder, err := e.behaviour.Lookup(ctx, e.session, name)
	switch {
	case err != nil:
		return "", err
	case holder != nil && e.behaviour.Adopts:
		return holder.ExternalName, nil
	case holder != nil:
		return "", blocked.Errorf(blocked.NameTaken,
			"%s %q already exists, and this object did not create it. To manage it, set the %s annotation to %q. Otherwise choose another name.",
			e.kind.GVK.Kind, name, meta.AnnotationKeyExternalName, holder.ExternalName)
	case !e.behaviour.Adopts && claimOf(tr) != claimOn(name, settings):
		// The managed reconciler stores this along with external-create-pending.
		meta.AddAnnotations(tr, map[string]string{annotationClaim: claimOn(name, settings)})
		e.claimedNow = true
	}
	return "", nil
}

// dropClaimIfRefused withdraws a claim whose only create certainly made nothing.
func (e *external) dropClaimIfRefused(tr ujresource.Terraformed, err error) {
	if _, answered := errors.AsType[*cloudapi.Error](err); e.claimedNow && answered && !cloudapi.Is(err, cloudapi.Unavailable) {
		// Emptied, since after a conflict the managed reconciler only adds annotations.
		meta.AddAnnotations(tr, map[string]string{annotationClaim: ""})
	}
}

func isParentMissing(err error) bool {
	failure, ok := errors.AsType[*blocked.Error](err)
	return ok && failure.Reason == blocked.ParentMissing
}

// adopt points the object at another resource, and forgets the one before.
func (e *external) adopt(ctx context.Context, tr ujresource.Terraformed, externalName string) (*plan, error) {
	meta.SetExternalName(tr, externalName)
	if err := tr.SetObservation(nil); err != nil {
		return nil, fmt.Errorf("cannot clear the status: %w", err)
	}
	return e.plan(ctx, tr)
}
