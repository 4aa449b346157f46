package decide

import (
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/minting"
)

func TestRegistration(t *testing.T) {
	key := func(r minting.Registration) fact { return func(f *Facts) { f.Registration = &r } }
	changed, first := key(minting.Registration{Digest: "new"}), key(minting.Registration{Digest: "new", IsFirst: true})
	cases{
		"a registered key needs nothing":  {[]fact{key(minting.Registration{Digest: "new", IsCurrent: true})}, want{Action: Nothing}},
		"a new key is registered":         {[]fact{changed}, want{Action: Register}},
		"which needs Update":              {[]fact{changed, func(f *Facts) { f.Object.MayUpdate = false }}, blockedBy(blocked.InvalidSpec)},
		"the first key needs Create":      {[]fact{first, noCreate}, blockedBy(blocked.NotFound)},
		"an observer registers nothing":   {[]fact{first, observer}, want{Action: Nothing}},
		"a missing key is waited for":     {[]fact{key(minting.Registration{})}, blockedBy(blocked.ParentMissing)},
		"earlier credentials are deleted": {[]fact{key(minting.Registration{Digest: "new", IsCurrent: true, Unwanted: 1})}, want{Action: Tidy}},
		"so is the last one, at the end":  {[]fact{key(minting.Registration{Unwanted: 1}), deleting}, want{Action: Tidy}},
		"and a deletion registers no key": {[]fact{changed, deleting}, want{Action: Release}},
	}.run(t)
}
