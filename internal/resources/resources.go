// Package resources creates, reads, updates and deletes what the vendored
// schema describes. No operation waits: it reports what to wait for.
package resources

import (
	"context"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

type operation func(context.Context, *Session, *schema.ResourceData) error

// A Resource is the behaviour of one Terraform resource.
type Resource struct {
	create, read, update, delete operation

	// Name returns the unique name that creating the session's object would take.
	Name func(*Session) string
	// Settings describes what else that create would send. It may be nil.
	Settings func(*Session) string
	// Lookup finds who holds such a name. It is nil if the name is free.
	Lookup func(ctx context.Context, s *Session, name string) (*Holder, error)
	// Adopts is true where the name is the whole identity of the resource, so
	// that whatever holds it is what the object describes.
	Adopts bool
	// CheckCreate refuses a spec for what no single field shows. It may be nil.
	CheckCreate func(*Session) error
	// Token is nil for a resource that has no secret.
	Token *Token
}

// A Holder is an existing resource with the name that an object asks for.
type Holder struct {
	ExternalName string
	// Settings equals the result of Resource.Settings if our create made it.
	Settings string
}

var all = map[string]Resource{
	upstream.AccessPolicy:                accessPolicy,
	upstream.AccessPolicyToken:           accessPolicyToken,
	upstream.AccessPolicyRotatingToken:   accessPolicyRotatingToken,
	upstream.OrgMember:                   orgMember,
	upstream.PDCNetwork:                  pdcNetwork,
	upstream.PDCNetworkToken:             pdcNetworkToken,
	upstream.ServiceAccount:              serviceAccount,
	upstream.ServiceAccountToken:         serviceAccountToken,
	upstream.ServiceAccountRotatingToken: serviceAccountRotatingToken,
	upstream.PluginInstallation:          pluginInstallation,
	upstream.Stack:                       stack,
}

// For returns the behaviour of the Terraform resource with that name.
func For(name string) Resource { return all[name] }

// Provider returns the vendored schema with its operations. They expect a
// *Session as the SDK's meta value.
func Provider() *schema.Provider {
	provider := upstream.Provider()
	for name, r := range provider.ResourcesMap {
		behaviour := all[name]
		r.CreateWithoutTimeout = behaviour.create.forSDK
		r.ReadWithoutTimeout = behaviour.read.forSDK
		r.DeleteWithoutTimeout = behaviour.delete.forSDK
		if behaviour.update != nil {
			r.UpdateWithoutTimeout = behaviour.update.forSDK
		}
	}
	return provider
}

func (run operation) forSDK(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
	session := meta.(*Session)
	// Diagnostics are only text, so the typed error travels beside them.
	session.Err = run(ctx, session, d)
	return diag.FromErr(session.Err)
}
