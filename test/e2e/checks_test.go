package e2e

import (
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
)

func hasReason(conditionType, reason string) local.Check {
	return func(o *object) error {
		if c := local.ConditionOf(o, conditionType); c.Reason != reason {
			return fmt.Errorf("want %s with reason %s, got %+v (Synced is %+v)", conditionType, reason, c, local.ConditionOf(o, "Synced"))
		}
		return nil
	}
}

// blocked expects the Blocked condition, and the phrases in Synced as well,
// because that is the condition that existing alerts watch.
func blocked(reason string, phrases ...string) local.Check {
	return func(o *object) error {
		for _, check := range []local.Check{
			hasReason("Blocked", reason),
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

func notBlocked(o *object) error {
	if c := local.ConditionOf(o, "Blocked"); c.Status == "True" {
		return fmt.Errorf("still blocked: %+v", c)
	}
	return nil
}

func hasExternalName(want string) local.Check {
	return func(o *object) error {
		if got := o.GetAnnotations()[externalName]; got != want {
			return fmt.Errorf("want external name %q, got %q", want, got)
		}
		return nil
	}
}

func atVersion(version string) local.Check {
	return local.HasField("status.atProvider.version", version)
}

func seesLatest(version string) local.Check {
	return local.HasField("status.atProvider.latestVersion", version)
}

func asksFor(version string) local.Check {
	return local.HasField("spec.forProvider.version", version)
}

// untouched expects the same object with the same spec as now.
func untouched(o *object) local.Check {
	uid, generation, spec := o.GetUID(), o.GetGeneration(), local.Field(o, "spec")
	return func(o *object) error {
		if o.GetUID() != uid || o.GetGeneration() != generation {
			return fmt.Errorf("want UID %s and spec %s, got %s and %s", uid, spec, o.GetUID(), local.Field(o, "spec"))
		}
		return nil
	}
}

func controlledBy(owner *object) local.Check {
	return func(o *object) error {
		if !metav1.IsControlledBy(o, owner) {
			return fmt.Errorf("want %s as the controller, got the owners %s", owner.GetName(), local.Field(o, "metadata.ownerReferences"))
		}
		return nil
	}
}
