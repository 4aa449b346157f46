//go:build crossplane

package crossplane

import (
	"archive/tar"
	"context"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	appsv1 "k8s.io/api/apps/v1"
	authenticationv1 "k8s.io/api/authentication/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/xpkg"
)

// startKubelet runs the Deployments that Crossplane makes. Each entrypoint runs
// in a chroot of its image, with nothing but its ServiceAccount's token.
func (c *cluster) startKubelet() {
	ctx, cancel := context.WithCancel(context.Background())
	pods, done := map[types.UID]func(){}, make(chan struct{})
	go func() {
		defer close(done)
		wait.UntilWithContext(ctx, func(ctx context.Context) {
			if err := c.syncPods(ctx, pods); err != nil && ctx.Err() == nil {
				c.t.Log("kubelet:", err)
			}
		}, 300*time.Millisecond)
	}()
	c.t.Cleanup(func() {
		cancel()
		<-done
		for _, stop := range pods {
			stop()
		}
	})
}

func (c *cluster) syncPods(ctx context.Context, pods map[types.UID]func()) error {
	deployments := &appsv1.DeploymentList{}
	if err := c.Client.List(ctx, deployments, client.InNamespace(systemNamespace)); err != nil {
		return err
	}
	wanted := map[types.UID]bool{}
	for _, d := range deployments.Items {
		wanted[d.UID] = *d.Spec.Replicas > 0
	}
	for uid, stop := range pods {
		if !wanted[uid] {
			stop()
			delete(pods, uid)
		}
	}
	for _, d := range deployments.Items {
		if wanted[d.UID] && pods[d.UID] == nil {
			stop, err := c.startPod(ctx, d.Name, d.Spec.Template.Spec)
			if err != nil {
				return fmt.Errorf("cannot start %s: %w", d.Name, err)
			}
			pods[d.UID] = stop
		}
		if len(d.Status.Conditions) == 0 {
			d.Status.Conditions = []appsv1.DeploymentCondition{{Type: appsv1.DeploymentAvailable, Status: corev1.ConditionTrue}}
			if err := c.Client.Status().Update(ctx, &d); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *cluster) startPod(ctx context.Context, podName string, pod corev1.PodSpec) (stop func(), err error) {
	container := pod.Containers[0]
	root, err := os.MkdirTemp(c.Dir, "root-")
	if err != nil {
		return nil, err
	}
	config, err := unpack(container.Image, root)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(os.Chmod(root, 0o755), c.mountVolumes(ctx, root, pod), c.mountServiceAccount(ctx, root, pod), c.trustSimulator(root)); err != nil {
		return nil, err
	}
	server, err := url.Parse(c.Config.Host)
	if err != nil {
		return nil, err
	}

	command := &exec.Cmd{Path: config.Entrypoint[0], Args: append(config.Entrypoint, container.Args...), Dir: "/", Env: []string{
		"KUBERNETES_SERVICE_HOST=" + server.Hostname(), "KUBERNETES_SERVICE_PORT=" + server.Port(),
		"GRAFANA_CLOUD_API_URL=" + c.api.URL, "PROVIDER_POLL=2s", "LEADER_ELECTION=true",
		// All pods share one network here.
		"METRICS_BIND_ADDRESS=0", "HEALTH_PROBE_BIND_ADDRESS=0",
	}}
	for _, variable := range container.Env {
		if variable.ValueFrom == nil {
			command.Env = append(command.Env, variable.Name+"="+variable.Value)
		}
	}
	command.SysProcAttr = &syscall.SysProcAttr{Chroot: root}
	// A user namespace has only one user to run as.
	if os.Getenv(isolatedVariable) == "0" {
		user := &syscall.Credential{}
		if _, err := fmt.Sscanf(config.User, "%d:%d", &user.Uid, &user.Gid); err != nil || user.Uid == 0 {
			return nil, fmt.Errorf("the image's user %q is not a number other than root's", config.User)
		}
		command.SysProcAttr.Credential = user
	}
	return c.launch("pod-"+podName, command)
}

func unpack(imageName, root string) (*v1.Config, error) {
	reference, err := name.ParseReference(imageName)
	if err != nil {
		return nil, err
	}
	image, err := remote.Image(reference, remote.WithPlatform(v1.Platform{OS: "linux", Architecture: runtime.GOARCH}))
	if err != nil {
		return nil, err
	}
	for archive := tar.NewReader(mutate.Extract(image)); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			config, err := image.ConfigFile()
			return &config.Config, err
		} else if err != nil {
			return nil, err
		}
		path := filepath.Join(root, filepath.Clean("/"+header.Name))
		if header.Typeflag == tar.TypeDir {
			err = os.MkdirAll(path, header.FileInfo().Mode())
		} else if content, readErr := io.ReadAll(archive); readErr != nil {
			err = readErr
		} else {
			err = os.WriteFile(path, content, header.FileInfo().Mode())
		}
		if err != nil {
			return nil, err
		}
	}
}

func (c *cluster) mountVolumes(ctx context.Context, root string, pod corev1.PodSpec) (err error) {
	for _, volume := range pod.Volumes {
		for _, mount := range pod.Containers[0].VolumeMounts {
			if mount.Name == volume.Name {
				err = errors.Join(err, c.mountSecret(ctx, volume.Secret.SecretName, filepath.Join(root, mount.MountPath)))
			}
		}
	}
	return err
}

func (c *cluster) mountServiceAccount(ctx context.Context, root string, pod corev1.PodSpec) error {
	account := &corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Namespace: systemNamespace, Name: pod.ServiceAccountName}}
	request := &authenticationv1.TokenRequest{}
	if err := c.Client.SubResource("token").Create(ctx, account, request); err != nil {
		return err
	}
	return writeFiles(filepath.Join(root, "var/run/secrets/kubernetes.io/serviceaccount"), map[string][]byte{
		"token": []byte(request.Status.Token), "ca.crt": c.Config.CAData, "namespace": []byte(systemNamespace),
	})
}

// trustSimulator adds to the image's own roots. So the provider reaches the
// simulator only if that file exists and is the one that it reads.
func (c *cluster) trustSimulator(root string) error {
	roots, err := os.OpenFile(filepath.Join(root, xpkg.CARoots), os.O_APPEND|os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(pem.Encode(roots, &pem.Block{Type: "CERTIFICATE", Bytes: c.api.Certificate().Raw}), roots.Close())
}
