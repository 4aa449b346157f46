package upgrade

import (
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

// These words in a resource's name say what is expected of it.
const (
	// found marks what was there before the provider, and was not imported.
	found = "found"
	// lost marks a token whose value never arrived.
	lost = "lost"
)

func TestEveryStoredFormatOpens(t *testing.T) {
	paths, err := filepath.Glob("testdata/format-*.yaml")
	if len(paths) == 0 {
		t.Fatal("there are no fixtures:", err)
	}
	cluster := harness.NewCluster(t, harness.CRDs)
	for _, path := range paths {
		// The fixtures use the same names, and one that fails leaves its objects behind.
		if !t.Run(filepath.Base(path), func(t *testing.T) { open(t, cluster, loadFixture(t, path)) }) {
			return
		}
	}
}

func open(t *testing.T, cluster *harness.Cluster, f fixture) {
	w := newWorld(t, cluster)
	w.restore(f)
	before := w.snapshot()

	t.Log("The provider finishes what was half done, and changes nothing else.")
	w.startProvider("--token-activation-delay=1s")
	w.reconcileAll()
	migrated := w.snapshot()
	w.expectOnlyMigrated(before, migrated, f.Unfinished)

	t.Log("It leaves alone what it has stored itself.")
	w.reconcileAll()
	if diff := cmp.Diff(migrated, w.snapshot()); diff != "" {
		t.Errorf("a later reconcile changed something (-before +now):\n%s", diff)
	}
	w.expectOnlyLostReplaced(f.Cloud.Tokens)
	for _, o := range w.ofKind("Token") {
		_, err := w.workingToken(o)
		harness.Must(t, err)
	}

	t.Log("Tokens go on rotating.")
	rotating, tokens := w.ofKind("RotatingToken"), len(w.Cloud.Tokens())
	w.replace(harness.Rotate, "after the upgrade", rotating...)
	if minted := len(w.Cloud.Tokens()) - tokens; minted != len(rotating) {
		t.Errorf("want %d more tokens after the rotation, got %d", len(rotating), minted)
	}

	t.Log("Deletion removes what was created or imported, and leaves what was found.")
	w.expectDeletionLeavesOnlyFound(f.Cloud)
	// No garbage collector runs here.
	for _, secret := range w.secrets() {
		harness.Must(t, cluster.Client.Delete(w.Ctx(), &secret))
	}
}

// expectOnlyLostReplaced allows one revocation and one mint for each lost token, and no other write.
func (w *world) expectOnlyLostReplaced(tokens []cloudsim.IssuedToken) {
	w.T.Helper()
	writes := w.Cloud.Writes()
	expect := func(what string, matches func(cloudsim.Request) bool) {
		if i := slices.IndexFunc(writes, matches); i >= 0 {
			writes = slices.Delete(writes, i, i+1)
		} else {
			w.T.Errorf("missing write: %s", what)
		}
	}
	for _, token := range tokens {
		if !strings.Contains(token.Name, lost) {
			continue
		}
		expect("revoke "+token.Name, func(r cloudsim.Request) bool {
			return r.Method == http.MethodDelete && strings.HasSuffix(r.Path, "/tokens/"+token.ID)
		})
		expect("mint "+token.Name, func(r cloudsim.Request) bool {
			return r.Method == http.MethodPost && strings.HasSuffix(r.Path, "/tokens") && strings.Contains(r.Body, token.Name)
		})
	}
	for _, r := range writes {
		w.T.Errorf("unexpected write: %s", r)
	}
}
