package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/livecheck"
)

const (
	stackSlug = "scratchpad"
	plugin    = "grafana-clock-panel"
)

// A trial is the built program, with a simulator and a folder of its own.
type trial struct {
	cloud   *cloudsim.Cloud
	command *exec.Cmd
	output  strings.Builder
}

// newTrial inherits no variable, so that a contributor's own account is out of reach.
func newTrial(t *testing.T, program string, variables ...string) *trial {
	t.Helper()
	tr := &trial{cloud: cloudsim.New(cloudsim.Options{}), command: exec.CommandContext(t.Context(), program)}
	tr.cloud.AddStack(cloudsim.Stack{Slug: stackSlug})
	tr.cloud.Publish(plugin, "2.1.8")
	server := httptest.NewServer(tr.cloud)
	t.Cleanup(server.Close)
	tr.cloud.ServedAt(server.URL)
	tr.command.Env = append([]string{
		livecheck.EndpointVariable + "=" + server.URL, livecheck.TokenVariable + "=" + cloudsim.Token, livecheck.StackVariable + "=" + stackSlug,
		"LIVE_RATE=1000", "LIVE_SETTLE=5ms",
	}, variables...)
	tr.command.Dir = t.TempDir()
	tr.command.Stdin, tr.command.Stdout, tr.command.Stderr = strings.NewReader("yes\n"), &tr.output, &tr.output
	return tr
}

func (tr *trial) start(t *testing.T) {
	t.Helper()
	if err := tr.command.Start(); err != nil {
		t.Fatal(err)
	}
}

func (tr *trial) wait() livecheck.Outcome {
	// The exit status says all that the error does.
	_ = tr.command.Wait()
	return livecheck.Outcome(tr.command.ProcessState.ExitCode())
}

func (tr *trial) contents() string {
	_, installed := tr.cloud.Installed(stackSlug, plugin)
	return fmt.Sprint(tr.cloud.Stacks(), tr.cloud.Policies(), tr.cloud.Tokens(), tr.cloud.Accounts(), installed)
}

func TestProgram(t *testing.T) {
	program := filepath.Join(t.TempDir(), "live")
	if output, err := exec.CommandContext(t.Context(), "go", "build", "-o", program, ".").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		t.Run("cleans up after "+signal.String(), func(t *testing.T) { expectCleanUp(t, program, signal) })
	}
	for _, variable := range []string{
		livecheck.EndpointVariable + "=", livecheck.TokenVariable + "=", livecheck.StackVariable + "=",
		"LIVE_CREATE_STACK=" + cloudsim.Token, "LIVE_RATE=" + cloudsim.Token, "LIVE_SETTLE=" + cloudsim.Token,
	} {
		t.Run("refuses "+variable, func(t *testing.T) { expectRefusal(t, program, variable) })
	}
	t.Run("creates no stack by default", func(t *testing.T) {
		tr := newTrial(t, program)
		tr.cloud.Inject(cloudsim.Fault{Path: "^/v1/stacks", Hook: func() { t.Error("the run called /v1/stacks") }})
		tr.start(t)
		if tr.wait() == livecheck.Incomplete {
			t.Errorf("the run did not finish:\n%s", &tr.output)
		}
	})
}

// expectCleanUp signals the program when it owns one of everything. The new
// stack never gets ready, so that the run cannot end before the signal arrives.
func expectCleanUp(t *testing.T, program string, signal syscall.Signal) {
	tr := newTrial(t, program, "LIVE_CREATE_STACK=true")
	before := tr.contents()
	started := make(chan struct{})
	send := func() {
		<-started
		if err := tr.command.Process.Signal(signal); err != nil {
			t.Error(err)
		}
	}
	tr.cloud.Inject(cloudsim.Fault{Path: "/readiness$", Body: `{"ready": false}`, Times: 1, Hook: func() {
		_, installed := tr.cloud.Installed(stackSlug, plugin)
		if !installed || len(tr.cloud.Stacks()) != 2 || len(tr.cloud.Policies()) == 0 || len(tr.cloud.Accounts()) == 0 {
			t.Errorf("there is too little to clean up: %s", tr.contents())
		}
		// An impatient user sends another during the clean-up.
		tr.cloud.Inject(cloudsim.Fault{Method: http.MethodDelete, Times: 1, Hook: send})
		send()
	}})
	tr.cloud.Inject(cloudsim.Fault{Path: "/readiness$", Body: `{"ready": false}`})
	tr.start(t)
	close(started)

	if outcome := tr.wait(); outcome != livecheck.Incomplete {
		t.Errorf("the exit status is %d:\n%s", outcome, &tr.output)
	}
	if after := tr.contents(); after != before {
		t.Errorf("the org held\n%s\nand now holds\n%s", before, after)
	}
	if report, err := os.ReadFile(filepath.Join(tr.command.Dir, reportPath)); !strings.Contains(string(report), "The run was interrupted.") {
		t.Errorf("the report does not mention the interrupt (%v):\n%s", err, report)
	}
}

func expectRefusal(t *testing.T, program, variable string) {
	tr := newTrial(t, program, variable)
	tr.start(t)
	if outcome := tr.wait(); outcome != livecheck.Incomplete || tr.cloud.RequestCount() > 0 {
		t.Errorf("the exit status is %d, after the calls %v", outcome, tr.cloud.Requests())
	}
	name, _, _ := strings.Cut(variable, "=")
	if output := tr.output.String(); !strings.Contains(output, name) || strings.Contains(output, cloudsim.Token) {
		t.Errorf("the output must name %s, and not the token:\n%s", name, output)
	}
}
