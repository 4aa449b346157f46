package resources

import (
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/releases"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
)

// managementOf takes a strategy that it does not know for none, as Grafana's own client does.
// An assignment without a target holds the plugin at nothing, and so is none either.
func managementOf(installed cloudapi.Installation) releases.Management {
	strategy := releases.Strategy(installed.Managed.Strategy)
	assigned := strategy == releases.Assigned && installed.Managed.TargetVersion != ""
	if !installed.Managed.Enrolled || !assigned && strategy != releases.MajorAligned {
		return releases.Management{}
	}
	return releases.Management{Strategy: strategy, Target: installed.Managed.TargetVersion}
}

// checkNotUndone refuses a pin that Grafana would move again, since each move may restart the stack's Grafana.
func checkNotUndone(s *Session, changes []decide.Change) *blocked.Error {
	management := managementOf(s.installation)
	for _, change := range changes {
		if change.Path != "version" || !management.Undoes(change.Old, change.New) {
			continue
		}
		rule, otherwise := "holds it at", ""
		if management.Strategy == releases.MajorAligned {
			rule, otherwise = "chooses its minor and patch version, at present", " A pin to another major version would be applied."
		}
		held := management.Held(change.Old)
		return blocked.Errorf(blocked.VersionManaged,
			"Grafana manages this plugin and %s %q, so it would undo %q. Set spec.forProvider.version to latest or to %q.%s",
			rule, held, change.New, held, otherwise)
	}
	return nil
}
