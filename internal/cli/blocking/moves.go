package blocking

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/inventory"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	ctrlreport "github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/releases"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// This file says what the installations will do, and then waits until they have.

type installation struct {
	inventory.Installation
	object          ujresource.Terraformed
	hasChosenConfig bool
	// blocks are those of its plugin after the edit.
	blocks releases.Blocks
}

func (i installation) place() [2]string { return [2]string{i.Stack, i.Plugin} }

func (i installation) isWriter() bool {
	return mr.May(i.object).Update && mr.StoredRecord(i.object).First == ""
}

func (i installation) line(what string) string {
	return fmt.Sprintf("%s (%s): %s", i.Object, i.Stack, what)
}

// outOfReach is empty if the provider will take note of the edit. It otherwise completes "since ...".
func (i installation) outOfReach() string {
	switch record := mr.StoredRecord(i.object); {
	case !i.hasChosenConfig:
		return "its provider config is not among those that are edited"
	case mr.Contender(i.object).Paused:
		return "its object is paused"
	case record.Versions.Present == "":
		return "provider-grafana-cloud has not read it"
	default:
		return ""
	}
}

func (i installation) staysBecause() string {
	switch _, badConstraint := resources.RulesForGoingBack(mr.Parameters(i.object)); {
	case i.Decider == inventory.Pinned:
		return "it is pinned"
	case i.Decider == inventory.Managed:
		return "Grafana manages its version"
	case !mr.May(i.object).Update:
		return "its management policies lack Update"
	case badConstraint != nil:
		return "its upgradeConstraint is malformed"
	case meta.WasDeleted(i.object):
		return "its object is being deleted"
	default:
		return i.outOfReach()
	}
}

// needsAPerson leaves a malformed rule out, which does not keep an installation from going back.
func (i installation) needsAPerson() bool {
	return mr.IsTrue(i.object, ctrlreport.TypeStalled) && string(i.object.GetCondition(blocked.ConditionType).Reason) != string(blocked.InvalidSpec)
}

// destination asks the provider's own rule. Without the catalogue, that knows only the previous version.
func (i installation) destination() string {
	rules, _ := resources.RulesForGoingBack(mr.Parameters(i.object))
	situation := releases.Situation{Now: time.Now(), Installed: i.Version, History: mr.StoredRecord(i.object).Versions, Blocks: i.blocks, ReleasesUnread: true}
	return cmp.Or(releases.Choose(rules, situation).Next, "the greatest earlier release")
}

// isHeld reports whether the status says that one of the named releases is blocked.
func (x *run) isHeld(i installation) bool {
	return i.RunsBlocked && x.isNamed(i.Plugin, i.Version) || i.HeldBy == string(releases.HeldByBlock) &&
		slices.ContainsFunc(strings.Fields(i.Note), func(word string) bool { return x.isNamed(i.Plugin, word) })
}

func (x *run) showMoves(installations []installation) {
	var goBack, stay, spared, freed, unknown []string
	for _, i := range installations {
		switch runsIt := x.isNamed(i.Plugin, i.Version); {
		case x.Verb == Unblock && runsIt:
		case x.Verb == Unblock:
			if x.isHeld(i) && i.hasChosenConfig {
				freed = append(freed, i.line("now on "+i.Version))
			}
		case runsIt && i.staysBecause() != "":
			stay = append(stay, i.line(i.staysBecause()))
		case runsIt:
			goBack = append(goBack, i.line(i.Version+" -> "+i.destination()))
		case x.isNamed(i.Plugin, i.NextVersion) && i.hasChosenConfig:
			spared = append(spared, i.line("now on "+i.Version))
		case i.Version == inventory.UnknownVersion:
			unknown = append(unknown, i.line(i.outOfReach()))
		}
	}
	x.List("These go back", goBack)
	x.List("These run it, and stay", stay)
	x.List("These were to take it, and will not", spared)
	x.List("These may take it, as far as their rules allow", freed)
	x.List("These do not show their version", unknown)
	if len(installations) == 0 {
		x.Say("No installation has that plugin. Check its name.")
	} else if len(goBack)+len(freed) == 0 {
		x.Say("No installation moves now.")
	}
}

// standingOf says how far the provider has got. Each installation that still runs a blocked release is in one of the lists.
func (x *run) standingOf(installations []installation) (pending, stuck []string) {
	for _, i := range installations {
		switch condition := i.object.GetCondition(mr.TypeBlockedRelease); {
		case x.Verb == Unblock:
			if x.isHeld(i) && i.outOfReach() == "" {
				pending = append(pending, i.line("on "+i.Version))
			}
		case !x.isNamed(i.Plugin, i.Version):
		case i.staysBecause() != "":
			stuck = append(stuck, i.line(i.staysBecause()))
		case condition.Reason == mr.ReasonStaying:
			stuck = append(stuck, i.line(condition.Message))
		case i.needsAPerson():
			stuck = append(stuck, i.line(i.object.GetCondition(ctrlreport.TypeStalled).Message))
		default:
			pending = append(pending, i.line("on "+i.Version))
		}
	}
	return pending, stuck
}

// follow returns the exit status.
func (x *run) follow(ctx context.Context) int {
	var pending, stuck []string
	// The line of the wait is not to give way to that of each read.
	x.Progress = func(string) {}
	err := x.Await(ctx, x.Timeout, func(ctx context.Context) (string, error) {
		installations, err := x.readInstallations(ctx)
		if err != nil {
			return "", err
		}
		if pending, stuck = x.standingOf(installations); len(pending) == 0 {
			return "", nil
		}
		return fmt.Sprintf("%d of %d installations", len(pending), len(installations)), nil
	})
	x.List("These still run a blocked release", stuck)
	x.List("The provider has yet to get to these", pending)
	switch {
	case err != nil:
		x.Say("The configs are edited, and the provider goes on. This command %v.", strings.Replace(err.Error(), context.Canceled.Error(), "was interrupted", 1))
	case len(stuck) > 0:
	case x.Verb == Block:
		x.Say("Done. No installation shows that release.")
		return report.NothingFound
	default:
		x.Say("Done. No installation is held by that block any more.")
		return report.NothingFound
	}
	return report.Findings
}
