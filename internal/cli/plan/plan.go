// Package plan says what the provider would do, from the objects of a cluster
// or of manifests, and from the live API. Each decision is the reconciler's
// own. Start with make.go.
package plan

import (
	"cmp"
	"slices"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
)

// An Action is what would happen to an object or its resource.
type Action string

// The actions.
const (
	// Downgrade is an update to an earlier version.
	Downgrade Action = "downgrade"
	Delete    Action = "delete"
	// Revoke deletes a token whose value nobody has or needs, or that a person has asked to end.
	Revoke Action = "revoke"
	// Mint creates a token, and Rotate the successor of one.
	Mint   Action = "mint"
	Rotate Action = "rotate"
	Create Action = "create"
	Update Action = "update"
	// Register hands a publisher key to Synthetic Monitoring.
	Register Action = "register"
	// Publish moves a staged token to the main key of its Secret.
	Publish Action = "publish"
	Blocked Action = "blocked"
	// Unknown is for an object whose resource could not be read.
	Unknown Action = "unknown"
	// Adopt points the object at a resource that exists.
	Adopt Action = "adopt"
	// HandOver gives a deleted object's resource to its heir, as after a rename.
	HandOver Action = "handover"
	// Release lets a deleted object go, and leaves Grafana Cloud as it is.
	Release Action = "release"
	// Record is an update of fields that Grafana Cloud does not hold.
	Record Action = "record"
	// Waiting is an upgrade that is held back, or an installation that stays on a blocked release.
	Waiting Action = "waiting"
	Paused  Action = "paused"
)

// writes are the actions that change Grafana Cloud or a token's Secret, the gravest first.
var writes = []Action{Downgrade, Delete, Revoke, Mint, Rotate, Create, Update, Register, Publish}

// printOrder has every action.
var printOrder = slices.Concat(writes, []Action{Blocked, Unknown, HandOver, Adopt, Release, Record, Waiting, Paused})

// A Plan is the result of one run. Its JSON form is the output of "-o json".
type Plan struct {
	Steps       []Step             `json:"steps"`
	Assumptions report.Assumptions `json:"assumptions"`
	Gaps        report.Gaps        `json:"gaps"`
	Count       Count              `json:"count"`
}

// A Step is one action. An object has none if it has converged, and can have several.
type Step struct {
	Action Action     `json:"action"`
	Object report.Ref `json:"object"`
	// ExternalName is that of the resource which the action concerns, if it exists.
	ExternalName string   `json:"externalName,omitempty"`
	Changes      []Change `json:"changes,omitempty"`
	// Losses go with a resource that is deleted.
	Losses []Loss `json:"losses,omitempty"`
	// Reason is that of the Blocked condition.
	Reason  blocked.Reason `json:"reason,omitempty"`
	Message string         `json:"message,omitempty"`
}

// A Change is one field of a spec.
type Change = mr.FieldChange

// A Count sums a plan up.
type Count struct {
	Objects int `json:"objects"`
	// Unchanged counts the objects that have no step.
	Unchanged int `json:"unchanged"`
	Writes    int `json:"writes"`
	// Untouched counts the objects that a change does not reach, and that were not read.
	// Unrelated counts the steps of the others that would be taken without it too.
	Untouched int `json:"untouched"`
	Unrelated int `json:"unrelated"`
	// NotInFiles counts the objects of the cluster that the files lack, and that are taken to stay.
	NotInFiles int `json:"notInFiles"`
	// Actions counts the steps.
	Actions map[Action]int `json:"actions"`
}

func (p *Plan) addObject(steps []Step) {
	p.Steps = append(p.Steps, steps...)
	p.Count.Objects++
	if len(steps) == 0 {
		p.Count.Unchanged++
	}
	for _, step := range steps {
		p.Count.Actions[step.Action]++
		if slices.Contains(writes, step.Action) {
			p.Count.Writes++
		}
	}
}

// ExitStatus lets doubt outrank findings, since the plan is then incomplete.
func (p *Plan) ExitStatus() int {
	if p.Count.Actions[Unknown] > 0 {
		return report.CouldNotTell
	}
	return p.Gaps.StatusWith(p.Count.Writes > 0 || p.Count.Actions[Blocked] > 0)
}

// gravestFirst is the order of printing.
func gravestFirst(a, b Step) int {
	return cmp.Or(
		cmp.Compare(slices.Index(printOrder, a.Action), slices.Index(printOrder, b.Action)),
		cmp.Compare(a.Object.String(), b.Object.String()),
	)
}
