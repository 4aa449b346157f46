package resources

import (
	"cmp"
	"context"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/releases"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
)

// A Session is one reconcile of one object. It carries what Terraform's state
// and diff cannot: facts about the object in, and findings out.
type Session struct {
	API *cloudapi.Client
	// Monitoring returns a client of Synthetic Monitoring.
	Monitoring func(endpoint, token string) *cloudapi.Client
	Now        func() time.Time
	// PollInterval is zero under stock wiring, which shares no reads.
	PollInterval time.Duration
	// MaxAge is how old a shared list may be that answers a read. Zero asks for direct reads.
	MaxAge time.Duration
	// Waited is how long the poll has waited for its turn.
	Waited time.Duration

	// Trace, unless it is nil, records what shared lists have answered.
	Trace *cloudapi.Trace

	// Spec holds the wanted arguments, even those that no diff shows.
	Spec Arguments
	// Manifest says which of them the object's author has set. It is nil under stock wiring.
	Manifest *decide.Manifest
	// ForProvider is Spec without what only initProvider sets, as it was typed.
	ForProvider Arguments
	// Stored is status.atProvider, as it was before this reconcile.
	Stored Arguments
	// ID is the remembered ID of the resource. It outranks the external name.
	ID string
	// Stack is the remembered ID of the resource's stack. An operation that
	// has to look a slug up leaves the result here.
	Stack ownership.Stack
	// UnansweredName is a claimed name whose create got no answer, and was not found.
	UnansweredName string
	// CreatedAt is when the object's create began. It is zero after an import.
	CreatedAt time.Time
	// WasReady is the object's Ready condition before this reconcile.
	WasReady bool

	// MayUpdate is true if the management policies allow updates.
	MayUpdate bool
	// Upgrade is the decision that an update is to carry out, if it is due. No diff shows it.
	Upgrade releases.Choice
	// Blocks are those of the provider config, and Versions is what the record has of a plugin's.
	Blocks   releases.Blocks
	Versions releases.History
	// Canaries finds those that the spec selects. To confirm them takes calls. It is nil under stock wiring.
	Canaries func(ctx context.Context, confirm bool) (releases.Canaries, error)
	// Deleting is true once the object has been deleted.
	Deleting bool

	// Err is the failure of the last operation.
	Err error
	// ReadShared is true once a shared list has answered a read.
	ReadShared bool
	// NotReady says why a resource that exists cannot be used.
	NotReady *NotReady
	// Orphaned is set for a resource that has outlived its parent.
	Orphaned *blocked.Error
	// Invalid is set for a malformed argument that no diff shows.
	Invalid *blocked.Error
	// Outlook tells a plan what a create would choose that the spec does not show.
	Outlook string
	// Chosen are the values that an operation sends, although neither the spec nor the diff shows them.
	Chosen []decide.Change
	// Org is the numeric ID of the organization, where a reply had it.
	Org string
	// RecheckAt is when to look again, if that must not wait for the next poll.
	RecheckAt time.Time
	// MintedAt is when a rotating token was made, and RotateAt when its successor is due.
	MintedAt, RotateAt time.Time

	// What one operation has learned for the next.
	successor     tokenName
	tokenFound    bool
	missingMember string
	realmIDs      map[[2]string]string
	networkScopes []string
	installation  cloudapi.Installation
	monitored     monitored
	// unresolvedRealm is set once the token was not allowed to look a realm's slug up.
	unresolvedRealm *blocked.Error
}

// NotReady is the reason and message of a Ready=False condition.
type NotReady struct{ Reason, Message string }

// reader is what both the client and its shared view can answer.
type reader interface {
	Installation(ctx context.Context, stack, plugin string) (cloudapi.Installation, error)
	Installations(ctx context.Context, stack string) ([]cloudapi.Installation, error)
	Policy(ctx context.Context, region, id string) (cloudapi.Policy, error)
	PolicyNamed(ctx context.Context, region, name string) (*cloudapi.Policy, error)
	Token(ctx context.Context, region, id string) (cloudapi.Token, error)
	TokenNamed(ctx context.Context, region, name string) (*cloudapi.Token, error)
	Stack(ctx context.Context, stack string) (cloudapi.Stack, error)
	RealmID(ctx context.Context, realmType, slug string) (string, error)
	Member(ctx context.Context, org, user string) (cloudapi.Member, error)
	Account(ctx context.Context, stack, id string) (cloudapi.Account, error)
	AccountTokens(ctx context.Context, stack, account string) ([]cloudapi.AccountToken, error)
}

func (s *Session) reader() reader {
	if s.MaxAge == 0 {
		return s.API
	}
	s.ReadShared = true
	return s.view()
}

func (s *Session) view() cloudapi.View {
	return s.API.View(s.MaxAge).After(s.Waited).Recording(s.Trace)
}

// lastKnown returns an argument as it was last read, or else as the spec has it.
func (s *Session) lastKnown(argument string) string {
	return cmp.Or(s.Stored.text(argument), s.Spec.text(argument))
}

// hasPassed is false for the zero time, which stands for never.
func (s *Session) hasPassed(t time.Time) bool { return !t.IsZero() && !s.Now().Before(t) }

func (s *Session) choose(argument, from, to string) {
	s.Chosen = append(s.Chosen, decide.Change{Path: argument, Field: SpecPath(argument), Old: from, New: to})
}
