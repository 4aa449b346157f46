package readonly

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/clients"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// Credentials choose the token for each object. Secrets in the files of -f are never used.
// Without --read-secrets, a token in the middle of a mint or a rotation is reported as unknown if its
// object names a connection Secret, since only that shows whether it is to be published or revoked.
type Credentials struct {
	assume func(string)
	// own has the credentials of the environment.
	own *clients.Pool
	// fromSecrets is nil if no Secret may be read.
	fromSecrets *clients.Pool
}

// NewCredentials tells assume of all that it takes on trust.
func NewCredentials(o Options, assume func(string)) (*Credentials, error) {
	own, err := clients.NewPool(nil, clients.Options{Guard: onlyGET, RequestsPerSecond: cmp.Or(o.CallsPerSecond, OwnTokenPace)})
	if err != nil {
		return nil, err
	}
	c := &Credentials{assume: assume, own: own}
	if o.ReadSecrets {
		c.fromSecrets, err = clients.NewPool(nil, clients.Options{
			AllowCrossNamespace: o.AllowCrossNamespace, Guard: onlyGET, RequestsPerSecond: cmp.Or(o.CallsPerSecond, SharedTokenPace),
		})
		return c, err
	}
	_, cloudErr := own.ConnectFromEnvironment(cloudapi.GrafanaCom)
	if _, instanceErr := own.ConnectFromEnvironment(cloudapi.Instance); cloudErr != nil && instanceErr != nil {
		return nil, fmt.Errorf("%w. The command needs a token that may read, or --read-secrets to use the provider's", cloudErr)
	}
	assume("Every provider config exists, and leads to the organization of GRAFANA_CLOUD_ACCESS_POLICY_TOKEN. Check with --read-secrets.")
	assume("Every connection Secret is intact, and its object may write it. Check with --read-secrets.")
	return c, nil
}

// fromEnvironment says what it takes on trust beyond that.
func (c *Credentials) fromEnvironment(mg resource.Managed) (clients.Connection, error) {
	kind := resources.For(mg.(ujresource.Terraformed).GetTerraformResourceType())
	if kind.Service == cloudapi.Instance {
		c.assume("Every ServiceAccountRotatingToken whose credentials were not read is at GRAFANA_URL.")
	}
	if kind.Registration != nil && c.fromSecrets == nil {
		c.assume("No Installation's publisher key has changed since it was registered. Check with --read-secrets.")
	}
	return c.own.ConnectFromEnvironment(kind.Service)
}

// Connect returns the credential of an object. It takes provider configs and their Secrets from that client, if it may.
func (c *Credentials) Connect(ctx context.Context, kube client.Client, mg resource.Managed) (clients.Connection, error) {
	if c.fromSecrets == nil {
		return c.fromEnvironment(mg)
	}
	connection, err := c.fromSecrets.ConnectFromSecrets(ctx, kube, mg)
	if !errors.Is(err, clients.ErrCredentialsInPod) {
		return connection, err
	}
	own, ownErr := c.fromEnvironment(mg)
	if ownErr != nil {
		return connection, fmt.Errorf("%w, and %w", err, ownErr)
	}
	c.assume(connection.Origin + " has its credentials in the provider's pod, and they lead to the organization of " + own.Origin + ".")
	return own, nil
}
