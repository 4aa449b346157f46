// Package function is the composition function that turns a composite
// resource's list of plugins into PluginInstallations.
package function

import (
	"context"
	"fmt"
	"maps"

	"github.com/crossplane/function-sdk-go/logging"
	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"github.com/crossplane/function-sdk-go/request"
	"github.com/crossplane/function-sdk-go/response"
	"k8s.io/apimachinery/pkg/api/meta"
)

// Function answers Crossplane's RunFunction calls.
type Function struct {
	fnv1.UnimplementedFunctionRunnerServiceServer
	log logging.Logger
}

// New returns a Function that logs to log.
func New(log logging.Logger) *Function {
	return &Function{log: log}
}

// RunFunction adds one PluginInstallation per plugin to the desired state.
func (f *Function) RunFunction(_ context.Context, req *fnv1.RunFunctionRequest) (*fnv1.RunFunctionResponse, error) {
	rsp := response.To(req, response.DefaultTTL)
	err := compose(req, rsp)
	if err != nil {
		// Crossplane applies nothing after a fatal result. After a warning it
		// would delete the children that are missing from the response.
		response.Fatal(rsp, err)
	}
	f.log.Debug("Ran the function", "tag", req.GetMeta().GetTag(), "error", err)
	return rsp, nil
}

func compose(req *fnv1.RunFunctionRequest, rsp *fnv1.RunFunctionResponse) error {
	set, err := readPluginSet(req.GetObserved().GetComposite().GetResource())
	if err != nil {
		return err
	}
	group, err := readGroup(req.GetInput(), set.namespaced())
	if err != nil {
		return err
	}
	observed, err := readInstallations(req.GetObserved().GetResources())
	if err != nil {
		return err
	}
	if err := refuseMove(observed, group, set.Spec.StackSlug); err != nil {
		return err
	}

	children := map[string]*fnv1.Resource{}
	statuses := make([]pluginStatus, 0, len(set.Spec.Plugins))
	for _, p := range set.Spec.Plugins {
		name := resourcePrefix + p.Slug
		desired, current := newInstallation(group, set, p), observed[name]
		manifest, err := encode(desired)
		if err != nil {
			return fmt.Errorf("cannot encode the installation of %q: %w", p.Slug, err)
		}
		children[name] = &fnv1.Resource{Resource: manifest, Ready: readiness(current, desired.Spec)}
		runsBlocked := meta.IsStatusConditionTrue(current.Status.Conditions, "BlockedRelease")
		statuses = append(statuses, pluginStatus{Slug: p.Slug, versions: current.Status.AtProvider.versions, RunsBlocked: runsBlocked})
	}
	return addDesired(rsp, children, statuses)
}

// pluginStatus is an entry of the composite's status.plugins.
type pluginStatus struct {
	Slug string `json:"slug"`
	versions
	RunsBlocked bool `json:"runsBlocked,omitempty"`
}

// versions are copied from a child's status.
type versions struct {
	Version         string `json:"version,omitempty"`
	PreviousVersion string `json:"previousVersion,omitempty"`
	LatestVersion   string `json:"latestVersion,omitempty"`
	NextVersion     string `json:"nextVersion,omitempty"`
	UpgradeHeldBy   string `json:"upgradeHeldBy,omitempty"`
}

// addDesired keeps whatever the pipeline's earlier steps asked for.
func addDesired(rsp *fnv1.RunFunctionResponse, children map[string]*fnv1.Resource, statuses []pluginStatus) error {
	composite, err := request.GetDesiredCompositeResource(&fnv1.RunFunctionRequest{Desired: rsp.GetDesired()})
	if err != nil {
		return fmt.Errorf("cannot read the desired composite resource: %w", err)
	}
	if err := composite.Resource.SetValue("status.plugins", statuses); err != nil {
		return fmt.Errorf("cannot set status.plugins: %w", err)
	}
	ready := rsp.GetDesired().GetComposite().GetReady()
	if err := response.SetDesiredCompositeResource(rsp, composite); err != nil {
		return fmt.Errorf("cannot write the desired composite resource: %w", err)
	}
	rsp.Desired.Composite.Ready = ready
	if rsp.Desired.Resources == nil {
		rsp.Desired.Resources = map[string]*fnv1.Resource{}
	}
	maps.Copy(rsp.Desired.Resources, children)
	return nil
}
