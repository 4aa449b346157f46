package e2e

import (
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

func hasExternalName(want string) local.Check {
	return func(o *object) error {
		if got := o.GetAnnotations()[harness.ExternalName]; got != want {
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
