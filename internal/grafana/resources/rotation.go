package resources

import (
	"encoding/json"
	"maps"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
)

const (
	// minimumLead keeps a window of zero from leaving a gap.
	minimumLead     = 5 * time.Second
	minimumLifetime = 2 * minimumLead
	// nameReuse is how long an unanswered mint's name is tried again.
	nameReuse = time.Minute
)

// A Rotation says where a rotating kind keeps its lifetime and window.
type Rotation struct {
	lifetimeField, windowField string
	// neverExpires is true where a lifetime of zero is allowed.
	neverExpires bool
	// prefixPattern is nil where the API takes any name.
	prefixPattern *regexp.Regexp
}

// duration reads a Go duration or a number of seconds.
func (r *Rotation) duration(spec Arguments, field string) (time.Duration, bool) {
	if seconds, ok := spec[field].(float64); ok {
		return time.Duration(seconds) * time.Second, seconds >= 0
	}
	duration, err := time.ParseDuration(spec.text(field))
	return duration, err == nil && duration >= 0
}

// validate holds for every reconcile, as a rotation needs no edit to be due.
func (r *Rotation) validate(s *Session) error {
	for _, field := range []string{r.lifetimeField, r.windowField} {
		if _, ok := r.duration(s.Spec, field); !ok {
			return blocked.Errorf(blocked.InvalidSpec,
				"%s is invalid: %q is not a duration of zero or more, such as 720h (there is no unit for days) or, in a field of seconds, 3600. Correct it.",
				SpecPath(field), s.Spec.show(field))
		}
	}
	lifetime, _ := r.duration(s.Spec, r.lifetimeField)
	window, _ := r.duration(s.Spec, r.windowField)
	if r.neverExpires && lifetime == 0 && window == 0 {
		return nil
	}
	if window < lifetime {
		return r.validateSuccessor(s, lifetime)
	}
	return blocked.Errorf(blocked.InvalidSpec, "%s is %s, which is not shorter than %s, %s, so each token would be due at once. Shorten the window.",
		SpecPath(r.windowField), s.Spec.show(r.windowField), SpecPath(r.lifetimeField), s.Spec.show(r.lifetimeField))
}

// validateSuccessor finds now what would otherwise show only when the rotation fails.
func (r *Rotation) validateSuccessor(s *Session, lifetime time.Duration) error {
	if lifetime < minimumLifetime {
		return blocked.Errorf(blocked.InvalidSpec, "%s is %s, and a token must live at least %s to be replaced in time. Raise it.",
			SpecPath(r.lifetimeField), s.Spec.show(r.lifetimeField), minimumLifetime)
	}
	if prefix := s.Spec.text("name_prefix"); r.prefixPattern != nil && !r.prefixPattern.MatchString(prefix) {
		return blocked.Errorf(blocked.InvalidSpec, "spec.forProvider.namePrefix is invalid: %q does not match %s. Correct it.", prefix, r.prefixPattern)
	}
	return nil
}

func (r *Rotation) successor(s *Session, place, parent string) tokenName {
	if s.successor != (tokenName{}) {
		return s.successor
	}
	lifetime, _ := r.duration(s.Spec, r.lifetimeField)
	prefix, expiry := s.Spec.text("name_prefix")+"-", s.Now().Add(lifetime)
	s.successor = tokenName{place, parent, prefix + strconv.FormatInt(expiry.Unix(), 10)}

	// A mint that timed out may yet arrive. Under the same name, only one of the two can succeed.
	earlier := parseTokenName(s.UnansweredName)
	seconds, err := strconv.ParseInt(strings.TrimPrefix(earlier.name, prefix), 10, 64)
	if err == nil && earlier.place == place && earlier.parent == parent && expiry.Sub(time.Unix(seconds, 0)).Abs() < nameReuse {
		s.successor = earlier
	}
	return s.successor
}

// Timing returns how long a token of this spec is in use before its successor
// is due, or zero for ever, and the window that follows.
func (r *Rotation) Timing(spec Arguments) (interval, window time.Duration) {
	lifetime, _ := r.duration(spec, r.lifetimeField)
	window, _ = r.duration(spec, r.windowField)
	return max(lifetime-max(window, minimumLead), 0), window
}

// ExpectedStatus describes a staged token, which only a policy has, for as long as it cannot be read.
func (r *Rotation) ExpectedStatus(spec Arguments, id string, minted time.Time) Arguments {
	lifetime, _ := r.duration(spec, r.lifetimeField)
	status := maps.Clone(spec)
	maps.Copy(status, Arguments{"id": id, "created_at": timestamp(minted), "expires_at": timestamp(minted.Add(lifetime))})
	return status
}

// due returns when the successor of a token is due, or zero for never.
func (r *Rotation) due(s *Session, created, expiry time.Time) time.Time {
	window, ok := r.duration(s.Spec, r.windowField)
	if lifetime, _ := r.duration(s.Spec, r.lifetimeField); expiry.IsZero() && lifetime > 0 && !created.IsZero() {
		// A token from before there was a lifetime would otherwise never make way.
		expiry = created.Add(lifetime)
	}
	if !ok || expiry.IsZero() {
		return time.Time{}
	}
	lead := max(window, minimumLead)
	// The API may cap lifetimes, or the window may be meant for longer-lived
	// successors. Taken as it is, it would make every token due at birth.
	if life := expiry.Sub(created); !created.IsZero() && lead >= life {
		lead = life / 2
	}
	return expiry.Add(-lead)
}

// schedule reports a token's next rotation to the session and the status.
func (r *Rotation) schedule(s *Session, d *schema.ResourceData, created, due time.Time) error {
	s.MintedAt, s.RotateAt = created, due
	if d.Get("next_rotation_at") == nil {
		// In the unpatched schema, ready_for_rotation belongs to the diff.
		return nil
	}
	return attributes{
		"last_rotation_at": timestamp(created), "next_rotation_at": timestamp(due),
		// An imported token has no value here, which differs from the default.
		"delete_on_destroy":  flag(d, "delete_on_destroy"),
		"ready_for_rotation": s.hasPassed(due),
	}.store(d)
}

// GoodSettings returns what a rotating token falls back on after a bad edit, or nil if nothing is known.
// An object that an earlier release stored has them in its status, which no bad edit was ever applied to.
func (r *Rotation) GoodSettings(record ownership.Record, status Arguments) (settings Arguments) {
	if json.Unmarshal(record.Settings.Good, &settings) != nil {
		settings = status
	}
	if r.validate(&Session{Spec: settings}) != nil {
		return nil
	}
	return settings
}
