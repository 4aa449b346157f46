package decide

import (
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
)

func askedToRevoke(f *Facts) { f.Token.RevokeRequest = "leak" }

func condemned(names ...string) fact {
	return func(f *Facts) {
		for _, name := range names {
			f.Record.Revocation = f.Record.Revocation.With("leak", []ownership.Former{{Name: name}})
		}
	}
}

func TestRevocation(t *testing.T) {
	inUse := func(name string) fact { return func(f *Facts) { f.Token.InUse.Name = name } }
	justRevoked := func(f *Facts) { f.History.Removed = Written{Subject: "ours", At: now} }
	cases{
		"a request is first turned into a list":      {[]fact{plainToken, askedToRevoke}, want{Action: Condemn}},
		"it needs Create":                            {[]fact{plainToken, askedToRevoke, noCreate}, blockedBy(blocked.InvalidSpec)},
		"a plain token ends before its successor":    {[]fact{plainToken, condemned("ours")}, want{Action: Retire, Predecessors: 1}},
		"a lagging read does not repeat that":        {[]fact{plainToken, condemned("ours"), justRevoked}, want{Action: Wait}},
		"a rotating token gets its successor first":  {[]fact{rotating, condemned("ours"), requested, delayed}, want{Action: Rotate}},
		"then all its predecessors end":              {[]fact{rotating, condemned("old", "older")}, want{Action: Retire, Predecessors: 2}},
		"but for the provider's own credential":      {[]fact{rotating, condemned("old", "older"), inUse("old")}, want{Action: Retire, Predecessors: 1}},
		"which is held, and says so":                 {[]fact{rotating, condemned("old"), inUse("old")}, blockedBy(blocked.RevocationHeld)},
		"a held revocation does not stop a rotation": {[]fact{rotating, condemned("old"), inUse("old"), due}, want{Action: Rotate}},
		"a deletion does not cut a revocation short": {[]fact{rotating, condemned("ours"), deleting}, want{Action: Retire, Predecessors: 1}},
		"a plain token says that it does not rotate": {[]fact{plainToken, func(f *Facts) { f.Token.CannotRotate = true }}, blockedBy(blocked.InvalidSpec)},
	}.run(t)
}
