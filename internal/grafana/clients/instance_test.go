package clients

import (
	"encoding/pem"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/limits"
)

func poolFromEnvironment(t *testing.T) *Pool {
	t.Helper()
	pool, err := NewPool(nil, Options{})
	if err != nil {
		t.Fatal(err)
	}
	return pool
}

func TestAnInstanceHasOnePaceForAllItsCredentials(t *testing.T) {
	pool := poolFromEnvironment(t)
	limiterOf := func(service cloudapi.Service, endpoint, token string) *limits.Limiter {
		return pool.shared(credentials{service: service, endpoint: endpoint, token: token}, "").Limiter
	}
	first := limiterOf(cloudapi.Instance, "https://a", "one")
	if limiterOf(cloudapi.Instance, "https://a", "two") != first {
		t.Error("a rotation of the credential has given the instance a second budget")
	}
	if limiterOf(cloudapi.Instance, "https://b", "one") == first || limiterOf(cloudapi.GrafanaCom, "https://a", "one") == first {
		t.Error("the instance shares its budget with another, or with grafana.com")
	}
}

func TestCallsToAnInstance(t *testing.T) {
	var got *http.Request
	server := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		got = r
		_, _ = io.WriteString(w, "[]")
	}))
	defer server.Close()
	root := string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}))
	rootFile := filepath.Join(t.TempDir(), "ca.pem")
	if err := os.WriteFile(rootFile, []byte(root), 0o600); err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct{ auth, root, skipVerify, wantHeader, wantError string }{
		"a token":              {auth: "glsa_x\n", root: root, wantHeader: "Bearer glsa_x"},
		"a password":           {auth: " a : b:c ", root: rootFile, wantHeader: "Basic YTpiOmM="},
		"no credential":        {auth: "anonymous", skipVerify: "true"},
		"an unknown authority": {auth: "glsa_x", wantError: "certificate"},
		"a missing file":       {auth: "glsa_x", root: rootFile + ".gone", wantError: "GRAFANA_CA_CERT"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Setenv("GRAFANA_URL", server.URL+"/sub/")
			t.Setenv("GRAFANA_AUTH", c.auth)
			t.Setenv("GRAFANA_CA_CERT", c.root)
			t.Setenv("GRAFANA_INSECURE_SKIP_VERIFY", c.skipVerify)
			connection, err := poolFromEnvironment(t).ConnectFromEnvironment(cloudapi.Instance)
			if err == nil {
				_, err = connection.API.AccountTokens(t.Context(), "2", "7")
			}
			switch {
			case err != nil || c.wantError != "":
				if c.wantError == "" || !strings.Contains(fmt.Sprint(err), c.wantError) {
					t.Errorf("got %v, want an error with %q", err, c.wantError)
				}
			case got.URL.Path != "/sub/api/serviceaccounts/7/tokens" || got.Header.Get("X-Grafana-Org-Id") != "2" || got.Header.Get("Authorization") != c.wantHeader:
				t.Errorf("got %s with %v", got.URL, got.Header)
			}
		})
	}
}
