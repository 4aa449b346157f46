package lifecycle

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/resources"
)

// An update that is undone again and again is given up for a while, since
// each one may restart a customer's Grafana.
const (
	contestRounds = 3
	contestPause  = 6 * time.Hour
	// contestMemory outlasts an updater that runs once a day.
	contestMemory = 48 * time.Hour
)

// A contest counts how often the same update has succeeded.
type contest struct {
	write  string
	rounds int
	last   time.Time
	// verdict is kept, as finding the rival is costly.
	verdict *blocked.Error
}

func (h *history) applied(write string, now time.Time) {
	rounds := 1
	if h.contest != nil && h.contest.write == write {
		rounds = h.contest.rounds + 1
	}
	h.contest = &contest{write: write, rounds: rounds, last: now}
}

func (h *history) forgetOldContest(now time.Time) {
	if h.contest != nil && now.Sub(h.contest.last) > contestMemory {
		h.contest = nil
	}
}

func (e *external) checkContested(ctx context.Context, tr ujresource.Terraformed) error {
	now := e.options.Now()
	e.pass.history.forgetOldContest(now)
	c := e.pass.history.contest
	if c == nil || c.write != e.describeWrite(tr) || c.rounds < contestRounds || now.Sub(c.last) >= contestPause {
		return nil
	}
	if c.verdict != nil {
		return c.verdict
	}
	rivals, err := e.othersWith(ctx, tr, meta.GetExternalName(tr), meta.AnnotationKeyExternalName)
	if err != nil {
		return err
	}
	advice := "Grafana Cloud rewrites it, or Grafana's own updater or another tool does. Stop that, or change the spec to accept the value."
	if i := slices.IndexFunc(rivals, func(rival metav1.PartialObjectMetadata) bool { return !meta.IsPaused(&rival) }); i >= 0 {
		advice = e.describeRival(tr, &rivals[i]) + " has the same external name. Make the two agree, or remove one without deleting the resource. If it is for another organization: " + advice
	}
	c.verdict = blocked.Errorf(blocked.Contested, "%s. %s Until then the provider writes it only once in %.0f hours.",
		e.current.describeUndone(), advice, contestPause.Hours())
	return c.verdict
}

// describeRival does not show one tenant the name of another's object.
func (e *external) describeRival(self, rival metav1.Object) string {
	if self.GetNamespace() != "" && rival.GetNamespace() != "" && self.GetNamespace() != rival.GetNamespace() {
		return fmt.Sprintf("An object in namespace %q", rival.GetNamespace())
	}
	return fmt.Sprintf("%s %q", e.kind.GVK.Kind, strings.TrimPrefix(rival.GetNamespace()+"/"+rival.GetName(), "/"))
}

func (p *plan) describeUndone() string {
	changes := p.changes()
	clauses := map[string]string{}
	for path, change := range changes {
		if argument := argumentOf(path); argument == path {
			clauses[argument] = fmt.Sprintf("%s keeps changing from %q to %q", resources.SpecPath(path), change.New, change.Old)
		} else {
			clauses[argument] = resources.SpecPath(argument) + " keeps changing"
		}
	}
	return strings.Join(slices.Sorted(maps.Values(clauses)), "; ")
}
