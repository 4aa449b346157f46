package plan

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/providergrafanacloud/provider-grafana-cloud/apis/common"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/kinds"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/readonly"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/survey"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
)

// Options say what to plan.
type Options struct {
	// Options name the cluster, and the manifests to lay over it.
	readonly.Options
	// Base holds the manifests from before the change.
	Base []string
	// Selector chooses among the manifests, and with Prune among the objects to delete.
	Selector labels.Selector
	Prune    bool
}

// A planner is one run.
type planner struct {
	Options
	plan        *Plan
	credentials *readonly.Credentials
	patience    readonly.Patience
	// namespace, unless it is empty, is the only one to read. defaultNamespace is for the manifests that name none.
	namespace, defaultNamespace string

	objects          map[report.Ref]*object
	files, baseFiles *fileSet
	organizations    organizations
	definitions      definitions
	// configs are the specs of the provider configs among the files.
	configs map[report.Ref]common.ProviderConfigSpec
	// otherKinds are those of the manifests that are not the provider's.
	otherKinds map[string]bool

	// These are made when the first deletion needs them.
	surveys  map[*cloudapi.Client]*survey.Survey
	managers survey.Managers
}

// The side-by-side package is another process, which sees only the objects of its own API groups.
var families = []kinds.Family{kinds.DropIn, kinds.SideBySide}

// Make returns an error only if nothing could be planned.
func Make(ctx context.Context, o Options) (_ *Plan, err error) {
	p := &planner{
		Options: o, plan: &Plan{Steps: []Step{}, Assumptions: []string{}, Gaps: []string{}, Count: Count{Actions: map[Action]int{}}},
		objects: map[report.Ref]*object{}, configs: map[report.Ref]common.ProviderConfigSpec{}, otherKinds: map[string]bool{}, definitions: definitions{},
		files: newFileSet(), baseFiles: newFileSet(), organizations: organizations{},
	}
	if err := p.chooseCluster(); err != nil {
		return nil, err
	}
	if p.credentials, err = readonly.NewCredentials(p.Options.Options, p.plan.Assumptions.Add); err != nil {
		return nil, err
	}
	if err := p.load(ctx); err != nil {
		return nil, err
	}
	for _, family := range families {
		if err := p.planFamily(ctx, family); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(p.plan.Steps, gravestFirst)
	return p.plan, nil
}

func (p *planner) chooseCluster() error {
	err := p.ChooseCluster()
	switch p.defaultNamespace = cmp.Or(*p.Kube.Namespace, "default"); {
	case err != nil:
	case !p.Local:
		p.namespace = p.Namespace()
		p.defaultNamespace, _, err = p.Kube.ToRawKubeConfigLoader().Namespace()
	case len(p.Files) == 0:
		err = errors.New("there is no cluster to read and no manifest: give a kubeconfig, or -f")
	case p.Prune:
		err = errors.New("--prune needs a cluster to look for objects in. Without one, give --base")
	}
	return err
}

// inOrder returns the objects of one package, in the order of planning.
func inOrder(objects map[report.Ref]*object, family kinds.Family) []*object {
	return slices.DeleteFunc(slices.SortedFunc(maps.Values(objects), parentsFirst), func(o *object) bool { return kinds.FamilyOf(o.ref.Group) != family })
}

// planFamily takes one object at a time, so that each sees what the plan has in store for the earlier ones.
// With a base, it goes through two worlds in step, and keeps what happens only in the one with the change.
func (p *planner) planFamily(ctx context.Context, family kinds.Family) error {
	objects := inOrder(p.objects, family)
	if len(objects) == 0 {
		return nil
	}
	after := p.newWorld(family, p.files, objects, func(o *object) ujresource.Terraformed { return o.stored })
	var before *world
	if len(p.Base) > 0 {
		before = p.newWorld(family, p.baseFiles, objects, func(o *object) ujresource.Terraformed { return o.before })
	}
	for i, o := range objects {
		if before != nil && !o.touched && !isAffected(ctx, o, before, after) {
			p.plan.Count.Untouched++
			continue
		}
		p.Progress(fmt.Sprintf("Planning object %d of %d: %s", i+1, len(objects), o.ref))
		steps := after.stepsFor(ctx, o)
		if o.before != nil {
			// Whatever stands in the way of a deletion is shown, even if it stood there before.
			if anyway := before.stepsFor(ctx, &object{ref: o.ref, kind: o.kind, stored: o.before}); !o.pruned {
				steps = p.withoutUnrelated(steps, anyway)
			}
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		p.plan.addObject(steps)
	}
	return nil
}
