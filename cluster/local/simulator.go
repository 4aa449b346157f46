package local

import (
	"net/http/httptest"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cloudsim"
)

// A Simulator is a simulated grafana.com that listens on loopback.
type Simulator struct {
	*cloudsim.Cloud

	// URL is the value for cloud_api_url.
	URL string

	server *httptest.Server
}

// StartSimulator serves a new simulator on a free port.
func StartSimulator(o cloudsim.Options) *Simulator {
	cloud := cloudsim.New(o)
	server := httptest.NewServer(cloud)
	return &Simulator{Cloud: cloud, URL: server.URL, server: server}
}

// Stop closes the port, and waits for requests in flight.
func (s *Simulator) Stop() { s.server.Close() }
