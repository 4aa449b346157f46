package local

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// ErrNoCollector is returned where the control plane's binaries lack kube-controller-manager, as those of setup-envtest do.
var ErrNoCollector = errors.New("there is no kube-controller-manager in " + AssetsVariable)

// A Collector is Kubernetes' own garbage collector.
type Collector struct{ cmd *exec.Cmd }

// StartCollector runs a garbage collector against the control plane. It does not
// wait, since a collector catches up with whatever was deleted before it was ready.
func (cp *ControlPlane) StartCollector() (*Collector, error) {
	launcher, err := tether(filepath.Join(os.Getenv(AssetsVariable), "kube-controller-manager"), cp.Dir)
	if errors.Is(err, os.ErrNotExist) {
		return nil, ErrNoCollector
	} else if err != nil {
		return nil, err
	}
	// At its default pace the collector would lose races against a provider that it wins in a quiet cluster.
	cmd := exec.Command(launcher, "--kubeconfig", cp.Kubeconfig, "--controllers=garbagecollector", "--secure-port=0", "--leader-elect=false",
		"--kube-api-qps=500", "--kube-api-burst=500")
	if err := cmd.Start(); err != nil {
		return nil, fmt.Errorf("cannot start the garbage collector: %w", err)
	}
	return &Collector{cmd: cmd}, nil
}

// Stop ends the collector, and reports if it had ended by itself.
func (c *Collector) Stop() error {
	killErr := c.cmd.Process.Kill()
	if err := c.cmd.Wait(); c.cmd.ProcessState.Exited() {
		return errors.Join(errors.New("the garbage collector ended early"), err)
	}
	return killErr
}
