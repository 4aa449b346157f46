package convergence

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"testing"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/lifecycle"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness/inprocess"
)

const pollInterval = lifecycle.DefaultPollInterval

var (
	plane *harness.Cluster
	kube  client.WithWatch
)

func TestMain(m *testing.M) {
	code, err := run(m)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		code = 1
	}
	os.Exit(code)
}

func run(m *testing.M) (code int, err error) {
	// Defaults only: -rapid.seed and -rapid.checks explore further.
	if err := errors.Join(flag.Set("rapid.seed", "7988"), flag.Set("rapid.checks", "15"), flag.Set("rapid.steps", "10"), flag.Set("rapid.shrinktime", "5s")); err != nil {
		return 0, err
	}
	if plane, err = harness.StartCluster(harness.CRDs); err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, plane.Stop()) }()
	if kube, err = inprocess.NewClient(plane); err != nil {
		return 0, err
	}
	return m.Run(), nil
}

// A world has a provider that runs in this process. Its objects are cluster-scoped.
type world struct{ *inprocess.Stepped }

func newWorld(t harness.T, b inprocess.Build, options cloudsim.Options) *world {
	w := harness.NewWorld(t, plane, harness.ClusterScope, options)
	w.Instance = parentStackID
	w.Connect()
	return &world{inprocess.NewStepped(w, kube, b)}
}
