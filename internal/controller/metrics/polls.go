package metrics

import (
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Progress says how well one kind's polls keep up.
type Progress struct {
	// Visits counts the reconciles that did not end in a wait for their turn.
	Visits           int64
	Objects, Waiting int
	// TotalWait adds up the latest wait of each object.
	TotalWait time.Duration
}

// Polls exports a kind's Progress, as it is at each scrape.
type Polls struct {
	pollInterval             time.Duration
	progress                 func() Progress
	visits, waiting, stretch *prometheus.Desc
}

// NewPolls returns the collector of a kind.
func NewPolls(kind schema.GroupKind, pollInterval time.Duration, progress func() Progress) *Polls {
	describe := func(name, help string) *prometheus.Desc {
		return prometheus.NewDesc(namespace+"_"+name, help, nil, prometheus.Labels{"group": kind.Group, "kind": kind.Kind})
	}
	return &Polls{
		progress: progress, pollInterval: pollInterval,
		visits:  describe("visits_total", "Reconciles that did not end in a wait for their turn."),
		waiting: describe("waiting_objects", "Objects that are waiting for a place, the quota or a rate limit."),
		stretch: describe("poll_stretch_ratio", "Mean time from one poll of an object to its next, divided by --poll. It is 1 while no poll waits."),
	}
}

// Describe implements prometheus.Collector.
func (p *Polls) Describe(descriptions chan<- *prometheus.Desc) {
	descriptions <- p.visits
	descriptions <- p.waiting
	descriptions <- p.stretch
}

// Collect implements prometheus.Collector.
func (p *Polls) Collect(metrics chan<- prometheus.Metric) {
	now := p.progress()
	meanWait := now.TotalWait.Seconds() / float64(max(now.Objects, 1))
	metrics <- prometheus.MustNewConstMetric(p.visits, prometheus.CounterValue, float64(now.Visits))
	metrics <- prometheus.MustNewConstMetric(p.waiting, prometheus.GaugeValue, float64(now.Waiting))
	metrics <- prometheus.MustNewConstMetric(p.stretch, prometheus.GaugeValue, 1+meanWait/p.pollInterval.Seconds())
}
