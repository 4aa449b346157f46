package livecheck

import (
	"errors"
	"net/http"
	"net/netip"
	"net/url"
	"regexp"
	"strings"
	"time"
)

// These variables have no default, so that nobody reaches an account by accident.
const (
	EndpointVariable = "GRAFANA_CLOUD_API_URL"
	TokenVariable    = "GRAFANA_CLOUD_ACCESS_POLICY_TOKEN"
	StackVariable    = "LIVE_STACK"
)

var (
	// A slug starts with a letter here, because the API takes a number for an ID.
	slugPattern  = regexp.MustCompile(`^[a-z][a-z0-9_-]*$`)
	tokenPattern = regexp.MustCompile(`^[!-~]+$`)
)

// Settings say what a run may reach and do.
type Settings struct {
	// Endpoint is the scheme and host of the API.
	Endpoint string
	Token    string
	// Stack is the slug of an existing stack that may be restarted.
	Stack string
	// Plugin is the slug of a plugin that the stack does not have.
	Plugin string
	// CreateStack allows the probes that need a stack of their own.
	CreateStack    bool
	ReportPath     string
	CallsPerSecond int
	// Settle is the time that a change gets to show in reads, and the pause between retries.
	Settle time.Duration
	// Transport carries the calls. Nil means the network.
	Transport http.RoundTripper
}

// validate never quotes a value, since a token may have been put in the wrong variable.
func (s Settings) validate() error {
	var problems []error
	require := func(holds bool, problem string) {
		if !holds {
			problems = append(problems, errors.New(problem))
		}
	}
	require(isSafeEndpoint(s.Endpoint), "set "+EndpointVariable+" to https:// and the API's host; there is no default, and http:// is for loopback only")
	require(tokenPattern.MatchString(s.Token), "export "+TokenVariable+" with an access policy token, without spaces or line breaks")
	require(s.isSlug(s.Stack), "set "+StackVariable+" to the slug of a throw-away stack")
	require(s.isSlug(s.Plugin), "set LIVE_PLUGIN to the slug of a plugin")
	require(s.CallsPerSecond > 0, "set LIVE_RATE to at least 1 call a second")
	require(s.Settle > 0, "set LIVE_SETTLE to a positive time")
	return errors.Join(problems...)
}

func (s Settings) isSlug(text string) bool {
	return slugPattern.MatchString(text) && text != s.Token
}

func isSafeEndpoint(endpoint string) bool {
	u, err := url.Parse(endpoint)
	if err != nil || u.Hostname() == "" || strings.TrimSuffix(endpoint, "/") != u.Scheme+"://"+u.Host {
		return false
	}
	address, _ := netip.ParseAddr(u.Hostname())
	return u.Scheme == "https" || u.Scheme == "http" && (address.IsLoopback() || u.Hostname() == "localhost")
}
