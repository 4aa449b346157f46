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
)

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
		allow:  extraStatus(cataloguePath, http.StatusUnauthorized, component("ErrorInvalidCredentials")),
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
			"regionStackStateServiceUrl", "runningVersion", "ssl", "support", "trial", "trialExpiresAt", "type",
			"updatedBy", "usageStatsId", "userQuota", "version",
		),
	},
}
