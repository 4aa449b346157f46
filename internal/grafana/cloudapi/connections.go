package cloudapi

import (
	"context"
	"math/rand"
	"time"
)

// PrivateEndpoint says how to reach a service without the internet. It is
// blank outside AWS regions.
type PrivateEndpoint struct {
	PrivateDNS          string   `json:"privateDNS"`
	ServiceName         string   `json:"serviceName"`
	Regions             []string `json:"regions"`
	AvailabilityZones   []string `json:"availabilityZones"`
	AvailabilityZoneIDs []string `json:"availabilityZoneIds"`
}

// A Tenant is a service's entry in a connections reply.
type Tenant struct {
	Type TenantType `json:"type"`
	// Private comes from Connections only.
	Private PrivateEndpoint `json:"privateConnectivityInfo"`
	// AllowListCNAME comes from AllowLists only.
	AllowListCNAME string `json:"ipAllowListCNAME"`
	AllowListURL   string `json:"allowlistUrl"`
}

// Tenants are the services that a stack's region has.
type Tenants []Tenant

// First returns the first tenant of a type, or a blank one.
func (tenants Tenants) First(of TenantType) Tenant {
	for _, tenant := range tenants {
		if tenant.Type == of {
			return tenant
		}
	}
	return Tenant{}
}

// Connections are a stack's endpoints.
type Connections struct {
	Tenants  Tenants `json:"tenants"`
	Services struct {
		InfluxURL string `json:"influxUrl"`
		OnCallURL string `json:"oncallApiUrl"`
	} `json:"services"`
	OTLP struct {
		URL     string          `json:"url"`
		Private PrivateEndpoint `json:"privateConnectivityInfo"`
	} `json:"otlp"`
	PDC struct {
		API     PrivateEndpoint `json:"api"`
		Gateway PrivateEndpoint `json:"gateway"`
	} `json:"pdc"`
}

// Every field is optional or may be null.
func (Connections) complete() bool { return true }

type instanceConnections struct {
	Private struct {
		Tenants Tenants `json:"tenants"`
	} `json:"privateConnectivityInfo"`
}

func (instanceConnections) complete() bool { return true }

// Connections reads a stack's endpoints. It can be NotFound for a stack that exists.
func (c *Client) Connections(ctx context.Context, stack string) (Connections, error) {
	found, err := get[Connections](ctx, c, at("/v1/stacks/{}/connections", stack))
	if err == nil || Is(err, Paused) {
		c.shared.connectionsReadAt.Add(stack, c.config.Now())
	}
	return found, err
}

// AllowLists reads what only the deprecated connections endpoint has. It can be
// NotFound for a stack that exists, and Unexpected once the endpoint is removed.
func (c *Client) AllowLists(ctx context.Context, stack string) (Tenants, error) {
	connections, err := get[instanceConnections](ctx, c, at("/instances/{}/connections", stack))
	return connections.Private.Tenants, err
}

// connectionsAges is how many times older than a list a stack's connections may be.
const connectionsAges = 100

// ConnectionsAreDue reports whether it is time to read a stack's connections
// again, which hardly ever change. Those that the caller knows from before a
// restart are given a random age, so that they do not all fall due together.
func (v View) ConnectionsAreDue(ctx context.Context, stack string) bool {
	due, _ := traced(ctx, v, func(_ context.Context, v View) (bool, error) {
		maxAge, now := connectionsAges*(v.maxAge-v.waited), v.client.config.Now()
		readAt, known := v.client.shared.connectionsReadAt.Get(stack)
		if !known {
			v.client.shared.connectionsReadAt.Add(stack, now.Add(-time.Duration(rand.Float64()*float64(maxAge)))) //nolint:gosec // Jitter is no secret.
		}
		return known && now.Sub(readAt.(time.Time)) >= maxAge, nil
	})
	return due
}
