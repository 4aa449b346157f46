package conformance

import "net/http"

// A departure is a known difference between the traffic and the document.
type departure struct {
	reason string
	allow  amendment
}

const (
	installationsPath = "/instances/{instanceId}/plugins"
	cataloguePath     = "/plugins/{slug}"
	accountsPath      = "/instances/{instanceId}/api/serviceaccounts"
	accountPath       = accountsPath + "/{serviceAccountId}"
)

var (
	policyWrites  = []string{"POST /v1/accesspolicies", "POST /v1/accesspolicies/{id}", "POST /v1/tokens", "POST /v1/tokens/{id}"}
	policyDeletes = []string{"DELETE /v1/accesspolicies/{id}", "DELETE /v1/tokens/{id}"}
)

var unreadMembershipFields = []string{
	"allowGCloudTrial", "contractTypeId", "createdBy", "defaultOrg", "grafanaCloud", "hgDatasourceCnts",
	"hlUsage", "hmCurrentGraphiteUsage", "hmCurrentPrometheusUsage", "marketplaceSubscription", "orgUrl",
	"privacy", "resellerId", "security", "status", "subscriptions", "updatedBy", "userFirstName",
	"userLastName", "userName", "userStatus",
}

var departures = []departure{
	{
		reason: "An installation's updatedAt is null until its first change, says Grafana's documentation.",
		allow:  nullable(component("FormattedApiInstancePlugin"), "updatedAt"),
	},
	{
		reason: "A wrong or missing parameter is reported to give 409 with the code InvalidArgument.",
		allow:  extraValue(component("ErrorConflict"), "code", "InvalidArgument"),
	},
	{
		reason: "The documented plugin list has no paging fields (SparsePluginList).",
		allow:  optional(replyOf(installationsPath), "total", "pages", "page", "pageSize"),
	},
	{
		reason: "The documented plugin list has no instanceSlug in its items (SparsePluginList).",
		allow:  optional(itemsOf(replyOf(installationsPath), "items"), "instanceSlug"),
	},
	{
		reason: "That the catalogue is public is only inferred from its lack of a 401 (CatalogueNeedsToken).",
		allow:  extraStatus(http.StatusUnauthorized, component("ErrorInvalidCredentials"), "GET "+cataloguePath),
	},
	{
		reason: "The simulator omits the catalogue fields that nothing reads.",
		allow: optional(component("FormattedApiPlugin"),
			"angularDetected", "createdAt", "description", "downloadSlug", "downloads", "featured", "internal", "links",
			"orgId", "orgName", "orgSlug", "orgUrl", "packages", "popularity", "signatureType", "typeCode", "typeId",
			"typeName", "updatedAt", "url", "userId", "verified", "versionDistributionType", "versionSignatureType",
			"versionSignedByOrg", "versionSignedByOrgName", "versionStatus",
		),
	},
	{
		reason: "The simulator omits the instance fields that nothing reads, mostly usage and billing.",
		allow: optional(component("FormattedApiInstance"),
			"agentManagementInstanceClusterId", "alertCnt", "alertQuota", "amInstanceClusterId", "amInstanceGeneratorUrl",
			"amInstanceGeneratorUrlDatasource", "billingActiveUsers", "billingEndDate", "billingGrafanaActiveUsers",
			"billingOnCallActiveUsers", "billingStartDate", "clusterId", "createdBy", "currentActiveAdminUsers",
			"currentActiveEditorUsers", "currentActiveUsers", "currentActiveViewerUsers", "customAuth", "customDomain",
			"dailyAdminCnt", "dailyEditorCnt", "dailyUserCnt", "dailyViewerCnt", "dashboardCnt", "dashboardQuota",
			"datasourceCnts", "gateway", "hlInstanceBillingUsage", "hlInstanceClusterId", "hlInstanceCurrentUsage",
			"hmInstanceGraphiteBillingUsage", "hmInstanceGraphiteClusterId", "hmInstanceGraphiteCurrentUsage",
			"hmInstanceGraphiteType", "hmInstancePromBillingUsage", "hmInstancePromClusterId",
			"hmInstancePromCurrentActiveSeries", "hmInstancePromCurrentUsage", "hpInstanceBillingUsage",
			"hpInstanceClusterId", "hpInstanceCurrentUsage", "htInstanceBillingUsage", "htInstanceClusterId",
			"htInstanceCurrentUsage", "incident", "k6OrgId", "links", "machineLearning", "machineLearningLogsToken",
			"orgCreatedAt", "plan", "planName", "provider", "providerRegion", "regionAssistantUrl",
			"regionHostedExportersApiUrl", "regionId", "regionInsightsApiUrl", "regionIntegrationsApiUrl",
			"regionLLMGatewayUrl", "regionMachineLearningApiUrl", "regionPublicName", "regionSigilUrl",
			"regionStackStateServiceUrl", "ssl", "support", "trial", "trialExpiresAt", "type",
			"updatedBy", "usageStatsId", "userQuota",
		),
	},
	{
		reason: "Grafana's own plugin page reads a list of releases that the document lacks.",
		allow:  extraRead(cataloguePath+"/versions", http.StatusOK, http.StatusUnauthorized, http.StatusNotFound),
	},
	{
		reason: "Every call is rate limited, as live users report (RequestsPerSecond, PolicyQuota).",
		allow:  extraStatusEverywhere(http.StatusTooManyRequests),
	},
	{
		reason: "Grafana's own client accepts null for an empty list (EmptyListsAreNull).",
		allow: each(
			nullable(replyOf("/instances"), "items"), nullable(replyOf(installationsPath), "items"),
			nullable(component("AccessPolicyListResponse"), "items"), nullable(component("OrgMemberListResponse"), "items"),
			nullable(component("ServiceAccountSearchResponse"), "serviceAccounts"), nullableAsAWhole(replyOf(accountPath+"/tokens")),
		),
	},
	{
		reason: "A bad policy or token request gives 400, says Grafana's documentation.",
		allow:  extraStatus(http.StatusBadRequest, nil, policyWrites...),
	},
	{
		reason: "Deleting a policy or token gives 204, says Grafana's documentation.",
		allow:  extraStatus(http.StatusNoContent, nil, policyDeletes...),
	},
	{
		reason: "The answer to a token on a missing policy is unknown (MissingPolicyIsNotFound).",
		allow:  extraStatus(http.StatusNotFound, component("ErrorNotFound"), "POST /v1/tokens"),
	},
	{
		reason: "The answer to a region that does not exist is unknown (UnknownRegionIsNotFound).",
		allow:  extraStatus(http.StatusNotFound, component("ErrorNotFound"), "GET /v1/accesspolicies", "POST /v1/accesspolicies", "GET /v1/tokens"),
	},
	{
		reason: "The list of scopes lacks valid ones, such as stacks:read and set:pdc-signing.",
		allow:  anyValue(itemsOf(component("AuthAccessPolicy"), "scopes")),
	},
	{
		reason: "The IPv4 and IPv6 forms of a subnet differ only in formats that the validator does not know.",
		allow:  overlapping(itemsOf(propertyOf(component("AuthAccessPolicy"), "conditions"), "allowedSubnets")),
	},
	{
		reason: "A stack's Grafana answers a duplicate name with 400, which is passed through.",
		allow:  extraStatus(http.StatusBadRequest, nil, "POST "+accountsPath, "POST "+accountPath+"/tokens"),
	},
	{
		reason: "Reads are proxied as writes are, so they too get 503 from a sleeping stack.",
		allow: extraStatus(http.StatusServiceUnavailable, component("ErrorServiceUnavailable"),
			"GET "+accountsPath+"/search", "GET "+accountPath, "GET "+accountPath+"/tokens",
		),
	},
	{
		reason: "Grafana's own client expects the code Loading from a stack that does not answer.",
		allow:  extraValue(component("ErrorServiceUnavailable"), "code", "Loading"),
	},
	{
		reason: "The expiration of a token that never expires is null, says Grafana's documentation.",
		allow:  nullable(component("GrafanaTokenDTO"), "expiration"),
	},
	{
		reason: "The simulator wants a token for the org too, so that a client does not rely on its being public.",
		allow:  extraStatus(http.StatusUnauthorized, component("ErrorInvalidCredentials"), "GET /orgs/{slugOrId}"),
	},
	{
		reason: "The org lists orgs:read as its permission, but no 403 for a token without it.",
		allow:  extraStatus(http.StatusForbidden, component("ErrorForbidden"), "GET /orgs/{slugOrId}"),
	},
	{
		reason: "The simulator omits the org fields that nothing reads, mostly usage and billing.",
		allow: optional(component("FormattedApiOrgPublic"),
			"allowGCloudTrial", "appO11YUsage", "avatar", "awsMarketplaceSupport", "cancellationDate", "checksPerMonth",
			"contractType", "contractTypeId", "createdAt", "createdBy", "creditApproved",
			"disableTokenExpirationEmails", "emergencySupport", "enterprisePlugins", "feO11YUsage", "gcloudMonthlyCost",
			"geInstancesUsage", "geUsersUsage", "grafanaCloud", "hgCurrentActiveUsers", "hgGrafanaUsage",
			"hgInstanceLimit", "hgOnCallUsage", "hgUsage", "hlInstanceLimit", "hlRetentionUsage", "hlUsage",
			"hmCurrentUsage", "hmGraphiteUsage", "hmInstanceLimit", "hmUsage", "hpUsage", "htUsage",
			"infraO11YContainersUsage", "infraO11YHostsUsage", "irmUsage", "isStaff", "isource", "k6IPUsage",
			"k6VuhUsage", "kapaDeflectorEnabled", "licenseProducts", "links", "liveChatEnabled",
			"maxTokenExpirationDays", "msaSignedAt", "msaSignedBy", "osource", "pluginSignatureType", "privacy",
			"reseller", "resellerId", "resellerName", "retainedStackId", "smBrowserUsage", "smUsage", "subscriptions",
			"supportPlan", "trialEndDate", "trialLengthDays", "trialNoticeDate", "trialStartDate", "updatedAt",
			"updatedBy", "url", "userQuota", "wpPlan",
		),
	},
	{
		reason: "The simulator omits the membership fields that nothing reads.",
		allow:  optional(component("FormattedOrgMembership"), unreadMembershipFields...),
	},
	{
		reason: "The simulator omits the same fields from the member list, which has a schema of its own.",
		allow:  optional(itemsOf(component("OrgMemberListResponse"), "items"), unreadMembershipFields...),
	},
}
