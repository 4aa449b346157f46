package readonly

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
)

func TestOnlyGETIsSent(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet {
			t.Errorf("%s was sent", r.Method)
		}
	}))
	defer server.Close()
	transport := onlyGET(http.DefaultTransport)
	for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete} {
		request, err := http.NewRequestWithContext(t.Context(), method, server.URL, nil)
		if err != nil {
			t.Fatal(err)
		}
		response, err := transport.RoundTrip(request)
		if err == nil {
			err = response.Body.Close()
		}
		if (err == nil) != (method == http.MethodGet) {
			t.Errorf("%s: %v", method, err)
		}
	}
}

func TestWaitsAreBoundedAcrossObjects(t *testing.T) {
	const objects = 5
	waits, tries := new(Patience), 0
	for range objects {
		err := waits.Retry(t.Context(), func(string) {}, func() error {
			tries++
			return &blocked.Error{Reason: blocked.Throttled, RetryAfter: time.Millisecond}
		})
		if !blocked.Is(err, blocked.Throttled) {
			t.Errorf("got %v", err)
		}
	}
	if tries != objects+maxWaits {
		t.Errorf("%d tries, want %d", tries, objects+maxWaits)
	}
}
