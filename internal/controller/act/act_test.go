package act_test

import (
	"cmp"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/event"
	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/reconciler/managed"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	gocmp "github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	kerrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/act"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/read"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/minting"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/steps"
)

func newPolicy(w *steps.World) steps.Object { return w.Create(steps.Policy("policy")) }
func policy(w *steps.World) steps.Object    { return w.Converged(steps.Policy("policy")) }
func edited(w *steps.World) steps.Object {
	return w.Edit(policy(w), steps.Fields{"displayName": "Edited"})
}

// failing has the next write answered with that status.
func failing(status int, stage func(*steps.World) steps.Object) func(*steps.World) steps.Object {
	return func(w *steps.World) steps.Object {
		defer w.Cloud.Inject(cloudsim.Fault{Method: http.MethodPost, Status: status})
		return stage(w)
	}
}

func actor(w *steps.World, object steps.Object) (act.Actor, *read.Reader, read.Subject) {
	kube, found := w.Persist(object)
	reader, subject := w.Reader(found)
	return act.Actor{Model: reader.Model, Object: found, Connection: subject.Connection, Kube: kube, Recorder: event.NewNopRecorder(), Now: time.Now}, reader, subject
}

// keep takes an object through the steps that come before Do. The logs then hold what Keep has done.
func keep(w *steps.World, object steps.Object) (act.Actor, *read.Reading, decide.Decision, act.Outcome) {
	a, reader, subject := actor(w, object)
	reading := steps.Must(reader.Read(w.Context(), subject))
	d := decide.Decide(reading.Facts)
	w.ResetLogs()
	return a, reading, d, steps.Must(a.Keep(w.Context(), reading, d, act.Outcome{Record: subject.Record}))
}

func TestKeep(t *testing.T) {
	type want struct {
		Writes                          []string
		Finalizer, Claim, Has, Vanished bool
		Ready                           corev1.ConditionStatus
	}
	for name, c := range map[string]struct {
		reason string
		args   func(*steps.World) steps.Object
		want   want
	}{
		"Converged": {"A poll writes nothing.", policy, want{Finalizer: true, Has: true}},
		"New":       {"The finalizer and the claim wait for Crossplane's write ahead of a create.", newPolicy, want{Finalizer: true, Claim: true}},
		"Due":       {"A token stays ready while it is replaced.", (*steps.World).Due, want{Finalizer: true, Claim: true, Has: true, Ready: corev1.ConditionTrue}},
		"NameTaken": {"A stranger's resource leaves no trace.", func(w *steps.World) steps.Object { return w.Create(steps.Policy("parent")) }, want{}},
		"Imported": {"An import is stored in one write.", func(w *steps.World) steps.Object {
			return w.Annotate(w.Create(steps.Policy("parent")), meta.AnnotationKeyExternalName, steps.Region+":"+w.PolicyID)
		}, want{Writes: []string{"patch AccessPolicy"}, Finalizer: true, Has: true}},
		"Vanished": {"A resource that has gone is no longer ready.", func(w *steps.World) steps.Object {
			object := policy(w)
			w.Cloud.RemovePolicy(w.Cloud.Policies()[1].ID)
			return object
		}, want{Finalizer: true, Claim: true, Vanished: true, Ready: corev1.ConditionFalse}},
	} {
		steps.Run(t, name, func(w *steps.World) {
			a, _, _, o := keep(w, c.args(w))
			got := want{
				slices.Concat(w.Kube.Writes, steps.Lines(w.Cloud.Requests())), meta.FinalizerExists(a.Object, managed.FinalizerName),
				mr.HasClaim(a.Object), o.Record.Exists(), o.Vanished, cmp.Or(o.Ready, &xpv2.Condition{}).Status,
			}
			if diff := gocmp.Diff(c.want, got); diff != "" {
				w.Errorf("%s\n-want, +got:\n%s", c.reason, diff)
			}
		})
	}
}

