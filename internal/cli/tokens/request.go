package tokens

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/source"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	ctrlreport "github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/minting"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
)

// A Verb is what is asked of the provider.
type Verb string

// The verbs.
const (
	Rotate Verb = "rotate"
	Revoke Verb = "revoke"
)

// A Request is one run of either command.
type Request struct {
	*source.Input
	Verb    Verb
	DryRun  bool
	Timeout time.Duration
}

// A run is a request that is under way.
type run struct {
	Request
	objects fleet
	// value is that of the annotation.
	value   string
	started time.Time
}

// Send annotates the chosen tokens, and waits for the provider's answers.
func (r Request) Send(ctx context.Context, choice Choice) (*Results, error) {
	objects := fleet{}
	chosen, gaps, err := objects.read(ctx, r.Input, choice)
	if err != nil {
		return nil, err
	} else if len(chosen) == 0 && len(gaps) == 0 {
		return nil, errors.New("no token matches, so nothing was changed")
	}
	x := &run{Request: r, objects: objects, started: time.Now(), value: time.Now().UTC().Format(time.RFC3339Nano)}
	results := &Results{Tokens: []Result{}, Gaps: gaps}
	for _, o := range chosen {
		// Of a whole stack's or a selector's tokens, those of the other kinds are plainly not meant.
		if r.Verb == Revoke || o.model.Descriptor.Rotates() || len(choice.Names) > 0 {
			results.Tokens = append(results.Tokens, x.ask(ctx, o))
		}
	}
	x.await(ctx, results.Tokens)
	return results, nil
}

// obstacle is empty unless the provider would not act. A request must not lie in wait for the day when it could.
func (x *run) obstacle(o object) string {
	switch record := mr.StoredRecord(o); {
	case x.Verb == Rotate && !o.model.Descriptor.Rotates():
		return "This kind does not rotate. Use revoke, which ends the token and mints another."
	case meta.WasDeleted(o):
		return "The object is being deleted."
	case mr.Contender(o).Paused:
		return "The object is paused."
	case !mr.May(o.Terraformed).Create:
		return "Its management policies lack Create, which a new token needs."
	case record.ID == "" || record.ID != o.GetID() || record.HandedBack:
		return "It has no token yet, or provider-grafana-cloud does not run it."
	case record.First != "":
		return record.First + " has the same token, and came first."
	default:
		return ""
	}
}

func (x *run) ask(ctx context.Context, o object) Result {
	if obstacle := x.obstacle(o); obstacle != "" {
		return Result{Object: o.ref, Outcome: Refused, Message: obstacle}
	}
	if x.DryRun {
		return Result{Object: o.ref, Outcome: Chosen, Message: "This is a dry run."}
	}
	x.Progress("Annotating " + o.ref.String())
	annotation := map[Verb]string{Rotate: minting.AnnotationRotate, Revoke: minting.AnnotationRevoke}[x.Verb]
	patch := fmt.Appendf(nil, `{"metadata":{"uid":%q,"annotations":{%q:%q}}}`, o.GetUID(), annotation, x.value)
	objects, err := x.Objects(o.GetObjectKind().GroupVersionKind(), o.ref.Namespace)
	if err == nil {
		// Flux would remove the annotation if this name started with "kubectl".
		_, err = objects.Patch(ctx, o.ref.Name, types.MergePatchType, patch, metav1.PatchOptions{FieldManager: "grafana-cloud-tokens"})
	}
	if err != nil {
		return Result{Object: o.ref, Outcome: Refused, Message: err.Error()}
	}
	return Result{Object: o.ref, Outcome: Pending}
}

// await ends early on an interrupt, and leaves the results as they stand.
func (x *run) await(ctx context.Context, results []Result) {
	_ = wait.PollUntilContextTimeout(ctx, time.Second, x.Timeout, true, func(context.Context) (bool, error) {
		failures, pending := map[schema.GroupVersionKind]error{}, 0
		for i, result := range results {
			if result.Outcome != Pending {
				continue
			}
			kind := x.objects[result.Object].GetObjectKind().GroupVersionKind()
			if _, isFresh := failures[kind]; !isFresh {
				failures[kind] = x.ReadKind(ctx, kind, "", x.objects.add)
			}
			if err := failures[kind]; err != nil {
				results[i].Message = "Cannot read the object: " + err.Error()
			} else {
				results[i] = x.judge(x.objects[result.Object])
			}
			if results[i].Outcome == Pending {
				pending++
			}
		}
		x.Progress(fmt.Sprintf("Waiting for %d of %d tokens", pending, len(results)))
		return pending == 0, nil
	})
}

// judge goes by the record, which names the request that it has answered.
func (x *run) judge(o object) Result {
	record, request := mr.StoredRecord(o), ownership.Digest(x.value)
	hasEnded := x.Verb == Revoke && record.Revocation.Request == request && len(record.Revocation.Tokens) == 0
	result := Result{Object: o.ref, Outcome: Pending, Message: cmp.Or(o.GetCondition(xpv2.TypeSynced).Message, "The provider has yet to finish.")}
	switch stalled := o.GetCondition(ctrlreport.TypeStalled); {
	case x.Verb == Rotate && record.RotatedFor == request:
		return Result{Object: o.ref, Outcome: Rotated, Message: "The new token is " + record.Name() + "."}
	case hasEnded && record.Exists():
		return Result{Object: o.ref, Outcome: Revoked, Message: "The new token is " + record.Name() + "."}
	case mr.IsTrue(o, ctrlreport.TypeStalled) && !stalled.LastTransitionTime.Time.Before(x.started.Truncate(time.Second)):
		result.Outcome = Blocked
	}
	if hasEnded {
		result.Message = "The token is revoked, and there is no new one yet. " + result.Message
	}
	return result
}
