package main

import (
	"context"
	"fmt"
	"net/http/httptest"
	"os"
)

const sandboxGuide = `
The sandbox is ready. Nothing in it reaches the real grafana.com. In another terminal:

  export KUBECONFIG=%s
  alias kubectl=%s
  alias sandbox='%s --control=%s'
  kubectl apply -f examples/cluster/ -f examples/namespaced/
  kubectl get managed --all-namespaces

To make things happen in the simulated Grafana Cloud:

%s
You can bring manifests of your own. The sandbox creates the namespaces and the
provider configs that they name. To add a plugin to the catalogue, publish it.

Simulator:    %s
Provider log: %s

Ctrl-C stops and removes everything.
`

// playSandbox runs the provider until the user interrupts it.
func playSandbox(ctx context.Context, s *stage) error {
	if err := s.runProvider(ctx, patchedBinary, "--poll=5s", "--debug"); err != nil {
		return err
	}
	self, err := os.Executable()
	if err != nil {
		return err
	}
	control := httptest.NewServer(controls{s.cloud.Cloud})
	defer control.Close()
	fmt.Printf(sandboxGuide, s.cluster.Kubeconfig, s.cluster.KubectlPath, self, control.URL, controlUsage, s.cloud.URL, s.provider.LogPath)
	s.supplyProviderConfigs(ctx)
	return nil
}
