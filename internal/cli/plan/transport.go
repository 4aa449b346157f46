package plan

// This file is the plan's way to Grafana Cloud: with which token, how fast, and only to read.

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/clients"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/limits"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

type connector = func(context.Context, resource.Managed) (clients.Connection, error)

// credentials choose the token for each object.
type credentials struct {
	plan *Plan
	// own has the credentials of the environment.
	own *clients.Pool
	// fromSecrets is nil if no Secret may be read.
	fromSecrets *clients.Options
}

func newCredentials(o Options, plan *Plan) (*credentials, error) {
	own, err := clients.NewPool(nil, clients.Options{Guard: onlyGET, RequestsPerSecond: cmp.Or(o.CallsPerSecond, OwnTokenPace)})
	if err != nil {
		return nil, err
	}
	c := &credentials{plan: plan, own: own}
	if o.ReadSecrets {
		c.fromSecrets = &clients.Options{
			AllowCrossNamespace: o.AllowCrossNamespace, Guard: onlyGET, RequestsPerSecond: cmp.Or(o.CallsPerSecond, SharedTokenPace),
		}
		return c, nil
	}
	_, cloudErr := own.ConnectFromEnvironment(cloudapi.GrafanaCom)
	if _, instanceErr := own.ConnectFromEnvironment(cloudapi.Instance); cloudErr != nil && instanceErr != nil {
		return nil, fmt.Errorf("%w. The plan needs a token that may read, or --read-secrets to use the provider's", cloudErr)
	}
	plan.assume("Every provider config exists, and leads to the organization of GRAFANA_CLOUD_ACCESS_POLICY_TOKEN. Check with --read-secrets.")
	plan.assume("Every connection Secret is intact, and its object may write it. Check with --read-secrets.")
	return c, nil
}

// fromEnvironment says what it takes on trust beyond that.
func (c *credentials) fromEnvironment(_ context.Context, mg resource.Managed) (clients.Connection, error) {
	kind := resources.For(mg.(ujresource.Terraformed).GetTerraformResourceType())
	if kind.Service == cloudapi.Instance {
		c.plan.assume("Every ServiceAccountRotatingToken whose credentials were not read is at GRAFANA_URL.")
	}
	if kind.Registration != nil && c.fromSecrets == nil {
		c.plan.assume("No Installation's publisher key has changed since it was registered. Check with --read-secrets.")
	}
	return c.own.ConnectFromEnvironment(kind.Service)
}

// connector takes provider configs and their Secrets from that client, if it may.
func (c *credentials) connector(kube client.Client) (connector, error) {
	if c.fromSecrets == nil {
		return c.fromEnvironment, nil
	}
	pool, err := clients.NewPool(kube, *c.fromSecrets)
	return func(ctx context.Context, mg resource.Managed) (clients.Connection, error) {
		connection, err := pool.ConnectFromSecrets(ctx, mg)
		if !errors.Is(err, clients.ErrCredentialsInPod) {
			return connection, err
		}
		own, ownErr := c.fromEnvironment(ctx, mg)
		if ownErr != nil {
			return connection, fmt.Errorf("%w, and %w", err, ownErr)
		}
		c.plan.assume(connection.Origin + " has its credentials in the provider's pod, and they lead to the organization of " + own.Origin + ".")
		return own, nil
	}, err
}

// Calls a second, for each token. Grafana Cloud allows about six.
const (
	OwnTokenPace = limits.DefaultPace
	// SharedTokenPace leaves most of the limit to a provider that uses the same token.
	SharedTokenPace = 1
	// MinCallsPerSecond lets the calls for one object fit into the timeout of its forecast.
	MinCallsPerSecond = 0.5
)

const (
	// maxWaits is how many 429s in a row are waited out.
	maxWaits = 3
	// maxWait leaves out the quota of an hour, for which nobody would stay at the terminal.
	maxWait = time.Minute
)

type roundTripperFunc func(*http.Request) (*http.Response, error)

func (f roundTripperFunc) RoundTrip(request *http.Request) (*http.Response, error) { return f(request) }

// onlyGET stands before both APIs, so that no fault in the code above it can write.
func onlyGET(next http.RoundTripper) http.RoundTripper {
	return roundTripperFunc(func(request *http.Request) (*http.Response, error) {
		if request.Method == http.MethodGet {
			return next.RoundTrip(request)
		}
		if request.Body != nil {
			// A transport closes the body even if it fails.
			_ = request.Body.Close()
		}
		return nil, fmt.Errorf("a plan only reads, so it refused to send %s %s", request.Method, request.URL.Path)
	})
}

// A patience waits out a 429 between two tries of an object. It counts the waits since an object last got through.
type patience int

func (p *patience) retry(ctx context.Context, progress func(string), try func() error) error {
	for {
		err := try()
		why, _ := errors.AsType[*blocked.Error](err)
		if why == nil || why.Reason != blocked.Throttled {
			*p = 0
			return err
		}
		if *p >= maxWaits || why.RetryAfter > maxWait {
			return blocked.Errorf(blocked.Throttled, "Grafana Cloud is throttling the token. Plan again later, or with a lower --calls-per-second.")
		}
		*p++
		progress(fmt.Sprintf("Grafana Cloud is throttling the token. Waiting %s.", why.RetryAfter.Round(time.Second)))
		select {
		case <-time.After(why.RetryAfter):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}
