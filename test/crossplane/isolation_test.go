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

// homeVariable holds that user's home, where Go keeps its caches.
const homeVariable = "ISOLATED_FROM_HOME"

// Crossplane listens on every interface and finds functions by name, so the
// tests run with loopback as their only network and their own /etc/hosts.
func TestMain(m *testing.M) {
	run := isolate
	if os.Getenv(isolatedVariable) != "" {
		run = func() error { return runIsolated(m) }
	}
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func isolate() error {
	inner := exec.Command("/proc/self/exe", os.Args[1:]...)
	inner.Env = append(os.Environ(), fmt.Sprint(isolatedVariable, "=", os.Getuid()), homeVariable+"="+os.Getenv("HOME"))
	inner.Stdout, inner.Stderr = os.Stdout, os.Stderr
	inner.SysProcAttr = &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWNET | syscall.CLONE_NEWNS, Pdeathsig: syscall.SIGKILL}
	if os.Getuid() != 0 {
		inner.SysProcAttr.Cloneflags |= syscall.CLONE_NEWUSER
		inner.SysProcAttr.UidMappings = []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}}
		inner.SysProcAttr.GidMappings = []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}}
	}
	if err := inner.Run(); err != nil {
		return fmt.Errorf("in new network and mount namespaces: %w", err)
	}
	return nil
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
