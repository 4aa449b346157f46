//go:build crossplane

package crossplane

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

// isolatedVariable marks the copy of the test that runs inside the namespaces.
// It holds the user that started the test.
const isolatedVariable = "ISOLATED_FROM_UID"

func TestMain(m *testing.M) {
	if os.Getenv(isolatedVariable) == "" {
		m.Run()
	} else if err := runIsolated(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// isIsolated is false once it has run the test in a process of its own, where it is true.
//
// Crossplane listens on fixed ports of every interface, and finds functions by name. So each test
// has loopback as its only network, and its own /etc/hosts. That also lets the tests run side by side.
func isIsolated(t *testing.T) bool {
	t.Helper()
	if os.Getenv(isolatedVariable) != "" {
		return true
	}
	t.Parallel()
	inner := exec.Command("/proc/self/exe", "-test.v", "-test.run=^"+t.Name()+"$")
	inner.Env = append(os.Environ(), fmt.Sprint(isolatedVariable, "=", os.Getuid()))
	inner.Stdout = t.Output()
	inner.Stderr = inner.Stdout
	inner.SysProcAttr = &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWNET | syscall.CLONE_NEWNS, Pdeathsig: syscall.SIGKILL}
	if os.Getuid() != 0 {
		inner.SysProcAttr.Cloneflags |= syscall.CLONE_NEWUSER
		inner.SysProcAttr.UidMappings = []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}}
		inner.SysProcAttr.GidMappings = []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}}
	}
	if err := inner.Run(); err != nil {
		t.Errorf("in new network and mount namespaces: %v", err)
	}
	return false
}

func runIsolated(m *testing.M) (err error) {
	home, err := os.MkdirTemp("", "home-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(home)) }()
	hosts := filepath.Join(home, "hosts")
	if err := errors.Join(
		raiseLoopback(),
		os.Setenv("HOME", home),
		os.WriteFile(hosts, []byte("127.0.0.1 localhost "+functionName+"."+systemNamespace+"\n"), 0o644),
		// Without this the next mount would show outside.
		syscall.Mount("", "/", "", syscall.MS_REC|syscall.MS_PRIVATE, ""),
	); err != nil {
		return err
	}
	if err := syscall.Mount(hosts, "/etc/hosts", "", syscall.MS_BIND, ""); err != nil {
		return err
	}
	m.Run()
	return nil
}

func raiseLoopback() error {
	socket, err := unix.Socket(unix.AF_INET, unix.SOCK_DGRAM, 0)
	if err != nil {
		return err
	}
	request, err := unix.NewIfreq("lo")
	if err != nil {
		return err
	}
	request.SetUint16(unix.IFF_UP | unix.IFF_LOOPBACK | unix.IFF_RUNNING)
	return errors.Join(unix.IoctlIfreq(socket, unix.SIOCSIFFLAGS, request), unix.Close(socket))
}
