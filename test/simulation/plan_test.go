package simulation

import (
	"fmt"
	"math/rand/v2"
	"time"
)

const (
	maxSteps   = 7
	maxReadLag = 20 * time.Second
)

// A plan is all that is random in a history.
type plan struct {
	seed       uint64
	subject    *kind
	namespaced bool
	// managedParents gives the subject's parents objects of their own. Otherwise
	// they are a stranger's, and the subject names them by slug or ID.
	managedParents bool
	opening        opening
	// documentedScopes limits the credential to what the subject is documented to need.
	documentedScopes bool
	// contrary flips the simulator's guesses about the API.
	contrary       bool
	readLag, skew  time.Duration
	uninstallDelay time.Duration
	// These are for the kinds that rotate.
	lifetime        time.Duration
	deleteOnDestroy bool
	// feedsMonitoring makes a policy token the publisher key of an Installation.
	feedsMonitoring bool

	steps []step
}

// An opening says what the subject's first manifest meets in the cloud.
type opening string

const (
	nothingThere opening = "nothing there"
	// imported is a stranger's resource, which a minimal manifest names by its external name.
	imported opening = "an import"
	// foundAlike and foundOtherwise are a plugin or member that is as the manifest says, or is not.
	foundAlike     opening = "found alike"
	foundOtherwise opening = "found otherwise"
)

// A step is an event, after some time in which the provider runs.
type step struct {
	after time.Duration
	event event
	// seed makes the event's own choices, so that they stay the same when
	// other steps are left out.
	seed uint64
}

// gaps put events before a reconcile, between retries, inside the lag of reads
// and after a poll.
var gaps = []time.Duration{
	0, 0, 0, 200 * time.Millisecond, 2 * time.Second, 8 * time.Second, 30 * time.Second, time.Minute, 2 * time.Minute, 11 * time.Minute,
}

func newPlan(seed uint64) plan {
	random := newRandom(seed)
	p := plan{
		seed: seed, subject: pick(random, kinds...), namespaced: pick(random, false, true),
		documentedScopes: pick(random, false, true), contrary: pick(random, false, false, true),
		readLag:        pick(random, 0, 0, 3*time.Second, maxReadLag),
		skew:           pick(random, 0, 0, 0, 40*time.Second, -40*time.Second, 11*time.Minute, -11*time.Minute),
		uninstallDelay: pick(random, 0, 15*time.Second),
		lifetime:       pick(random, 30*time.Minute, time.Hour, 720*time.Hour), deleteOnDestroy: pick(random, false, true),
	}
	// Parents multiply the cost of a history, above all a Stack, whose diff is slow.
	p.managedParents = p.subject.references != nil && random.IntN(8) == 0
	p.feedsMonitoring = p.subject.parent == policyKind && !p.managedParents && pick(random, false, true)
	switch {
	case p.managedParents:
		p.opening = nothingThere
	case p.subject.shared:
		p.opening = pick(random, nothingThere, nothingThere, nothingThere, imported, foundAlike, foundOtherwise)
	default:
		p.opening = pick(random, nothingThere, nothingThere, nothingThere, imported)
	}
	if pick(random, false, true) {
		// The first create is the write that every history has.
		p.steps = []step{{event: pick(random, suitable(p.subject, traps)...), seed: random.Uint64()}}
	}
	possible := suitable(p.subject, events, traps)
	for range 2 + random.IntN(maxSteps-1) {
		p.steps = append(p.steps, step{after: pick(random, gaps...), event: pick(random, possible...), seed: random.Uint64()})
	}
	return p
}

func (p plan) window() time.Duration { return p.lifetime / 3 }

func (p plan) String() string {
	return fmt.Sprintf("%s, %s, namespaced: %t, managed parents: %t, documented scopes: %t, contrary guesses: %t, read lag: %s, the cloud's clock: %s ahead",
		p.subject.name, p.opening, p.namespaced, p.managedParents, p.documentedScopes, p.contrary, p.readLag, p.skew)
}

func newRandom(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }
