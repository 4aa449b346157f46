package e2e

import (
	"fmt"
	"regexp"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/prometheus/common/model"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

// awaitAtLeast waits for a growing count.
func (f *fixture) awaitAtLeast(want int, what string, count func() int) {
	f.T.Helper()
	f.Eventually(func() error {
		if got := count(); got < want {
			return fmt.Errorf("want %d %s, got %d", want, what, got)
		}
		return nil
	})
}

// metric adds up the provider's series whose start matches a pattern, in any case.
// A series is written as name{a="1", b="2"}, with its labels in alphabetical order.
func (f *fixture) metric(pattern string) int {
	f.T.Helper()
	var samples model.Vector
	// A provider can be ready a moment before it serves its metrics.
	f.Eventually(func() (err error) {
		samples, err = local.Scrape(f.Ctx(), f.Cluster.Provider.MetricsAddress)
		return err
	})
	selector := regexp.MustCompile(`(?i)^` + pattern)
	var sum float64
	for _, sample := range samples {
		if selector.MatchString(sample.Metric.String()) {
			sum += float64(sample.Value)
		}
	}
	return int(sum)
}

func (f *fixture) reconciles(kind string) int {
	f.T.Helper()
	return f.metric(`controller_runtime_reconcile_total\{controller="[^"]*\b` + kind + `"`)
}

// awaitVisits lets n more reconciles run to their end without a wait for their turn, and returns how many did.
func (f *fixture) awaitVisits(kind string, n int) int {
	f.T.Helper()
	visits := func() int { return f.metric(`grafana_cloud_visits_total\{.*kind="` + kind + `"`) }
	before := visits()
	passed := func() int { return visits() - before }
	f.awaitAtLeast(n, "visits", passed)
	return passed()
}

func (f *fixture) waiting() int { return f.metric("grafana_cloud_waiting_objects") }

func (f *fixture) kubernetesWrites() int {
	f.T.Helper()
	return f.metric(`rest_client_requests_total\{.*method="(POST|PUT|PATCH|DELETE)"`)
}

// warnings returns the messages of an object's warning events, once per occurrence.
func (f *fixture) warnings(o *object) (messages []string) {
	f.T.Helper()
	var events corev1.EventList
	f.Must(f.Cluster.Client.List(f.Ctx(), &events, client.MatchingFields{"involvedObject.name": o.GetName(), "type": corev1.EventTypeWarning}))
	for _, e := range events.Items {
		messages = append(messages, slices.Repeat([]string{e.Message}, max(int(e.Count), 1))...)
	}
	return messages
}

// A stall holds the requests that match a fault until it is released.
type stall struct {
	arrivals atomic.Int64
	release  func()
}

func (f *fixture) stall(fault cloudsim.Fault) *stall {
	s, released := &stall{}, make(chan struct{})
	fault.Hook = func() {
		s.arrivals.Add(1)
		<-released
	}
	remove := f.Cloud.Inject(fault)
	s.release = sync.OnceFunc(func() {
		remove()
		close(released)
	})
	f.T.Cleanup(s.release)
	return s
}

func (s *stall) held() int { return int(s.arrivals.Load()) }
