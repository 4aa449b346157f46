package local

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

// stopTimeout is how long a provider gets to shut down before it is killed.
const stopTimeout = 30 * time.Second

// ProviderOptions say which provider to run, and how.
type ProviderOptions struct {
	// Binary is the path of the program.
	Binary string
	// Simulator serves every provider config that names no endpoint. It is
	// required, because such a config would otherwise reach the real grafana.com.
	Simulator *Simulator
	// Args are command line flags.
	Args []string
	// Env holds KEY=value pairs. The provider inherits no other variable, so that
	// it cannot pick up the user's own token.
	Env []string
}

// A Provider is a running provider binary.
type Provider struct {
	// LogPath is the file that receives the provider's output.
	LogPath string
	// MetricsAddress is the host and port of /metrics.
	MetricsAddress string
	// ProbeAddress is the host and port of /healthz and /readyz.
	ProbeAddress string

	cmd     *exec.Cmd
	exited  chan struct{}
	exitErr error
}

// StartProvider runs a provider against the control plane and waits until it is
// ready. The context bounds only that wait.
func (cp *ControlPlane) StartProvider(ctx context.Context, o ProviderOptions) (*Provider, error) {
	p, err := cp.LaunchProvider(o)
	if err != nil {
		return nil, fmt.Errorf("cannot start %s: %w", o.Binary, err)
	}
	if err := p.awaitReady(ctx); err != nil {
		p.Kill()
		output, logErr := p.Log()
		return nil, errors.Join(fmt.Errorf("%s did not become ready: %w\n%s", o.Binary, err, output), logErr)
	}
	return p, nil
}

// LaunchProvider runs a provider, and does not wait for it.
func (cp *ControlPlane) LaunchProvider(o ProviderOptions) (_ *Provider, err error) {
	if o.Simulator == nil {
		return nil, errors.New("a simulator is required")
	}
	dir, err := os.MkdirTemp(cp.Dir, "provider-")
	if err != nil {
		return nil, err
	}
	launcher, err := tether(o.Binary, dir)
	if err != nil {
		return nil, err
	}
	p := &Provider{LogPath: launcher + ".log", exited: make(chan struct{})}
	if p.MetricsAddress, err = FreeAddress(); err != nil {
		return nil, err
	}
	if p.ProbeAddress, err = FreeAddress(); err != nil {
		return nil, err
	}
	output, err := os.Create(filepath.Clean(p.LogPath))
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, output.Close()) }()

	p.cmd = exec.Command(launcher, o.Args...)
	// The addresses go in variables so that a flag in Args can override them.
	p.cmd.Env = []string{
		"PATH=" + os.Getenv("PATH"),
		"KUBECONFIG=" + cp.Kubeconfig,
		"GRAFANA_CLOUD_API_URL=" + o.Simulator.URL,
		"GRAFANA_URL=" + o.Simulator.URL + cloudsim.InstancePath(exampleInstance),
		"METRICS_BIND_ADDRESS=" + p.MetricsAddress,
		"HEALTH_PROBE_BIND_ADDRESS=" + p.ProbeAddress,
	}
	p.cmd.Env = append(p.cmd.Env, o.Env...)
	p.cmd.Stdout, p.cmd.Stderr = output, output
	// In its own group, Ctrl-C does not reach it, and the caller keeps control
	// of the order in which things stop.
	p.cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := p.cmd.Start(); err != nil {
		return nil, err
	}
	go func() {
		p.exitErr = p.cmd.Wait()
		close(p.exited)
	}()
	return p, nil
}

func (p *Provider) awaitReady(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	go func() {
		select {
		case <-p.exited:
			cancel()
		case <-ctx.Done():
		}
	}()
	return Poll(ctx, func() error {
		_, err := Fetch(ctx, p.ProbeAddress, "/readyz")
		return err
	})
}

// PID returns the provider's process ID.
func (p *Provider) PID() int { return p.cmd.Process.Pid }

// Log returns the provider's output so far.
func (p *Provider) Log() (string, error) {
	output, err := os.ReadFile(p.LogPath)
	return string(output), err
}

// Stop asks the provider to shut down, as a kubelet would, and reports whether
// it did so cleanly. It does nothing to a provider that has already ended.
func (p *Provider) Stop() error {
	if !p.signal(syscall.SIGTERM) {
		return nil
	}
	select {
	case <-p.exited:
		if p.exitErr != nil {
			return fmt.Errorf("the provider did not shut down cleanly: %w", p.exitErr)
		}
		return nil
	case <-time.After(stopTimeout):
		p.Kill()
		return fmt.Errorf("the provider ignored SIGTERM for %s and was killed", stopTimeout)
	}
}

// AwaitExit waits until the provider ends by itself, and returns its exit status.
func (p *Provider) AwaitExit(ctx context.Context) (int, error) {
	select {
	case <-p.exited:
		return p.cmd.ProcessState.ExitCode(), nil
	case <-ctx.Done():
		return 0, fmt.Errorf("the provider is still running: %w", ctx.Err())
	}
}

// Kill ends the provider at once, as a crash would.
func (p *Provider) Kill() {
	p.signal(syscall.SIGKILL)
	<-p.exited
}

// signal reports whether the provider was still there to receive the signal.
func (p *Provider) signal(s syscall.Signal) bool {
	select {
	case <-p.exited:
		return false
	default:
		return syscall.Kill(-p.PID(), s) == nil
	}
}
