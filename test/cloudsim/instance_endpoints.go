package cloudsim

import (
	"cmp"
	"net/http"
)

// deletingShare divides ReserveSlugFor into the time spent "deleting".
const deletingShare = 10

func (c *Cloud) instanceRoutes() []route {
	return []route{
		{method: http.MethodGet, pattern: "/instances", handle: c.listInstances},
		{method: http.MethodGet, pattern: "/instances/{stack}", handle: c.getInstance},
	}
}

// instanceView is the older and fuller view of a stack.
type instanceView struct {
	ID               int               `json:"id"`
	Slug             string            `json:"slug"`
	Name             string            `json:"name"`
	URL              string            `json:"url"`
	Status           string            `json:"status"`
	Description      string            `json:"description"`
	Labels           map[string]string `json:"labels,omitzero"`
	DeleteProtection bool              `json:"deleteProtection"`
	CreatedAt        string            `json:"createdAt"`
	UpdatedAt        *string           `json:"updatedAt"`
	RegionSlug       string            `json:"regionSlug"`
	ClusterSlug      string            `json:"clusterSlug"`
	ClusterName      string            `json:"clusterName"`
	OrgID            int               `json:"orgId"`
	OrgSlug          string            `json:"orgSlug"`
	OrgName          string            `json:"orgName"`
	Channel          string            `json:"version"`
	RunningVersion   string            `json:"runningVersion"`

	SyntheticMonitoringURL string `json:"regionSyntheticMonitoringApiUrl"`

	PrometheusID     int    `json:"hmInstancePromId"`
	PrometheusName   string `json:"hmInstancePromName"`
	PrometheusURL    string `json:"hmInstancePromUrl"`
	PrometheusStatus string `json:"hmInstancePromStatus"`

	GraphiteID     int    `json:"hmInstanceGraphiteId"`
	GraphiteName   string `json:"hmInstanceGraphiteName"`
	GraphiteURL    string `json:"hmInstanceGraphiteUrl"`
	GraphiteStatus string `json:"hmInstanceGraphiteStatus"`

	LogsID     int    `json:"hlInstanceId"`
	LogsName   string `json:"hlInstanceName"`
	LogsURL    string `json:"hlInstanceUrl"`
	LogsStatus string `json:"hlInstanceStatus"`

	TracesID     int    `json:"htInstanceId"`
	TracesName   string `json:"htInstanceName"`
	TracesURL    string `json:"htInstanceUrl"`
	TracesStatus string `json:"htInstanceStatus"`

	ProfilesID     int    `json:"hpInstanceId"`
	ProfilesName   string `json:"hpInstanceName"`
	ProfilesURL    string `json:"hpInstanceUrl"`
	ProfilesStatus string `json:"hpInstanceStatus"`

	AlertsID     int    `json:"amInstanceId"`
	AlertsName   string `json:"amInstanceName"`
	AlertsURL    string `json:"amInstanceUrl"`
	AlertsStatus string `json:"amInstanceStatus"`

	FleetManagementID     int    `json:"agentManagementInstanceId"`
	FleetManagementName   string `json:"agentManagementInstanceName"`
	FleetManagementURL    string `json:"agentManagementInstanceUrl"`
	FleetManagementStatus string `json:"agentManagementInstanceStatus"`
}

func (c *Cloud) listInstances(in call) reply {
	page, pageErr := in.positiveParameter("page", 1)
	size, sizeErr := in.positiveParameter("pageSize", unpagedSize)
	if err := cmp.Or(pageErr, sizeErr); err != nil {
		return failure(err)
	}
	size = c.pageSize(size)
	all := c.stacks.inOrder()
	view := func(s *stackRecord) instanceView {
		v := c.viewInstance(s)
		if in.query.Get("includeLabels") != "true" {
			v.Labels = nil
		}
		return v
	}
	return success(struct {
		Items     []instanceView `json:"items"`
		OrderBy   string         `json:"orderBy"`
		Direction string         `json:"direction"`
		paging
	}{
		spellList(c.spelling, numberedPage(all, page, size), view), "id", "asc",
		paging{Total: len(all), Pages: (len(all) + size - 1) / size, PageSize: size, Page: page},
	})
}

func (c *Cloud) getInstance(in call) reply {
	switch s := c.stacks.find(in.params["stack"]); {
	case s != nil && c.options.HideNewStacksFor > 0 && c.Now().Before(s.shownAt):
		return failure(instanceNotFound())
	case s != nil && c.options.Assumptions.DeletedStacksLinger:
		return success(c.viewInstance(s))
	}
	s, err := c.liveStack(in)
	if err != nil {
		return failure(err)
	}
	return success(c.viewInstance(s))
}

func (c *Cloud) viewInstance(s *stackRecord) instanceView {
	r := regionOf(s)
	v := instanceView{
		ID: s.ID, Slug: s.Slug, Name: s.Name, URL: c.spelling.url(s.URL), Status: c.instanceStatus(s),
		Description: s.Description, Labels: s.wireLabels(), DeleteProtection: s.DeleteProtection,
		CreatedAt: c.spelling.timestamp(s.createdAt), UpdatedAt: c.spelling.nullableTimestamp(s.updatedAt),
		RegionSlug: s.Region, ClusterSlug: r.cluster, ClusterName: "Cluster " + r.cluster,
		OrgID: c.org.id, OrgSlug: c.org.slug, OrgName: c.org.name,
		Channel: "steady", RunningVersion: cmp.Or(s.RunningVersion, defaultGrafanaVersion),
		SyntheticMonitoringURL: r.url("synthetic-monitoring-api"),
	}
	if c.address != "" {
		v.SyntheticMonitoringURL = c.address + MonitoringPath
	}
	tenants := tenantsOf(s)
	describe := func(kind string) (id int, name, url, status string) {
		t := tenants.ofKind(kind)
		return t.id, t.name, t.url, t.status
	}
	v.PrometheusID, v.PrometheusName, v.PrometheusURL, v.PrometheusStatus = describe(tenantPrometheus)
	v.GraphiteID, v.GraphiteName, v.GraphiteURL, v.GraphiteStatus = describe(tenantGraphite)
	v.LogsID, v.LogsName, v.LogsURL, v.LogsStatus = describe(tenantLogs)
	v.TracesID, v.TracesName, v.TracesURL, v.TracesStatus = describe(tenantTraces)
	v.ProfilesID, v.ProfilesName, v.ProfilesURL, v.ProfilesStatus = describe(tenantProfiles)
	v.AlertsID, v.AlertsName, v.AlertsURL, v.AlertsStatus = describe(tenantAlerts)
	v.FleetManagementID, v.FleetManagementName, v.FleetManagementURL, v.FleetManagementStatus = describe(tenantFleetManagement)
	return v
}

func (c *Cloud) instanceStatus(s *stackRecord) string {
	switch {
	case !s.isLive() && c.Now().Sub(s.deletedAt) < c.options.ReserveSlugFor/deletingShare:
		return "deleting"
	case !s.isLive():
		return "deleted"
	case s.paused:
		return "paused"
	case !c.isReady(s) && c.options.Assumptions.StatusFollowsReadiness:
		return "starting"
	}
	return s.Status
}
