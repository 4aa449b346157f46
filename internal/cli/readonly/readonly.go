// Package readonly is the way of "plan" and "export" to Grafana and to the cluster: with which token, how fast, and only to read.
package readonly

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"k8s.io/client-go/rest"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/source"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/limits"
)

// Options are the flags that those commands share.
type Options struct {
	*source.Input
	// Local leaves the cluster out.
	Local bool
	// ReadSecrets needs a cluster.
	ReadSecrets         bool
	AllowCrossNamespace bool
	// CallsPerSecond is zero for the pace that suits each token.
	CallsPerSecond float64
}

// ChooseCluster sets Local if there is no cluster, and otherwise lets only GET requests reach it.
func (o *Options) ChooseCluster() error {
	if o.Local = o.Local || !o.HasCluster(); o.Local && o.ReadSecrets {
		return errors.New("--read-secrets needs a cluster: Secrets in files are never used")
	}
	o.Kube.WithWrapConfigFn(func(config *rest.Config) *rest.Config {
		config.Wrap(onlyGET)
		return config
	})
	return nil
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
		return nil, fmt.Errorf("this command only reads, so it refused to send %s %s", request.Method, request.URL.Path)
	})
}

// A Patience waits out a 429 between two tries of an object. It counts the waits since an object last got through.
type Patience int

// Retry calls try until it is not throttled, or patience has run out.
func (p *Patience) Retry(ctx context.Context, progress func(string), try func() error) error {
	for {
		err := try()
		why, _ := errors.AsType[*blocked.Error](err)
		if why == nil || why.Reason != blocked.Throttled {
			*p = 0
			return err
		}
		if *p >= maxWaits || why.RetryAfter > maxWait {
			return blocked.Errorf(blocked.Throttled, "Grafana Cloud is throttling the token. Try again later, or with a lower --calls-per-second.")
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
