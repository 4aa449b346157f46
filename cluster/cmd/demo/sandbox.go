package main

import (
	"context"
	"fmt"
)

const sandboxGuide = `
The sandbox is ready. Nothing in it reaches the real grafana.com. In another terminal:

  export KUBECONFIG=%s
  alias kubectl=%s
  kubectl apply -f examples/cluster/ -f examples/namespaced/
  kubectl get managed --all-namespaces

Simulator:    %s
Provider log: %s

Ctrl-C stops and removes everything.
`

// playSandbox runs the provider until the user interrupts it.
func playSandbox(ctx context.Context, s *stage) error {
	if err := s.runProvider(ctx, patchedBinary, "--poll=5s", "--debug"); err != nil {
		return err
	}
	fmt.Printf(sandboxGuide, s.cluster.Kubeconfig, s.cluster.KubectlPath, s.cloud.URL, s.provider.LogPath)
	<-ctx.Done()
	return nil
}
