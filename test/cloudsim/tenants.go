package cloudsim

// The values of a tenant's "type".
const (
	tenantGrafana         = "grafana"
	tenantPrometheus      = "prometheus"
	tenantGraphite        = "graphite"
	tenantLogs            = "logs"
	tenantTraces          = "traces"
	tenantProfiles        = "profiles"
	tenantAlerts          = "alerts"
	tenantFleetManagement = "agent-management"
)

// tenantIDStride keeps a stack's tenant IDs distinct, so that a client that
// mixes them up is caught.
const tenantIDStride = 100_000

// A tenant is a stack's account in one hosted service.
type tenant struct {
	kind, name, url, status string
	id                      int
	private                 bool
}

var hostedServices = []struct {
	kind, nameSuffix, host string
	private                bool
}{
	{tenantPrometheus, "-prom", "prometheus", true},
	{tenantGraphite, "-graphite", "graphite", true},
	{tenantLogs, "-logs", "logs", true},
	{tenantTraces, "-traces", "tempo", true},
	{tenantProfiles, "-profiles", "profiles", true},
	{tenantAlerts, "-alerts", "alertmanager", false},
	{tenantFleetManagement, "-agent-management", "fleet-management", true},
}

type tenantList []tenant

func tenantsOf(s *stackRecord) tenantList {
	r := regionOf(s)
	tenants := tenantList{{kind: tenantGrafana, name: s.Slug, url: s.URL, status: statusActive, id: s.ID}}
	for i, service := range hostedServices {
		if service.kind == tenantFleetManagement && r.lacksFleetManagement {
			continue
		}
		tenants = append(tenants, tenant{
			kind:    service.kind,
			name:    s.Slug + service.nameSuffix,
			url:     r.url(service.host),
			status:  statusActive,
			id:      s.ID + (i+1)*tenantIDStride,
			private: service.private,
		})
	}
	return tenants
}

// ofKind returns an empty tenant for one that the region lacks.
func (l tenantList) ofKind(kind string) tenant {
	for _, t := range l {
		if t.kind == kind {
			return t
		}
	}
	return tenant{status: "unknown"}
}
