package decide

import (
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
)

// rivalsShowWithin is how long an object that was applied at the same moment takes to show that it wants the same resource.
const rivalsShowWithin = time.Second

// forRegistration decides for a resource whose key cannot be read back.
func (f Facts) forRegistration() Decision {
	r := f.Registration
	switch {
	case f.Object.OnlyObserves():
		return Decision{Action: Nothing}
	case r.Digest == "":
		return block(blocked.Errorf(blocked.ParentMissing, "there is no key to register: %s is missing or empty. The provider goes on once it is there.", r.KeySource))
	case r.IsCurrent && r.Unwanted > 0 && f.Object.MayUpdate:
		return f.unlessRefused(Decision{Action: Tidy, Write: f.write(Tidy)})
	case r.IsCurrent:
		return Decision{Action: Nothing}
	case r.IsFirst && !f.Object.MayCreate:
		return block(blocked.Errorf(blocked.NotFound, "nothing shows that a key has been registered, and this object may not do that. Add Create to spec.managementPolicies."))
	case !r.IsFirst && !f.Object.MayUpdate:
		return block(blocked.Errorf(blocked.InvalidSpec, "the key in %s has to be registered anew, or the service goes on with an earlier one until that expires. Add Update to spec.managementPolicies.", r.KeySource))
	case r.AwaitsRivals:
		// No name keeps a second object from overwriting the key, so the record must be stored first.
		return Decision{Action: Nothing}.until(f.Now.Add(rivalsShowWithin))
	}
	if next := f.Record.Mints.NextMint(ownership.Demand{Request: r.Digest}); f.Now.Before(next) {
		return block(blocked.Errorf(blocked.TooManyMints,
			"the same key was registered %d more times within an hour. Something may keep wiping the connection Secret, or ending its credential. Remove the cause. The provider registers again within an hour, or at once for a new key.",
			ownership.MaxExtraMints)).until(next)
	}
	return f.unlessRefused(Decision{Action: Register, Write: f.write(Register) + r.Digest})
}

// forLastCredentials ends a deleted object's access. The registration itself cannot be taken back.
func (f Facts) forLastCredentials() Decision {
	if f.Registration.Unwanted == 0 {
		return Decision{Action: Release}
	}
	return f.unlessRefused(Decision{Action: Tidy, Write: f.write(Tidy)})
}
