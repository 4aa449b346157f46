package decide

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
)

// Each message names what is wrong and the way out, and stays the same from
// one reconcile to the next.

const (
	externalNameAnnotation = "crossplane.io/external-name"
	anewSetting            = "delete this object and create it anew, setting"
	letGo                  = "take Delete out of spec.managementPolicies"
)

func (f Facts) rotationNeedsCreate() *blocked.Error {
	expiry := ""
	if !f.Token.Expiry.IsZero() {
		expiry = " Its expiry is " + f.Token.Expiry.UTC().Format(time.RFC3339) + "."
	}
	return blocked.Errorf(blocked.InvalidSpec, "the token is due for rotation, and cannot rotate, since that creates a new one.%s Add Create to spec.managementPolicies.", expiry)
}

func (f Facts) doesNotExist() *blocked.Error {
	subject := "the external resource"
	if name := cmp.Or(f.Object.ExternalName, f.Record.Name()); name != "" {
		subject += fmt.Sprintf(" %q", name)
	}
	return blocked.Errorf(blocked.NotFound, "%s does not exist, and this object may not create it. Correct the %s annotation, or add Create to spec.managementPolicies.",
		subject, externalNameAnnotation)
}

func (f Facts) leadsNowhere() *blocked.Error {
	return blocked.Errorf(blocked.NotFound,
		"the external name %q does not exist, and this object still has %s %q. To keep that one, restore the %s annotation. For a new one, create a new object.",
		f.Object.ExternalName, f.Kind.Name, f.Resource.ExternalName, externalNameAnnotation)
}

func (f Facts) looksElsewhere() *blocked.Error {
	doubt := "cannot show that it belongs to the organization in which the resource was last seen"
	switch {
	case f.Record.IsAnotherOrg(f.Evidence.Place):
		doubt = fmt.Sprintf("belongs to organization %s, not to organization %s", f.Evidence.Org, f.Record.Org)
	case f.Record.Differs(f.Evidence.Place):
		doubt = "leads to another endpoint than the one at which the resource was last seen"
	}
	return blocked.Errorf(blocked.Credentials,
		"the resource cannot be found, but the credential has changed and %s. Nothing is created or released on that evidence. "+
			"Switch the credential back. Or, to give the resource up, %s, delete this object and create it anew.", doubt, letGo)
}

func (f Facts) hasAnotherWriter() *blocked.Error {
	wayOut := "If it replaces that one, delete that one, which hands the resource over. Otherwise delete this object, which leaves the resource alone, or set its spec.managementPolicies to [Observe]."
	if f.Token != nil {
		wayOut = "If it replaces that one, name the same Secret and delete that one, which hands the token over. Otherwise delete this object, which leaves the token alone."
	}
	if f.Resource != nil && f.immutable() != nil {
		wayOut = "It cannot take the resource over, so deleting that one would delete the resource: " + f.immutable().Message
	}
	if f.Kind.Shared {
		wayOut = "Make the two agree" + f.Resource.describeFields() + ", or delete one of them, which leaves the resource to the other."
	}
	return blocked.Errorf(blocked.Contested, "%s has the same resource and came first, so this object writes nothing. %s", f.first().Name, wayOut)
}

func (f Facts) nameTaken() *blocked.Error {
	if f.Token != nil && f.Token.Rotates {
		return blocked.Errorf(blocked.Busy, "another token with the same prefix expires in the same second. The provider tries again.")
	}
	how := "set"
	if f.Record.Outranks(f.Creation.Holder) {
		// IDs start again in a new stack, and to this object that name means the resource that is gone.
		how = anewSetting
	}
	return blocked.Errorf(blocked.NameTaken,
		"%s %q already exists, and this object did not create it. To manage it, %s the %s annotation to %q. Otherwise choose another name.",
		f.Kind.Name, f.Creation.Label, how, externalNameAnnotation, f.Creation.Holder)
}

