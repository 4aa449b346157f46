package cloudsim

import "net/http"

func (c *Cloud) connectionRoutes() []route {
	return []route{
		{method: http.MethodGet, pattern: "/v1/stacks/{stack}/connections", handle: c.getStackConnections},
		{method: http.MethodGet, pattern: "/instances/{stack}/connections", handle: c.getInstanceConnections},
	}
}

type privateLink struct {
	PrivateDNS          string   `json:"privateDNS"`
	ServiceName         string   `json:"serviceName"`
	Regions             []string `json:"regions"`
	AvailabilityZones   []string `json:"availabilityZones"`
	AvailabilityZoneIDs []string `json:"availabilityZoneIds"`
}

type pdcLinks struct {
	API     *privateLink `json:"api"`
	Gateway *privateLink `json:"gateway"`
}

type stackConnectionsView struct {
	Tenants  []stackTenantView `json:"tenants"`
	Services struct {
		InfluxURL    string `json:"influxUrl"`
		OnCallAPIURL string `json:"oncallApiUrl"`
	} `json:"services"`
	OTLP struct {
		URL     string       `json:"url"`
		MultiAZ bool         `json:"multiAZ"`
		Private *privateLink `json:"privateConnectivityInfo,omitempty"`
	} `json:"otlp"`
	PDC *pdcLinks `json:"pdc,omitempty"`
}

type stackTenantView struct {
	ID           int          `json:"id"`
	Type         string       `json:"type"`
	URL          string       `json:"url"`
	AllowListURL string       `json:"allowlistUrl"`
	Private      *privateLink `json:"privateConnectivityInfo,omitempty"`
}

type instanceConnectionsView struct {
	InfluxURL    string `json:"influxUrl"`
	OnCallAPIURL string `json:"oncallApiUrl"`
	OTLPURL      string `json:"otlpHttpUrl"`
	OTLPMultiAZ  bool   `json:"otlpMultiAZ"`
	Private      struct {
		Tenants []instanceTenantView `json:"tenants"`
		OTLP    *privateLink         `json:"otlp,omitempty"`
		PDC     *pdcLinks            `json:"pdc,omitempty"`
	} `json:"privateConnectivityInfo"`
}

type instanceTenantView struct {
	ID               int          `json:"id"`
	Type             string       `json:"type"`
	AllowListURL     string       `json:"allowlistUrl"`
	IPAllowListCNAME *string      `json:"ipAllowListCNAME"`
	Private          *privateLink `json:"info,omitempty"`
}

func (c *Cloud) getStackConnections(in call) reply {
	s, err := c.connectedStack(in)
	if err != nil {
		return failure(err)
	}
	r := regionOf(s)
	v := stackConnectionsView{PDC: r.pdcLinks()}
	v.Services.InfluxURL, v.Services.OnCallAPIURL = r.url("influx"), r.url("oncall")+"/oncall"
	v.OTLP.URL, v.OTLP.Private = r.url("otlp-gateway"), r.privateLink("otlp")
	for _, t := range tenantsOf(s) {
		v.Tenants = append(v.Tenants, stackTenantView{ID: t.id, Type: t.kind, URL: t.url, AllowListURL: r.allowListURL(t), Private: r.tenantLink(t)})
	}
	return success(v)
}

func (c *Cloud) getInstanceConnections(in call) reply {
	if c.options.Assumptions.OldConnectionsAreGone {
		return failure(&apiError{http.StatusGone, "Gone", "This endpoint has been removed"})
	}
	s, err := c.connectedStack(in)
	if err != nil {
		return failure(err)
	}
	r := regionOf(s)
	v := instanceConnectionsView{InfluxURL: r.url("influx"), OnCallAPIURL: r.url("oncall") + "/oncall", OTLPURL: r.url("otlp-gateway")}
	v.Private.OTLP, v.Private.PDC = r.privateLink("otlp"), r.pdcLinks()
	for _, t := range tenantsOf(s) {
		view := instanceTenantView{ID: t.id, Type: t.kind, AllowListURL: r.allowListURL(t), Private: r.tenantLink(t)}
		if t.kind != tenantFleetManagement && !c.options.Assumptions.OldConnectionsLackCNAME {
			view.IPAllowListCNAME = new("src-ips." + r.host(t.kind))
		}
		v.Private.Tenants = append(v.Private.Tenants, view)
	}
	return success(v)
}

func (c *Cloud) connectedStack(in call) (*stackRecord, *apiError) {
	s, err := c.stackToRead(in)
	if err == nil && !c.isReady(s) {
		return nil, notFound("Connections not found")
	}
	return s, err
}

func (r region) allowListURL(t tenant) string { return r.url(t.kind) + "/allowlist" }

func (r region) privateLink(service string) *privateLink {
	if r.awsRegion == "" {
		return nil
	}
	return &privateLink{
		PrivateDNS:          "private." + r.host(service),
		ServiceName:         "com.amazonaws.vpce." + r.awsRegion + ".vpce-svc-" + service,
		Regions:             []string{r.awsRegion},
		AvailabilityZones:   []string{r.awsRegion + "a", r.awsRegion + "b"},
		AvailabilityZoneIDs: []string{r.awsRegion + "-az1", r.awsRegion + "-az2"},
	}
}

func (r region) tenantLink(t tenant) *privateLink {
	if !t.private {
		return nil
	}
	return r.privateLink(t.kind)
}

func (r region) pdcLinks() *pdcLinks {
	if r.awsRegion == "" {
		return nil
	}
	return &pdcLinks{API: r.privateLink("pdc-api"), Gateway: r.privateLink("pdc-gateway")}
}
