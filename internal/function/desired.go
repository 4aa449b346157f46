package function

import (
	"fmt"
	"maps"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"github.com/crossplane/function-sdk-go/request"
	"github.com/crossplane/function-sdk-go/response"
)

// pluginStatus is an entry of the composite's status.plugins.
type pluginStatus struct {
	Slug          string `json:"slug"`
	Version       string `json:"version,omitempty"`
	LatestVersion string `json:"latestVersion,omitempty"`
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
