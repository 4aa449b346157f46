package plan

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/lifecycle"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/read"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// Without a cluster, a base is only manifests. This file gives those that a change concerns the
// resources that they would have. Otherwise the removal of one would seem to delete nothing.

var errUnknownResource = errors.New("its manifest does not show which resource it has, so a change to it cannot be planned. Plan with the cluster")

// establish stands in for the cluster's objects, and marks those that it has read as touched.
func (p *planner) establish(ctx context.Context, base map[report.Ref]*object) error {
	for _, family := range families {
		objects := inOrder(base, family)
		w := p.newWorld(family, p.baseFiles, objects, func(o *object) ujresource.Terraformed { return o.stored })
		e := establisher{w, map[types.UID]*object{}}
		for _, o := range objects {
			e.byUID[o.stored.GetUID()] = o
		}
		for _, o := range objects {
			if !isUnchanged(p.objects, o) {
				e.settle(ctx, o)
			}
		}
		for _, o := range inOrder(p.objects, family) {
			if !isUnchanged(base, o) {
				e.settleParents(ctx, o)
				e.settleCanaries(ctx, o)
			}
		}
	}
	for ref, old := range base {
		var err error
		switch o := p.objects[ref]; {
		case o != nil && old.inCluster != nil:
			o.inCluster = old.inCluster
			o.stored, err = p.realize(o, o.manifest)
		case o != nil && resources.For(o.kind.Resource).Rotates() && !mr.Spec(o.stored).Equal(mr.Spec(old.stored)):
			o.doubt = errUnknownResource
		case !p.files.named[ref]:
			p.objects[ref] = old
		}
		if err != nil {
			return fmt.Errorf("%s: %w", ref, err)
		}
	}
	return ctx.Err()
}

type establisher struct {
	*world
	byUID map[types.UID]*object
}

// settle reconciles an object of the base, after it has imported whatever has its name.
func (e establisher) settle(ctx context.Context, o *object) {
	if o.touched {
		return
	}
	o.touched = true
	e.settleParents(ctx, o)
	e.Progress("Finding the resource of " + o.ref.String())
	// An object that is paused now has had its resource since before.
	typed := mr.Clone(o.stored)
	meta.RemoveAnnotations(o.stored, meta.AnnotationKeyReconciliationPaused)
	e.store.Put(mr.Clone(o.stored), true)
	f, err := e.forecast(ctx, o)
	if name := namesake(f); name != "" && meta.GetExternalName(o.stored) == "" {
		meta.SetExternalName(o.stored, name)
		e.store.Put(mr.Clone(o.stored), true)
		f, err = e.forecast(ctx, o)
	}
	current, kind := e.current(ctx, o), resources.For(o.kind.Resource)
	if record := mr.StoredRecord(current); record.Exists() {
		if record.Versions.Present != "" && f.Decision.Action == decide.Nothing {
			record.Versions.Since = time.Unix(0, 0)
			mr.SetRecord(converged(current), record)
		}
		meta.AddAnnotations(current, typed.GetAnnotations())
		meta.AddAnnotations(current, map[string]string{corev1.LastAppliedConfigAnnotation: string(o.manifest)})
		// It was decoded from JSON, so it can be encoded.
		o.inCluster, _ = json.Marshal(current)
		o.stored = current
		return
	}
	o.stored = typed
	// The name of a rotating token's present one is in no manifest.
	isAbsent := err == nil && f.Decision.Action == decide.Create && !kind.Rotates()
	if !isAbsent && mr.May(current).Delete && !kind.Token.LeftToExpire(mr.Parameters(current)) {
		o.doubt = cmp.Or(err, errUnknownResource)
	}
}

// namesake returns the external name of the resource that has the name in the spec, if there is one.
func namesake(f lifecycle.Forecast) string {
	switch {
	case f.Reading == nil:
		return ""
	case f.Reading.Facts.Resource != nil:
		return f.Reading.Facts.Resource.ExternalName
	default:
		return f.Reading.Facts.Creation.Holder
	}
}

// settleParents goes on until the references resolve, or lead to no object that is yet to be settled.
func (e establisher) settleParents(ctx context.Context, o *object) {
	for {
		reader := &onlooker{Reader: e.store}
		if read.Resolve(ctx, reader, mr.Clone(o.stored)) == nil {
			return
		}
		i := slices.IndexFunc(reader.seen, func(uid types.UID) bool { return e.byUID[uid] != nil && !e.byUID[uid].touched })
		if i < 0 {
			return
		}
		e.settle(ctx, e.byUID[reader.seen[i]])
	}
}

func (e establisher) settleCanaries(ctx context.Context, o *object) {
	for _, canary := range e.canaries(ctx, o.stored) {
		e.plan.Assumptions.Add("The base's canaries have run their releases for long enough.")
		e.settle(ctx, e.byUID[canary.Object.GetUID()])
	}
}

// An onlooker notes which objects the references of another lead to.
type onlooker struct {
	client.Reader
	seen []types.UID
}

func (r *onlooker) Get(ctx context.Context, key client.ObjectKey, into client.Object, options ...client.GetOption) error {
	err := r.Reader.Get(ctx, key, into, options...)
	r.seen = append(r.seen, into.GetUID())
	return err
}

func (r *onlooker) List(ctx context.Context, into client.ObjectList, options ...client.ListOption) error {
	err := r.Reader.List(ctx, into, options...)
	if list, ok := into.(resource.ManagedList); ok {
		for _, item := range list.GetItems() {
			r.seen = append(r.seen, item.GetUID())
		}
	}
	return err
}
