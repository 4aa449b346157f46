package clients

import (
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net/http"
	"os"
	"strconv"
	"strings"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
)

// This file is the credential of a Grafana instance.

// An instanceEnvironment holds the defaults that the pod's operator set for instances.
type instanceEnvironment struct {
	url, auth string
	// Each of these is a PEM text or the path of one.
	roots, certificate, key string
	skipVerify              bool
}

func readInstanceEnvironment() instanceEnvironment {
	skipVerify, _ := strconv.ParseBool(os.Getenv("GRAFANA_INSECURE_SKIP_VERIFY"))
	return instanceEnvironment{
		url: strings.TrimSpace(os.Getenv("GRAFANA_URL")), auth: os.Getenv("GRAFANA_AUTH"), skipVerify: skipVerify,
		roots: os.Getenv("GRAFANA_CA_CERT"), certificate: os.Getenv("GRAFANA_TLS_CERT"), key: os.Getenv("GRAFANA_TLS_KEY"),
	}
}

// instanceCredentials fills in what a provider config leaves open. A confined config gets none of the pod's secrets.
func (pod environment) instanceCredentials(chosenURL, auth string, confined bool) (credentials, error) {
	if !confined {
		auth = cmp.Or(auth, pod.instance.auth)
	}
	if auth = strings.TrimSpace(auth); auth == "" {
		return credentials{}, errors.New("the credentials have no auth, which is a token, user:password or anonymous")
	}
	if !strings.Contains(auth, ":") && !couldBeToken(auth) {
		return credentials{}, errors.New("auth holds white space or other characters that no token has")
	}
	endpoint, err := cloudapi.ParseEndpoint(cmp.Or(chosenURL, pod.instance.url))
	if err != nil {
		return credentials{}, fmt.Errorf("spec.url or url %w", err)
	}
	found := credentials{
		service: cloudapi.Instance, endpoint: endpoint, token: auth,
		podHeaders: len(pod.header) > 0 && (!confined || chosenURL == ""), podCertificate: !confined && pod.instance.certificate != "",
	}
	_, err = pod.instance.transport(found.podCertificate)
	return found, err
}

// transport returns nil unless the pod has TLS settings of its own.
func (e instanceEnvironment) transport(withCertificate bool) (http.RoundTripper, error) {
	if e.roots == "" && !withCertificate && !e.skipVerify {
		return nil, nil
	}
	config := &tls.Config{InsecureSkipVerify: e.skipVerify} //nolint:gosec // The pod's operator has asked for that.
	if e.roots != "" {
		if config.RootCAs = x509.NewCertPool(); !config.RootCAs.AppendCertsFromPEM(pemOf(e.roots)) {
			return nil, errors.New("GRAFANA_CA_CERT is neither a certificate in PEM nor a readable file with one")
		}
	}
	if withCertificate {
		pair, err := tls.X509KeyPair(pemOf(e.certificate), pemOf(e.key))
		if err != nil {
			return nil, errors.New("GRAFANA_TLS_CERT and GRAFANA_TLS_KEY are neither a key pair in PEM nor readable files with one")
		}
		config.Certificates = []tls.Certificate{pair}
	}
	custom := http.DefaultTransport.(*http.Transport).Clone()
	custom.TLSClientConfig = config
	return custom, nil
}

// pemOf takes a value that names no file for the text itself.
func pemOf(pathOrText string) []byte {
	if content, err := os.ReadFile(pathOrText); err == nil { //nolint:gosec // The pod's operator names the file.
		return content
	}
	return []byte(pathOrText)
}
