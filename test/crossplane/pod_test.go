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
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"golang.org/x/sys/unix"
	corev1 "k8s.io/api/core/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild/xpkg"
)

// startPod runs an image's entrypoint in a read-only chroot, as the image's
// user, with nothing but /proc and its ServiceAccount's token.
func (c *cluster) startPod(ctx context.Context, podName string, pod corev1.PodSpec) (*runningPod, error) {
	root, err := os.MkdirTemp(c.Cluster.Dir, "root-")
	if err != nil {
		return nil, err
	}
	image, err := unpack(pod.Containers[0].Image, root)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(os.Chmod(root, 0o755), c.mountVolumes(ctx, root, pod), c.mountServiceAccount(ctx, root, pod), c.trustSimulator(root)); err != nil {
		return nil, err
	}
	command, err := c.containerCommand(root, image, pod.Containers[0])
	if err != nil {
		return nil, err
	}
	started := &runningPod{root: root, isStandIn: strings.Contains(pod.Containers[0].Image, "/"+releasedName+":")}
	if err = mountReadOnly(root); err == nil {
		started.process, err = c.launch("pod-"+podName, command)
	}
	if err != nil {
		return nil, errors.Join(err, unix.Unmount(root, unix.MNT_DETACH))
	}
	return started, nil
}

type runningPod struct {
	*process
	root      string
	isStandIn bool
}

func (p *runningPod) remove() {
	p.stop()
	_ = unix.Unmount(p.root, unix.MNT_DETACH)
}

func (c *cluster) containerCommand(root string, image *v1.Config, container corev1.Container) (*exec.Cmd, error) {
	server, err := url.Parse(c.Cluster.Config.Host)
	if err != nil {
		return nil, err
	}
	command := &exec.Cmd{Path: image.Entrypoint[0], Args: slices.Concat(image.Entrypoint, container.Args), Dir: "/", Env: append(image.Env,
		"KUBERNETES_SERVICE_HOST="+server.Hostname(), "KUBERNETES_SERVICE_PORT="+server.Port(),
		"GRAFANA_CLOUD_API_URL="+c.api.URL, "PROVIDER_POLL=2s",
	)}
	if !filepath.IsAbs(command.Path) {
		command.Path = filepath.Join(standInFolder, command.Path)
	}
	// All pods share one network here, in which Crossplane's RBAC manager has port 8080.
	if strings.Contains(container.Image, "/"+rebuiltName+":") {
		command.Env = append(command.Env, "METRICS_BIND_ADDRESS="+baseMetrics)
	} else {
		command.Env = append(command.Env, "METRICS_BIND_ADDRESS=0", "HEALTH_PROBE_BIND_ADDRESS=0")
	}
	for _, variable := range container.Env {
		if variable.ValueFrom == nil {
			command.Env = append(command.Env, variable.Name+"="+variable.Value)
		}
	}
	command.SysProcAttr = &syscall.SysProcAttr{Chroot: root}
	// A user namespace has only one user to run as.
	if os.Getenv(isolatedVariable) == "0" {
		user, _, _ := strings.Cut(image.User, ":")
		id, err := strconv.ParseUint(user, 10, 32)
		if err != nil || id == 0 {
			return nil, fmt.Errorf("the image's user %q is not a number other than root's", image.User)
		}
		command.SysProcAttr.Credential = &syscall.Credential{Uid: uint32(id), Gid: uint32(id)}
	}
	return command, nil
}

func mountReadOnly(root string) error {
	proc := filepath.Join(root, "proc")
	return errors.Join(
		os.Mkdir(proc, 0o755),
		unix.Mount(root, root, "", unix.MS_BIND, ""),
		unix.MountSetattr(unix.AT_FDCWD, root, 0, &unix.MountAttr{Attr_set: unix.MOUNT_ATTR_RDONLY}),
		unix.Mount("/proc", proc, "", unix.MS_BIND|unix.MS_REC, ""),
	)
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
	token, err := c.Cluster.TokenFor(ctx, systemNamespace, pod.ServiceAccountName)
	if err != nil {
		return err
	}
	return writeFiles(filepath.Join(root, "var/run/secrets/kubernetes.io/serviceaccount"), map[string][]byte{
		"token": token, "ca.crt": c.Cluster.Config.CAData, "namespace": []byte(systemNamespace),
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
