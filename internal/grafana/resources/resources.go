// Package resources creates, reads, updates and deletes what the vendored
// schema describes. No operation waits: it reports what to wait for.
package resources

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/releases"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

type operation func(context.Context, *Session, *schema.ResourceData) error

// A Kind describes one Terraform resource: its operations, and all else that
// the reconciler and the doctor must know about it.
type Kind struct {
	create, read, update, delete operation

	// Family is shared by the kinds that are the same thing to the API, and so can be rivals.
	Family string
	// Service is the API for which its provider config needs a credential.
	Service cloudapi.Service
	// Class is the group of endpoints that its calls count against.
	Class cloudapi.Class
	// Proxied is true if the stack's own Grafana answers those calls, which can hang while the API is well.
	Proxied bool
	// Shared is true where the name is the resource's whole identity, so that
	// whatever has the name is what the object describes.
	Shared bool
	// Replaceable is true if deleting the resource and making it again costs nobody a credential or their access.
	Replaceable bool
	// NameFields hold the unique name of a resource, in a spec or a status, apart from where it is.
	NameFields []string
	// Key returns what two objects on one resource have in common, given that
	// they are in the same stack. Nil means the ID.
	Key func(status Arguments) string
	// Witness makes a call that shows what the credential still sees, after the
	// resource was not found. It needs no scope beyond the kind's own.
	Witness func(context.Context, *Session) (ownership.Evidence, error)

	// Name returns the unique name that creating the session's object would take.
	Name func(*Session) string
	// Settings describes what else that create would send. It may be nil.
	Settings func(context.Context, *Session) (string, error)
	// SettingsInAnnotation is true if the claim annotation's format includes them.
	SettingsInAnnotation bool
	// Lookup finds who holds such a name. It is nil if the name is free.
	Lookup func(ctx context.Context, s *Session, name string) (*Holder, error)
	// CheckCreate refuses a spec for what no single field shows. It may be nil.
	CheckCreate func(*Session) error
	// CheckAvailable refuses a create for what only Grafana Cloud shows, once the name is known to be free. It may be nil.
	CheckAvailable func(context.Context, *Session) error

	// ForeseeRefusal says if the API is sure to refuse the spec. The provider leaves that to the API, and a plan cannot. It may be nil.
	ForeseeRefusal func(context.Context, *Session) error
	// ScheduledAt returns when a write that the status announces falls due. It may be nil.
	ScheduledAt func(status Arguments) time.Time
	// CheckUpdate refuses changes that cannot take effect, given what the read has found. It may be nil.
	CheckUpdate func(*Session, []decide.Change) *blocked.Error
	// CheckDelete refuses a deletion, given the status that was read. It may be nil.
	CheckDelete func(s *Session, status Arguments) *blocked.Error
	// ReadUpgrade gathers what the choice of a version rests on, after a read. It may be nil.
	ReadUpgrade func(context.Context, *Session) (*releases.Question, error)
	// AccessArguments decide who may do what.
	AccessArguments []string
	// LocalArguments can change without a call, since the API does not hold them.
	LocalArguments []string
	// FloatingArguments say something when they are omitted too, which is that the provider chooses.
	FloatingArguments []string
	// KeptArguments could be cleared, but keep their value when a manifest drops them, as immutable ones do.
	KeptArguments []string
	// StatedParts returns the optional fields within a list that a spec sets. It may be nil.
	StatedParts func(spec Arguments) []string
	// Presence completes "this value ..." in a message. It defaults to "is in use".
	Presence string
	// Token is nil for a kind that has no secret.
	Token *Token
	// Registration is nil unless the kind hands a secret to another service.
	Registration *Registration
}

// A Holder is an existing resource with the name that an object asks for.
type Holder struct {
	ExternalName string
	// Settings has each result of Kind.Settings that could have made it.
	Settings []string
	// Unusable is set if importing the resource would not work, and says what to do instead.
	Unusable *blocked.Error
}

