package clients

// This file serves programs that run outside the provider's pod, and write nothing to the cluster.

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
)

// ErrCredentialsInPod is returned for a provider config that names a variable or a file of the provider's pod.
var ErrCredentialsInPod = errors.New("its credentials are in the provider's pod")

// ConnectFromEnvironment takes the credential and the endpoint of a service from the environment alone.
func (p *Pool) ConnectFromEnvironment(service cloudapi.Service) (Connection, error) {
	if service == cloudapi.Instance {
		if p.pod.instance.url == "" || p.pod.instance.auth == "" {
			return Connection{}, errors.New("GRAFANA_URL or GRAFANA_AUTH is not set")
		}
		found, err := p.pod.instanceCredentials("", "", false)
		if err != nil {
			return Connection{}, fmt.Errorf("cannot use GRAFANA_URL and GRAFANA_AUTH: %w", err)
		}
		return p.shared(found, "GRAFANA_AUTH"), nil
	}
	token := strings.TrimSpace(p.pod.token)
	endpoint, isAddress := schemeAndHost(cmp.Or(p.pod.endpoint, defaultEndpoint))
	switch {
	case token == "":
		return Connection{}, errors.New("GRAFANA_CLOUD_ACCESS_POLICY_TOKEN is not set")
	case !couldBeToken(token):
		return Connection{}, errors.New("GRAFANA_CLOUD_ACCESS_POLICY_TOKEN holds white space or other characters that no token has")
	case !isAddress:
		return Connection{}, fmt.Errorf("GRAFANA_CLOUD_API_URL must be an address such as %s", defaultEndpoint)
	}
	return p.shared(credentials{endpoint: endpoint, token: token, podHeaders: true}, "GRAFANA_CLOUD_ACCESS_POLICY_TOKEN"), nil
}

// ConnectFromSecrets is Connect without a usage or a status write. It never
// lets a provider config choose a local file or variable, or where the
// environment's token is sent. Its error is a *blocked.Error only if the
// provider would certainly fail too.
func (p *Pool) ConnectFromSecrets(ctx context.Context, kube client.Client, mg resource.Managed) (Connection, error) {
	withoutToken := &Pool{kube: kube, options: p.options, pod: environment{endpoint: p.pod.endpoint, instance: instanceEnvironment{url: p.pod.instance.url}}}
	config, err := withoutToken.readConfig(ctx, mg)
	if err != nil {
		return Connection{}, err
	}
	if source := config.spec.Credentials.Source; source == xpv2.CredentialsSourceEnvironment || source == xpv2.CredentialsSourceFilesystem {
		return Connection{Origin: config.name}, fmt.Errorf("cannot use %s: %w", config.name, ErrCredentialsInPod)
	}
	found, err := withoutToken.credentials(ctx, config, serviceOf(mg))
	if err != nil {
		return Connection{}, fmt.Errorf("cannot use %s: %w", config.name, err)
	}
	return p.shared(found, config.origin()), nil
}
