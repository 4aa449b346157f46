package harness

import (
	"context"
	"errors"
	"fmt"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

// These paths are seen from a suite's folder.
const (
	CRDs           = "../../package/crds"
	ProviderBinary = "../../bin/provider"
)

// A Cluster is a control plane, and the provider binary that runs against it, if one does.
type Cluster struct {
	*local.ControlPlane

	// Fallback serves the provider configs that name no endpoint.
	Fallback *local.Simulator
	// Env holds KEY=value pairs for the provider.
	Env      []string
	Provider *local.Provider
}

// StartCluster starts a cluster with the CRDs of the given folders, for several tests to share.
func StartCluster(crdDirs ...string) (*Cluster, error) {
	plane, err := local.StartControlPlane(crdDirs...)
	if err != nil {
		return nil, err
	}
	return &Cluster{ControlPlane: plane, Fallback: local.StartSimulator(cloudsim.Options{})}, nil
}

// NewCluster starts a cluster that ends with the test.
func NewCluster(t T, crdDirs ...string) *Cluster {
	t.Helper()
	c, err := StartCluster(crdDirs...)
	Must(t, err)
	t.Cleanup(func() { Must(t, c.Stop()) })
	return c
}

// Run starts a provider with no flags but the given ones. It replaces the running one, if there is one.
func (c *Cluster) Run(ctx context.Context, binary string, flags ...string) (err error) {
	if err := c.StopProvider(); err != nil {
		return err
	}
	c.Provider, err = c.StartProvider(ctx, local.ProviderOptions{Binary: binary, Simulator: c.Fallback, Args: flags, Env: c.Env})
	return err
}

// StopProvider expects the provider to shut down cleanly, if one is running.
func (c *Cluster) StopProvider() error {
	if c.Provider == nil {
		return nil
	}
	// A provider that has seen a data race fails here, and only its log says where.
	if err := c.Provider.Stop(); err != nil {
		log, logErr := c.Provider.Log()
		return errors.Join(fmt.Errorf("%w\n%s", err, log), logErr)
	}
	return nil
}

// Stop ends the provider, and then the rest.
func (c *Cluster) Stop() error {
	err := c.StopProvider()
	c.Fallback.Stop()
	return errors.Join(err, c.ControlPlane.Stop())
}
