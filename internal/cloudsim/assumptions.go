package cloudsim

// Assumptions has a switch for each fact about grafana.com that is a guess or
// unknown. False is the likelier behaviour, and the provider must work with
// either.
//
// Some guesses have no switch, because their opposite cannot be simulated
// meaningfully:
//   - Slugs are unique across organisations: there is one organisation here.
//   - Terraform's own headers are optional: requiring them would only show that
//     the client is not Terraform.
//   - noRestart, and when a plugin appears in Grafana: no Grafana runs here.
//   - Rate limits and plan quotas have no known numbers: use Inject.
//   - Grafana may upgrade, or add, plugins by itself: use SetPlugin.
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
}

// Contrary returns Assumptions with every switch flipped.
func Contrary() Assumptions {
	return Assumptions{
		RequestIDOptional:               true,
		GatewayErrorsAreHTML:            true,
		StatusFollowsReadiness:          true,
		DeletedStacksLinger:             true,
		OldSlugResolves:                 true,
		StackNamesAreUnique:             true,
		DeleteIgnoresProtection:         true,
		ReusedSlugKeepsID:               true,
		PluginsOutliveStack:             true,
		BusyBlocksReads:                 true,
		UpdateInstallsMissing:           true,
		RepliesEchoIDs:                  true,
		CatalogueNeedsToken:             true,
		LatestVersionLags:               true,
		UnknownVersionIsInvalidArgument: true,
		SparsePluginList:                true,
	}
}
