package plan

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/clients"
)

type connector = func(context.Context, resource.Managed) (clients.Connection, error)

// credentials choose the token for each object.
type credentials struct {
	plan *Plan
	// own has the environment's token, unless ownErr says why not.
	own    clients.Connection
	ownErr error
	// fromSecrets is nil if no Secret may be read.
	fromSecrets *clients.Options
}

func newCredentials(o Options, plan *Plan) (*credentials, error) {
	c := &credentials{plan: plan}
	pool, err := clients.NewPool(nil, clients.Options{Transport: onlyGET(http.DefaultTransport), RequestsPerSecond: cmp.Or(o.CallsPerSecond, OwnTokenPace)})
	if err != nil {
		return nil, err
	}
	c.own, c.ownErr = pool.ConnectFromEnvironment()
	if o.ReadSecrets {
		c.fromSecrets = &clients.Options{
			AllowCrossNamespace: o.AllowCrossNamespace, Transport: onlyGET(http.DefaultTransport), RequestsPerSecond: cmp.Or(o.CallsPerSecond, SharedTokenPace),
		}
		return c, nil
	}
	if c.ownErr != nil {
		return nil, fmt.Errorf("%w. The plan needs a token that may read, or --read-secrets to use the provider's", c.ownErr)
	}
	plan.assume("Every provider config exists, and leads to the organization of GRAFANA_CLOUD_ACCESS_POLICY_TOKEN. Check with --read-secrets.")
	plan.assume("Every connection Secret is intact, and its object may write it. Check with --read-secrets.")
	return c, nil
}

// connector takes provider configs and their Secrets from that client, if it may.
func (c *credentials) connector(kube client.Client) (connector, error) {
	if c.fromSecrets == nil {
		return func(context.Context, resource.Managed) (clients.Connection, error) { return c.own, nil }, nil
	}
	pool, err := clients.NewPool(kube, *c.fromSecrets)
	return func(ctx context.Context, mg resource.Managed) (clients.Connection, error) {
		connection, err := pool.ConnectFromSecrets(ctx, mg)
		switch {
		case !errors.Is(err, clients.ErrCredentialsInPod):
			return connection, err
		case c.ownErr != nil:
			return connection, fmt.Errorf("%w, and %w", err, c.ownErr)
		}
		c.plan.assume(connection.Origin + " has its credentials in the provider's pod, and they lead to the organization of GRAFANA_CLOUD_ACCESS_POLICY_TOKEN.")
		return c.own, nil
	}, err
}
