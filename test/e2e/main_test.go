package e2e

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"sync"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

const (
	stockBinary = "../../bin/stock"

	// fastPoll is for tests that wait for polls. An object's own poll interval is better, where it will do.
	fastPoll = "--poll=1s"
	// fastPace is for tests that would only wait at the default pace. No test of pacing, throttling, rotation or restarts may use it.
	fastPace = "--api-requests-per-second=200"
	// shortActivation is for tests whose rotation window is long.
	shortActivation = "--token-activation-delay=1s"
	debug           = "--debug"
)

var (
	patchedBinary = harness.ProviderBinary

	podEnv = []string{podVariable + `={"cloud_access_policy_token":"` + cloudsim.Token + `"}`, "POD_NAMESPACE=default"}

	// shared serves every test that leaves the provider alone and is not about time.
	// It runs without --debug, as users do.
	shared *harness.Cluster

	// sharedDebug serves those that search the debug log. It starts when the first one asks.
	sharedDebug = sync.OnceValues(func() (*harness.Cluster, error) { return startShared(debug, fastPoll) })

	// sharedUnpolled serves those in which only a watch may wake an object. It has no flags, and it too starts when the first one asks.
	sharedUnpolled = sync.OnceValues(func() (*harness.Cluster, error) { return startShared() })

	// sharedEnvironments are those of the three that have started.
	sharedEnvironments     []*harness.Cluster
	sharedEnvironmentsLock sync.Mutex
)

func TestMain(m *testing.M) {
	flag.StringVar(&patchedBinary, "provider", patchedBinary, "the provider to test, such as one with the race detector")
	flag.Parse()
	if err := run(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(m *testing.M) (err error) {
	if os.Getenv(local.AssetsVariable) == "" {
		return fmt.Errorf("%s is not set: run `make test`, which fetches the control plane", local.AssetsVariable)
	}
	for _, binary := range []string{patchedBinary, stockBinary} {
		if _, err := os.Stat(binary); err != nil {
			return fmt.Errorf("%w: run `make test`, which builds it", err)
		}
	}
	defer func() {
		for _, e := range sharedEnvironments {
			err = errors.Join(err, e.Stop())
		}
	}()
	if shared, err = startShared(fastPoll, fastPace); err != nil {
		return err
	}
	m.Run()
	return nil
}

func startShared(args ...string) (*harness.Cluster, error) {
	e, err := harness.StartCluster(harness.CRDs)
	if err != nil {
		return nil, err
	}
	e.Env = podEnv
	sharedEnvironmentsLock.Lock()
	sharedEnvironments = append(sharedEnvironments, e)
	sharedEnvironmentsLock.Unlock()
	return e, e.Run(context.Background(), patchedBinary, args...)
}

func isShared(e *harness.Cluster) bool {
	sharedEnvironmentsLock.Lock()
	defer sharedEnvironmentsLock.Unlock()
	return slices.Contains(sharedEnvironments, e)
}

func debugEnvironment(t *testing.T) *harness.Cluster {
	t.Helper()
	e, err := sharedDebug()
	harness.Must(t, err)
	return e
}

func unpolledEnvironment(t *testing.T) *harness.Cluster {
	t.Helper()
	e, err := sharedUnpolled()
	harness.Must(t, err)
	return e
}

// privateEnvironment is for tests that swap, restart or reconfigure the
// provider. None runs in it yet.
func privateEnvironment(t *testing.T) *harness.Cluster {
	t.Helper()
	return environmentWithCRDs(t, harness.CRDs)
}

func environmentWithCRDs(t *testing.T, crds string) *harness.Cluster {
	t.Helper()
	e := harness.NewCluster(t, crds)
	e.Env = podEnv
	return e
}

// environmentWith is a private environment whose provider runs with these flags.
func environmentWith(t *testing.T, args ...string) *harness.Cluster {
	t.Helper()
	e := privateEnvironment(t)
	harness.Must(t, e.Run(t.Context(), patchedBinary, args...))
	return e
}

// collectGarbage runs a real garbage collector until the test ends, or skips the test if there is none.
func collectGarbage(t *testing.T, e *harness.Cluster) {
	t.Helper()
	collector, err := e.StartCollector()
	if errors.Is(err, local.ErrNoCollector) {
		t.Skipf("%v: conda-forge's kubernetes-server has one", err)
	}
	harness.Must(t, err)
	t.Cleanup(func() { harness.Must(t, collector.Stop()) })
}
