package local

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Shell runs a command line as a user would paste it, with kubectl and the
// plugins of a folder on PATH. An exit status other than 0 is no error.
func (cp *ControlPlane) Shell(ctx context.Context, pluginDir, line string) (output string, status int, err error) {
	if pluginDir, err = filepath.Abs(pluginDir); err != nil {
		return "", 0, err
	}
	shell := exec.CommandContext(ctx, "sh", "-c", line)
	path := strings.Join([]string{pluginDir, filepath.Dir(cp.KubectlPath), os.Getenv("PATH")}, string(os.PathListSeparator))
	shell.Env = []string{"PATH=" + path, "KUBECONFIG=" + cp.Kubeconfig, "HOME=" + cp.Dir}
	printed, err := shell.CombinedOutput()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return string(printed), exit.ExitCode(), nil
	}
	return string(printed), 0, err
}
