package main

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

const (
	credentialCount = 20
	// editPatience ends a round, since an edit behind a dead credential can wait for minutes.
	editPatience = 10 * time.Second
	// editPause lets the read that follows a write pass before the next edit.
	editPause = 600 * time.Millisecond
)

// An isolation is a fleet whose own installations are healthy, beside other credentials that each have an organization.
type isolation struct {
	*fleet
	others []*cloudsim.Cloud
	// rounds gives each round a release to pin, and new names.
	rounds int
}

// editWaits are medians. One that is editPatience stands for any longer wait.
type editWaits struct{ noneIll, deadStacks, illCredentials time.Duration }

func (f *fleet) isolationPhase(ctx context.Context) ([]row, error) {
	x := &isolation{fleet: f}
	if err := x.addCredentials(ctx); err != nil {
		return nil, err
	}
	waits, err := compare(ctx, pacedProvider(1), baselineBuild, func(ctx context.Context, b build) (w editWaits, err error) {
		if w.noneIll, err = x.measureRound(ctx, b, nil); err != nil {
			return w, err
		}
		if w.deadStacks, err = x.measureRound(ctx, b, x.deadStacks()); err != nil {
			return w, err
		}
		w.illCredentials, err = x.measureRound(ctx, b, x.illCredentials())
		return w, err
	})
	if err != nil {
		return nil, err
	}
	rowOf := func(measure string, wait func(editWaits) time.Duration) row {
		describe := func(w editWaits) string {
			if wait(w) == editPatience {
				return fmt.Sprintf("over %.0f s (%.2f s with none ill)", editPatience.Seconds(), w.noneIll.Seconds())
			}
			return ratio(wait(w), w.noneIll)
		}
		r := ratioRow(measure, wait(waits.provider), waits.provider.noneIll, "that with none ill", maxDelay)
		r.baseline, r.provider, r.met = describe(waits.baseline), describe(waits.provider), r.met && wait(waits.provider) < editPatience
		return r
	}
	return []row{
		rowOf(fmt.Sprintf("Wait of an edit, with one dead and one slow credential among %d", credentialCount), func(w editWaits) time.Duration { return w.illCredentials }),
		rowOf(fmt.Sprintf("Wait of an edit, with %d dead stacks under its credential", deadStackCount), func(w editWaits) time.Duration { return w.deadStacks }),
	}, nil
}

func credentialOf(i int) string { return fmt.Sprintf("other%02d", i) }

// addCredentials gives the fleet an installation for each edit, and one under each other credential.
func (x *isolation) addCredentials(ctx context.Context) error {
	if err := x.growTo(ctx, timedEdits); err != nil {
		return err
	}
	var objects []*unstructured.Unstructured
	for i := range credentialCount - 1 {
		token := "glc_" + credentialOf(i)
		x.others = append(x.others, x.cloud.AddOtherOrg(token))
		for plugin := range pluginsPerStack {
			x.others[i].Publish(pluginOf(plugin), "1.0.0")
		}
		if err := x.addCredential(ctx, credentialOf(i), token); err != nil {
			return err
		}
		objects = append(objects, x.stackUnder(i, credentialOf(i), 1)...)
	}
	return x.converge(ctx, objects, noPoll)
}

// stackUnder adds a stack to another credential's organization, and returns installations for it.
func (x *isolation) stackUnder(credential int, slug string, plugins int) (objects []*unstructured.Unstructured) {
	x.others[credential].AddStack(cloudsim.Stack{Slug: slug})
	for i := range plugins {
		o := newObject(installationKind, slug+"-"+pluginOf(i), fields{"stackSlug": slug, "slug": pluginOf(i), "version": "latest"})
		objects = append(objects, withSpec(o, "providerConfigRef", fields{"kind": "ClusterProviderConfig", "name": credentialOf(credential)}))
	}
	return objects
}

// measureRound starts a new process, so that no round inherits another's calls or backoffs.
func (x *isolation) measureRound(ctx context.Context, b build, patients []*patient) (time.Duration, error) {
	progress("Timing edits under the %s, with %d credentials or stacks ill", b.name, len(patients))
	if err := x.restart(ctx, b, defaultRate, defaultPoll); err != nil {
		return 0, err
	}
	if err := x.awaitReconciles(ctx, x.size+len(x.others)); err != nil {
		return 0, err
	}
	if err := x.sicken(ctx, patients); err != nil {
		return 0, err
	}
	x.rounds++
	var waits []time.Duration
	for i := range timedEdits {
		wait, err := x.timeWrite(ctx, i, fmt.Sprintf("1.%d.0", x.rounds))
		if err != nil {
			return 0, err
		}
		if wait == editPatience {
			return wait, x.discharge(ctx, patients)
		}
		waits = append(waits, wait)
	}
	progress("  %s, and %s at most", millis(median(waits)), millis(slices.Max(waits)))
	return median(waits), x.discharge(ctx, patients)
}

// timeWrite pins an installation to a new release, and returns the time until Grafana Cloud has been told.
// The builds report Synced at different steps, so the write is what they can be compared by.
func (x *isolation) timeWrite(ctx context.Context, i int, version string) (time.Duration, error) {
	x.cloud.Publish(pluginOf(i), version)
	written := make(chan time.Time, 1)
	defer x.cloud.Inject(cloudsim.Fault{
		Method: http.MethodPost, Path: "/plugins/" + pluginOf(i) + "$", Times: 1, AfterHandling: true, Hook: func() { written <- time.Now() },
	})()
	if err := sleep(ctx, editPause); err != nil {
		return 0, err
	}
	start := time.Now()
	if err := x.cluster.Patch(ctx, floatingInstallation(i), fmt.Sprintf(`{"spec": {"forProvider": {"version": %q}}}`, version)); err != nil {
		return 0, err
	}
	select {
	case at := <-written:
		return at.Sub(start), nil
	case <-time.After(editPatience):
		return editPatience, nil
	case <-ctx.Done():
		return 0, ctx.Err()
	}
}
