package livecheck

import "context"

// An assumption is a field of cloudsim.Assumptions. Its belief says what the
// simulator does while the switch is off.
type assumption struct{ name, belief string }

type probe struct {
	assumption
	try func(*session, context.Context) finding
}

// probes run in this order. It matters for the plugin, which is first absent
// and then installed, and for the run's own stack, whose life they follow.
var probes = []probe{
	{assumption{"CatalogueNeedsToken", "The plugin catalogue needs no token."}, (*session).catalogueNeedsToken},
	{assumption{"ReleasesAreOldestFirst", "A plugin's releases are listed newest first."}, (*session).releasesAreOldestFirst},
	{assumption{"OldConnectionsAreGone", "The deprecated connections endpoint still answers."}, (*session).oldConnectionsAreGone},
	{assumption{"OldConnectionsLackCNAME", "The deprecated connections endpoint has ipAllowListCNAME."}, (*session).oldConnectionsLackCNAME},
	{assumption{"UsernamesAreCaseSensitive", "A username works in any case."}, (*session).usernamesAreCaseSensitive},
	{assumption{"EmailNamesUser", "An email address does not stand for a username."}, (*session).emailNamesUser},

	{assumption{"EmptyListsAreNull", "An empty list is [], not null."}, (*session).emptyListsAreNull},
	{assumption{"UnknownRegionIsNotFound", "An unknown region gives 409 InvalidArgument."}, (*session).unknownRegionIsNotFound},
	{assumption{"WrongRegionIsInvalidArgument", "An ID from another region gives 404."}, (*session).wrongRegionIsInvalidArgument},
	{assumption{"RequestIDOptional", "A write without x-request-id is refused."}, (*session).requestIDOptional},
	{assumption{"PolicyUpdateNeedsLists", "A policy update may leave out scopes and realms."}, (*session).policyUpdateNeedsLists},
	{assumption{"DuplicateNameIsBadRequest", "A policy name that is taken gives 409."}, (*session).duplicateNameIsBadRequest},
	{assumption{"RealmAcceptsSlug", "A slug as a realm's identifier gives 400."}, (*session).realmAcceptsSlug},
	{assumption{"TinyPages", "A page holds as many items as were asked for."}, (*session).tinyPages},

	{assumption{"MissingPolicyIsNotFound", "A token for a missing policy gives 409 InvalidArgument."}, (*session).missingPolicyIsNotFound},
	{assumption{"PastExpiryIsAccepted", "An expiry in the past gives 400."}, (*session).pastExpiryIsAccepted},
	{assumption{"ExpiryKeepsOffset", "An expiry is returned in UTC."}, (*session).expiryKeepsOffset},
	{assumption{"ExpiredTokensStayReadable", "An expired policy token gives 404."}, (*session).expiredTokensStayReadable},
	{assumption{"ExpiredNamesStayTaken", "An expired policy token's name is free."}, (*session).expiredNamesStayTaken},
	{assumption{"DeleteAnswersOK", "Deleting a policy gives 204."}, (*session).deleteAnswersOK},
	{assumption{"TokensOutlivePolicy", "A policy's tokens are deleted with it."}, (*session).tokensOutlivePolicy},

	{assumption{"NewAccountRefusesFirstToken", "A new service account takes a token at once."}, (*session).newAccountRefusesFirstToken},
	{assumption{"DuplicateAccountTokenConflicts", "A service account token name that is taken gives 400."}, (*session).duplicateAccountTokenConflicts},
	{assumption{"AccountSearchLacksRole", "A search shows each service account's role."}, (*session).accountSearchLacksRole},
	{assumption{"MissingAccountListsNoTokens", "A missing service account's token list gives 404."}, (*session).missingAccountListsNoTokens},

	{assumption{"UnknownVersionIsInvalidArgument", "A version that was never published gives 404."}, (*session).unknownVersionIsInvalidArgument},
	{assumption{"UpdateInstallsMissing", "Updating a plugin that is not installed gives 404."}, (*session).updateInstallsMissing},
	{assumption{"BusyBlocksReads", "A busy stack answers plugin reads."}, (*session).busyBlocksReads},
	{assumption{"BusyInOtherWords", `A busy stack says "operation in progress".`}, (*session).busyInOtherWords},
	{assumption{"RepliesEchoIDs", "An installation shows slugs even if the path had IDs."}, (*session).repliesEchoIDs},
	{assumption{"SparsePluginList", "The plugin list has paging fields and instanceSlug."}, (*session).sparsePluginList},
	{assumption{"PluginListOmitsManaged", "The plugin list shows who manages a version."}, (*session).pluginListOmitsManaged},
	{assumption{"ManagedWriteIsRefused", "A change of a version that Grafana manages is accepted."}, (*session).managedWriteIsRefused},

	{assumption{"StatusFollowsReadiness", "A new stack is active before it is ready."}, (*session).statusFollowsReadiness},
	{assumption{"RefusedKeyIsForbidden", "Synthetic Monitoring answers a key that does not work with 401."}, (*session).refusedKeyIsForbidden},
	{assumption{"InstallEndsAccessTokens", "Access tokens outlast a second install of Synthetic Monitoring."}, (*session).installEndsAccessTokens},
	{assumption{"InstanceListsNoTokensOfMissingAccount", "At Grafana itself, a missing service account's token list gives 404."}, (*session).instanceListsNoTokensOfMissingAccount},
	{assumption{"StackNamesAreUnique", "Two stacks may have the same name."}, (*session).stackNamesAreUnique},
	{assumption{"OldSlugResolves", "A renamed stack's former slug gives 404."}, (*session).oldSlugResolves},
	{assumption{"DeleteIgnoresProtection", "Deleting a protected stack gives 409."}, (*session).deleteIgnoresProtection},
	{assumption{"DeletedStacksLinger", "A deleted stack gives 404."}, (*session).deletedStacksLinger},
	{assumption{"ReusedSlugKeepsID", "A stack that reuses a slug gets a new ID."}, (*session).reusedSlugKeepsID},
	{assumption{"PoliciesGoWithStack", "A policy outlives the stack that is its only realm."}, (*session).policiesGoWithStack},
	{assumption{"PluginsOutliveStack", "A stack that reuses a slug inherits no plugins."}, (*session).pluginsOutliveStack},
	{assumption{"AccountsOutliveStack", "A stack that reuses a slug inherits no service accounts."}, (*session).accountsOutliveStack},
}

