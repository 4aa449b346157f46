package rollout

import (
	"flag"
	"fmt"
	"math/rand"
	"slices"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/steps"
)

var histories = flag.Int64("histories", 20, "how many seeds to try")

// unseenFor is how long a change of a canary in the console may escape the read that precedes a follower's write.
const unseenFor = 10 * time.Second

// moves counts the provider's writes, so that a history in which nothing happens cannot pass for a proof.
type moves struct{ back, followed, installed int }

// judge holds the promises. It knows nothing of the provider's records.
func (m *moves) judge(f *fleet, s *stack, release int) {
	switch {
	case s.pinned:
		f.fail("a pin was moved")
	case slices.Contains(f.blocked, release):
		f.fail("a blocked release was written")
	case slices.Contains(s.written, release):
		f.fail("%s flaps", s.slug)
	case release < s.release && !slices.Contains(f.blocked, s.release):
		f.fail("%s went back from a good release", s.slug)
	case release < s.release:
		m.back++
		return
	case s.release == none:
		m.installed++
	case s.ring > 0:
		m.followed++
	}
	for _, canary := range f.stacks {
		if canary.ring != s.ring-1 {
			continue
		}
		runsIt := canary.release == release || time.Since(canary.leftAt[release]) < unseenFor || s.release == none && canary.release > release
		if since := canary.firstRan[release]; !runsIt || since.IsZero() || time.Since(since) < soak {
			f.fail("%s is ahead of its canary %s", s.slug, canary.slug)
		}
	}
}

// start has two stacks in each ring, and a pin that nobody follows.
func start(w *steps.World, m *moves) *fleet {
	f := &fleet{World: w, newest: none}
	f.onWrite = func(s *stack, release int) { m.judge(f, s, release) }
	f.publish()
	f.publish()
	f.restart()
	w.Cleanup(func() { f.provider.Stop() })
	for i := range 2 * rings {
		f.add(i/2, 1, false)
	}
	f.add(rings, 1, true)
	return f
}

func (f *fleet) disturb(random *rand.Rand) {
	recent, s := max(f.newest-random.Intn(3), 1), f.stacks[random.Intn(len(f.stacks))]
	switch event := random.Intn(11); {
	case event < 3:
		f.publish()
	case event < 5:
		f.block(append(slices.Clone(f.blocked), recent)...)
	case event < 6 && len(f.blocked) > 0:
		f.block(f.blocked[1:]...)
	case event < 8 && !s.pinned && s.release != none:
		f.setInConsole(s, recent-random.Intn(2))
	case event < 9:
		f.restart()
	case event < 10:
		f.takeBackAtTheLastMoment(f.stacks[random.Intn(2)])
	default:
		f.add(rings-1, none, false)
	}
}

// takeBackAtTheLastMoment has a canary leave a new release after the last poll of its soak.
func (f *fleet) takeBackAtTheLastMoment(canary *stack) {
	before := canary.release
	f.publish()
	f.pass(soak / 2)
	f.pass(time.Until(canary.firstRan[f.newest].Add(soak - 2*unseenFor)))
	f.setInConsole(canary, before)
}

func TestRandomHistoriesKeepThePromises(t *testing.T) {
	var m moves
	for seed := range *histories {
		steps.Run(t, fmt.Sprint(seed), func(w *steps.World) {
			random, f := rand.New(rand.NewSource(seed)), start(w, &m)
			for range 20 {
				// Some events come within seconds of each other, and some after a soak.
				f.pass(time.Duration(random.Int63n(int64([]time.Duration{20 * time.Second, 15 * time.Minute, 3 * soak}[random.Intn(3)]))))
				f.disturb(random)
			}

			f.pass(soak)
			for _, s := range f.stacks {
				if !s.pinned && slices.Contains(f.blocked, s.release) {
					f.fail("%s has stayed on a blocked release", s.slug)
				}
			}
			f.publish()
			f.pass(2 * rings * soak)
			for _, s := range f.stacks {
				if !s.pinned && s.release != f.newest {
					f.fail("a good release has not reached %s", s.slug)
				}
			}
		})
	}
	if t.Logf("%+v", m); int64(min(m.back, m.followed, m.installed)) < *histories {
		t.Errorf("the histories prove little: %+v", m)
	}
}

func TestTheSoakSurvivesARestartAndEndsOnTime(t *testing.T) {
	steps.Run(t, "restart", func(w *steps.World) {
		f := start(w, &moves{})
		f.pass(time.Minute)
		f.publish()
		f.pass(soak)
		f.restart()
		f.pass(2 * soak)
		soaked := slices.MaxFunc([]time.Time{f.stacks[0].firstRan[2], f.stacks[1].firstRan[2]}, time.Time.Compare).Add(soak)
		if late := f.stacks[2].firstRan[2].Sub(soaked); late < 0 || late > 10*time.Second {
			f.fail("the follower is %s late", late)
		}
	})
}

func TestAnUpgradeThatWasTakenBackIsNotMadeAgain(t *testing.T) {
	steps.Run(t, "console", func(w *steps.World) {
		f := start(w, &moves{})
		f.publish()
		f.pass(soak / 2)
		f.setInConsole(f.stacks[0], 1)
		f.restart()
		if writes := f.pass(4 * soak); writes > 0 || f.stacks[1].release != 2 {
			f.fail("%d writes followed", writes)
		}
	})
}

func TestARenamedCanaryStillLeads(t *testing.T) {
	steps.Run(t, "rename", func(w *steps.World) {
		f := start(w, &moves{})
		f.pass(time.Minute)
		f.Cloud.EditStack(f.stacks[0].slug, func(s *cloudsim.Stack) { s.Slug = "renamed" })
		f.publish()
		if f.pass(2 * soak); f.stacks[2].release != 2 {
			f.fail("the follower still waits")
		}
	})
}

func TestAMalformedWindowDoesNotKeepABlockedRelease(t *testing.T) {
	steps.Run(t, "window", func(w *steps.World) {
		f := start(w, &moves{})
		f.pass(time.Minute)
		s := f.stacks[0]
		f.Edit(s.object, steps.Fields{"upgradeWindow": steps.Fields{"schedule": "0 8 1-7 * 1", "duration": "1h"}})
		f.pass(time.Minute)
		f.block(1)
		if f.pass(time.Minute); s.release != 0 {
			f.fail("it has not gone back")
		}
		if f.pass(soak); f.Stored(s.object).GetCondition("Blocked").Reason != "InvalidSpec" {
			f.fail("the window is no longer reported")
		}
	})
}