var kinds = map[string]Kind{
	upstream.Stack:                       stackKind,
	upstream.PluginInstallation:          installationKind,
	upstream.OrgMember:                   memberKind,
	upstream.AccessPolicy:                accessPolicyKind,
	upstream.AccessPolicyToken:           policyTokenKind("access_policy_id", nil),
	upstream.AccessPolicyRotatingToken:   policyTokenKind("access_policy_id", policyTokenRotation),
	upstream.PDCNetwork:                  pdcNetworkKind,
	upstream.PDCNetworkToken:             policyTokenKind("pdc_network_id", nil),
	upstream.ServiceAccount:              accountKind,
	upstream.ServiceAccountToken:         stackAccountTokens.kind(nil),
	upstream.ServiceAccountRotatingToken: stackAccountTokens.kind(accountTokenRotation),
	upstream.InstanceRotatingToken:       instanceAccountTokens.kind(accountTokenRotation),
	upstream.MonitoringInstallation:      monitoringKind,
}

// For returns the descriptor of the Terraform resource with that name.
func For(resource string) Kind { return kinds[resource] }

// Identify says which resource a status describes.
func (k Kind) Identify(status Arguments, externalName string, stack ownership.Stack) ownership.Identity {
	identity := ownership.Identity{ID: status.text("id"), Key: status.text("id"), Stack: stack}
	if externalName != identity.ID {
		identity.ExternalName = externalName
	}
	if k.Key != nil {
		identity.Key = k.Key(status)
	}
	if place := cmp.Or(stack.ID, stack.Slug); place != "" {
		identity.Key = place + "/" + identity.Key
	}
	return identity
}

// Names returns the names that a spec or a status gives its resource, in a loose spelling.
func (k Kind) Names(values Arguments) (names []string) {
	for _, field := range k.NameFields {
		if name := loosely(values.text(field)); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// Parents returns the external names of the resources that take this one along when they are deleted.
func Parents(status Arguments) (names []string) {
	stack := status.text("stack_slug")
	if stack != "" {
		names = append(names, stack)
	}
	if account := status.text("service_account_id"); account != "" {
		names = append(names, stack+":"+accountNumber(account))
	}
	if policy := cmp.Or(status.text("access_policy_id"), status.text("pdc_network_id")); policy != "" && status.text("stack_identifier") == "" {
		names = append(names, status.text("region")+":"+policy)
	}
	return names
}

// UniqueName is equal for two creates of which only one can succeed.
func (k Kind) UniqueName(s *Session) string {
	if k.Token == nil {
		return k.Name(s)
	}
	// A token's name is unique in its stack or region, whatever its parent.
	name := parseTokenName(k.Name(s))
	name.parent = ""
	return name.String()
}

// HoldsCredential is true if the connection Secret has a value that could not be read again.
func (k Kind) HoldsCredential() bool { return k.Token != nil || k.Registration != nil }

// IsLocal reports whether the changes need no call, since the API does not hold those fields.
func (k Kind) IsLocal(changes []decide.Change) bool {
	return !slices.ContainsFunc(changes, func(c decide.Change) bool { return !slices.Contains(k.LocalArguments, ArgumentOf(c.Path)) })
}

// StoredIDs returns those IDs of the stack and the organization that a status happens to hold.
func StoredIDs(status Arguments) (stack ownership.Stack, org string) {
	if slug := status.text("stack_slug"); slug != "" {
		stack = ownership.Stack{Slug: slug, ID: status.text("stack_id")}
	}
	return stack, status.show("org_id")
}

// Provider returns the vendored schema with its operations. They expect a
// *Session as the SDK's meta value.
func Provider() *schema.Provider {
	provider := upstream.Provider()
	for name, r := range provider.ResourcesMap {
		kind := kinds[name]
		r.CreateWithoutTimeout = kind.create.forSDK
		r.ReadWithoutTimeout = kind.read.forSDK
		r.DeleteWithoutTimeout = kind.delete.forSDK
		if kind.update != nil {
			r.UpdateWithoutTimeout = kind.update.forSDK
		}
	}
	return provider
}

func (run operation) forSDK(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
	session := meta.(*Session)
	// Diagnostics are only text, so the typed error travels beside them.
	session.Err = run(ctx, session, d)
	return diag.FromErr(session.Err)
}
