//go:build crossplane

package crossplane

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/google/go-containerregistry/pkg/registry"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

const (
	systemNamespace = "crossplane-system"
	coreBinary      = "../../bin/crossplane"
)

// A cluster runs Crossplane, with a registry and a simulated grafana.com.
type cluster struct {
	*harness.World
	tempDir func() string
	// api serves the simulator over TLS, so that a package's CA roots are used.
	api      *httptest.Server
	registry string
	// shutdownTime is how long a pod takes to stop.
	shutdownTime time.Duration
	// overlaps counts the pods that started beside an older one of the same Provider.
	overlaps atomic.Int64
	// home is outside the checkout, and has the plugin once a test has unpacked it.
	home string
}

func startCluster(t *testing.T, shutdownTime time.Duration) *cluster {
	t.Helper()
	c := &cluster{World: harness.NewWorld(t, harness.NewCluster(t), harness.ClusterScope, cloudsim.Options{}), tempDir: t.TempDir, shutdownTime: shutdownTime}
	c.Cloud.SeedForExamples()
	c.api = httptest.NewTLSServer(c.Cloud)
	images := httptest.NewUnstartedServer(registry.New(registry.Logger(log.New(io.Discard, "", 0))))
	// The address is fixed, because the plugin is built to find its release's own package there.
	c.registry, c.home = os.Getenv("E2E_REGISTRY"), t.TempDir()
	listener, err := net.Listen("tcp", c.registry)
	c.Must(errors.Join(err, images.Listener.Close()))
	images.Listener = listener
	images.Start()
	t.Cleanup(func() {
		images.Close()
		c.api.Close()
		c.showLogsOnFailure()
	})

	c.apply(fmt.Sprintf(`
{apiVersion: v1, kind: Namespace, metadata: {name: %[1]s}}
---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: crossplane, namespace: %[1]s}}`, systemNamespace))
	c.daemon("controller-manager", nil, filepath.Join(os.Getenv(local.AssetsVariable), "kube-controller-manager"),
		"--kubeconfig", c.Cluster.Kubeconfig, "--secure-port=0", "--leader-elect=false", "--controllers=garbagecollector,namespace,clusterrole-aggregation")
	c.startCrossplane()
	c.startKubelet()
	return c
}

func (c *cluster) startCrossplane() {
	const clientSecret = "crossplane-tls-client"
	env := []string{
		"KUBECONFIG=" + c.Cluster.Kubeconfig, "HOME=" + os.Getenv("HOME"), "ENABLE_WEBHOOKS=false",
		"CRDS_PATH=" + filepath.Join(os.Getenv("CROSSPLANE_SOURCE"), "cluster", "crds"),
		"TLS_CA_SECRET_NAME=crossplane-root-ca", "TLS_CLIENT_SECRET_NAME=" + clientSecret,
	}
	// The first run can lose a race for the Lock kind.
	c.Eventually(func() error {
		initialize := exec.Command(coreBinary, "core", "init")
		initialize.Env = env
		if output, err := initialize.CombinedOutput(); err != nil {
			return fmt.Errorf("crossplane core init: %w: %s", err, output)
		}
		return nil
	})

	certificates := filepath.Join(c.Cluster.Dir, "tls-client")
	c.Must(c.mountSecret(c.Ctx(), clientSecret, certificates))
	c.daemon("core", append(env, "TLS_CLIENT_CERTS_DIR="+certificates), coreBinary, "core", "start",
		"--xpkg-cache-dir", c.tempDir(), "--metrics-port=8090", "--health-probe-port=8091")
	c.daemon("rbac-manager", env, coreBinary, "rbac", "start")
}

func (c *cluster) mountSecret(ctx context.Context, name, folder string) error {
	secret := &corev1.Secret{}
	if err := c.Cluster.Client.Get(ctx, client.ObjectKey{Namespace: systemNamespace, Name: name}, secret); err != nil {
		return err
	}
	return writeFiles(folder, secret.Data)
}

func writeFiles(folder string, files map[string][]byte) error {
	err := os.MkdirAll(folder, 0o755)
	for name, content := range files {
		err = errors.Join(err, os.WriteFile(filepath.Join(folder, name), content, 0o644))
	}
	return err
}

func (c *cluster) daemon(name string, env []string, program string, arguments ...string) {
	c.T.Helper()
	command := exec.Command(program, arguments...)
	command.Env, command.SysProcAttr = env, &syscall.SysProcAttr{}
	p, err := c.launch(name, command)
	c.Must(err)
	c.T.Cleanup(p.stop)
}

// A process logs to a file.
type process struct {
	*os.Process
	ended chan struct{}
}

func (c *cluster) launch(name string, command *exec.Cmd) (*process, error) {
	output, err := os.OpenFile(filepath.Join(c.Cluster.Dir, name+".log"), os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
	if err != nil {
		return nil, err
	}
	command.Stdout, command.Stderr = output, output
	command.SysProcAttr.Pdeathsig = syscall.SIGKILL
	if err := errors.Join(command.Start(), output.Close()); err != nil {
		return nil, err
	}
	p := &process{Process: command.Process, ended: make(chan struct{})}
	go func() {
		// How it ends is of no interest.
		_ = command.Wait()
		close(p.ended)
	}()
	return p, nil
}

func (p *process) stop() {
	_ = p.Signal(syscall.SIGTERM)
	defer time.AfterFunc(5*time.Second, func() { _ = p.Kill() }).Stop()
	<-p.ended
}

func (p *process) hasEnded() bool {
	select {
	case <-p.ended:
		return true
	default:
		return false
	}
}

func (c *cluster) logs(pattern string) string {
	paths, _ := filepath.Glob(filepath.Join(c.Cluster.Dir, pattern+".log"))
	var all strings.Builder
	for _, path := range paths {
		content, _ := os.ReadFile(path)
		fmt.Fprintf(&all, "%s:\n%s\n", filepath.Base(path), content)
	}
	return all.String()
}

func (c *cluster) showLogsOnFailure() {
	if c.T.Failed() {
		warnings, err := c.Cluster.Kubectl(context.Background(), "get", "events", "-A", "--field-selector", "type=Warning")
		c.T.Log(warnings, err, c.logs("core"), c.logs("rbac-manager"), c.logs("pod-*"))
	}
}
