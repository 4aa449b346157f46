package inventory

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/releases"
)

// A rollout is the installations that can select each other.
type rollout struct{ plugin, group, namespace string }

func rolloutOf(i Installation) rollout { return rollout{i.Plugin, i.Object.Group, i.Object.Namespace} }

type rollouts map[rollout]*releases.Rings

func (all rollouts) add(i Installation) {
	rings := cmp.Or(all[rolloutOf(i)], &releases.Rings{})
	rings.Members, all[rolloutOf(i)] = append(rings.Members, i.member), rings
}

func (all rollouts) ringOf(i Installation) int { return all[rolloutOf(i)].Of(i.member.Follows) }

// A RingRow is the stacks of one ring that run the same version, and wait for the same.
type RingRow struct {
	Plugin    string `json:"plugin"`
	Namespace string `json:"namespace,omitempty"`
	Ring      int    `json:"ring"`
	// After is the selector of its canaries.
	After       string `json:"after,omitempty"`
	Version     string `json:"version"`
	Stacks      int    `json:"stacks"`
	NextVersion string `json:"nextVersion,omitempty"`
	HeldBy      string `json:"heldBy,omitempty"`
	Note        string `json:"note,omitempty"`
}

// rows leaves out the rollouts in which nobody has canaries.
func (all rollouts) rows(installations []Installation) (rows []RingRow) {
	isStaged, stacks := map[rollout]bool{}, map[RingRow]int{}
	for _, i := range installations {
		isStaged[rolloutOf(i)] = isStaged[rolloutOf(i)] || len(i.member.Follows) > 0
	}
	for _, i := range installations {
		if isStaged[rolloutOf(i)] {
			stacks[RingRow{
				Plugin: i.Plugin, Namespace: i.Object.Namespace, Ring: i.Ring, After: labels.Set(i.member.Follows).String(),
				Version: i.Version, NextVersion: i.NextVersion, HeldBy: i.HeldBy, Note: i.Note,
			}]++
		}
	}
	for row, count := range stacks {
		row.Stacks = count
		rows = append(rows, row)
	}
	slices.SortFunc(rows, func(a, b RingRow) int {
		return cmp.Or(strings.Compare(a.Plugin, b.Plugin), strings.Compare(a.Namespace, b.Namespace), a.Ring-b.Ring,
			strings.Compare(a.After, b.After), greatestFirst(a.Version, b.Version), strings.Compare(a.Note+a.NextVersion, b.Note+b.NextVersion))
	})
	return rows
}

func (r RingRow) cells() []string {
	ring := strconv.Itoa(r.Ring)
	if r.Ring == 0 {
		ring = "circular"
	}
	return []string{r.Plugin, r.Namespace, ring, r.After, r.Version, strconv.Itoa(r.Stacks), r.NextVersion, r.Note}
}