func (f Facts) foundOtherwise() *blocked.Error {
	var clauses []string
	for _, change := range f.Resource.Changes {
		clauses = append(clauses, fmt.Sprintf("%s is %q there, not %q", change.Field, change.Old, change.New))
	}
	how := "set"
	if f.Resource.Sighting != BySpec {
		// The provider has written that name already, so setting it again would say nothing.
		how = anewSetting
	}
	return blocked.Errorf(blocked.NameTaken,
		"%s %q already exists, and this object did not create it: %s. Nothing was changed. Make the spec agree or, to change and manage it, %s the %s annotation to %[2]q.",
		f.Kind.Name, f.Resource.ExternalName, strings.Join(clauses, ", and "), how, externalNameAnnotation)
}

// leftAsFound is empty where what stays behind gives nobody access.
func (f Facts) leftAsFound() string {
	if !f.Kind.GrantsAccess {
		return ""
	}
	return fmt.Sprintf("%s %q was there before this object, so it stays in Grafana Cloud, with its access. To end that, remove it there.", f.Kind.Name, f.Resource.ExternalName)
}

func (Facts) awaitsEarlierCreate() *blocked.Error {
	return blocked.Errorf(blocked.Busy, "Grafana Cloud's reads may not show the outcome of an earlier create yet. The provider tries again.")
}

func (f Facts) tooManyMints() *blocked.Error {
	suspects := "Something may keep deleting the token or wiping its Secret, replies may be getting lost, or the clocks of the cluster and Grafana Cloud may disagree."
	wayOut := "The provider mints again within an hour."
	if f.Token.Rotates {
		wayOut = "The provider mints again within an hour, or at once if the grafanacloud.crossplane.io/rotate annotation gets a new value."
	}
	return blocked.Errorf(blocked.TooManyMints, "%d tokens were minted within an hour beyond those that were due or requested. %s Remove the cause. %s",
		ownership.MaxExtraMints, suspects, wayOut)
}

func (f Facts) valueLost() *blocked.Error {
	wayOut := "Restore the Secret or, for a new token, delete this one in Grafana Cloud, or delete this object and create it again."
	if f.Token.Rotates {
		wayOut = "Add Create to spec.managementPolicies to get a new one."
	}
	return blocked.Errorf(blocked.SecretLost, "the token's value is lost: Secret %q lacks it, and Grafana Cloud shows it only once. %s", f.Token.Secret.Name, wayOut)
}

func (f Facts) contested(symptom string, pause time.Duration) *blocked.Error {
	advice := "Grafana Cloud rewrites it, or Grafana's own updater or another tool does. Stop that, or change the spec to accept the value."
	if f.Namesake != "" {
		advice = f.Namesake + " has the same external name. Make the two agree, or remove one without deleting the resource. If it is for another organization: " + advice
	}
	often := "once a poll"
	if pause == ownership.ContestPause {
		often = fmt.Sprintf("once in %.0f hours", pause.Hours())
	}
	return blocked.Errorf(blocked.Contested, "%s. %s Until then the provider writes it only %s.", symptom, advice, often)
}

func (r *Resource) describeFields() string {
	if r == nil || len(r.Changes) == 0 {
		return ""
	}
	var fields []string
	for _, change := range r.Changes {
		fields = append(fields, change.Field)
	}
	return " on " + strings.Join(slices.Compact(fields), " and ")
}

func (r *Resource) describeUndone() string {
	var clauses []string
	for _, change := range r.Changes {
		clause := change.Field + " keeps changing"
		if !change.Nested {
			clause += fmt.Sprintf(" from %q to %q", change.New, change.Old)
		}
		clauses = append(clauses, clause)
	}
	return strings.Join(slices.Compact(clauses), "; ")
}

// immutable answers before Upjet's assertNoForceNew can, which names one
// random field in Terraform's spelling and no way out. It is nil if all changes can be made.
func (f Facts) immutable() *blocked.Error {
	var sentences []string
	for _, change := range f.Resource.Changes {
		if change.Immutable {
			sentences = append(sentences, fmt.Sprintf("%s is immutable: %q %s, %q is requested.", change.Field, change.Old, cmp.Or(f.Kind.Presence, "is in use"), change.New))
		}
	}
	if len(sentences) == 0 {
		return nil
	}
	them := "it"
	if len(sentences) > 1 {
		them = "them"
	}
	return blocked.Errorf(blocked.ImmutableField, "%s Restore %s, or create a new %s.", strings.Join(sentences, " "), them, f.Kind.Name)
}
