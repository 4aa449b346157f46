package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

// The window is far shorter than the poll interval, and too short for the whole fleet at the default pace.
func TestFleetThatSharesAWindowKeepsToItAndToTheBudget(t *testing.T) {
	t.Parallel()
	const stacks, open = 36, 10 * time.Second
	f := newFixture(t, environmentWith(t), harness.NamespacedScope, cloudsim.Options{})
	rules := fields{"upgradePolicy": "Minor", "upgradeWindow": fields{"schedule": "0 0 29 2 *", "duration": "1s"}}
	plugins := f.foundPlugins(stacks, rules)
	f.convergeAll(plugins)

	opens := time.Now().UTC().Add(90 * time.Second).Truncate(time.Minute)
	for _, o := range plugins {
		f.Edit(o, fields{"upgradeWindow": fields{"schedule": fmt.Sprintf("%d %d * * *", opens.Minute(), opens.Hour()), "duration": open.String()}})
	}
	for _, o := range plugins {
		f.Converge(o)
	}
	harness.Must(t, f.Cluster.StopProvider())
	f.Cloud.Configure(func(o *cloudsim.Options) { o.RequestsPerSecond = 12 })
	f.Cloud.ResetLog()
	harness.Must(t, f.Cluster.Run(f.Ctx(), patchedBinary))

	tomorrow, upgraded := opens.AddDate(0, 0, 1).Format(time.RFC3339), []*object{}
	for _, o := range plugins {
		f.Converge(o, func(o *object) error {
			if local.Field(o, "status.atProvider.nextUpgradeAt") == tomorrow {
				return nil
			}
			return atVersion(newest)(o)
		})
		if warnings := f.warnings(o); len(warnings) > 0 {
			t.Errorf("%s was warned while it waited: %q", o.GetName(), warnings)
		}
		if atVersion(newest)(o) == nil {
			upgraded = append(upgraded, o)
		}
	}
	for _, r := range f.Cloud.Requests() {
		// A write that starts in the last moment takes some time to arrive.
		if r.Status == http.StatusTooManyRequests || r.Method != http.MethodGet && (r.Time.Before(opens) || r.Time.After(opens.Add(open+2*time.Second))) {
			t.Errorf("at %s, with a window from %s: %s", r.Time, opens, r)
		}
	}
	if writes := len(f.Cloud.Writes()); len(upgraded) == 0 || len(upgraded) == stacks || writes != len(upgraded) || f.Count("/versions$") != 1 {
		t.Fatalf("%d of %d were upgraded, with %d writes and %d reads of the releases", len(upgraded), stacks, writes, f.Count("/versions$"))
	}

	if events := f.eventsUntil(upgraded[0], "VersionChanged"); !strings.Contains(events, `from \"`+older+`\" to \"`+newest) {
		t.Errorf("no event has both versions:\n%s", events)
	}
	output, status, err := f.Cluster.Shell(f.Ctx(), "../../bin", "kubectl grafana-cloud plugins")
	want := fmt.Sprint(clock, " ", older, " ", stacks-len(upgraded), " ", newest, " 0 0 ", stacks-len(upgraded), " 0")
	if err != nil || status != 0 || !strings.Contains(strings.Join(strings.Fields(output), " "), want) {
		t.Errorf("want the row %q, got status %d and error %v:\n%s", want, status, err, output)
	}
}
