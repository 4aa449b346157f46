package main

import (
	"context"
	"fmt"
	"strconv"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/watch"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

// An organization is a fleet whose stacks each have the objects of local.AddMix.
type organization struct {
	*fleet
	stacks int
}

func (o *organization) objects() int { return o.stacks * local.ObjectsPerStack }

// growTo creates objects while nothing runs, has the provider converge them with
// no limit on its calls, and returns its peak memory.
func (o *organization) growTo(ctx context.Context, stacks int) (mebibytes, error) {
	o.stop()
	progress("Growing the organization to %d stacks", stacks)
	var objects []*unstructured.Unstructured
	for ; o.stacks < stacks; o.stacks++ {
		objects = append(objects, local.AddMix(o.cloud, namespace, fmt.Sprintf("stack%04d", o.stacks))...)
	}
	return o.converge(ctx, objects)
}

func (o *organization) converge(ctx context.Context, objects []*unstructured.Unstructured) (mebibytes, error) {
	names := map[string][]string{}
	var creates errgroup.Group
	creates.SetLimit(creators)
	for _, object := range objects {
		names[object.GetKind()] = append(names[object.GetKind()], object.GetName())
		creates.Go(func() error {
			_, err := o.resource(object.GetKind()).Create(ctx, object, metav1.CreateOptions{})
			return err
		})
	}
	if err := creates.Wait(); err != nil {
		return 0, err
	}
	converged, ctx := errgroup.WithContext(ctx)
	for kind := range names {
		revision, err := o.revision(ctx, kind)
		if err != nil {
			return 0, err
		}
		converged.Go(func() error { return o.awaitAll(ctx, kind, revision, names[kind], local.Converged) })
	}
	o.limit(0)
	if err := o.restart(ctx, o.settings.provider(), defaultRate, noPoll); err != nil {
		return 0, err
	}
	if err := converged.Wait(); err != nil {
		return 0, err
	}
	used, err := usageOf(o.running.PID())
	return used.peakMemory, err
}

// limit stops the provider, and gives the simulator a ceiling. Zero means none.
func (o *organization) limit(requestsPerSecond int) {
	o.stop()
	o.cloud.Configure(func(options *cloudsim.Options) { options.RequestsPerSecond = requestsPerSecond })
}

// restartPaced runs the provider under the real limits, with time sped up by the factor.
func (o *organization) restartPaced(ctx context.Context, factor int) error {
	o.limit(realCeiling * factor)
	paced := o.settings.provider()
	paced.args = []string{"--api-requests-per-second=" + strconv.Itoa(defaultPace*factor)}
	return o.restart(ctx, paced, defaultRate*factor, defaultPoll/time.Duration(factor))
}

// watchUnsynced returns a function that stops watching, and counts the objects that were seen
// with Synced=False. That fails if a watch has ended early, and so may have missed some.
func (o *organization) watchUnsynced(ctx context.Context) (count func() (int, error), _ error) {
	ctx, stop := context.WithCancel(ctx)
	var seen sync.Map
	var watches errgroup.Group
	count = func() (n int, err error) {
		stop()
		err = watches.Wait()
		for range seen.Range {
			n++
		}
		return n, err
	}
	for _, kind := range local.MixKinds {
		revision, err := o.revision(ctx, kind)
		if err != nil {
			stop()
			return nil, err
		}
		watches.Go(func() error {
			err := o.watch(ctx, kind, revision, func(e watch.Event) bool {
				if object, ok := e.Object.(*unstructured.Unstructured); ok && local.ConditionOf(object, "Synced").Status == "False" {
					seen.Store(object.GetUID(), nil)
				}
				return false
			})
			if ctx.Err() != nil {
				return nil
			}
			return err
		})
	}
	return count, nil
}
