package inventory

import (
	"strconv"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
)

// An Inventory is the result of one run. Its JSON form is the output of "-o json".
type Inventory struct {
	Rows []Row `json:"plugins"`
	// Rings are given for the plugins of which some installation has canaries.
	Rings []RingRow `json:"rings,omitempty"`
	// Installations are given only if a plugin was named.
	Installations []Installation `json:"installations,omitempty"`
	report.Gaps   `json:"gaps"`
}

// A Row is one installed version of one plugin. Its four states add up to Stacks.
type Row struct {
	Plugin  string `json:"plugin"`
	Version string `json:"version"`
	// Newest is empty if no object has recorded it.
	Newest   string `json:"newest"`
	Stacks   int    `json:"stacks"`
	Pinned   int    `json:"pinned"`
	Floating int    `json:"floating"`
	Waiting  int    `json:"waiting"`
	Managed  int    `json:"managed"`
	// Blocked counts the stacks, in any state, for which the version is blocked.
	Blocked int `json:"blocked,omitempty"`
}

func (r *Row) count(i Installation) {
	if r.Stacks++; i.RunsBlocked {
		r.Blocked++
	}
	*map[State]*int{Pinned: &r.Pinned, Floating: &r.Floating, Waiting: &r.Waiting, Managed: &r.Managed}[i.State]++
}

// Print implements report.Result.
func (v *Inventory) Print(p *report.Page) {
	if len(v.Rows) == 0 {
		p.Line("No plugin installation was found.")
	}
	report.Table(p, "", v.Rows, []string{"PLUGIN", "VERSION", "STACKS", "NEWEST", "PINNED", "FLOATING", "WAITING", "MANAGED"}, func(r Row) []string {
		return []string{r.Plugin, r.Version, strconv.Itoa(r.Stacks), r.Newest, strconv.Itoa(r.Pinned), strconv.Itoa(r.Floating), strconv.Itoa(r.Waiting), strconv.Itoa(r.Managed)}
	})
	report.Table(p, "", v.Rings, []string{"PLUGIN", "NAMESPACE", "RING", "AFTER", "VERSION", "STACKS", "NEXT", "WAITS FOR"}, RingRow.cells)
	report.Table(p, "", v.Installations, []string{"STACK", "VERSION", "STATE", "NEXT", "AT", "HELD BY", "OBJECT"}, func(i Installation) []string {
		return []string{i.Stack, i.Version, string(i.State), i.NextVersion, i.NextUpgradeAt, i.HeldBy, i.Object.String()}
	})
	for _, r := range v.Rows {
		if r.Blocked > 0 {
			p.Line("Stacks that run the blocked release %s@%s: %d.", r.Plugin, r.Version, r.Blocked)
		}
	}
	p.Caveats(v.Gaps)
}
