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
)

const (
	stockBinary = "../../bin/stock"
	crdDir      = "../../package/crds"

	fastPoll = "--poll=1s"
	noPoll   = "--poll=24h"
	// shortActivation is for tests whose rotation window is long.
	shortActivation = "--token-activation-delay=1s"
	debug           = "--debug"
)

var (
	patchedBinary = "../../bin/provider"

	// shared serves every test that leaves the provider alone. It runs without
	// --debug, as users do.
	shared *environment

	// sharedDebug serves those that search the debug log. It starts when the first one asks.
	sharedDebug = sync.OnceValues(func() (*environment, error) { return startShared(debug) })

	// sharedUnpolled serves those in which only a watch may wake an object. It too starts when the first one asks.
	sharedUnpolled = sync.OnceValues(func() (*environment, error) { return startShared(noPoll) })

	// sharedEnvironments are those of the three that have started.
	sharedEnvironments     []*environment
	sharedEnvironmentsLock sync.Mutex
)

// An environment is a control plane and the provider that runs against it.
type environment struct {
	*local.ControlPlane

	// fallback serves the provider configs that name no endpoint.
	fallback *local.Simulator
	provider *local.Provider
	// isShared is true if the environment outlives each test.
	isShared bool
}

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
			err = errors.Join(err, e.stop())
		}
	}()
	if shared, err = startShared(); err != nil {
		return err
	}
	m.Run()
	return nil
}

func startShared(args ...string) (*environment, error) {
	e, err := startEnvironment(crdDir)
	if err != nil {
		return nil, err
	}
	e.isShared = true
	sharedEnvironmentsLock.Lock()
	sharedEnvironments = append(sharedEnvironments, e)
	sharedEnvironmentsLock.Unlock()
	return e, e.startProvider(context.Background(), patchedBinary, args...)
}

func debugEnvironment(t *testing.T) *environment {
	t.Helper()
	e, err := sharedDebug()
	must(t, err)
	return e
}

func unpolledEnvironment(t *testing.T) *environment {
	t.Helper()
	e, err := sharedUnpolled()
	must(t, err)
	return e
}

func startEnvironment(crds string) (*environment, error) {
	cp, err := local.StartControlPlane(crds)
	if err != nil {
		return nil, err
	}
	return &environment{ControlPlane: cp, fallback: local.StartSimulator(cloudsim.Options{})}, nil
}

// privateEnvironment is for tests that swap, restart or reconfigure the
// provider. None runs in it yet.
func privateEnvironment(t *testing.T) *environment {
	t.Helper()
	return environmentWithCRDs(t, crdDir)
}

func environmentWithCRDs(t *testing.T, crds string) *environment {
	t.Helper()
	e, err := startEnvironment(crds)
	must(t, err)
	t.Cleanup(func() { must(t, e.stop()) })
	return e
}

// environmentWith is a private environment whose provider runs with these flags.
func environmentWith(t *testing.T, args ...string) *environment {
	t.Helper()
	e := privateEnvironment(t)
	must(t, e.startProvider(t.Context(), patchedBinary, args...))
	return e
}

// startProvider replaces the running provider, if there is one.
func (e *environment) startProvider(ctx context.Context, binary string, args ...string) error {
	err := e.stopProvider()
	if err != nil {
		return err
	}
	if !slices.Contains(args, noPoll) {
		args = append(args, fastPoll)
	}
	e.provider, err = e.StartProvider(ctx, local.ProviderOptions{
		Binary:    binary,
		Simulator: e.fallback,
		Args:      args,
		Env:       []string{podVariable + `={"cloud_access_policy_token":"` + cloudsim.Token + `"}`, "POD_NAMESPACE=default"},
	})
	return err
}

// startProviderAsShipped runs the provider with no flag, and so at the default pace and poll.
func (e *environment) startProviderAsShipped(ctx context.Context) (err error) {
	e.provider, err = e.StartProvider(ctx, local.ProviderOptions{Binary: patchedBinary, Simulator: e.fallback, DefaultPace: true})
	return err
}

// collectGarbage runs a real garbage collector until the test ends, or skips the test if there is none.
func (e *environment) collectGarbage(t *testing.T) {
	t.Helper()
	collector, err := e.StartCollector()
	if errors.Is(err, local.ErrNoCollector) {
		t.Skipf("%v: conda-forge's kubernetes-server has one", err)
	}
	must(t, err)
	t.Cleanup(func() { must(t, collector.Stop()) })
}

func (e *environment) stopProvider() error {
	if e.provider == nil {
		return nil
	}
	// A provider that has seen a data race fails here, and only its log says where.
	if err := e.provider.Stop(); err != nil {
		log, logErr := e.provider.Log()
		return errors.Join(fmt.Errorf("%w\n%s", err, log), logErr)
	}
	return nil
}

func (e *environment) stop() error {
	err := e.stopProvider()
	e.fallback.Stop()
	return errors.Join(err, e.Stop())
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
