package plan

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/lifecycle"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/minting"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/releases"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

const versionField = "spec.forProvider.version"

var errNeedsSecret = errors.New("a mint is under way, and only the connection Secret shows whether its token is to be published or revoked")

var mendActions = map[decide.Action]Action{decide.Adopt: Adopt, decide.Publish: Publish, decide.Revoke: Revoke}

// stepsOf words a forecast.
func stepsOf(o *object, f lifecycle.Forecast) (steps []Step) {
	for _, mend := range f.Mends {
		if action, isShown := mendActions[mend.Action]; isShown {
			steps = append(steps, Step{Action: action, Object: o.ref, ExternalName: mend.Target})
		}
	}
	steps = append(steps, revocationSteps(o, f)...)
	if f.Reading != nil && f.Reading.Facts.SetAside != nil && f.Decision.Action != decide.Blocked {
		steps = append(steps, Step{Action: Blocked, Object: o.ref, Reason: f.Reading.Facts.SetAside.Reason, Message: f.Reading.Facts.SetAside.Message})
	}
	step := Step{Object: o.ref, ExternalName: meta.GetExternalName(f.Object)}
	switch d := f.Decision; {
	case f.Paused && meta.WasDeleted(f.Object):
		step.Action, step.Message = Paused, "The object has been deleted, which takes effect once it is unpaused."
	case f.Paused:
		step.Action = Paused
	case d.Action == decide.Nothing:
		return append(steps, waitingSteps(step, mr.AtProvider(f.Object).Members(), d.Upgrade)...)
	case d.Action == decide.Blocked:
		step.Action, step.Reason, step.Message = Blocked, d.Why.Reason, d.Why.Message
	case d.Action == decide.Create:
		step = createStep(o, f)
	case d.Action == decide.Update:
		changes := slices.DeleteFunc(slices.Clone(d.Changes), func(c decide.Change) bool { return c.Computed })
		step.Changes = withPendingNamed(mr.UpdatedFields(f.Object, changes))
		step.Message = blockNote(f, step.Changes)
		step.Action = updateAction(resources.For(o.kind.Resource).IsLocal(changes), step.Changes)
	case d.Action == decide.Rotate:
		step.Action, step.Message = Rotate, f.Reading.Facts.Motive(d).Detail
	case d.Action == decide.Retire:
		return steps
	case d.Action == decide.Register:
		step.Action, step.Message = Register, "Synthetic Monitoring gets "+f.Reading.Facts.Registration.KeySource+", and the access token is replaced."
	case d.Action == decide.Tidy:
		step.Action, step.Message = Revoke, "The access tokens that are no longer needed are deleted. The checks stay."
	case d.Action == decide.Delete:
		step.Action, step.Message = Delete, describePredecessors(d)
	case d.Action == decide.Discard:
		step.Action, step.Message = Revoke, "The token has died with its parent. A new one is then minted for the parent that the spec names."
	case d.Action == decide.HandOver:
		step.Action, step.Message = HandOver, f.HeirName+" takes the resource over. Nothing is written to Grafana Cloud."
	case d.Action == decide.Release:
		step.Action, step.Message = Release, strings.TrimSpace("The object goes, and nothing is deleted in Grafana Cloud. "+d.Notice)
	default:
		step.Action, step.Message = Unknown, "Reads may not show a recent write yet. Plan again in a minute."
	}
	return append(steps, step)
}

func createStep(o *object, f lifecycle.Forecast) Step {
	step := Step{Action: Create, Object: o.ref, Changes: withPendingNamed(mr.CreatedFields(f.Object))}
	step.Message = cmp.Or(f.Reading.Creation.Session.Outlook, blockNote(f, step.Changes))
	if f.Reading.Facts.Token != nil {
		step.Action = Mint
	}
	if f.Decision.Gone {
		step.Message = strings.TrimSpace("The resource that the object had no longer exists. " + step.Message)
	}
	return step
}

func updateAction(isLocal bool, changes []Change) Action {
	switch {
	case isLocal:
		return Record
	case slices.ContainsFunc(changes, func(c Change) bool { return c.Field == versionField && releases.IsNewer(c.Old, c.New) }):
		return Downgrade
	default:
		return Update
	}
}

// revocationSteps show what a request to revoke ends, be it now or after the mint of a successor.
func revocationSteps(o *object, f lifecycle.Forecast) (steps []Step) {
	if f.Decision.Action != decide.Retire && f.Decision.Action != decide.Rotate {
		return nil
	}
	facts := f.Reading.Facts
	for _, token := range facts.Record.Revocation.Tokens {
		steps = append(steps, Step{Action: Revoke, Object: o.ref, ExternalName: token.Name, Message: "The annotation " + minting.AnnotationRevoke + " asks for it."})
	}
	if !facts.Token.Rotates && !facts.Object.Deleting {
		steps = append(steps, Step{Action: Mint, Object: o.ref, Message: "It replaces the revoked token, under the same name."})
	}
	return steps
}

func describePredecessors(d decide.Decision) string {
	if len(d.Predecessors) == 0 {
		return ""
	}
	var names []string
	for _, predecessor := range d.Predecessors {
		names = append(names, predecessor.Name)
	}
	return "These earlier tokens are revoked too: " + strings.Join(names, ", ") + "."
}

func unknownStep(o *object, failure error) Step {
	// That advice is the provider's, and a plan does not try again.
	step := Step{Action: Unknown, Object: o.ref, Message: strings.ReplaceAll(failure.Error(), " The provider tries again.", "")}
	if why, ok := errors.AsType[*blocked.Error](failure); ok {
		step.Reason = why.Reason
	}
	if errors.Is(failure, errNeedsSecret) {
		step.Message += ". Plan again with --read-secrets."
	}
	return step
}
