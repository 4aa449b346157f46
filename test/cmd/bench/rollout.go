package main

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

const (
	goodRelease, badRelease = "1.0.0", "1.1.0"
	// callsPerTakeBack are a write, and the direct read that precedes every write.
	callsPerTakeBack = 2
	maxTakeBack      = 1.3
)

// A ringed fleet has one plugin on each stack. The first stack is the canary of all others.
type ringed struct {
	*fleet
	objects []*unstructured.Unstructured
}

func (r ringed) stack(i int) string { return r.objects[i].GetName() }

func (f *fleet) rolloutPhase(ctx context.Context) ([]row, error) {
	r := ringed{fleet: f}
	for i := range f.settings.stacks {
		stack := f.cloud.AddStack(cloudsim.Stack{Slug: fmt.Sprintf("stack%04d", i)}).Slug
		f.cloud.SetPlugin(stack, pluginOf(0), goodRelease)
		spec := fields{"stackSlug": stack, "slug": pluginOf(0)}
		r.objects = append(r.objects, newObject(installationKind, stack, spec))
		if i > 0 {
			spec["upgradePolicy"], spec["upgradeAfter"] = "Minor", fields{"matchLabels": fields{"ring": "canary"}, "soak": "24h"}
		}
	}
	r.objects[0].SetLabels(map[string]string{"ring": "canary"})
	progress("Converging a canary and its %d followers", len(r.objects)-1)
	if err := f.converge(ctx, r.objects, noPoll); err != nil {
		return nil, err
	}
	rows, err := r.measureWaiting(ctx)
	if err != nil {
		return rows, err
	}
	takenBack, err := r.measureBlock(ctx)
	return append(rows, takenBack...), err
}

// readAll restarts the provider, and counts the calls about the followers' stacks until each object has been read.
func (r ringed) readAll(ctx context.Context) (calls int, _ error) {
	if err := r.restart(ctx, providerBuild, fastRate, noPoll); err != nil {
		return 0, err
	}
	err := r.awaitReconciles(ctx, len(r.objects))
	return r.followerCalls(), err
}

func (r ringed) followerCalls() int {
	canary, _ := r.cloud.Stack(r.stack(0))
	return len(slices.DeleteFunc(r.cloud.Requests(), func(call cloudsim.Request) bool {
		return !namesStack(call) || strings.Contains(call.Path, "/"+canary.Slug+"/") || strings.Contains(call.Path, fmt.Sprint("/", canary.ID, "/"))
	}))
}

func (r ringed) measureWaiting(ctx context.Context) ([]row, error) {
	idle, err := r.readAll(ctx)
	if err != nil {
		return nil, err
	}
	r.cloud.Publish(pluginOf(0), badRelease)
	waiting, err := r.readAll(ctx)
	if err != nil {
		return nil, err
	}
	err = r.awaitAfter(ctx, r.objects[1:], local.HasField("status.atProvider.upgradeHeldBy", "Soak"), func() error {
		return r.cluster.Patch(ctx, r.objects[0], `{"spec":{"forProvider":{"upgradePolicy":"Minor"}}}`)
	})
	return []row{
		{measure: "Calls to read every follower, with nothing newer", provider: fmt.Sprint(idle)},
		zeroRow("More while the canary lacks a release", waiting-idle),
		zeroRow("More when it takes the release, and the soak starts", r.followerCalls()-waiting),
	}, err
}

func (r ringed) measureBlock(ctx context.Context) ([]row, error) {
	for i := range r.objects {
		r.cloud.SetPlugin(r.stack(i), pluginOf(0), badRelease)
	}
	progress("Reading %d stacks on the bad release, at the real pace", len(r.objects))
	if err := r.restartPaced(ctx, 1, defaultPoll); err != nil {
		return nil, err
	}
	if err := r.awaitReconciles(ctx, len(r.objects)); err != nil {
		return nil, err
	}
	progress("Blocking it")
	r.cloud.ResetLog()
	start := time.Now()
	err := r.awaitAfter(ctx, r.objects, local.HasField("status.atProvider.version", goodRelease), func() error {
		_, err := r.cluster.Kubectl(ctx, "annotate", "clusterproviderconfig", "default", "grafanacloud.crossplane.io/blocked-releases="+pluginOf(0)+"@"+badRelease)
		return err
	})
	least := time.Duration(callsPerTakeBack*len(r.objects)) * time.Second / defaultPace
	return []row{
		ratioRow("Time from a block until every stack is back", time.Since(start), least, "the least that the pace allows", maxTakeBack),
		{measure: "Calls per stack meanwhile", provider: fmt.Sprintf("%.2f", float64(r.cloud.RequestCount())/float64(len(r.objects)))},
		zeroRow("Writes beyond one a stack", len(r.cloud.Writes())-len(r.objects)),
		zeroRow("Calls refused with 429", r.refusals()),
	}, err
}
