package plan

import (
	"context"
	"strings"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/survey"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/lifecycle"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// A Loss is something that goes with a deleted resource.
type Loss struct {
	survey.Resource
	// ManagedBy is nil if no object manages it.
	ManagedBy *report.Ref `json:"managedBy,omitempty"`
}

// addLosses completes the step of a deletion.
func (p *planner) addLosses(ctx context.Context, step *Step, o *object, f lifecycle.Forecast) {
	if p.surveys == nil {
		p.surveys, p.managers = map[*cloudapi.Client]*survey.Survey{}, survey.Managers{}
		for _, family := range families {
			for _, other := range inOrder(p.objects, family) {
				p.managers.Add(other.ref, other.stored)
			}
		}
	}
	api, kind := f.Connection.API, resources.For(o.kind.Resource)
	if p.surveys[api] == nil {
		p.surveys[api] = survey.New(f.Connection, p.Progress)
	}
	contents, err := p.surveys[api].Contents(ctx, kind, f.Reading.Current.Status)
	for _, content := range contents {
		loss := Loss{Resource: content}
		if manager, found := p.managers.Of(content); found {
			loss.ManagedBy = &manager.Ref
		}
		if !content.HasExpired(time.Now()) {
			step.Losses = append(step.Losses, loss)
		}
	}
	if kind.Family == resources.StackFamily {
		step.Message = "All of its dashboards and data are lost."
	}
	if err != nil {
		step.Message = strings.TrimSpace(step.Message + " More may go with it, which could not be read: " + err.Error())
	}
}
