package base

import (
	"errors"
	"os"
	"os/exec"
	"syscall"

	"golang.org/x/sys/unix"
)

// confine ties the command to this process and to the proxy. The caller closes
// the returned file once the command has ended.
//
// The kubeconfig is a file in memory that only the command inherits. It needs
// no writable folder, and its token is in no argument or variable.
func confine(command *exec.Cmd, kubeconfig []byte) (*os.File, error) {
	descriptor, err := unix.MemfdCreate("kubeconfig", unix.MFD_CLOEXEC)
	if err != nil {
		return nil, err
	}
	file := os.NewFile(uintptr(descriptor), "kubeconfig")
	if _, err := file.Write(kubeconfig); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	// The first extra file becomes descriptor 3.
	command.ExtraFiles = []*os.File{file}
	command.Env = append(command.Env, "KUBECONFIG=/proc/self/fd/3")
	command.SysProcAttr = &syscall.SysProcAttr{
		// If this process dies, nothing renews the lease, so the base must stop writing at once.
		Pdeathsig: syscall.SIGKILL,
		// A signal to our whole group would otherwise reach the base twice, and
		// controller-runtime exits at the second without finishing its work.
		Setpgid: true,
	}
	return file, nil
}
