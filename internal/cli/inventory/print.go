package inventory

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
)

// An Inventory is the result of one run. Its JSON form is the output of "-o json".
type Inventory struct {
	Rows []Row `json:"plugins"`
	// Installations are given only if a plugin was named.
	Installations []Installation `json:"installations,omitempty"`
	// Gaps are the input that could not be read.
	Gaps []string `json:"gaps"`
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
}

func (r *Row) count(state State) {
	r.Stacks++
	*map[State]*int{Pinned: &r.Pinned, Floating: &r.Floating, Waiting: &r.Waiting, Managed: &r.Managed}[state]++
}

// ExitStatus says whether the inventory is complete. Nothing in it is a finding.
func (v *Inventory) ExitStatus() int {
	if len(v.Gaps) > 0 {
		return report.CouldNotTell
	}
	return report.NothingFound
}

// WriteJSON prints the inventory for programs.
func (v *Inventory) WriteJSON(out io.Writer) error {
	encoded, err := json.MarshalIndent(v, "", "  ")
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(out, report.PrintableLines(string(encoded)))
	return err
}

// WriteTable prints the inventory for people.
func (v *Inventory) WriteTable(out io.Writer) error {
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	// The table keeps what it is given, and reports a failure when it is flushed.
	row := func(cells ...string) {
		for i, cell := range cells {
			cells[i] = report.Printable(cmp.Or(cell, "-"))
		}
		_, _ = fmt.Fprintln(table, strings.Join(cells, "\t"))
	}
	if len(v.Rows) == 0 {
		row("No plugin installation was found.")
	} else {
		row("PLUGIN", "VERSION", "STACKS", "NEWEST", "PINNED", "FLOATING", "WAITING", "MANAGED")
	}
	for _, r := range v.Rows {
		row(r.Plugin, r.Version, strconv.Itoa(r.Stacks), r.Newest, strconv.Itoa(r.Pinned), strconv.Itoa(r.Floating), strconv.Itoa(r.Waiting), strconv.Itoa(r.Managed))
	}
	if len(v.Installations) > 0 {
		row()
		row("STACK", "VERSION", "STATE", "NEXT", "AT", "HELD BY", "OBJECT")
	}
	for _, i := range v.Installations {
		row(i.Stack, i.Version, string(i.State), i.NextVersion, i.NextUpgradeAt, i.HeldBy, i.Object.String())
	}
	for _, gap := range v.Gaps {
		row("Could not tell: " + gap)
	}
	return table.Flush()
}
