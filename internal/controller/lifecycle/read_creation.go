package lifecycle

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// readClaim finds out who has the name of a create that went unanswered.
func (x *reconciliation) readClaim(ctx context.Context, object ujresource.Terraformed, r *reading, _ time.Duration) error {
	annotation := object.GetAnnotations()[annotationClaim]
	_, annotated, _ := strings.Cut(annotation, "/")
	recorded := x.record.Claim != nil && (annotated == "" || annotated == x.record.Claim.Name)
	if !recorded && annotated == "" {
		return nil
	}
	claimed := &decide.Claimed{Claim: ownership.Claim{Name: annotated, SentAt: meta.GetExternalCreatePending(object)}}
	if r.facts.Claimed = claimed; recorded {
		claimed.Claim = *x.record.Claim
	}
	// A spec that was edited since the create can lead to another plugin or member than the one that was made.
	found := r.facts.Resource
	isAnother := found != nil && x.descriptor.Shared && found.Sighting == decide.BySpec && x.descriptor.Name(r.current.session) != claimed.Name
	if found != nil && x.descriptor.Token == nil && !isAnother {
		if x.descriptor.Shared {
			claimed.HolderSettings = x.sharedSettings(ctx, r)
		}
		return nil
	}
	if r.facts.Evidence.Org == "" {
		r.facts.Evidence.Org = x.orgOfCredential(ctx, orgAge)
	}

	session := *r.current.session
	if session.MaxAge = 0; recorded {
		session.Stack = claimed.Stack
	}
	holder, err := x.descriptor.Lookup(ctx, &session, claimed.Name)
	if holder == nil || err != nil {
		if blocked.Is(err, blocked.ParentMissing) {
			return nil
		}
		return err
	}
	claimed.Holder, claimed.HolderSettings, claimed.Stack = holder.ExternalName, holder.Settings, session.Stack
	if !recorded {
		claimed.Settings, err = x.settingsOfOlderClaim(ctx, &session, annotation, *holder)
	}
	return err
}

// settingsOfOlderClaim returns the digest that an annotation lacks. Where the
// annotation does not tell, the spec's settings stand in for those that were sent.
func (x *reconciliation) settingsOfOlderClaim(ctx context.Context, session *resources.Session, annotation string, holder resources.Holder) (string, error) {
	_, name, _ := strings.Cut(annotation, "/")
	i := slices.IndexFunc(holder.Settings, func(settings string) bool { return x.claimAnnotation(name, settings) == annotation })
	switch {
	case i < 0:
		return "", nil
	case x.descriptor.SettingsInAnnotation:
		return ownership.Digest(holder.Settings[i]), nil
	}
	settings, err := x.settings(ctx, session)
	if blocked.Is(err, blocked.ParentMissing) {
		return "", nil
	}
	return ownership.Digest(settings), err
}

func (x *reconciliation) settings(ctx context.Context, session *resources.Session) (string, error) {
	if x.descriptor.Settings == nil {
		return "", nil
	}
	return x.descriptor.Settings(ctx, session)
}

// sharedSettings are those of which a claim on the plugin or member that was read may have the digest.
func (x *reconciliation) sharedSettings(ctx context.Context, r *reading) []string {
	// These kinds need no call to tell their settings.
	settings, _ := x.settings(ctx, &resources.Session{Spec: r.current.status})
	// The claim of a floating plugin has no settings, and nor has one that an earlier release stored.
	return []string{settings, ""}
}

// readCreation describes the create that the spec asks for, where one may be called for.
func (x *reconciliation) readCreation(ctx context.Context, _ ujresource.Terraformed, r *reading, _ time.Duration) (err error) {
	f := &r.facts
	switch {
	case f.Object.Deleting, f.Object.OnlyObserves():
		return nil
	case f.Resource == nil:
		if x.record.AwaitsRead(f.Now) || r.isShared() && x.record.Exists() || !f.Object.MayCreate && x.record.ID == "" {
			return nil
		}
		r.creation = r.current
		if f.Evidence.Parent == ownership.ParentGone {
			r.creation.session.Stack = ownership.Stack{}
		}
	case f.Token == nil || !f.Token.Rotates || !f.Object.MayCreate:
		return nil
	case !f.Token.NeedsSuccessor(f.Now):
		f.Creation.Obstacle = x.explain(x.descriptor.CheckCreate(r.current.session))
		return nil
	default:
		if r.creation, err = x.planSuccessor(ctx, r.current); err != nil {
			return err
		}
	}
	// What stands in the way is a fact like any other: the rest of the reading is still worth storing.
	err = x.describeCreation(ctx, r)
	if f.Creation.Obstacle = x.explain(err); f.Creation.Obstacle != nil {
		return nil
	}
	return err
}

func (x *reconciliation) describeCreation(ctx context.Context, r *reading) error {
	f, session := &r.facts, r.creation.session
	if err := r.creation.checkValid(x.schema.TerraformResource.Schema); err != nil {
		return err
	}
	if x.descriptor.CheckCreate != nil {
		if err := x.descriptor.CheckCreate(session); err != nil {
			return err
		}
	}
	if f.Claimed != nil && f.Claimed.Holder == "" {
		session.UnansweredName = f.Claimed.Name
	}
	name := x.descriptor.Name(session)
	holder, err := x.descriptor.Lookup(ctx, session, name)
	if err != nil {
		return err
	}
	f.Creation.Label = name[strings.LastIndex(name, ":")+1:]
	if holder != nil && holder.Unusable != nil {
		return holder.Unusable
	} else if holder != nil {
		f.Creation.Holder = holder.ExternalName
		isRemembered := x.keyOf(holder.ExternalName, session.Stack) == x.record.Key || x.descriptor.Shared && holder.ExternalName == x.record.Name()
		f.Creation.HolderIsOurs = f.Resource == nil && isRemembered
		return nil
	}
	if x.descriptor.CheckAvailable != nil {
		if err := x.descriptor.CheckAvailable(ctx, session); err != nil {
			return err
		}
	}
	settings, err := x.settings(ctx, session)
	f.Creation.Claim = ownership.Claim{Name: name, Settings: ownership.Digest(settings), Stack: session.Stack, SentAt: f.Now}
	if !x.descriptor.Shared {
		// Earlier releases claim no shared resource, and so must not find the annotation on one.
		r.claimAnnotation = x.claimAnnotation(name, settings)
	}
	return err
}

// keyOf returns the key of a resource of which only the holder's external name is known.
func (r *Reconciler) keyOf(externalName string, stack ownership.Stack) string {
	return r.descriptor.Identify(resources.Arguments{"id": externalName}, externalName, stack).Key
}
