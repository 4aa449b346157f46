package report

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/event"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	corev1 "k8s.io/api/core/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/apis/namespaced/cloud/v1alpha1"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
)

var noon = time.Date(2030, 1, 2, 12, 0, 0, 0, time.UTC)

func object(conditions ...xpv2.Condition) resource.Managed {
	o := &v1alpha1.AccessPolicy{}
	o.SetConditions(conditions...)
	return o
}

func TestStatus(t *testing.T) {
	type args struct {
		conditions []xpv2.Condition
		result     Result
	}
	healthy := []xpv2.Condition{xpv2.ReconcileSuccess(), xpv2.Available()}
	failed := []xpv2.Condition{xpv2.ReconcileError(errors.New("failed")), xpv2.Available()}
	stalled := []xpv2.Condition{{Type: blocked.ConditionType, Status: corev1.ConditionTrue, Reason: "NameTaken"}, {Type: TypeStalled, Status: corev1.ConditionTrue}}
	for name, c := range map[string]struct {
		reason string
		args   args
		// want has the reason of each condition but Synced.
		want string
	}{
		"Converged":   {"A healthy object gets no further condition.", args{healthy, Result{Expiry: noon.Add(time.Second)}}, "Ready=Available"},
		"NeedsPerson": {"What needs a person stalls.", args{failed, Result{Failure: blocked.Errorf(blocked.NameTaken, "x")}}, "Blocked=NameTaken Ready=Available Stalled=NameTaken"},
		"Passes":      {"What passes by itself does not.", args{failed, Result{Failure: blocked.Errorf(blocked.Busy, "x")}}, "Blocked=Busy Ready=Available Reconciling=Busy"},
		"Resolved":    {"An earlier reason is cleared.", args{slices.Concat(healthy, stalled), Result{}}, "Blocked=Resolved Ready=Available"},
		"Paused":      {"A pause resolves nothing.", args{append(slices.Clone(stalled), xpv2.ReconcilePaused()), Result{}}, "Blocked=NameTaken"},
		"Overruled":   {"The outcome overrules Ready.", args{healthy, Result{Ready: new(xpv2.Unavailable())}}, "Ready=Unavailable Reconciling=Unavailable"},
		"Expired":     {"An expiry overrules the outcome.", args{healthy, Result{Ready: new(xpv2.Available()), Expiry: noon}}, "Ready=Expired Stalled=Expired"},
	} {
		t.Run(name, func(t *testing.T) {
			o := object(c.args.conditions...)
			c.args.result.Now, c.args.result.Before = noon, object(c.args.conditions...)
			Status(o, c.args.result)
			var reasons []string
			for _, condition := range *mr.Conditions(o) {
				if condition.Type != xpv2.TypeSynced {
					reasons = append(reasons, fmt.Sprint(condition.Type, "=", condition.Reason))
				}
			}
			if slices.Sort(reasons); strings.Join(reasons, " ") != c.want {
				t.Errorf("%s\nGot %s, want %s.", c.reason, reasons, c.want)
			}
		})
	}
}

func TestRepeatedFailureLeavesTheStatusAsItIs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		long := strings.Repeat("x", 100_000)
		visit := func(before resource.Managed) resource.Managed {
			o := mr.Clone(before)
			o.SetConditions(xpv2.Creating())
			o.SetConditions(xpv2.Available(), xpv2.ReconcileError(errors.New(long)))
			Status(o, Result{Before: before})
			return o
		}
		first := visit(object(xpv2.Condition{Type: ownership.ConditionType, Message: long}))
		time.Sleep(time.Minute)
		if !reflect.DeepEqual(first, visit(first)) {
			t.Error("the same failure has changed the status")
		}
		if synced, record := len(first.GetCondition(xpv2.TypeSynced).Message), len(first.GetCondition(ownership.ConditionType).Message); synced >= len(long) || record != len(long) {
			t.Errorf("Synced has %d bytes and the record %d, want only the first shortened", synced, record)
		}
	})
}

func TestIsNews(t *testing.T) {
	type args struct {
		event   event.Event
		action  decide.Action
		failure *blocked.Error
		edited  bool
	}
	normal, warning := event.Normal("Created", "done"), event.Warning("Failed", errors.New("timeout"))
	busy, due := blocked.Errorf(blocked.Busy, "Other words."), mr.Outlook{Rotates: true, DueAt: noon, Expiry: noon.Add(time.Hour)}
	for name, c := range map[string]struct {
		reason string
		args   args
		want   bool
	}{
		"Create":      {"A create is announced.", args{event: normal, action: decide.Create}, true},
		"Revoke":      {"A revocation is no create.", args{event: normal, action: decide.Revoke}, false},
		"Wait":        {"A deletion is announced once.", args{event: normal, action: decide.Wait}, false},
		"SameError":   {"Synced says so already.", args{event: warning}, false},
		"OtherError":  {"Another error is news.", args{event: event.Warning("Failed", errors.New("forbidden"))}, true},
		"SameReason":  {"Other words for the same reason are not.", args{event: warning, failure: busy}, false},
		"OtherReason": {"Another reason is.", args{event: warning, failure: blocked.Errorf(blocked.Throttled, "x")}, true},
		"Edited":      {"So is the same reason after an edit.", args{event: warning, failure: busy, edited: true}, true},
		"Overdue":     {"So is one that has come to hold up a rotation.", args{event: warning, failure: WithWarning(busy, due, noon)}, true},
	} {
		t.Run(name, func(t *testing.T) {
			before := object(xpv2.ReconcileError(errors.New("observe failed: timeout")), xpv2.Condition{Type: blocked.ConditionType, Reason: "Busy", Message: "Words."})
			if c.args.edited {
				before.SetGeneration(1)
			}
			if got := IsNews(c.args.event, before, c.args.action, c.args.failure); got != c.want {
				t.Errorf("%s\nGot %t.", c.reason, got)
			}
		})
	}
}
