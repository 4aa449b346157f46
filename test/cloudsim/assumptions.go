package cloudsim

// Assumptions has a switch for each fact about grafana.com that is a guess or
// unknown. False is the likelier behaviour, and the provider must work with
// either.
//
// Some guesses have no switch, because their opposite cannot be simulated
// meaningfully:
//   - Slugs are unique across organisations: use AddForeignStack.
//   - Terraform's own headers are optional: requiring them would only show that
//     the client is not Terraform.
//   - noRestart, and when a plugin appears in Grafana: no Grafana runs here.
//   - Plan quotas have no known numbers: use Inject. The known rate limits are
//     RequestsPerSecond and PolicyQuota.
//   - Whether lists keep their order and CIDRs are masked: use Respell.
//   - A service account's tokens go with it: no call could reach them anyway.
//   - Service account IDs repeat across stacks: unique ones would only be easier.
//   - Grafana may upgrade, or add, plugins by itself: use SetPlugin or Manage.
type Assumptions struct {
	// RequestIDOptional accepts writes outside /v1/stacks without x-request-id.
	RequestIDOptional bool
	// GatewayErrorsAreHTML gives injected 429 and 5xx replies a default body
	// that is not JSON, as a proxy would.
	GatewayErrorsAreHTML bool
	// StatusFollowsReadiness reports a stack as "starting", not "active",
	// until it is ready.
	StatusFollowsReadiness bool
	// DeletedStacksLinger answers GET /instances/{x} for a deleted stack with
	// 200: "deleting" for a tenth of ReserveSlugFor, then "deleted".
	DeletedStacksLinger bool
	// OldSlugResolves keeps a renamed stack reachable under its former slugs,
	// until another stack takes them.
	OldSlugResolves bool
	// StackNamesAreUnique refuses a name that another stack has.
	StackNamesAreUnique bool
	// DeleteIgnoresProtection lets DELETE /v1/stacks/{x} remove a protected stack.
	DeleteIgnoresProtection bool
	// ReusedSlugKeepsID gives a new stack the ID of the deleted one whose slug
	// it takes.
	ReusedSlugKeepsID bool
	// PluginsOutliveStack gives a new stack the plugins of the deleted one
	// whose slug it takes.
	PluginsOutliveStack bool
	// BusyBlocksReads makes a busy stack refuse plugin reads as well as writes.
	BusyBlocksReads bool
	// UpdateInstallsMissing installs a plugin on an update, instead of
	// answering 404 when it is not installed.
	UpdateInstallsMissing bool
	// RepliesEchoIDs fills instanceSlug and pluginSlug with whatever the path
	// used, be it a numeric ID.
	RepliesEchoIDs bool
	// CatalogueNeedsToken answers GET /plugins/{x} without a valid token with 401.
	CatalogueNeedsToken bool
	// LatestVersionLags freezes an installation's latestVersion at its last
	// write, so that only the catalogue shows later releases.
	LatestVersionLags bool
	// UnknownVersionIsInvalidArgument answers a version that was never
	// published with 409 InvalidArgument instead of 404.
	UnknownVersionIsInvalidArgument bool
	// SparsePluginList leaves the paging fields and each instanceSlug out of
	// the plugin list, as the documentation's example does.
	SparsePluginList bool
	// TinyPages puts one item on each page of stacks, policies, policy tokens and
	// service accounts, whatever size was asked for.
	TinyPages bool
	// UnknownRegionIsNotFound answers a region that does not exist with 404
	// instead of 409 InvalidArgument.
	UnknownRegionIsNotFound bool
	// WrongRegionIsInvalidArgument answers the ID of a policy or token of another
	// region with 409 InvalidArgument instead of 404.
	WrongRegionIsInvalidArgument bool
	// DuplicateNameIsBadRequest answers a policy or policy token name that is
	// taken with 400 instead of 409.
	DuplicateNameIsBadRequest bool
	// RealmAcceptsSlug takes a slug as a realm identifier and stores the ID,
	// instead of answering 400.
	RealmAcceptsSlug bool
	// PolicyUpdateNeedsLists refuses a policy update without scopes or realms, as
	// the documentation says, instead of keeping them.
	PolicyUpdateNeedsLists bool
	// DeleteAnswersOK answers the deletion of a policy or policy token with 200
	// and {} instead of 204.
	DeleteAnswersOK bool
	// PoliciesGoWithStack deletes a policy with the stack that is its only realm.
	PoliciesGoWithStack bool
	// TokensOutlivePolicy keeps a deleted policy's tokens, and their names, until
	// they are deleted too. They no longer work.
	TokensOutlivePolicy bool
	// MissingPolicyIsNotFound answers a token create on a missing policy with 404
	// instead of 409 InvalidArgument.
	MissingPolicyIsNotFound bool
	// PastExpiryIsAccepted takes an expiresAt in the past instead of answering
	// 400.
	PastExpiryIsAccepted bool
	// ExpiryKeepsOffset returns expiresAt with the offset that was sent, not in
	// UTC.
	ExpiryKeepsOffset bool
	// ExpiredTokensStayReadable lets an expired policy token be read, updated,
	// deleted and listed with includeExpired, instead of being gone.
	ExpiredTokensStayReadable bool
	// ExpiredNamesStayTaken keeps an expired policy token's name in use. The token
	// is then listed with includeExpired.
	ExpiredNamesStayTaken bool
	// AccountsOutliveStack gives a new stack the service accounts of the deleted
	// one whose slug it takes.
	AccountsOutliveStack bool
	// ProxiedCallsWakeStack ends a stack's sleep with the first proxied call,
	// which is still refused.
	ProxiedCallsWakeStack bool
	// NewAccountRefusesFirstToken answers the first token create on a service
	// account that was made through the API with 400.
	NewAccountRefusesFirstToken bool
	// DuplicateAccountTokenConflicts answers a service account token name that is
	// taken with 409 instead of 400.
	DuplicateAccountTokenConflicts bool
	// MissingAccountListsNoTokens answers the token list of a missing service
	// account with [] instead of 404.
	MissingAccountListsNoTokens bool
	// UsernamesAreCaseSensitive finds a user only by the exact username. Respell
	// then leaves usernames alone.
	UsernamesAreCaseSensitive bool
	// EmailNamesUser accepts <username>@example.com in place of a username.
	EmailNamesUser bool
	// UnknownUserIsInvalidArgument answers adding a user who has no account with
	// 409 InvalidArgument instead of 404.
	UnknownUserIsInvalidArgument bool

	// BusyInOtherWords words the 409 of a busy stack as the API reference does,
	// not as users have recorded it.
	BusyInOtherWords bool
	// EmptyListsAreNull gives null in place of a list that has no items.
	EmptyListsAreNull bool
	// OldConnectionsAreGone answers the deprecated GET /instances/{x}/connections with 410.
	OldConnectionsAreGone bool
	// OldConnectionsLackCNAME gives null for each ipAllowListCNAME there.
	OldConnectionsLackCNAME bool
	// PausedIsInvalidArgument gives the 409 of a paused stack the code
	// InvalidArgument instead of Conflict.
	PausedIsInvalidArgument bool
	// PausedStackAnswersReads serves the reads of a paused stack's plugins and
	// connections. Writes and proxied calls still get 409.
	PausedStackAnswersReads bool
	// SleepingStackIsNotFound lets the proxy pass on the 404, with the code
	// NotFound, that a sleeping stack's own host gives, instead of 503.
	SleepingStackIsNotFound bool
	// ForeignStackIsForbidden answers the slug of another organization's stack
	// with 403 instead of 404.
	ForeignStackIsForbidden bool
	// RefusalLocksTokenOut refuses every call of a token that has exceeded
	// RequestsPerSecond, until the Retry-After has passed.
	RefusalLocksTokenOut bool
	// ManagedWriteIsRefused answers a change of version that Grafana would undo
	// with 409, instead of accepting it and then undoing it.
	ManagedWriteIsRefused bool
	// PluginListOmitsManaged leaves "managed" out of the plugin list, so that
	// only a direct read shows it.
	PluginListOmitsManaged bool
	// ReleasesAreOldestFirst lists a plugin's releases in the order in which they
	// were published, instead of the reverse.
	ReleasesAreOldestFirst bool
	// AccountSearchLacksRole gives only the ID and the name of each service
	// account in a search, as the OpenAPI document does.
	AccountSearchLacksRole bool

	// InstallEndsAccessTokens ends a stack's earlier access tokens when
	// Synthetic Monitoring is installed on it again.
	InstallEndsAccessTokens bool
	// RefusedKeyIsForbidden answers an install with a key that does not work
	// with 403 instead of 401.
	RefusedKeyIsForbidden bool
	// InstanceListsNoTokensOfMissingAccount is MissingAccountListsNoTokens for
	// the calls that a Grafana instance gets directly.
	InstanceListsNoTokensOfMissingAccount bool
}

