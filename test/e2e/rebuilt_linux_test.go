package e2e

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild/takeover"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

// takeOver returns the argument that a rebuilt package's entrypoint has.
func takeOver(kind string, base ...string) string {
	return takeover.Takeover{Kinds: []string{kind}, Base: base}.Argument()
}

// controllersAt lists the controllers of managed resources and provider configs that a process runs.
func (f *fixture) controllersAt(metricsAddress string) []string {
	f.T.Helper()
	names, err := local.Controllers(f.Ctx(), metricsAddress, "managed/", "providerconfig/")
	f.Must(err)
	return names
}

// basePID finds the pod's child that runs the stand-in, or returns 0.
func basePID(pod *local.Provider) int {
	lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", pod.PID()))
	for _, list := range lists {
		children, _ := os.ReadFile(list)
		for child := range strings.FieldsSeq(string(children)) {
			if pid, _ := strconv.Atoi(child); isStandIn(pid) {
				return pid
			}
		}
	}
	return 0
}

// isStandIn is false for a process that has ended, even before it is reaped.
func isStandIn(pid int) bool {
	program, _ := os.Readlink(fmt.Sprintf("/proc/%d/exe", pid))
	return filepath.Base(program) == filepath.Base(stockBinary)
}

func TestRebuiltPod(t *testing.T) {
	t.Parallel()
	env := privateEnvironment(t)
	f := newFixture(t, env, harness.NamespacedScope, cloudsim.Options{})
	pods := newAccount(t, env, "provider")
	grant(t, env, pods, providerRole+leaseRule)
	start := func() *local.Provider { return startPod(t, env, pods, takeOver("Stack", stockBinary), fastPoll) }
	leader := start()

	t.Log("The base resolves a reference to a kind that is taken over, and no kind has two controllers")
	stack := f.stack("shop", nil)
	plugin := f.plugin(clock, fields{"stackSlug": nil, "cloudStackRef": fields{"name": stack.GetName()}, "version": older})
	f.convergeAll([]*object{stack, plugin})
	const stacks = "managed/cloud.grafana%s.crossplane.io/v1alpha1, kind=stack"
	ours := []string{fmt.Sprintf(stacks, ""), fmt.Sprintf(stacks, ".m")}
	if diff := cmp.Diff(ours, f.controllersAt(leader.ProbeAddress)); diff != "" {
		t.Error("our controllers:", diff)
	}
	const otherKinds, configKinds = 10, 3
	f.awaitAtLeast(2*otherKinds+configKinds, "controllers in the base", func() int { return len(f.controllersAt(leader.MetricsAddress)) })
	if base := f.controllersAt(leader.MetricsAddress); slices.Contains(base, ours[0]) || slices.Contains(base, ours[1]) {
		t.Errorf("the base runs %q", base)
	}
	if got := f.logCount(leader, `"msg":"Starting",`); got != 2 {
		t.Errorf("the log has the first line of %d processes", got)
	}

	t.Log("A second pod is ready, and waits until the first has finished its write")
	standby := start()
	f.Cloud.ResetLog()
	write := f.stall(cloudsim.Fault{Method: http.MethodPost, Path: `^/v1/stacks/`, AfterHandling: true})
	f.Edit(stack, fields{"description": "edited"})
	f.awaitAtLeast(1, "writes under way", write.held)
	holder, stopped := f.leaseHolder(), make(chan error, 1)
	go func() { stopped <- leader.Stop() }()
	f.awaitAtLeast(2, "processes that are stopping", func() int { return f.logCount(leader, "Stopping and waiting for leader election runnables") })
	f.Edit(plugin, fields{"version": newest})
	f.awaitRenewal()
	if f.leaseHolder() != holder || basePID(standby) != 0 {
		t.Error("the second pod took over while the first was still writing")
	}
	write.release()
	harness.Must(t, <-stopped)
	f.convergeAll([]*object{stack, plugin})
	f.ExpectWrites(updateStack, moveVersion)

	t.Log("If the base dies, the pod fails")
	f.awaitAtLeast(1, "base processes", func() int { return basePID(standby) })
	harness.Must(t, syscall.Kill(basePID(standby), syscall.SIGKILL))
	if status, err := standby.AwaitExit(f.Ctx()); err != nil || status != 1 || f.logCount(standby, "the base provider ended: signal: killed") == 0 {
		t.Errorf("the pod ended with status %d, %v", status, err)
	}

	t.Log("If our process dies, so does the base")
	last := start()
	f.awaitAtLeast(1, "base processes", func() int { return basePID(last) })
	base := basePID(last)
	harness.Must(t, syscall.Kill(last.PID(), syscall.SIGKILL))
	f.Eventually(func() error {
		if isStandIn(base) {
			return errors.New("the base outlives our process")
		}
		return nil
	})
}
