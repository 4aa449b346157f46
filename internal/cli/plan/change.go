package plan

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"reflect"
	"slices"

	apimeta "k8s.io/apimachinery/pkg/api/meta"

	"sigs.k8s.io/json"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	jsonpatch "github.com/evanphx/json-patch/v5"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/kinds"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/source"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/manifest"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/read"
)

// This file finds what a change adds, edits and removes, and what follows from that.

// compareWithBase gives each object the state that it would have without the change.
func (p *planner) compareWithBase(ctx context.Context) error {
	if len(p.Base) == 0 {
		return nil
	}
	base := p.readBase()
	if p.Local {
		if err := p.establish(ctx, base); err != nil {
			return err
		}
	}
	for ref, o := range p.objects {
		var manifest []byte
		if old := base[ref]; old != nil {
			manifest, o.touched = old.manifest, old.touched
		}
		// An object that has yet to be applied may be the parent of one that the change adds.
		o.touched = o.touched || o.manifest != nil && (!isUnchanged(base, o) || !p.Local && o.inCluster == nil)
		if manifest != nil || o.inCluster != nil {
			var err error
			if o.before, err = p.realize(o, manifest); err != nil {
				return fmt.Errorf("%s in --base: %w", ref, err)
			}
		}
		if p.baseFiles.named[ref] && !p.files.named[ref] && !p.files.leftOut[ref] {
			p.prune(o)
		}
	}
	return nil
}

func isUnchanged(others map[report.Ref]*object, o *object) bool {
	other := others[o.ref]
	return other != nil && jsonpatch.Equal(other.manifest, o.manifest)
}

// readBase passes over an invalid manifest, since the change may be what mends it. A file that cannot be read could hide a deletion.
func (p *planner) readBase() map[report.Ref]*object {
	base := map[report.Ref]*object{}
	gaps := p.ReadManifests(p.Base, true, source.Sink{Add: func(encoded []byte) error {
		var h head
		if err := json.UnmarshalCaseSensitivePreserveInts(encoded, &h); err != nil {
			return err
		}
		ref, isChosen := p.admit(p.baseFiles, h)
		if isChosen && kinds.IsProviderConfig(h.groupKind()) {
			p.baseFiles.configs[ref] = encoded
		}
		if kind := kinds.Served(h.groupKind()); kind != nil && isChosen {
			err := p.addManaged(base, &object{ref: ref, kind: *kind, manifest: encoded}, h)
			// Unless the cluster has been searched for the object, nothing else tells what its removal would do.
			wasSought := !p.Local && cmp.Or(p.namespace, ref.Namespace) == ref.Namespace
			if err != nil && !p.files.named[ref] && !wasSought {
				return fmt.Errorf("%s: %w", ref, err)
			}
		}
		return nil
	}})
	p.plan.Gaps = append(p.plan.Gaps, gaps...)
	return base
}

var errMayBeUnread = errors.New("the files seem to lack its manifest, but not all of them could be read")

func (p *planner) prune(o *object) {
	if o.touched, o.pruned = true, true; p.files.hasGaps {
		o.doubt = errMayBeUnread
	} else if !meta.WasDeleted(o.stored) {
		o.stored.SetDeletionTimestamp(new(metav1.Now()))
	}
}

// dealWithUnlisted prunes or counts the cluster's objects that the files lack.
func (p *planner) dealWithUnlisted() {
	if p.Local || len(p.Files) == 0 {
		return
	}
	if p.Selector != nil && len(p.files.named) == 0 {
		p.plan.Gaps = append(p.plan.Gaps, "no manifest matches the selector, so kubectl would apply and prune nothing")
		return
	}
	if p.Prune {
		p.findPrunedScope()
	}
	for ref, o := range p.objects {
		switch {
		case p.files.named[ref], meta.WasDeleted(o.stored):
		case p.Prune && p.wouldPrune(o):
			p.prune(o)
		case len(p.Base) == 0:
			p.plan.Count.NotInFiles++
		}
	}
}

// findPrunedScope adds the default namespace if a manifest of any kind lands in it.
func (p *planner) findPrunedScope() {
	if mapper, err := p.Kube.ToRESTMapper(); err == nil {
		for kind := range p.files.withoutNamespace {
			// kubectl prunes nothing if the cluster lacks one of the kinds.
			if mapping, err := mapper.RESTMapping(kind); err == nil && mapping.Scope.Name() == apimeta.RESTScopeNameNamespace {
				p.files.namespaces[p.defaultNamespace] = true
			}
		}
	}
	for _, path := range p.Files {
		if nested, _ := fs.Glob(os.DirFS(path), "*/*"); len(nested) > 0 {
			p.plan.Assumptions.Add("kubectl is given --recursive. Without that, it also prunes the objects whose manifests are in subfolders.")
		}
	}
}

// wouldPrune follows kubectl, which takes the objects that an apply has made, from the namespaces that the files have.
func (p *planner) wouldPrune(o *object) bool {
	last, err := lastApplied(o.inCluster)
	wasApplied := err == nil && string(last) != nothingApplied && metav1.GetControllerOf(o.stored) == nil
	return wasApplied && (o.ref.Namespace == "" || p.files.namespaces[o.ref.Namespace]) && (p.Selector == nil || p.Selector.Matches(labels.Set(o.stored.GetLabels())))
}

// isAffected tells without a call whether the change reaches an object whose manifest it leaves alone.
func isAffected(ctx context.Context, o *object, before, after *world) bool {
	if o.before == nil || changesRollout(ctx, o, before, after) {
		return true
	}
	was, is := before.current(ctx, o), after.current(ctx, o)
	if was.GetAnnotations()[manifest.AnnotationInherited] != is.GetAnnotations()[manifest.AnnotationInherited] {
		return true
	}
	wasUnresolved, isUnresolved := read.Resolve(ctx, before.store, was) != nil, read.Resolve(ctx, after.store, is) != nil
	return wasUnresolved != isUnresolved || !mr.Spec(was).Equal(mr.Spec(is)) || before.upcoming.hasParentOf(o.stored, was) != after.upcoming.hasParentOf(o.stored, is)
}

// withoutUnrelated counts the steps that would be taken without the change too, and leaves the others.
func (p *planner) withoutUnrelated(steps, anyway []Step) []Step {
	return slices.DeleteFunc(steps, func(step Step) bool {
		isUnrelated := step.Action != Unknown && slices.ContainsFunc(anyway, func(other Step) bool { return reflect.DeepEqual(step, other) })
		if isUnrelated {
			p.plan.Count.Unrelated++
		}
		return isUnrelated
	})
}
