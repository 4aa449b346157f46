package main

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

// driftPatience is how many polls drift may stay unseen before the run fails.
const driftPatience = 10

// measureDrift changes a plugin on every stack at the worst moment, just after
// it was read, and returns the most polls that a status took to show it.
func (f *fleet) measureDrift(ctx context.Context, b build) (float64, error) {
	ctx, cancel := context.WithTimeout(ctx, driftPatience*steadyPoll)
	defer cancel()
	revision, err := f.revision(ctx, installationKind)
	if err != nil {
		return 0, err
	}
	// Each build needs a version that no status has shown yet.
	version := "1.1.0-" + b.name
	var names []string
	changedAt := map[string]chan time.Time{}
	for i := 0; i < f.size; i += pluginsPerStack {
		changed := make(chan time.Time, 1)
		names, changedAt[nameOf(i)] = append(names, nameOf(i)), changed
		f.cloud.Inject(cloudsim.Fault{
			Method: http.MethodGet, Path: fmt.Sprintf("/%s/plugins(/%s)?$", stackOf(i), pluginOf(i)),
			Times: 1, AfterHandling: true,
			Hook: func() {
				changed <- time.Now()
				f.cloud.SetPlugin(stackOf(i), pluginOf(i), version)
			},
		})
	}
	var slowest time.Duration
	err = f.awaitAll(ctx, installationKind, revision, names, func(o *unstructured.Unstructured) error {
		if err := local.HasField("status.atProvider.version", version)(o); err != nil {
			return err
		}
		slowest = max(slowest, time.Since(<-changedAt[o.GetName()]))
		return nil
	})
	return slowest.Seconds() / steadyPoll.Seconds(), err
}
