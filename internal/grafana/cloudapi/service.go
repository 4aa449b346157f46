package cloudapi

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
)

// A Service is the API that a client calls.
type Service int

// The services.
const (
	GrafanaCom Service = iota
	// Instance is a Grafana of its own, in Grafana Cloud or self-hosted.
	Instance
	Monitoring
)

// String names the service in a message.
func (s Service) String() string {
	return [...]string{GrafanaCom: "Grafana Cloud", Instance: "Grafana", Monitoring: "Synthetic Monitoring"}[s]
}

// anonymous is the token that tells a client of an instance to send no credential.
const anonymous = "anonymous"

// basicAuth is true if the token is a user and a password, which only an instance takes.
func (c Config) basicAuth() (user, password string, ok bool) {
	user, password, ok = strings.Cut(c.Token, ":")
	return strings.TrimSpace(user), strings.TrimSpace(password), ok && c.Service == Instance
}

func (c Config) authorize(request *http.Request) {
	if user, password, ok := c.basicAuth(); ok {
		request.SetBasicAuth(user, password)
	} else if c.Service != Instance || c.Token != anonymous {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
}

// secret is the part of the token that no message may repeat.
func (c Config) secret() string {
	if _, password, ok := c.basicAuth(); ok {
		return cmp.Or(password, c.Token)
	}
	return c.Token
}

// fingerprint leaves a password out, since one that people choose could be guessed from its digest.
func (c Config) fingerprint() string {
	identity := c.Token
	if user, _, ok := c.basicAuth(); ok {
		identity = user + ":"
	}
	return fmt.Sprintf("%.4x", sha256.Sum256([]byte(identity)))
}

// ParseEndpoint returns the address of an instance or of Synthetic Monitoring, in one spelling.
// Its error completes a sentence, and does not quote the address, which can hold a password.
func ParseEndpoint(address string) (string, error) {
	endpoint, err := url.Parse(strings.TrimSpace(address))
	if err != nil || endpoint.Host == "" || endpoint.Scheme != "https" && endpoint.Scheme != "http" {
		return "", errors.New("must be an address that starts with https:// or http://")
	}
	host := strings.ToLower(endpoint.Host)
	if name := strings.TrimSuffix(strings.ToLower(endpoint.Hostname()), "."); endpoint.Scheme == "http" && strings.HasSuffix("."+name, ".grafana.net") {
		return "", errors.New("must start with https:// for a host of Grafana Cloud")
	}
	return endpoint.Scheme + "://" + host + strings.TrimRight(endpoint.EscapedPath(), "/"), nil
}
