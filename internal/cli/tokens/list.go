package tokens

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/source"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
)

// A Listing is the output of "tokens -o json".
type Listing struct {
	Tokens      []Token `json:"tokens"`
	report.Gaps `json:"gaps"`
}

// A Token is one row. A time that never comes is left out.
type Token struct {
	Object         report.Ref `json:"object"`
	Secret         string     `json:"secret,omitempty"`
	ExpiresAt      time.Time  `json:"expiresAt,omitzero"`
	NextRotationAt time.Time  `json:"nextRotationAt,omitzero"`
	// State is Ready, or the reason why not.
	State string `json:"state"`
}

// List puts first the token that rotates or expires soonest.
func List(ctx context.Context, in *source.Input, choice Choice) (*Listing, error) {
	chosen, gaps, err := fleet{}.read(ctx, in, choice)
	listing := &Listing{Tokens: []Token{}, Gaps: gaps}
	for _, o := range chosen {
		outlook := o.model.Outlook(o.Terraformed)
		row := Token{Object: o.ref, ExpiresAt: outlook.Expiry.UTC(), NextRotationAt: outlook.DueAt.UTC(), State: o.state()}
		for _, field := range []string{"expires_at", "expiration"} {
			// The row would otherwise say that the token never expires.
			stored, _ := mr.Observation(o.Terraformed)[field].(string)
			if _, err := time.Parse(time.RFC3339, stored); err != nil && stored != "" && outlook.Expiry.IsZero() {
				listing.Gaps = append(listing.Gaps, fmt.Sprintf("%s has the expiry %q, which is not of the form 2030-01-02T03:04:05Z", o.ref, stored))
			}
		}
		if secret, wanted := mr.SecretKey(o.Terraformed); wanted {
			row.Secret = secret.String()
		}
		listing.Tokens = append(listing.Tokens, row)
	}
	slices.SortStableFunc(listing.Tokens, func(a, b Token) int { return a.soonest().Compare(b.soonest()) })
	return listing, err
}

func (t Token) soonest() time.Time {
	never := time.Date(9999, time.December, 31, 0, 0, 0, 0, time.UTC)
	return mr.Earliest(t.NextRotationAt, t.ExpiresAt, never)
}

func (o object) state() string {
	switch {
	case mr.Contender(o).Paused:
		return "Paused"
	case mr.IsTrue(o, blocked.ConditionType):
		return string(o.GetCondition(blocked.ConditionType).Reason)
	case !mr.IsTrue(o, xpv2.TypeReady):
		return cmp.Or(string(o.GetCondition(xpv2.TypeReady).Reason), "Unknown")
	case !mr.IsTrue(o, xpv2.TypeSynced):
		return "NotSynced"
	default:
		return "Ready"
	}
}

// Print implements report.Result.
func (l *Listing) Print(p *report.Page) {
	if len(l.Tokens) == 0 {
		p.Line("No token was found.")
	}
	show := func(t time.Time) string {
		if t.IsZero() {
			return ""
		}
		return t.Format(time.RFC3339)
	}
	report.Table(p, "", l.Tokens, []string{"OBJECT", "SECRET", "EXPIRY", "NEXT ROTATION", "STATE"}, func(t Token) []string {
		return []string{t.Object.String(), t.Secret, show(t.ExpiresAt), show(t.NextRotationAt), t.State}
	})
	p.Caveats(l.Gaps)
}
