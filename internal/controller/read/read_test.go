package read_test

import (
	"cmp"
	"reflect"
	"testing"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	gocmp "github.com/google/go-cmp/cmp"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/read"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/steps"
)

func policy(w *steps.World) steps.Object { return w.Converged(steps.Policy("policy")) }

// onlyReads fails the test if the step writes anything, or changes the object.
func onlyReads(w *steps.World, object steps.Object, step func(*read.Reader, read.Subject)) {
	w.Helper()
	reader, subject := w.Reader(object)
	before := mr.Clone(object)
	w.ResetLogs()
	if step(reader, subject); len(w.Cloud.Writes())+len(w.Kube.Writes) > 0 || !reflect.DeepEqual(before, object) {
		w.Errorf("the read sent %v, wrote %v, or changed the object:\n%s", w.Cloud.Writes(), w.Kube.Writes, gocmp.Diff(before, object))
	}
}

func TestRead(t *testing.T) {
	type want struct {
		Found, NameTaken, ClaimMet, Staged, Lost, SetAside bool
		Changes                                            []string
		Rivals                                             int
		// Action is what the facts lead to.
		Action decide.Action
	}
	for name, c := range map[string]struct {
		reason string
		args   func(*steps.World) steps.Object
		want   want
	}{
		"Found": {"A converged object has a resource that does not differ.", policy, want{Found: true, Action: decide.Nothing}},
		"Edited": {"An edit shows as a change.", func(w *steps.World) steps.Object {
			return w.Edit(policy(w), steps.Fields{"displayName": "Edited"})
		}, want{Found: true, Changes: []string{"display_name"}, Action: decide.Update}},
		"New": {"A new object finds its name free.", func(w *steps.World) steps.Object { return w.Create(steps.Policy("policy")) }, want{Action: decide.Create}},
		"NameTaken": {"A stranger's resource is not the object's.", func(w *steps.World) steps.Object {
			return w.Create(steps.Policy("parent"))
		}, want{NameTaken: true, Action: decide.Blocked}},
		"Missing": {"A resource that has gone comes with the evidence of that.", func(w *steps.World) steps.Object {
			object := policy(w)
			w.Cloud.RemovePolicy(w.Cloud.Policies()[1].ID)
			return object
		}, want{Action: decide.Create}},
		"Claimed": {"The claim leads to what an unanswered create has made.", func(w *steps.World) steps.Object {
			return w.Unanswered(steps.Policy("policy"))
		}, want{NameTaken: true, ClaimMet: true, Action: decide.Adopt}},
		"Staged": {"A staged successor is seen in the Secret and in Grafana Cloud.", (*steps.World).Staged, want{Found: true, ClaimMet: true, Staged: true, Action: decide.Publish}},
		"SecretWiped": {"A token whose Secret is gone is lost.", func(w *steps.World) steps.Object {
			token := w.Converged(steps.Token("token", w.PolicyID))
			time.Sleep(time.Hour)
			w.Kube.Put(w.Secret(token), false)
			return token
		}, want{Found: true, Lost: true, Action: decide.Rotate}},
		"BadEdit": {"A due token with a bad spec is read by its last good one.", func(w *steps.World) steps.Object {
			return w.Edit(w.Due(), steps.Fields{"expireAfter": "30d"})
		}, want{Found: true, SetAside: true, Action: decide.Rotate}},
		"Rival": {"A copy finds the object that has the resource.", func(w *steps.World) steps.Object {
			second := steps.With(steps.Policy("second"), steps.Fields{"name": "policy"})
			meta.SetExternalName(second, meta.GetExternalName(policy(w)))
			return w.Create(second)
		}, want{Found: true, Rivals: 1, Action: decide.Blocked}},
	} {
		steps.Run(t, name, func(w *steps.World) {
			onlyReads(w, c.args(w), func(r *read.Reader, s read.Subject) {
				f := steps.Must(r.Read(w.Context(), s)).Facts
				got := want{
					Found: f.Resource != nil, NameTaken: f.Creation.Holder != "", ClaimMet: f.Claimed != nil && f.Claimed.Holder != "",
					SetAside: f.SetAside != nil, Rivals: len(f.Rivals), Action: decide.Decide(f).Action,
				}
				if f.Token != nil {
					got.Staged, got.Lost = f.Token.Secret.Staged != "", f.Token.Lost
				}
				for _, change := range cmp.Or(f.Resource, &decide.Resource{}).Changes {
					got.Changes = append(got.Changes, change.Path)
				}
				if diff := gocmp.Diff(c.want, got); diff != "" {
					w.Errorf("%s\n-want, +got:\n%s", c.reason, diff)
				}
			})
		})
	}
}

func TestSharedLists(t *testing.T) {
	for name, c := range map[string]struct {
		reason string
		args   func(*steps.World) steps.Object
		want   bool
	}{
		"Poll":        {"A list answers a poll.", policy, true},
		"JustCreated": {"What follows a create is read directly.", func(w *steps.World) steps.Object { return w.Visit(w.Create(steps.Policy("policy"))) }, false},
	} {
		steps.Run(t, name, func(w *steps.World) {
			onlyReads(w, c.args(w), func(r *read.Reader, s read.Subject) {
				s.ListAge = time.Minute
				steps.Must(r.Read(w.Context(), s))
				w.Cloud.ResetLog()
				if isShared := steps.Must(r.Read(w.Context(), s)).IsShared(); isShared != c.want || isShared != (w.Cloud.RequestCount() == 0) {
					w.Errorf("%s\nIsShared is %t after the calls %v.", c.reason, isShared, w.Cloud.Requests())
				}
			})
		})
	}
}

func TestWithoutCalls(t *testing.T) {
	steps.Run(t, "Staged", func(w *steps.World) {
		onlyReads(w, w.Staged(), func(r *read.Reader, s read.Subject) {
			if d := decide.Unread(steps.Must(r.WithoutCalls(w.Context(), s)).Facts); d.Action != decide.Publish || w.Cloud.RequestCount() > 0 {
				w.Errorf("got %q after the calls %v, want a publication and no call", d.Action, w.Cloud.Requests())
			}
		})
	})
}

func TestDeparture(t *testing.T) {
	for name, c := range map[string]struct {
		reason string
		// args is where another object differs from the deleted one.
		args steps.Fields
		want decide.Action
	}{
		"Heir":      {"An object with the same name inherits, although it was never reconciled.", steps.Fields{"name": "policy", "displayName": "Other"}, decide.HandOver},
		"Unrelated": {"One with another name does not.", nil, decide.Nothing},
		"Elsewhere": {"Nor does one that differs in an immutable field.", steps.Fields{"name": "policy", "region": "us"}, decide.Nothing},
	} {
		steps.Run(t, name, func(w *steps.World) {
			deleted := w.Delete(policy(w))
			w.Reader(w.Create(steps.With(steps.Policy("other"), c.args)))
			onlyReads(w, deleted, func(r *read.Reader, s read.Subject) {
				facts, _, err := r.Departure(w.Context(), s)
				facts.Waited = decide.HeirGrace
				if got := decide.Depart(facts).Action; err != nil || !facts.Holds || got != c.want {
					w.Errorf("%s\nGot %q and %v from %+v, want %q.", c.reason, got, err, facts, c.want)
				}
			})
		})
	}
}
