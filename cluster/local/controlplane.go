package local

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/go-logr/logr"
	authenticationv1 "k8s.io/api/authentication/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
	"sigs.k8s.io/controller-runtime/pkg/log"
)

// AssetsVariable is the environment variable that names the folder with etcd,
// kube-apiserver and kubectl.
const AssetsVariable = "KUBEBUILDER_ASSETS"

// startTimeout is generous because tests start and stop several control planes at once.
const startTimeout = 2 * time.Minute

// A ControlPlane is a private etcd and kube-apiserver. It has no controller
// manager, so no pod runs, and nothing is garbage collected without StartCollector.
type ControlPlane struct {
	// Dir holds all of the control plane's files, and is removed by Stop.
	Dir string
	// Kubeconfig is the path of an administrator's kubeconfig.
	Kubeconfig string
	// KubectlPath is the path of a kubectl binary.
	KubectlPath string
	// Config is an administrator's client configuration.
	Config *rest.Config
	// Client is an administrator's client, without a cache.
	Client client.Client

	env *envtest.Environment
}

// StartControlPlane starts a control plane with the CRDs of the given folders.
func StartControlPlane(crdDirs ...string) (*ControlPlane, error) {
	return startControlPlane(false, crdDirs)
}

// StartLenientControlPlane is like StartControlPlane, but creates each namespace when it is first used.
func StartLenientControlPlane(crdDirs ...string) (*ControlPlane, error) {
	return startControlPlane(true, crdDirs)
}

func startControlPlane(createsNamespaces bool, crdDirs []string) (*ControlPlane, error) {
	assets := os.Getenv(AssetsVariable)
	if assets == "" {
		return nil, fmt.Errorf("%s is not set: set it to the output of hack/control-plane.sh", AssetsVariable)
	}
	dir, err := os.MkdirTemp("", "provider-grafana-cloud-")
	if err != nil {
		return nil, fmt.Errorf("cannot create the control plane's folder: %w", err)
	}
	cp := &ControlPlane{
		Dir:         dir,
		Kubeconfig:  filepath.Join(dir, "kubeconfig"),
		KubectlPath: filepath.Join(assets, "kubectl"),
	}
	if err := cp.start(assets, createsNamespaces, crdDirs); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot start the control plane: %w", err), cp.Stop())
	}
	return cp, nil
}

func (cp *ControlPlane) start(assets string, createsNamespaces bool, crdDirs []string) error {
	// Without a logger, controller-runtime prints a stack trace after 30 seconds.
	log.SetLogger(logr.Discard())

	etcd := &envtest.Etcd{DataDir: filepath.Join(cp.Dir, "etcd-data")}
	apiServer := &envtest.APIServer{CertDir: filepath.Join(cp.Dir, "certificates")}
	if err := os.Mkdir(apiServer.CertDir, 0o700); err != nil {
		return err
	}
	var err error
	if etcd.Path, err = tether(filepath.Join(assets, "etcd"), cp.Dir); err != nil {
		return err
	}
	if apiServer.Path, err = tether(filepath.Join(assets, "kube-apiserver"), cp.Dir); err != nil {
		return err
	}
	// By default the API server looks for an outward address, which a machine
	// without a network does not have.
	apiServer.Configure().Set("advertise-address", loopback).Set("endpoint-reconciler-type", "none")
	// Or one open watch holds up its shutdown for a minute.
	apiServer.Configure().Set("shutdown-send-retry-after", "true")
	if createsNamespaces {
		apiServer.Configure().Append("enable-admission-plugins", "NamespaceAutoProvision")
	}

	cp.env = &envtest.Environment{
		// Explicit, or USE_EXISTING_CLUSTER could aim all this at a real cluster.
		UseExistingCluster:       new(false),
		ControlPlane:             envtest.ControlPlane{Etcd: etcd, APIServer: apiServer, KubectlPath: cp.KubectlPath},
		ControlPlaneStartTimeout: startTimeout,
		ControlPlaneStopTimeout:  startTimeout,
		CRDDirectoryPaths:        crdDirs,
		CRDInstallOptions:        envtest.CRDInstallOptions{MaxTime: startTimeout},
		ErrorIfCRDPathMissing:    true,
	}
	if cp.Config, err = cp.env.Start(); err != nil {
		return err
	}
	if cp.Client, err = client.New(cp.Config, client.Options{}); err != nil {
		return err
	}
	return os.WriteFile(cp.Kubeconfig, cp.env.KubeConfig, 0o600)
}

// Stop ends etcd and kube-apiserver and removes their files.
func (cp *ControlPlane) Stop() error {
	var err error
	if cp.env != nil {
		err = cp.env.Stop()
	}
	return errors.Join(err, os.RemoveAll(cp.Dir))
}

// KubeconfigFor writes a kubeconfig whose bearer token is read from a file, as
// a pod's is, and returns its path.
func (cp *ControlPlane) KubeconfigFor(tokenFile string) (string, error) {
	const name = "local"
	path := tokenFile + ".kubeconfig"
	return path, clientcmd.WriteToFile(clientcmdapi.Config{
		Clusters:       map[string]*clientcmdapi.Cluster{name: {Server: cp.Config.Host, CertificateAuthorityData: cp.Config.CAData}},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{name: {TokenFile: tokenFile}},
		Contexts:       map[string]*clientcmdapi.Context{name: {Cluster: name, AuthInfo: name}},
		CurrentContext: name,
	}, path)
}

// TokenFor returns a new token of a ServiceAccount.
func (cp *ControlPlane) TokenFor(ctx context.Context, namespace, name string) ([]byte, error) {
	account, request := &corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name}}, &authenticationv1.TokenRequest{}
	err := cp.Client.SubResource("token").Create(ctx, account, request)
	return []byte(request.Status.Token), err
}

// Kubectl runs kubectl against the control plane and returns what it printed.
func (cp *ControlPlane) Kubectl(ctx context.Context, args ...string) (string, error) {
	own := []string{"--kubeconfig", cp.Kubeconfig, "--cache-dir", filepath.Join(cp.Dir, "kubectl-cache")}
	cmd := exec.CommandContext(ctx, cp.KubectlPath, append(own, args...)...)
	var stderr strings.Builder
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("kubectl %s: %w: %s", strings.Join(args, " "), err, stderr.String())
	}
	return string(out), nil
}