const (
	needsPausedStack   obstacle = "it needs a paused stack, and no call pauses one"
	needsSleepingStack obstacle = "it needs a sleeping stack, and no call puts one to sleep"
)

// neverTried are the assumptions that cannot be tried safely, or in minutes.
var neverTried = []struct {
	assumption
	reason obstacle
}{
	{assumption{"GatewayErrorsAreHTML", "A 429 or a 5xx has a JSON body."}, "it needs an outage, or calls beyond the rate limit"},
	{assumption{"RefusalLocksTokenOut", "A 429 does not lock the token out."}, "it needs calls beyond the rate limit"},
	{assumption{"LatestVersionLags", "An installation's latestVersion follows the catalogue."}, "it needs a release to be published during the run"},
	{assumption{"UnknownUserIsInvalidArgument", "Adding an unknown user gives 404."}, "it needs a write to the org's members, which could let a stranger in"},
	{assumption{"ForeignStackIsForbidden", "Another org's stack gives 404."}, "it needs a call about somebody else's stack"},
	{assumption{"PausedIsInvalidArgument", "A paused stack's 409 has the code Conflict."}, needsPausedStack},
	{assumption{"PausedStackAnswersReads", "A paused stack refuses reads of its plugins."}, needsPausedStack},
	{assumption{"SleepingStackIsNotFound", "A sleeping stack's Grafana gives 503."}, needsSleepingStack},
	{assumption{"ProxiedCallsWakeStack", "A proxied call does not wake a stack."}, needsSleepingStack},
}