func TestDo(t *testing.T) {
	type want struct {
		Action decide.Action
		// Calls is what Grafana Cloud has been sent.
		Calls string
		// Moved is true if the record has another resource than before, and Claim if it has a claim.
		Moved, Claim, Refused, Failed, NotActed bool
		// Published and Staged say which keys of the Secret hold the newest token.
		Published, Staged bool
	}
	const create, update, mint = "POST /v1/accesspolicies", "POST /v1/accesspolicies/ID", "POST /v1/tokens"
	for name, c := range map[string]struct {
		reason string
		args   func(*steps.World) steps.Object
		want   want
	}{
		"Nothing":          {"A converged object needs no act.", policy, want{Action: decide.Nothing, NotActed: true}},
		"Create":           {"An answered create closes its claim.", newPolicy, want{Action: decide.Create, Calls: create, Moved: true}},
		"CreateUnanswered": {"A create that may have happened keeps its claim.", failing(502, newPolicy), want{Action: decide.Create, Calls: create, Claim: true, Failed: true}},
		"CreateRefused":    {"A refused one drops it, and is remembered.", failing(400, newPolicy), want{Action: decide.Create, Calls: create, Refused: true, Failed: true}},
		"Update":           {"An update is one call.", edited, want{Action: decide.Update, Calls: update}},
		"UpdateThrottled":  {"A throttled one leaves nothing to store.", failing(429, edited), want{Action: decide.Update, Calls: update, Failed: true, NotActed: true}},
		"Delete": {"A deletion is one call.", func(w *steps.World) steps.Object {
			return w.Delete(policy(w))
		}, want{Action: decide.Delete, Calls: "DELETE /v1/accesspolicies/ID"}},
		"Adopt": {"What an unanswered create has made is adopted without a call.", func(w *steps.World) steps.Object {
			return w.Unanswered(steps.Policy("policy"))
		}, want{Action: decide.Adopt, Moved: true}},
		"Rotate":  {"A scheduled successor is staged, and stays claimed.", (*steps.World).Due, want{Action: decide.Rotate, Calls: mint, Claim: true, Staged: true}},
		"Publish": {"It is published without a call.", (*steps.World).Staged, want{Action: decide.Publish, Moved: true, Published: true}},
		"Requested": {"A requested successor is published at once.", func(w *steps.World) steps.Object {
			return w.Annotate(w.Due(), minting.AnnotationRotate, "now")
		}, want{Action: decide.Rotate, Calls: mint, Moved: true, Published: true}},
		"SecretUnwritable": {"No token is minted that could not be stored.", func(w *steps.World) steps.Object {
			return w.Create(steps.Token("token", w.PolicyID))
		}, want{Action: decide.Create, Claim: true, Failed: true}},
		"Revoke": {"A token that nobody has is revoked.", func(w *steps.World) steps.Object {
			return w.Unanswered(steps.Token("token", w.PolicyID))
		}, want{Action: decide.Revoke, Calls: "DELETE /v1/tokens/ID"}},
	} {
		steps.Run(t, name, func(w *steps.World) {
			a, reading, d, before := keep(w, c.args(w))
			o, err := a.Do(w.Context(), reading, d, before)
			got := want{
				Action: d.Action, Calls: strings.Join(steps.Lines(w.Cloud.Requests()), ", "),
				Moved: o.Record.ID != before.Record.ID, Claim: o.Record.Claim != nil, Refused: o.History.Refusal.Answer != nil, Failed: err != nil, NotActed: !o.Acted,
			}
			if tokens, data := w.Cloud.Tokens(), w.Secret(a.Object).Data; len(tokens) > 0 {
				newest := tokens[len(tokens)-1].Secret
				got.Published, got.Staged = string(data[steps.TokenKey]) == newest, string(data[minting.StagedKey(steps.TokenKey)]) == newest
			}
			if diff := gocmp.Diff(c.want, got); diff != "" {
				w.Errorf("%s\nThe error is %v. -want, +got:\n%s", c.reason, err, diff)
			}
		})
	}
	steps.Run(t, "ClaimIsStoredBeforeTheCreate", func(w *steps.World) {
		a, reading, d, o := keep(w, newPolicy(w))
		isStored := false
		w.Cloud.Inject(cloudsim.Fault{Method: http.MethodPost, Hook: func() { isStored = mr.StoredRecord(w.Stored(a.Object)).Claim != nil }})
		if _, err := a.Do(w.Context(), reading, d, o); err != nil || !isStored {
			w.Errorf("the create ended with %v, and its claim was stored: %t", err, isStored)
		}
	})
}

func TestHandOver(t *testing.T) {
	steps.Run(t, "Token", func(w *steps.World) {
		deleted, heir := w.Delete(w.Converged(steps.Token("token", w.PolicyID))), steps.Token("token", w.PolicyID)
		heir.SetName("renamed")
		w.Create(heir)
		a, reader, subject := actor(w, deleted)
		_, candidates, err := reader.Departure(w.Context(), subject)
		steps.Check(err)
		w.ResetLogs()
		steps.Check(a.HandOver(w.Context(), subject.Record, &candidates[0]))
		if heir = w.Stored(heir); mr.StoredRecord(heir).Key != subject.Record.Key || !metav1.IsControlledBy(w.Secret(heir), heir) {
			w.Errorf("the heir lacks the token or the Secret: %+v, %v", mr.StoredRecord(heir), w.Secret(heir).OwnerReferences)
		}
		if err := w.Kube.Get(w.Context(), client.ObjectKeyFromObject(deleted), deleted); !kerrors.IsNotFound(err) || w.Cloud.RequestCount() > 0 {
			w.Errorf("got %v for the deleted object, and the calls %v, want it gone without any", err, w.Cloud.Requests())
		}
	})
}
