package e2e

import (
	"strings"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

// contestRounds is how often the provider repeats a write that gets undone.
const contestRounds = 3

// ownStack adds a stack whose slug no other test uses. Slugs are unique on
// grafana.com, so objects of other tests would otherwise count as rivals.
func (f *fixture) ownStack() string {
	return f.Cloud.AddStack(cloudsim.Stack{Slug: f.Name}).Slug
}

func TestTwoPinsOfOnePluginNeverFight(t *testing.T) {
	inBothScopes(t, func(_ *testing.T, f *fixture) {
		stack := f.ownStack()
		first := f.plugin(clock, fields{"stackSlug": stack, "version": oldest})
		f.expectSteady(first, install)
		second := f.managed(harness.PluginKind, "rival", fields{"stackSlug": stack, "slug": clock, "version": older}, nil, nil)

		f.Await(second, harness.Blocked("Contested", first.GetName(), "version"))
		f.settle(second)
		f.expectSteady(first)

		installed, _ := f.Cloud.Installed(stack, clock)
		for _, o := range []*object{first, second} {
			f.Edit(o, fields{"version": installed})
			f.expectSteady(o)
		}
		f.convergeAll([]*object{first, second})
	})
}

// contestedPin returns a pin that is undone until the provider gives up.
func (f *fixture) contestedPin(stack string) *object {
	f.T.Helper()
	p := f.plugin(clock, fields{"stackSlug": stack, "version": older})
	f.expectSteady(p, install)
	for range contestRounds {
		f.Cloud.SetPlugin(stack, clock, newest)
		f.Converge(p, f.isDelivered)
		f.expectSteady(p, moveVersion)
	}
	f.Cloud.SetPlugin(stack, clock, newest)
	f.Await(p, harness.Blocked("Contested"))
	return p
}

func TestUpdaterThatUndoesAPinIsLeftAlone(t *testing.T) {
	inBothScopes(t, func(_ *testing.T, f *fixture) {
		stack := f.ownStack()
		p := f.contestedPin(stack)
		f.Await(p, harness.Blocked("Contested", "updater", older, newest, "once in"))
		f.settle(p)
		f.ExpectWrites()

		f.Edit(p, fields{"version": newest})
		f.expectSteady(p)
		f.Converge(p, f.isDelivered)
	})
}

func TestContestHidesTheNameOfAnotherTenantsObject(t *testing.T) {
	t.Parallel()
	f, neighbour := newFixture(t, shared, harness.NamespacedScope, cloudsim.Options{}), newFixture(t, shared, harness.NamespacedScope, cloudsim.Options{})
	stack := f.ownStack()
	neighbour.Cloud.AddStack(cloudsim.Stack{Slug: stack})
	rival := neighbour.plugin(clock, fields{"stackSlug": stack})
	neighbour.Converge(rival)

	message := local.ConditionOf(f.contestedPin(stack), "Blocked").Message
	if !strings.Contains(message, `in namespace "`+neighbour.Name+`"`) || strings.Contains(message, rival.GetName()) {
		t.Errorf("want the namespace of %s and not its name, got %q", rival.GetName(), message)
	}
}

func TestContestBlamesNoPausedObject(t *testing.T) {
	inBothScopes(t, func(t *testing.T, f *fixture) {
		stack := f.ownStack()
		paused := f.managed(harness.PluginKind, "paused", fields{"stackSlug": stack, "slug": clock, "version": newest}, nil, []harness.Option{func(metadata, _ fields) {
			metadata["annotations"] = fields{harness.ExternalName: stack + ":" + clock, "crossplane.io/paused": "true"}
		}})

		if message := local.ConditionOf(f.contestedPin(stack), "Blocked").Message; strings.Contains(message, paused.GetName()) {
			t.Errorf("a paused object writes nothing, yet the message is %q", message)
		}
	})
}
