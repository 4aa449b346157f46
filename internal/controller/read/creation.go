package read

import (
	"context"
	"slices"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// readClaim finds out who has the name of a create that went unanswered.
func (x *inquiry) readClaim(ctx context.Context, object ujresource.Terraformed, r *Reading) error {
	annotation := object.GetAnnotations()[mr.AnnotationClaim]
	annotated := mr.NameIn(annotation)
	recorded := x.Record.Claim != nil && (annotated == "" || annotated == x.Record.Claim.Name)
	if !recorded && annotated == "" {
		return nil
	}
	claimed := &decide.Claimed{Claim: ownership.Claim{Name: annotated, SentAt: meta.GetExternalCreatePending(object)}}
	if r.Facts.Claimed = claimed; recorded {
		claimed.Claim = *x.Record.Claim
	}
	// A spec that was edited since the create can lead to another plugin or member than the one that was made.
	found := r.Facts.Resource
	isAnother := found != nil && x.Descriptor.Shared && found.Sighting == decide.BySpec && x.Descriptor.Name(r.Current.Session) != claimed.Name
	if found != nil && x.Descriptor.Token == nil && !isAnother {
		if x.Descriptor.Shared {
			claimed.HolderSettings = x.sharedSettings(ctx, r)
		}
		return nil
	}
	if t := r.Facts.Token; recorded && found != nil && x.ListAge > 0 && t != nil && t.Secret != nil && t.Secret.Staged != "" && r.Facts.Now.Before(t.PublishAt(claimed.SentAt)) {
		// Calls are scarce, and nothing is done with a staged token before its time. Until then the Secret's word will do.
		claimed.Holder, claimed.HolderSettings = t.Secret.Staged, []string{""}
		return nil
	}
	if r.Facts.Evidence.Org == "" {
		r.Facts.Evidence.Org = x.orgOfCredential(ctx, orgAge)
	}

	session := *r.Current.Session
	if session.MaxAge = 0; recorded {
		session.Stack = claimed.Stack
	}
	holder, err := x.Descriptor.Lookup(ctx, &session, claimed.Name)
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
func (x *inquiry) settingsOfOlderClaim(ctx context.Context, session *resources.Session, annotation string, holder resources.Holder) (string, error) {
	name := mr.NameIn(annotation)
	i := slices.IndexFunc(holder.Settings, func(settings string) bool { return x.claimAnnotation(name, settings) == annotation })
	switch {
	case i < 0:
		return "", nil
	case x.Descriptor.SettingsInAnnotation:
		return ownership.Digest(holder.Settings[i]), nil
	}
	settings, err := x.settings(ctx, session)
	if blocked.Is(err, blocked.ParentMissing) {
		return "", nil
	}
	return ownership.Digest(settings), err
}

func (x *inquiry) settings(ctx context.Context, session *resources.Session) (string, error) {
	if x.Descriptor.Settings == nil {
		return "", nil
	}
	return x.Descriptor.Settings(ctx, session)
}

// sharedSettings are those of which a claim on the plugin or member that was read may have the digest.
func (x *inquiry) sharedSettings(ctx context.Context, r *Reading) []string {
	// These kinds need no call to tell their settings.
	settings, _ := x.settings(ctx, &resources.Session{Spec: r.Current.Status})
	// The claim of a floating plugin has no settings, and nor has one that an earlier release stored.
	return []string{settings, ""}
}

// readCreation describes the create that the spec asks for, where one may be called for.
func (x *inquiry) readCreation(ctx context.Context, _ ujresource.Terraformed, r *Reading) (err error) {
	f := &r.Facts
	switch {
	case f.Object.Deleting, f.Object.OnlyObserves():
		return nil
	case f.Resource == nil:
		if x.Record.AwaitsRead(f.Now) || r.IsShared() && x.Record.Exists() || !f.Object.MayCreate && x.Record.ID == "" {
			return nil
		}
		r.Creation = r.Current
		if f.Evidence.Parent == ownership.ParentGone {
			r.Creation.Session.Stack = ownership.Stack{}
		}
	case f.Token == nil || !f.Token.Rotates || !f.Object.MayCreate:
		return nil
	case !f.Token.NeedsSuccessor(f.Now), f.IsStaged():
		f.Creation.Obstacle = x.Connection.Explain(x.Descriptor.CheckCreate(r.Current.Session))
		return nil
	default:
		if r.Creation, err = x.planSuccessor(ctx, r.Current); err != nil {
			return err
		}
		// No direct read follows for a rotation, and the claim must be on a name that is free now.
		r.Creation.Session.MaxAge = 0
	}
	// What stands in the way is a fact like any other: the rest of the reading is still worth storing.
	err = x.describeCreation(ctx, r)
	if f.Creation.Obstacle = x.Connection.Explain(err); f.Creation.Obstacle != nil {
		return nil
	}
	return err
}

func (x *inquiry) describeCreation(ctx context.Context, r *Reading) error {
	f, session := &r.Facts, r.Creation.Session
	if err := r.Creation.checkValid(x.Schema.TerraformResource.Schema); err != nil {
		return err
	}
	if x.Descriptor.CheckCreate != nil {
		if err := x.Descriptor.CheckCreate(session); err != nil {
			return err
		}
	}
	if f.Claimed != nil && f.Claimed.Holder == "" {
		session.UnansweredName = f.Claimed.Name
	}
	name := x.Descriptor.Name(session)
	holder, err := x.Descriptor.Lookup(ctx, session, name)
	if err != nil {
		return err
	}
	f.Creation.Label = name[strings.LastIndex(name, ":")+1:]
	if holder != nil && holder.Unusable != nil {
		return holder.Unusable
	} else if holder != nil {
		f.Creation.Holder = holder.ExternalName
		isRemembered := x.KeyOf(holder.ExternalName, session.Stack) == x.Record.Key || x.Descriptor.Shared && holder.ExternalName == x.Record.Name()
		f.Creation.HolderIsOurs = f.Resource == nil && isRemembered
		return nil
	}
	if x.Descriptor.CheckAvailable != nil {
		if err := x.Descriptor.CheckAvailable(ctx, session); err != nil {
			return err
		}
	}
	if !x.Record.Exists() && f.Evidence.Org == "" && session.MaxAge == 0 {
		// The claim is to say in which organization it was made.
		f.Creation.Org = x.orgOfCredential(ctx, orgAge)
	}
	settings, err := x.settings(ctx, session)
	f.Creation.Claim = ownership.Claim{Name: name, Settings: ownership.Digest(settings), Stack: session.Stack, SentAt: f.Now}
	if !x.Descriptor.Shared {
		// A shared resource is found by its name alone, so the record's claim is enough.
		r.ClaimAnnotation = x.claimAnnotation(name, settings)
	}
	return err
}

// claimAnnotation returns the annotation's value for a create with those settings.
func (x *inquiry) claimAnnotation(name, settings string) string {
	if !x.Descriptor.SettingsInAnnotation {
		settings = ""
	}
	return ownership.Digest(x.Connection.API.Endpoint()+" "+settings) + "/" + name
}
