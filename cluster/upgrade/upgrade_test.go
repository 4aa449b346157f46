package upgrade

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cloudsim"
)

func TestUpgradeInPlaceAndBack(t *testing.T) {
	t.Parallel()
	t.Log("The release creates every kind, and is killed with work half done.")
	w := newWorld(t, released(t))
	for _, s := range scopes {
		w.createFleet(s, "old")
	}
	w.expectEveryKind()
	w.reconcileAll()
	work := w.killHalfway()

	t.Log("The current version finishes that work, and changes nothing else.")
	before := w.snapshot()
	w.switchTo(current)
	w.reconcileAll()
	w.expectOnlyReplaced(work.lost)
	w.expectUnchanged(before, work)
	w.expectWorkingTokens()

	t.Log("It rotates the release's tokens, and creates every kind itself.")
	w.rotateAll()
	for _, s := range scopes {
		w.createFleet(s, "new")
	}
	w.reconcileAll()

	t.Log("The release takes over again, and loses nothing.")
	before = w.snapshot()
	w.switchTo(released(t))
	w.reconcileAll()
	w.expectOnlyReplaced(nil)
	w.expectUnchanged(before, unfinished{})
	w.expectWorkingTokens()
}

func (w *world) rotateAll() {
	w.t.Helper()
	rotating, before := w.ofKind("RotatingToken"), len(w.cloud.Tokens())
	w.annotate("grafanacloud.crossplane.io/rotate", "once", rotating...)
	w.awaitCount("tokens after the rotation", before+len(rotating), func() int { return len(w.cloud.Tokens()) })
}

// expectOnlyReplaced allows one revocation and one mint for each lost token,
// and no other write since the switch.
func (w *world) expectOnlyReplaced(lost []cloudsim.IssuedToken) {
	w.t.Helper()
	writes := w.cloud.Writes()
	expect := func(what string, matches func(cloudsim.Request) bool) {
		if i := slices.IndexFunc(writes, matches); i >= 0 {
			writes = slices.Delete(writes, i, i+1)
		} else {
			w.t.Errorf("missing write: %s", what)
		}
	}
	for _, token := range lost {
		expect("revoke "+token.Name, func(r cloudsim.Request) bool {
			return r.Method == http.MethodDelete && strings.HasSuffix(r.Path, "/tokens/"+token.ID)
		})
		expect("mint "+token.Name, func(r cloudsim.Request) bool {
			return r.Method == http.MethodPost && strings.HasSuffix(r.Path, "/tokens") && strings.Contains(r.Body, token.Name)
		})
	}
	for _, r := range writes {
		w.t.Errorf("unexpected write: %s", r)
	}
}
