// Package base runs the provider that a rebuilt package was built from, as a
// child process that cannot see the CRDs of the kinds taken over.
//
// The base has no flag that selects kinds. Under --safe-start, though, it
// starts a controller only once a watch has shown it the kind's CRD. So it
// reaches the API server through a proxy that leaves those CRDs out.
// That watch would make it cache every CRD of the cluster with its schema, so
// the proxy leaves the schemas and other providers' CRDs out as well.
package base

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"runtime"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/go-logr/logr"
	"k8s.io/client-go/rest"
	"k8s.io/utils/ptr"
)

// StopTimeout is how long the base gets to finish its work before it is killed.
// controller-runtime gives its reconciles 30 seconds.
const StopTimeout = 35 * time.Second

// A Process is the base's binary. As a runnable of the controller manager, it
// starts once the pod holds the lease, and ends before the lease is given up.
type Process struct {
	// Command is the base's entrypoint, followed by the user's arguments for it.
	Command []string
	// HiddenCRDs names the CRDs of the kinds taken over.
	HiddenCRDs []string
	// Cluster is the API server, with the pod's own credentials.
	Cluster *rest.Config
	// UnderLease is true if the base starts only once the pod is the leader.
	UnderLease bool
	Log        logr.Logger

	started atomic.Bool
	// watchesCRDs is the sign that the base's manager runs, since it has no probes.
	watchesCRDs atomic.Bool
	failure     atomic.Pointer[error]
}

// Start runs the base until the context ends. If the base ends first, with any
// exit status, that is an error, which stops the whole pod.
func (p *Process) Start(ctx context.Context) error {
	p.started.Store(true)
	err := p.run(ctx)
	p.failure.Store(&err)
	return err
}

// Err returns what Start returned. The manager only logs an error that comes
// during its shutdown, which would let the pod end with a success.
func (p *Process) Err() error { return ptr.Deref(p.failure.Load(), nil) }

// Ready is a readiness check. It passes while the pod waits for the lease, or
// a rolling update would never stop the pod that holds it.
func (p *Process) Ready(*http.Request) error {
	if waitsForLease := p.UnderLease && !p.started.Load(); !waitsForLease && !p.watchesCRDs.Load() {
		return errors.New("the base provider is starting")
	}
	return p.Err()
}

func (p *Process) run(ctx context.Context) error {
	// The proxy outlives the context, so that the base can finish its reconciles.
	proxy, kubeconfig, err := p.startProxy()
	if err != nil {
		return fmt.Errorf("cannot start the proxy for the base provider: %w", err)
	}
	defer proxy.Close() //nolint:errcheck // The base has ended by then.

	command := p.newCommand(ctx)
	file, err := confine(command, kubeconfig)
	if err != nil {
		return fmt.Errorf("cannot prepare the base provider: %w", err)
	}
	defer file.Close() //nolint:errcheck // The file is only in memory.

	// The kernel kills the base when the thread that started it ends.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	p.Log.Info("Starting the base provider", "hiddenCRDs", p.HiddenCRDs)
	err = command.Run()
	switch state := command.ProcessState; {
	case ctx.Err() != nil && (state == nil || stoppedCleanly(state)):
		return nil
	case state == nil:
		return fmt.Errorf("cannot start the base provider: %w", err)
	default:
		return fmt.Errorf("the base provider ended: %s", state)
	}
}

func (p *Process) newCommand(ctx context.Context) *exec.Cmd {
	command := exec.CommandContext(ctx, p.Command[0], p.Command[1:]...) //nolint:gosec // It is the entrypoint of the image that this binary was added to.
	// These are flags and not variables, so that a base that no longer knows
	// them fails, instead of reconciling the kinds taken over.
	command.Args = append(command.Args, "--safe-start", "--no-leader-election")
	// The last value of a variable wins. With KUBECONFIG set and no HOME,
	// controller-runtime looks the user up, and the image may not know that user.
	command.Env = append([]string{"HOME=/"}, os.Environ()...)
	// The pod's probes are ours, should a later base have any of its own.
	command.Env = append(command.Env, "HEALTH_PROBE_BIND_ADDRESS=0")
	command.Stdin, command.Stdout, command.Stderr = os.Stdin, os.Stdout, os.Stderr
	command.Cancel = func() error { return command.Process.Signal(syscall.SIGTERM) }
	command.WaitDelay = StopTimeout
	return command
}

// stoppedCleanly accepts death by our SIGTERM, which happens to a base that
// has not yet installed its signal handler.
func stoppedCleanly(state *os.ProcessState) bool {
	status, ok := state.Sys().(syscall.WaitStatus)
	return state.Success() || ok && status.Signaled() && status.Signal() == syscall.SIGTERM
}
