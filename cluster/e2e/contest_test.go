package e2e

import (
	"slices"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cloudsim"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
)

// contestRounds is how often the provider repeats a write that gets undone.
const contestRounds = 3

// ownStack adds a stack whose slug no other test uses. Slugs are unique on
// grafana.com, so objects of other tests would otherwise count as rivals.
func (f *fixture) ownStack() string {
	return f.cloud.AddStack(cloudsim.Stack{Slug: f.id}).Slug
}

func TestTwoPinsOfOnePluginStopFighting(t *testing.T) {
	inBothScopes(t, func(t *testing.T, f *fixture) {
		stack := f.ownStack()
		first := f.plugin(clock, fields{"stackSlug": stack, "version": oldest})
		f.expectSteady(first, install)
		second := f.managed(pluginKind, "rival", fields{"stackSlug": stack, "slug": clock, "version": older}, nil, nil)

		var loser, winner *object
		must(t, local.Poll(f.ctx(), func() (err error) {
			for _, pair := range [][2]*object{{first, second}, {second, first}} {
				loser, winner = pair[0], pair[1]
				must(t, f.env.Refresh(t.Context(), loser))
				if err = blocked("Contested", winner.GetName(), "version")(loser); err == nil {
					break
				}
			}
			return err
		}))
		f.settle(winner)
		f.settle(loser)
		writes := len(f.cloud.Writes())
		if writes > 2*contestRounds {
			t.Errorf("want at most %d rounds each, got %d writes", contestRounds, writes)
		}
		f.settle(winner)
		f.settle(loser)
		f.expectWrites(slices.Repeat([]string{moveVersion}, writes)...)

		installed, _ := f.cloud.Installed(stack, clock)
		for _, o := range []*object{first, second} {
			f.edit(o, fields{"version": installed})
			f.expectSteady(o)
		}
		f.convergeAll([]*object{first, second})
	})
}

func TestUpdaterThatUndoesAPinIsLeftAlone(t *testing.T) {
	inBothScopes(t, func(_ *testing.T, f *fixture) {
		stack := f.ownStack()
		p := f.plugin(clock, fields{"stackSlug": stack, "version": older})
		f.expectSteady(p, install)
		for range contestRounds {
			f.cloud.SetPlugin(stack, clock, newest)
			f.converge(p, f.isDelivered)
			f.expectSteady(p, moveVersion)
		}

		f.cloud.SetPlugin(stack, clock, newest)
		f.await(p, blocked("Contested", "updater", older, newest, "once in"))
		f.settle(p)
		f.expectWrites()

		f.edit(p, fields{"version": newest})
		f.expectSteady(p)
		f.converge(p, f.isDelivered)
	})
}
