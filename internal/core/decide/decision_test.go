package decide

import (
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/releases"
)

func TestUpgrade(t *testing.T) {
	type want struct {
		Action    Action
		Next      string
		RecheckAt time.Time
	}
	tooYoung := func(f *Facts) { f.Resource.Upgrade.Rules.MinimumAge = 3 * time.Hour }
	for name, c := range map[string]struct {
		reason string
		args   fact
		want   want
	}{
		"Due":      {"An upgrade that is due is an update.", func(*Facts) {}, want{Action: Update, Next: "1.1.0"}},
		"Held":     {"One that is held says when to look again.", tooYoung, want{Nothing, "1.1.0", now.Add(2 * time.Hour)}},
		"Newest":   {"The newest release stays.", func(f *Facts) { f.Resource.Upgrade.Situation.Installed = "1.1.0" }, want{Action: Nothing}},
		"Observer": {"An observer shows it, and writes nothing.", observer, want{Action: Nothing, Next: "1.1.0"}},
		"Lagging": {"One that reads have yet to show is not sent again.", func(f *Facts) {
			f.History.Updated = Written{Subject: Diff(Decide(*f).Changes), At: now}
		}, want{Action: Wait, Next: "1.1.0"}},
	} {
		t.Run(name, func(t *testing.T) {
			f := converged()
			f.Resource.Upgrade = &releases.Question{Rules: releases.Rules{Policy: releases.Always}, Situation: releases.Situation{
				Now: now, Installed: "1.0.0", Releases: []releases.Release{{Version: "1.1.0", Published: now.Add(-time.Hour)}},
			}}
			c.args(&f)
			d := Decide(f)
			if diff := gocmp.Diff(c.want, want{d.Action, d.Upgrade.Next, d.RecheckAt}); diff != "" || len(f.Resource.Changes) > 0 {
				t.Errorf("%s\nThe facts now have the changes %v. -want, +got:\n%s", c.reason, f.Resource.Changes, diff)
			}
		})
	}
}

func TestProtected(t *testing.T) {
	for name, c := range map[string]struct {
		reason string
		args   fact
		want   Action
	}{
		"Deleted":  {"A protected resource blocks the deletion.", func(*Facts) {}, Blocked},
		"Orphaned": {"It does not hold an object that would leave it.", func(f *Facts) { f.Object.MayDelete = false }, Release},
		"Second":   {"Nor one that is not its writer.", rival(nil), Release},
		"Accepted": {"A deletion that was accepted is waited for.", func(f *Facts) { f.History.Removed = Written{Subject: "ours", At: now} }, Wait},
	} {
		t.Run(name, func(t *testing.T) {
			f := converged()
			f.Object.Deleting, f.Resource.Protected = true, blocked.Errorf(blocked.DeleteProtected, "protected")
			c.args(&f)
			if d := Decide(f); d.Action != c.want || d.Action == Blocked && d.Why != f.Resource.Protected {
				t.Errorf("%s\nGot %q because of %v, want %q.", c.reason, d.Action, d.Why, c.want)
			}
		})
	}
}

func TestRefusal(t *testing.T) {
	type args struct {
		answer blocked.Error
		// earlier counts the refusals of the same write.
		earlier   int
		expiresIn time.Duration
	}
	const poll = 10 * time.Minute
	rejected, mayPass := blocked.Error{Reason: blocked.Rejected}, blocked.Error{Reason: blocked.Rejected, MayPass: true}
	for name, c := range map[string]struct {
		reason string
		args   args
		want   time.Duration
	}{
		"First":       {"A refused write waits for a poll.", args{rejected, 0, 0}, poll},
		"Third":       {"The pause doubles.", args{rejected, 2, 0}, 4 * poll},
		"Many":        {"It has a bound.", args{rejected, 100, 0}, 6 * time.Hour},
		"MayPass":     {"A refusal that may pass is first retried within seconds.", args{mayPass, 3, 0}, 8 * time.Second},
		"DidNotPass":  {"Then it starts like any other.", args{mayPass, 7, 0}, poll},
		"Credentials": {"A missing scope is tried at each poll.", args{blocked.Error{Reason: blocked.Credentials}, 5, 0}, poll},
		"Expiring":    {"A rotation is tried while half of the token's time is left.", args{rejected, 5, time.Hour}, 30 * time.Minute},
	} {
		t.Run(name, func(t *testing.T) {
			r := Refusal{}.Then("another", &rejected, now, poll, time.Time{})
			for range c.args.earlier + 1 {
				r = r.Then("write", &c.args.answer, now, poll, now.Add(c.args.expiresIn))
			}
			if end := now.Add(c.want); !r.Withholds("write", end.Add(-time.Second)) || r.Withholds("write", end) || r.Withholds("another", now) {
				t.Errorf("%s\nThe pause is %s, want %s for that write alone.", c.reason, r.Until.Sub(now), c.want)
			}
		})
	}
}

func TestNeedsDirectRead(t *testing.T) {
	for want, actions := range map[bool][]Action{
		false: {Nothing, Wait, Blocked, Rotate, Publish},
		true:  {Adopt, Create, Update, Revoke, Discard, Delete, HandOver, Release},
	} {
		for _, action := range actions {
			if (Decision{Action: action}).NeedsDirectRead() != want || !(Decision{Action: action, DropClaim: true}).NeedsDirectRead() {
				t.Errorf("%q: want %t, and true if it drops a claim", action, want)
			}
		}
	}
}
