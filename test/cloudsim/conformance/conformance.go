// Package conformance checks simulator traffic against grafana.com's OpenAPI
// document, so that the client and the simulator cannot agree on a mistake.
//
// The document is that of grafana/grafana-com-public-clients at commit a8ec92b.
// The known departures from it are in departures.go, with their reasons.
package conformance

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

// Check fails the test for each request or reply that departs from
// $REFERENCE_DIR/cloud-openapi.json in a way that is not a known departure.
// Replies that a fault produced are not checked, but their requests are.
//
// Check skips the test if REFERENCE_DIR is unset, so call it last.
func Check(t testing.TB, requests []cloudsim.Request) {
	t.Helper()
	dir := os.Getenv("REFERENCE_DIR")
	if dir == "" {
		t.Skip("set REFERENCE_DIR to a folder with cloud-openapi.json to check traffic against it")
		return
	}
	doc, err := loadDocument(filepath.Join(dir, "cloud-openapi.json"))
	if err != nil {
		t.Fatalf("REFERENCE_DIR is set, but: %v", err)
		return
	}
	for _, request := range requests {
		if err := validate(doc, request); err != nil && request.ToGrafanaCom() {
			t.Errorf("%s: %v", request, err)
		}
	}
}
