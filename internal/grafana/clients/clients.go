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
	"k8s.io/utils/lru"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/limits"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/version"
)

// maxClients bounds the pool, as every replaced token leaves a client behind.
const maxClients = 1024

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
}

// A Pool hands out clients.
type Pool struct {
	kube    client.Client
	options Options
	pod     environment

	mu      sync.Mutex
	clients *lru.Cache
}

// environment holds the defaults that the pod's operator set.
type environment struct {
	token, endpoint string
	header          http.Header
}

// NewPool returns a pool that takes its defaults from the environment.
func NewPool(kube client.Client, options Options) (*Pool, error) {
	pod := environment{
		token:    os.Getenv("GRAFANA_CLOUD_ACCESS_POLICY_TOKEN"),
		endpoint: os.Getenv("GRAFANA_CLOUD_API_URL"),
		header:   http.Header{},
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
	return &Pool{kube: kube, options: options, pod: pod, clients: lru.New(maxClients)}, nil
}

// A Connection is a client and the origin of its credential.
type Connection struct {
	API *cloudapi.Client
	// Limiter is the client's transport.
	Limiter *limits.Limiter
	// Origin names the provider config and its Secret, for messages.
	Origin string
	// Sources are that config and its Secrets. They are set even with an error.
	Sources []client.ObjectKey
}

// Connect reads the credentials anew, so that a replaced Secret takes effect at once.
func (p *Pool) Connect(ctx context.Context, mg resource.Managed) (Connection, error) {
	config, err := p.providerConfig(ctx, mg)
	if err != nil {
		return Connection{Sources: []client.ObjectKey{config.key}}, err
	}
	found, err := p.credentials(ctx, config)
	if err != nil {
		return Connection{Sources: config.sources()}, blocked.Errorf(blocked.Credentials, "cannot use %s: %v", config.name, err)
	}
	connection := p.shared(found, config.origin())
	connection.Sources = config.sources()
	return connection, nil
}

// LimiterOf returns the limiter that Connect would give the object, or nil if it would fail. It writes nothing.
func (p *Pool) LimiterOf(ctx context.Context, mg resource.Managed) *limits.Limiter {
	config, err := p.readConfig(ctx, mg)
	if err != nil {
		return nil
	}
	found, err := p.credentials(ctx, config)
	if err != nil {
		return nil
	}
	return p.shared(found, "").Limiter
}

func (p *Pool) shared(key credentials, origin string) Connection {
	p.mu.Lock()
	defer p.mu.Unlock()
	if existing, ok := p.clients.Get(key); ok {
		connection := existing.(Connection)
		connection.Origin = origin
		return connection
	}
	header := http.Header{"User-Agent": {fmt.Sprintf("provider-grafana-cloud/%s", version.Version)}}
	if key.podHeaders {
		maps.Copy(header, p.pod.header)
	}
	o := p.options
	limiter := limits.New(cloudapi.Network{Transport: o.Transport, Now: o.Now, Observe: o.Observe}, limits.Options{PerSecond: o.RequestsPerSecond, Now: o.Now, Throttled: o.Throttled})
	created := Connection{Limiter: limiter, Origin: origin, API: cloudapi.New(cloudapi.Config{Endpoint: key.endpoint, Token: key.token, Header: header, Now: o.Now, Transport: limiter})}
	p.clients.Add(key, created)
	return created
}