// Contrary returns Assumptions with every switch flipped.
func Contrary() Assumptions {
	return Assumptions{
		RequestIDOptional:                     true,
		GatewayErrorsAreHTML:                  true,
		StatusFollowsReadiness:                true,
		DeletedStacksLinger:                   true,
		OldSlugResolves:                       true,
		StackNamesAreUnique:                   true,
		DeleteIgnoresProtection:               true,
		ReusedSlugKeepsID:                     true,
		PluginsOutliveStack:                   true,
		BusyBlocksReads:                       true,
		UpdateInstallsMissing:                 true,
		RepliesEchoIDs:                        true,
		CatalogueNeedsToken:                   true,
		LatestVersionLags:                     true,
		UnknownVersionIsInvalidArgument:       true,
		SparsePluginList:                      true,
		TinyPages:                             true,
		UnknownRegionIsNotFound:               true,
		WrongRegionIsInvalidArgument:          true,
		DuplicateNameIsBadRequest:             true,
		RealmAcceptsSlug:                      true,
		PolicyUpdateNeedsLists:                true,
		DeleteAnswersOK:                       true,
		PoliciesGoWithStack:                   true,
		TokensOutlivePolicy:                   true,
		MissingPolicyIsNotFound:               true,
		PastExpiryIsAccepted:                  true,
		ExpiryKeepsOffset:                     true,
		ExpiredTokensStayReadable:             true,
		ExpiredNamesStayTaken:                 true,
		AccountsOutliveStack:                  true,
		ProxiedCallsWakeStack:                 true,
		NewAccountRefusesFirstToken:           true,
		DuplicateAccountTokenConflicts:        true,
		MissingAccountListsNoTokens:           true,
		UsernamesAreCaseSensitive:             true,
		EmailNamesUser:                        true,
		UnknownUserIsInvalidArgument:          true,
		BusyInOtherWords:                      true,
		EmptyListsAreNull:                     true,
		OldConnectionsAreGone:                 true,
		OldConnectionsLackCNAME:               true,
		PausedIsInvalidArgument:               true,
		PausedStackAnswersReads:               true,
		SleepingStackIsNotFound:               true,
		ForeignStackIsForbidden:               true,
		RefusalLocksTokenOut:                  true,
		ManagedWriteIsRefused:                 true,
		PluginListOmitsManaged:                true,
		ReleasesAreOldestFirst:                true,
		AccountSearchLacksRole:                true,
		InstallEndsAccessTokens:               true,
		RefusedKeyIsForbidden:                 true,
		InstanceListsNoTokensOfMissingAccount: true,
	}
}
