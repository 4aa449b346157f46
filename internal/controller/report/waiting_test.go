package report

import (
	"cmp"
	"regexp"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/limits"
)

func TestWaitIsUnseen(t *testing.T) {
	const never = 24 * time.Hour
	held := limits.Wait{Until: noon.Add(never), HeldUntil: noon.Add(never)}
	due := mr.Outlook{Rotates: true, DueAt: noon, Expiry: noon.Add(2 * time.Hour)}
	requested := due
	requested.Requested = true
	for name, c := range map[string]struct {
		reason string
		args   Wait
		// want is when the wait shows.
		want time.Duration
	}{
		"Poll":         {"A poll may wait for five intervals.", Wait{PollInterval: time.Minute}, 5 * time.Minute},
		"ShortPoll":    {"It outlasts a usual Retry-After, however short those are.", Wait{PollInterval: time.Second}, 30 * time.Second},
		"Expiring":     {"A token does not stay ready past its end.", Wait{PollInterval: time.Hour, Outlook: mr.Outlook{Expiry: noon.Add(time.Minute)}}, time.Minute},
		"Edit":         {"Somebody is waiting for an edit.", Wait{Cause: limits.Changed}, 10 * time.Second},
		"HeldEdit":     {"A 429 shows at once.", Wait{Cause: limits.Changed, Obstacle: held}, 0},
		"Rotation":     {"A rotation may queue for half of its window.", Wait{Cause: limits.Rotating, Outlook: due}, time.Hour},
		"HeldRotation": {"It does not hide a 429.", Wait{Cause: limits.Rotating, Outlook: due, Obstacle: held}, 0},
		"Requested":    {"A requested one is like an edit.", Wait{Cause: limits.Rotating, Outlook: requested}, 10 * time.Second},
		"Upgrade":      {"A fleet that shares an upgrade window is meant to queue.", Wait{Cause: limits.Timely, Outlook: mr.Outlook{DueAt: noon}}, never},
	} {
		t.Run(name, func(t *testing.T) {
			w := c.args
			w.Since, w.Now = noon, noon
			// The object gets only the turns that it asks for.
			for !w.Now.IsZero() && w.IsUnseen() {
				w.Now = w.NoticeAt(false)
			}
			if got := cmp.Or(w.Now, noon.Add(never)).Sub(noon); got != c.want {
				t.Errorf("%s\nThe wait shows after %s, want %s.", c.reason, got, c.want)
			}
		})
	}
}

func TestStagedSuccessorGetsTurns(t *testing.T) {
	for left, want := range map[time.Duration]time.Duration{time.Hour: time.Minute, 8 * time.Second: 4 * time.Second} {
		w := Wait{Cause: limits.Rotating, Since: noon.Add(-time.Hour), Now: noon, Outlook: mr.Outlook{Rotates: true, DueAt: noon.Add(-time.Hour), Expiry: noon.Add(left)}}
		if got := w.NoticeAt(true).Sub(noon); got != want {
			t.Errorf("with %s left, the next turn comes after %s, want %s", left, got, want)
		}
	}
}

func TestWaitRetry(t *testing.T) {
	for waited, want := range map[time.Duration]time.Duration{0: time.Second, time.Minute: 15 * time.Second, time.Hour: time.Minute} {
		if got := (Wait{Obstacle: limits.Wait{Until: noon.Add(2 * time.Hour)}, Since: noon, Now: noon.Add(waited)}).Retry(time.Hour); got != want {
			t.Errorf("after a wait of %s, got %s, want %s", waited, got, want)
		}
	}
	if got := (Wait{Cause: limits.Changed, Since: noon, Now: noon.Add(time.Minute)}).Retry(time.Hour); got != time.Hour {
		t.Errorf("a reported wait that the queue knows nothing of is retried after %s, want the whole hour", got)
	}
}

func TestWaitFailure(t *testing.T) {
	soon, late := noon.Add(8*time.Second), noon.Add(2*time.Hour)
	for name, c := range map[string]struct {
		reason string
		args   limits.Wait
		// want is a pattern for the message.
		want string
	}{
		"LongHold":  {"A long hold says when it ends.", limits.Wait{Until: soon, HeldUntil: late}, `throttling the token of config\..* until 2030-01-02T14:00:00Z\.$`},
		"ShortHold": {"A short one has the same words each time.", limits.Wait{Until: soon, HeldUntil: soon}, `as long as it asks\.$`},
		"Quota":     {"The quota is named.", limits.Wait{Until: late}, `hourly quota.* of config `},
		"Place":     {"So is a wait for a place.", limits.Wait{}, `turn to use the token of config\.`},
	} {
		t.Run(name, func(t *testing.T) {
			if got := (Wait{Obstacle: c.args, Now: noon}).Failure(nil, "config"); got.Reason != blocked.Throttled || !regexp.MustCompile(c.want).MatchString(got.Message) {
				t.Errorf("%s\nGot %s: %s", c.reason, got.Reason, got.Message)
			}
		})
	}
}
