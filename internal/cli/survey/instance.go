package survey

import (
	"fmt"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/kinds"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
)

// Grafana's provider has two kinds of its own that manage a stack's accounts and tokens, through the stack's Grafana.
const instanceAccount, instanceToken = "ServiceAccount", "ServiceAccountToken"

// IsInstanceKind is true for those two.
func IsInstanceKind(name schema.GroupKind) bool {
	return kinds.IsReleased(name.Group) && !kinds.IsObserveOnly(name.Group) && strings.HasPrefix(name.Group, "oss.") && (name.Kind == instanceAccount || name.Kind == instanceToken)
}

// An InstanceObject is an object of either. Only a Secret says which stack it is for, so its resource's ID and name must do.
type InstanceObject struct {
	metav1.PartialObjectMetadata
	Status struct{ AtProvider struct{ Name string } }
}

func instanceKey(kind, id, name string) string { return key("oss "+kind, fmt.Sprint(id, ":", name)) }

// AddInstanceObject leaves the manager's Object nil.
func (m Managers) AddInstanceObject(o InstanceObject) {
	// An account's external name begins with the ID of an organization within the Grafana.
	externalName := meta.GetExternalName(&o)
	id := externalName[strings.LastIndex(externalName, ":")+1:]
	m[instanceKey(o.Kind, id, o.Status.AtProvider.Name)] = Manager{Ref: report.Ref{Group: o.GroupVersionKind().Group, Kind: o.Kind, Namespace: o.Namespace, Name: o.Name}}
}
