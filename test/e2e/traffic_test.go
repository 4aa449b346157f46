package e2e

import (
	"flag"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

var update = flag.Bool("update", false, "rewrite the golden HTTP logs in testdata")

// Writes, as patterns for expectWrites.
const (
	install       = `^POST /instances/[^/]+/plugins$`
	moveVersion   = `^POST /instances/[^/]+/plugins/[^/]+$`
	uninstall     = `^DELETE /instances/[^/]+/plugins/[^/]+$`
	createStack   = `^POST /v1/stacks$`
	updateStack   = `^POST /v1/stacks/[^/]+$`
	deleteStack   = `^DELETE /v1/stacks/[^/]+$`
	createAccount = `^POST .*/serviceaccounts$`
	mint          = `^POST .*/tokens$`
)

// settleReads is enough reads to span a whole reconcile, even when one of them
// reads the object twice and another was already under way.
const settleReads = 4

const nudgeAgainAfter = 3 * time.Second

// What depends on the clock is masked in golden logs.
var (
	unixSuffix = regexp.MustCompile(`-\d{10}\b`)
	expiryTime = regexp.MustCompile(`"expiresAt":"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.0+)?Z"`)
)

var listPath = regexp.MustCompile(`^(/instances/[^/]+/plugins|/v1/accesspolicies|/v1/tokens)$`)

// isSharedList tells the lists that answer polls from a lookup by name.
func isSharedList(r cloudsim.Request) bool {
	return r.Method == http.MethodGet && listPath.MatchString(r.Path) && !strings.Contains(r.Query, "name=")
}

// readOf matches the request with which the provider observes the object.
func readOf(o *object) string {
	switch o.GetKind() {
	case "Stack":
		return `^GET /instances/[^/]+$`
	case "PluginInstallation":
		return `^GET /instances/[^/]+/plugins/[^/]+$`
	default:
		return `^GET /(v1/accesspolicies|v1/tokens|orgs/[^/]+/members|instances/[^/]+/api/serviceaccounts)/`
	}
}

// settle makes the provider observe the object several more times. Whatever
// write it had in mind is in the log afterwards, so no test has to sleep.
func (f *fixture) settle(o *object) {
	f.T.Helper()
	for range settleReads {
		f.requestRead(o)()
	}
}

// requestRead nudges the object, and returns what waits for the read.
func (f *fixture) requestRead(o *object) (await func()) {
	f.T.Helper()
	read := readOf(o)
	before := f.Count(read)
	f.nudge(o)
	nudged := time.Now()
	return func() {
		f.T.Helper()
		f.Eventually(func() error {
			if f.Count(read) > before {
				return nil
			}
			// A provider that is still starting cannot tell a nudge from what was stored.
			if time.Since(nudged) > nudgeAgainAfter {
				f.nudge(o)
				nudged = time.Now()
			}
			return fmt.Errorf("no further request matches %s", read)
		})
	}
}

// expectSteady checks that the object converges, stays so over further polls,
// and that getting there took exactly the given writes.
func (f *fixture) expectSteady(o *object, writes ...string) {
	f.T.Helper()
	f.Converge(o)
	f.settle(o)
	f.Converge(o)
	f.ExpectWrites(writes...)
}

// expectInstalled checks the clock plugin on the home stack. "" means absent.
func (f *fixture) expectInstalled(want string) {
	f.T.Helper()
	if got, _ := f.Cloud.Installed(homeStack, clock); got != want {
		f.T.Fatalf("want version %q installed, got %q", want, got)
	}
}

// expectGolden compares the whole log with a file. How often a read happens
// depends on timing, so reads are kept as a set; writes keep their order.
// Shared lists are left out, as only a poll that happens to fall due reads them.
func (f *fixture) expectGolden(name string) {
	f.T.Helper()
	var reads []string
	for _, r := range f.Cloud.Requests() {
		if r.Method == http.MethodGet && !isSharedList(r) {
			reads = append(reads, r.Method+" "+r.Path)
		}
	}
	slices.Sort(reads)
	got := strings.Join(slices.Concat(
		[]string{"# Writes, in order"}, harness.Lines(f.Cloud.Writes()),
		[]string{"", "# Distinct reads"}, slices.Compact(reads),
	), "\n") + "\n"
	got = unixSuffix.ReplaceAllString(got, "-<unix>")
	got = expiryTime.ReplaceAllString(got, `"expiresAt":"<time>"`)

	path := filepath.Join("testdata", name+".golden")
	if *update {
		// Both scopes share one file, so one of them writes it.
		if f.Scope == harness.ClusterScope {
			f.Must(os.WriteFile(path, []byte(got), 0o600))
		}
		return
	}
	want, err := os.ReadFile(filepath.Clean(path))
	f.Must(err)
	if diff := cmp.Diff(string(want), got); diff != "" {
		f.T.Errorf("traffic differs from %s (-want +got); if that is intended, run `make goldens`:\n%s", path, diff)
	}
}
