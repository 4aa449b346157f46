package plan

import (
	"bytes"
	"context"
	"maps"
	"slices"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	observed "github.com/providergrafanacloud/provider-grafana-cloud/apis/observed/cloud/v1alpha1"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/source"
)

// organizations are what members can refer to. They are Grafana's provider's, and get no steps.
type organizations map[client.ObjectKey]*unstructured.Unstructured

func isOrganization(kind schema.GroupKind) bool { return kind == observed.OrganizationKind.GroupKind() }

// addOrganization keeps an earlier one that has an external name, so the files come before the cluster.
func (p *planner) addOrganization(encoded []byte) error {
	o := &unstructured.Unstructured{}
	if err := o.UnmarshalJSON(encoded); err != nil {
		return err
	}
	if o.GetNamespace() == "" {
		o.SetNamespace(p.defaultNamespace)
	}
	key := client.ObjectKeyFromObject(o)
	if earlier := p.organizations[key]; earlier == nil || meta.GetExternalName(earlier) == "" {
		p.organizations[key] = o
	}
	return nil
}

// loadOrganizations reads the cluster's only if a member refers to one, so that no other plan needs the permission.
func (p *planner) loadOrganizations(ctx context.Context) error {
	if p.Local || !slices.ContainsFunc(slices.Collect(maps.Values(p.objects)), (*object).refersToOrganization) {
		return nil
	}
	gaps, err := p.ReadCluster(ctx, source.Sink{Wants: isOrganization, Add: p.addOrganization})
	p.plan.Gaps = append(p.plan.Gaps, gaps...)
	return err
}

func (o *object) refersToOrganization() bool {
	text := slices.Concat(o.manifest, o.inCluster)
	return bytes.Contains(text, []byte(`"organizationRef"`)) || bytes.Contains(text, []byte(`"organizationSelector"`))
}
