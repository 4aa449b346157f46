package clients

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"unicode"

	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
)

const (
	defaultEndpoint = "https://grafana.com"
	tokenKey        = "cloud_access_policy_token"
	endpointKey     = "cloud_api_url"
)

type credentials struct {
	service         cloudapi.Service
	endpoint, token string
	// podHeaders is false where a tenant chose the endpoint: headers can be secret too.
	podHeaders bool
	// podCertificate is false for any tenant, since a client certificate is a credential.
	podCertificate bool
}

// settings are the keys of the credentials JSON that these kinds use.
type settings struct {
	Token    string `json:"cloud_access_policy_token"`
	Endpoint string `json:"cloud_api_url"`
	URL      string `json:"url"`
	Auth     string `json:"auth"`
}

// credentials applies, from weakest to strongest: the default, the pod's
// environment, the credentials JSON, stackSecretRef and the spec.
func (p *Pool) credentials(ctx context.Context, config providerConfig, service cloudapi.Service) (credentials, error) {
	confined := config.key.Namespace != "" && !p.options.AllowCrossNamespace
	if confined {
		if err := config.spec.ConfinedTo(config.key.Namespace); err != nil {
			return credentials{}, fmt.Errorf("%w. Move the Secret there, use a ClusterProviderConfig, or start the provider with --allow-cross-namespace-credentials", err)
		}
	}
	own, err := p.readSettings(ctx, config)
	if err != nil {
		return credentials{}, err
	}

	if service == cloudapi.Instance {
		return p.pod.instanceCredentials(cmp.Or(strings.TrimSpace(config.spec.URL), strings.TrimSpace(own.URL)), own.Auth, confined)
	}
	token := own.Token
	if !confined {
		token = cmp.Or(token, p.pod.token)
	}
	if token = strings.TrimSpace(token); token == "" {
		return credentials{}, fmt.Errorf("the credentials have no %s", tokenKey)
	}
	if !couldBeToken(token) {
		return credentials{}, fmt.Errorf("%s holds white space or other characters that no token has", tokenKey)
	}

	// The pod's endpoint serves tenants too: it is the operator's route to the API, and no credential.
	chosen := cmp.Or(strings.TrimSpace(config.spec.CloudAPIURL), strings.TrimSpace(own.Endpoint))
	endpoint, ok := schemeAndHost(cmp.Or(chosen, p.pod.endpoint, defaultEndpoint))
	if !ok {
		// The value is not quoted, since a URL can hold a password.
		return credentials{}, fmt.Errorf("spec.cloudApiUrl or %s must be an address such as %s", endpointKey, defaultEndpoint)
	}
	// Equal credentials share one client, and so one budget.
	return credentials{endpoint: endpoint, token: token, podHeaders: len(p.pod.header) > 0 && (!confined || chosen == "")}, nil
}

func couldBeToken(token string) bool {
	return !strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > unicode.MaxASCII-1 })
}

func schemeAndHost(address string) (_ string, ok bool) {
	endpoint, err := url.Parse(address)
	if err != nil || endpoint.Host == "" || endpoint.Scheme != "https" && endpoint.Scheme != "http" {
		return "", false
	}
	return endpoint.Scheme + "://" + endpoint.Host, true
}

func (p *Pool) readSettings(ctx context.Context, config providerConfig) (settings, error) {
	source := config.spec.Credentials.Source
	if source == xpv2.CredentialsSourceNone || source == xpv2.CredentialsSourceInjectedIdentity {
		return settings{}, fmt.Errorf("spec.credentials.source %s is not supported. Use Secret", source)
	}
	raw, err := resource.CommonCredentialExtractor(ctx, source, p.kube, config.spec.Credentials.CommonCredentialSelectors)
	if err != nil {
		return settings{}, err
	}
	found, err := parseSettings(raw)
	if err != nil {
		return settings{}, err
	}

	if ref := config.spec.StackSecretRef; ref != nil {
		secret := &corev1.Secret{}
		if err := p.kube.Get(ctx, client.ObjectKey{Namespace: ref.Namespace, Name: ref.Name}, secret); err != nil {
			return settings{}, fmt.Errorf("cannot get the Secret of spec.stackSecretRef: %w", err)
		}
		found.Token = cmp.Or(string(secret.Data[tokenKey]), found.Token)
		found.Endpoint = cmp.Or(string(secret.Data[endpointKey]), found.Endpoint)
		found.URL, found.Auth = cmp.Or(string(secret.Data["url"]), found.URL), cmp.Or(string(secret.Data["auth"]), found.Auth)
	}
	return found, nil
}

func parseSettings(raw []byte) (settings, error) {
	if len(raw) == 0 {
		return settings{}, errors.New("the credentials are empty. Check the key, variable or file that spec.credentials names")
	}
	var found settings
	decoded, _, err := transform.Bytes(textunicode.BOMOverride(transform.Nop), raw)
	// The decoder's error is left out, since it quotes its input.
	if err != nil || json.Unmarshal(decoded, &found) != nil {
		return settings{}, fmt.Errorf(`the credentials must be a JSON object such as {"%s": "..."}`, tokenKey)
	}
	return found, nil
}
