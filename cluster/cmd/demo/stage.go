package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

const (
	patchedBinary = "bin/provider"
	stockBinary   = "bin/stock"
)

// A stage is the set-up that the demo and the sandbox share.
type stage struct {
	cluster  *local.ControlPlane
	cloud    *local.Simulator
	provider *local.Provider
	// outside is the provider's proxy for every host but this machine. It refuses all calls.
	outside *httptest.Server
}

func newStage() (*stage, error) {
	cluster, err := local.StartLenientControlPlane("package/crds")
	if err != nil {
		return nil, err
	}
	cloud := local.StartSimulator(cloudsim.Options{})
	cloud.SeedForExamples()
	return &stage{cluster: cluster, cloud: cloud, outside: httptest.NewServer(http.HandlerFunc(refuse))}, nil
}

// refuse stops a provider config that somebody brought along from writing to their real account.
func refuse(w http.ResponseWriter, r *http.Request) {
	fmt.Printf("Refused a call to %q. Take that address out of the provider config, or out of its Secret.\n", r.Host)
	w.WriteHeader(http.StatusBadGateway)
}

// configure applies the examples' credentials and provider configs.
func (s *stage) configure(ctx context.Context) error {
	if _, err := s.cluster.Apply(ctx, "{apiVersion: v1, kind: Namespace, metadata: {name: crossplane-system}}"); err != nil {
		return err
	}
	// Client-side, as the user will apply them: kubectl warns when the ways mix.
	_, err := s.cluster.Kubectl(ctx, "apply", "--validate=false",
		"-f", "examples/cluster/providerconfig.yaml", "-f", "examples/namespaced/providerconfig.yaml")
	return err
}

// runProvider replaces the running provider, if there is one.
func (s *stage) runProvider(ctx context.Context, binary string, args ...string) error {
	if _, err := os.Stat(binary); err != nil {
		return errors.Join(err, errors.New("run `make demo` or `make sandbox`, which build it"))
	}
	err := s.stopProvider()
	if err != nil {
		return err
	}
	s.provider, err = s.cluster.StartProvider(ctx, local.ProviderOptions{
		Binary: binary, Simulator: s.cloud, Args: args,
		// The demo polls far more often than the default pace allows.
		Env: []string{"HTTPS_PROXY=" + s.outside.URL, "HTTP_PROXY=" + s.outside.URL, "PROVIDER_API_REQUESTS_PER_SECOND=200"},
	})
	return err
}

func (s *stage) stopProvider() error {
	if s.provider == nil {
		return nil
	}
	return s.provider.Stop()
}

func (s *stage) close() error {
	err := s.stopProvider()
	s.cloud.Stop()
	s.outside.Close()
	return errors.Join(err, s.cluster.Stop())
}
