// Package clients turns a managed resource's provider config into an API
// client that is shared with every object that has the same credential.
package clients

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"os"
	"sync"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	"k8s.io/utils/lru"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/limits"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/version"
)

// maxUnused is how long the pool keeps a client that nobody asks for, such as that of a replaced token, which
// would hold its cached lists for ever. It outlasts the longest Retry-After, and the hour of the quota.
const maxUnused = 3 * time.Hour

// maxHosts bounds the limiters of instances.
const maxHosts = 1024

// Options configure a Pool.
type Options struct {
	// AllowCrossNamespace lets a namespaced ProviderConfig use any Secret, and
	// the pod's files and environment.
	AllowCrossNamespace bool
	// RequestsPerSecond is the pace of each credential. Zero means no limit.
	RequestsPerSecond float64
	// Now is the clients' clock. Nil means time.Now.
	Now func() time.Time
	// Observe is told of every API call. It may be nil.
	Observe func(cloudapi.Call)
	// Throttled is told of each 429, and of each call that is held back after one. It may be nil.
	Throttled func(class cloudapi.Class, heldBack bool)
	// Transport carries the API calls. Nil means the network.
	Transport http.RoundTripper
	// Guard, unless it is nil, stands before every call.
	Guard func(http.RoundTripper) http.RoundTripper
}

// A Pool hands out clients.
type Pool struct {
	kube    client.Client
	options Options
	pod     environment

	mu      sync.Mutex
	clients map[credentials]*pooled
	sweptAt time.Time
	// hosts holds the limiter of each instance, and of each region's Synthetic Monitoring.
	hosts *lru.Cache
}

type pooled struct {
	Connection
	usedAt time.Time
}

// environment holds the defaults that the pod's operator set.
type environment struct {
	token, endpoint string
	header          http.Header
	instance        instanceEnvironment
}

// NewPool returns a pool that takes its defaults from the environment.
func NewPool(kube client.Client, options Options) (*Pool, error) {
	pod := environment{
		token:    os.Getenv("GRAFANA_CLOUD_ACCESS_POLICY_TOKEN"),
		endpoint: os.Getenv("GRAFANA_CLOUD_API_URL"),
		header:   http.Header{},
		instance: readInstanceEnvironment(),
	}
	if encoded := os.Getenv("GRAFANA_HTTP_HEADERS"); encoded != "" {
		var headers map[string]string
		if json.Unmarshal([]byte(encoded), &headers) != nil {
			return nil, errors.New("GRAFANA_HTTP_HEADERS must be a JSON object of strings")
		}
		for name, value := range headers {
			pod.header.Set(name, value)
		}
	}
	if options.Now == nil {
		options.Now = time.Now
	}
	return &Pool{kube: kube, options: options, pod: pod, clients: map[credentials]*pooled{}, hosts: lru.New(maxHosts)}, nil
}

// A Connection is a client and the origin of its credential.
type Connection struct {
	API *cloudapi.Client
	// Limiter is the client's transport.
	Limiter *limits.Limiter
	// Monitoring returns a client of Synthetic Monitoring, which gets nothing of this credential.
	Monitoring func(endpoint, token string) *cloudapi.Client
	// Origin names the provider config and its Secret, for messages.
	Origin string
	// BlockedReleases is that config's annotation.
	BlockedReleases string
	// Sources are that config and its Secrets. They are set even with an error.
	Sources []client.ObjectKey
}

// Connect reads the credentials anew, so that a replaced Secret takes effect at once.
func (p *Pool) Connect(ctx context.Context, mg resource.Managed) (Connection, error) {
	config, err := p.providerConfig(ctx, mg)
	if err != nil {
		return Connection{Sources: []client.ObjectKey{config.key}}, err
	}
	found, err := p.credentials(ctx, config, serviceOf(mg))
	if err != nil {
		return Connection{Sources: config.sources()}, blocked.Errorf(blocked.Credentials, "cannot use %s: %v", config.name, err)
	}
	connection := p.shared(found, config.origin())
	connection.Sources, connection.BlockedReleases = config.sources(), config.blockedReleases()
	return connection, nil
}

// LimiterOf returns the limiter that Connect would give the object, or nil if it would fail. It writes nothing.
func (p *Pool) LimiterOf(ctx context.Context, mg resource.Managed) *limits.Limiter {
	config, err := p.readConfig(ctx, mg)
	if err != nil {
		return nil
	}
	found, err := p.credentials(ctx, config, serviceOf(mg))
	if err != nil {
		return nil
	}
	return p.shared(found, "").Limiter
}

func (p *Pool) shared(key credentials, origin string) Connection {
	p.mu.Lock()
	defer p.mu.Unlock()
	now := p.options.Now()
	if now.Sub(p.sweptAt) >= time.Minute {
		p.sweptAt = now
		maps.DeleteFunc(p.clients, func(other credentials, c *pooled) bool { return other != key && now.Sub(c.usedAt) > maxUnused })
	}
	if existing, ok := p.clients[key]; ok {
		existing.usedAt, existing.Origin = now, origin
		return existing.Connection
	}
	header := userAgent()
	if key.podHeaders {
		maps.Copy(header, p.pod.header)
	}
	limiter := p.limiterFor(key)
	created := Connection{Limiter: limiter, Origin: origin, Monitoring: p.monitoring, API: p.newClient(key, header, limiter)}
	p.clients[key] = &pooled{Connection: created, usedAt: now}
	return created
}

func userAgent() http.Header {
	return http.Header{"User-Agent": {fmt.Sprintf("provider-grafana-cloud/%s", version.Version)}}
}

func (p *Pool) newClient(key credentials, header http.Header, transport http.RoundTripper) *cloudapi.Client {
	if p.options.Guard != nil {
		transport = p.options.Guard(transport)
	}
	return cloudapi.New(cloudapi.Config{Service: key.service, Endpoint: key.endpoint, Token: key.token, Header: header, Now: p.options.Now, Transport: transport})
}

// limiterFor follows how each service counts. Grafana Cloud has a budget for each token. The others
// are paced as a whole, so their pace holds while tokens rotate. The caller holds mu.
func (p *Pool) limiterFor(key credentials) *limits.Limiter {
	host := credentials{service: key.service, endpoint: key.endpoint, podCertificate: key.podCertificate}
	if existing, ok := p.hosts.Get(host); ok {
		return existing.(*limits.Limiter)
	}
	o := p.options
	network := cloudapi.Network{Transport: o.Transport, Now: o.Now, Observe: o.Observe}
	if key.service == cloudapi.Instance && o.Transport == nil {
		// The credentials were accepted, so this has worked before.
		network.Transport, _ = p.pod.instance.transport(key.podCertificate)
	}
	limiter := limits.New(network, limits.Options{PerSecond: o.RequestsPerSecond, Now: o.Now, Throttled: o.Throttled})
	if key.service != cloudapi.GrafanaCom {
		p.hosts.Add(host, limiter)
	}
	return limiter
}

func (p *Pool) monitoring(endpoint, token string) *cloudapi.Client {
	p.mu.Lock()
	defer p.mu.Unlock()
	key := credentials{service: cloudapi.Monitoring, endpoint: endpoint, token: token}
	return p.newClient(key, userAgent(), p.limiterFor(key))
}

// serviceOf returns the API for which the object's kind needs a credential.
func serviceOf(mg resource.Managed) cloudapi.Service {
	return resources.For(mg.(ujresource.Terraformed).GetTerraformResourceType()).Service
}
