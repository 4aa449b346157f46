package local

import (
	"net/http"
	"net/http/httptest"
	"sync"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

// A Simulator is a simulated grafana.com that listens on loopback.
type Simulator struct {
	*cloudsim.Cloud

	// URL is the value for cloud_api_url.
	URL string

	server *httptest.Server
}

// StartSimulator serves a new simulator on a port that no earlier simulator of
// this process had. The URL is part of a resource's identity, so an object left
// by an ended test would otherwise be a rival on the later simulator.
func StartSimulator(o cloudsim.Options) *Simulator {
	cloud := cloudsim.New(o)
	server := serveOnUnusedPort(cloud)
	cloud.ServedAt(server.URL)
	return &Simulator{Cloud: cloud, URL: server.URL, server: server}
}

// Stop closes the port, and waits for requests in flight.
func (s *Simulator) Stop() { s.server.Close() }

// usedURLs holds the URL of every simulator that this process has started.
var usedURLs sync.Map

func serveOnUnusedPort(handler http.Handler) *httptest.Server {
	server := httptest.NewServer(handler)
	if _, used := usedURLs.LoadOrStore(server.URL, nil); !used {
		return server
	}
	// The port stays taken meanwhile, so that the next attempt gets another.
	defer server.Close()
	return serveOnUnusedPort(handler)
}
