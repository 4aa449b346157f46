package resources

import (
	"cmp"
	"context"
	"net/url"
	"strings"
	"time"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
)

// stackServices says which attributes each prefix has.
var stackServices = []struct {
	prefix                   string
	tenant                   cloudapi.TenantType
	instance, private, cname bool
}{
	{"prometheus", cloudapi.Prometheus, true, true, true},
	{"graphite", cloudapi.Graphite, true, true, true},
	{"logs", cloudapi.Logs, true, true, true},
	{"traces", cloudapi.Traces, true, true, true},
	{"profiles", cloudapi.Profiles, true, true, true},
	{"alertmanager", cloudapi.Alerts, true, false, true},
	{"fleet_management", cloudapi.FleetManagement, true, true, false},
	{"grafanas", cloudapi.Grafana, false, false, true},
}

func stackAttributes(found cloudapi.Stack) attributes {
	values := attributes{
		"name": found.Name, "slug": found.Slug, "url": found.URL, "status": found.Status,
		"description": found.Description, "labels": found.Labels, "delete_protection": found.DeleteProtection,
		"region_slug": found.RegionSlug, "cluster_slug": found.ClusterSlug, "cluster_name": found.ClusterName,
		"org_id": found.OrgID, "org_slug": found.OrgSlug, "org_name": found.OrgName,
		"sm_url": found.SyntheticMonitoringURL,
	}
	for _, s := range stackServices {
		if service := found.Services[s.tenant]; s.instance {
			values[s.prefix+"_user_id"] = service.ID
			values[s.prefix+"_name"] = service.Name
			values[s.prefix+"_url"] = service.URL
			values[s.prefix+"_status"] = service.Status
		}
	}

	domain := "grafana.net"
	if metrics, err := url.Parse(found.Services[cloudapi.Prometheus].URL); err == nil && metrics.Host != "" {
		values["prometheus_remote_endpoint"] = metrics.ResolveReference(&url.URL{Path: "/api/prom"}).String()
		values["prometheus_remote_write_endpoint"] = metrics.ResolveReference(&url.URL{Path: "/api/prom/push"}).String()
		if _, parent, ok := strings.Cut(metrics.Hostname(), "."); ok {
			domain = parent
		}
	}
	values["cloud_provider_url"] = "https://cloud-provider-api-" + found.ClusterSlug + "." + domain
	values["connections_api_url"] = "https://connections-api-" + found.ClusterSlug + "." + domain
	return values
}

// readConnections keeps the known values where an endpoint has none to give:
// for a new stack, for a paused one, and once the deprecated endpoint is removed.
func readConnections(ctx context.Context, s *Session, d *schema.ResourceData) (complete bool, err error) {
	// Grafana's own CRDs keep these addresses too. A stack can lack the first, but a new one may yet get it.
	isNew := s.Now().Sub(s.CreatedAt) < time.Hour
	known := text(d, "otlp_url") != "" || !isNew && cmp.Or(text(d, "influx_url"), text(d, "oncall_api_url")) != ""
	if known && s.MaxAge > 0 && !s.view().ConnectionsAreDue(ctx, d.Id()) {
		return true, keepConnections(d)
	}
	connections, err := s.API.Connections(ctx, d.Id())
	if cloudapi.Is(err, cloudapi.NotFound, cloudapi.Paused) {
		return false, keepConnections(d)
	} else if err != nil {
		return false, err
	}
	values := connectionAttributes(connections)

	allowLists, err := s.API.AllowLists(ctx, d.Id())
	if err != nil && !cloudapi.IsTurnedAway(err) {
		return false, err
	}
	for _, s := range stackServices {
		older := allowLists.First(s.tenant)
		if s.cname && older.AllowListCNAME != "" {
			values[s.prefix+"_ip_allow_list_cname"] = older.AllowListCNAME
		}
		values[s.prefix+"_allowlist_url"] = cmp.Or(connections.Tenants.First(s.tenant).AllowListURL, older.AllowListURL)
	}
	// The deprecated endpoint is not waited for, since it may never answer again.
	return true, values.store(d)
}

// keepConnections stores the known values again, since a computed list without a value is a difference for ever.
func keepConnections(d *schema.ResourceData) error {
	values := connectionAttributes(cloudapi.Connections{})
	for name := range values {
		values[name] = d.Get(name)
	}
	return values.store(d)
}

func connectionAttributes(connections cloudapi.Connections) attributes {
	values := attributes{
		"oncall_api_url": connections.Services.OnCallURL,
		"influx_url":     connections.Services.InfluxURL,
		"otlp_url":       connections.OTLP.URL,
	}
	endpoints := map[string]cloudapi.PrivateEndpoint{
		"otlp": connections.OTLP.Private, "pdc_api": connections.PDC.API, "pdc_gateway": connections.PDC.Gateway,
	}
	for _, s := range stackServices {
		if s.private {
			endpoints[s.prefix] = connections.Tenants.First(s.tenant).Private
		}
	}
	for service, endpoint := range endpoints {
		prefix := service + "_private_connectivity_info_"
		values[prefix+"private_dns"] = endpoint.PrivateDNS
		values[prefix+"service_name"] = endpoint.ServiceName
		values[prefix+"regions"] = endpoint.Regions
		values[prefix+"availability_zones"] = endpoint.AvailabilityZones
		values[prefix+"availability_zone_ids"] = endpoint.AvailabilityZoneIDs
	}
	return values
}
