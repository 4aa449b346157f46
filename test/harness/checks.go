package harness

import (
	"fmt"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
)

// HasReason expects a condition with a reason.
func HasReason(conditionType, reason string) local.Check {
	return func(o *Object) error {
		if c := local.ConditionOf(o, conditionType); c.Reason != reason {
			return fmt.Errorf("want %s with reason %s, got %+v (Synced is %+v)", conditionType, reason, c, local.ConditionOf(o, "Synced"))
		}
		return nil
	}
}

// Blocked expects the Blocked condition, and the phrases in Synced as well,
// because that is the condition that existing alerts watch.
func Blocked(reason string, phrases ...string) local.Check {
	return func(o *Object) error {
		for _, check := range []local.Check{
			HasReason("Blocked", reason),
			local.HasCondition("Blocked", "True", phrases...),
			local.HasCondition("Synced", "False", phrases...),
		} {
			if err := check(o); err != nil {
				return err
			}
		}
		return nil
	}
}

// NotBlocked expects no Blocked condition that is true.
func NotBlocked(o *Object) error {
	if c := local.ConditionOf(o, "Blocked"); c.Status == "True" {
		return fmt.Errorf("still blocked: %+v", c)
	}
	return nil
}
