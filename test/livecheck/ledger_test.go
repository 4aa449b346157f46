package livecheck

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

var prefixPattern = regexp.MustCompile(`livecheck[a-z0-9]{12}`)

func TestAllThatIsCreatedHasTheAnnouncedPrefix(t *testing.T) {
	a := newAccountWith(t, cloudsim.Contrary())
	prefix := prefixPattern.FindString(a.runCleanly(t.Context(), t).output)
	for _, collection := range []string{"/accesspolicies", "/tokens", "/serviceaccounts", "/stacks"} {
		created := a.creations(collection)
		if len(created) == 0 {
			t.Errorf("nothing was added to %s", collection)
		}
		for _, w := range created {
			var body struct{ Name string }
			if err := json.Unmarshal([]byte(w.Body), &body); err != nil || prefix == "" || !strings.HasPrefix(body.Name, prefix) {
				t.Errorf("%v is not under the prefix %q", w, prefix)
			}
		}
	}
}

// Comparing the org before and after would miss a change that was undone.
func TestNoWriteNamesWhatOthersMade(t *testing.T) {
	a := newUsualAccount(t)
	theirs := []string{otherPlugin, otherSlug, "members"}
	for _, stack := range a.Stacks() {
		theirs = append(theirs, fmt.Sprintf("stacks/(%d|%s)", stack.ID, stack.Slug))
		if stack.Slug == otherSlug {
			theirs = append(theirs, fmt.Sprintf("instances/%d", stack.ID))
		}
	}
	for _, p := range a.Policies() {
		theirs = append(theirs, p.ID)
	}
	for _, token := range a.Tokens() {
		theirs = append(theirs, "v1/tokens/"+token.ID)
	}
	throwAway, _ := a.Stack(throwAwaySlug)
	for _, robot := range a.Accounts() {
		theirs = append(theirs, fmt.Sprintf("%d/api/serviceaccounts/%d", throwAway.ID, robot.ID))
	}
	a.runCleanly(t.Context(), t).expectOutcome(t, NothingContradicted)
	forbidden := regexp.MustCompile(`\b(` + strings.Join(theirs, "|") + `)\b`)
	for _, w := range a.Writes() {
		if forbidden.MatchString(w.String()) {
			t.Errorf("the run sent %v", w)
		}
	}
}

func TestAnInstalledPluginIsLeftAlone(t *testing.T) {
	a := newUsualAccount(t)
	a.settings.CreateStack = false
	a.SetPlugin(throwAwaySlug, trialPlugin, "2.1.7")
	a.runCleanly(t.Context(), t).expectFinding(t, "UpdateInstallsMissing", notTried, "already installed")
	if i := slices.IndexFunc(a.Writes(), func(w cloudsim.Request) bool { return strings.Contains(w.Path, "/plugins") }); i >= 0 {
		t.Errorf("the run sent %v", a.Writes()[i])
	}
}

// atEachWrite runs a test for each write of a whole run, in both positions of the switches.
func atEachWrite(t *testing.T, test func(t *testing.T, a *account, write int)) {
	for name, assumptions := range map[string]cloudsim.Assumptions{"usual": {}, "contrary": cloudsim.Contrary()} {
		undisturbed := newAccountWith(t, assumptions)
		undisturbed.runCleanly(t.Context(), t)
		for i, w := range undisturbed.Writes() {
			// A write that was refused leaves the org as the one before it did.
			if w.Status/100 == 2 {
				t.Run(name+"/"+strconv.Itoa(i+1), func(t *testing.T) {
					t.Parallel()
					test(t, newAccountWith(t, assumptions), i+1)
				})
			}
		}
	}
}

func TestAnInterruptDuringAnyWriteLeavesNothing(t *testing.T) {
	atEachWrite(t, func(t *testing.T, a *account, write int) {
		ctx, interrupt := context.WithCancel(t.Context())
		defer interrupt()
		a.beforeWrite = func(n int) {
			if n == write {
				interrupt()
			}
		}
		got := a.runCleanly(ctx, t)
		got.expectOutput(t, "Everything that the check created has been removed.")
		if strings.Contains(got.report, "interrupted") {
			got.expectOutcome(t, Incomplete)
		}
	})
}

func TestALostReplyToAnyWriteLeavesNothing(t *testing.T) {
	atEachWrite(t, func(t *testing.T, a *account, write int) {
		a.beforeWrite = func(n int) {
			if n == write {
				a.Inject(cloudsim.Fault{Times: 1, AfterHandling: true, Drop: true})
			}
		}
		a.runCleanly(t.Context(), t)
		if !slices.ContainsFunc(a.Writes(), func(w cloudsim.Request) bool { return w.Injected }) {
			t.Error("no reply was lost")
		}
	})
}

func TestWhatCannotBeRemovedIsNamed(t *testing.T) {
	a := newUsualAccount(t)
	a.Inject(cloudsim.Fault{Method: http.MethodDelete, Path: "/serviceaccounts/", Status: http.StatusBadGateway})
	got := a.run(t.Context(), "yes\n")
	got.expectOutcome(t, Incomplete)
	got.expectOutput(t, "NOT REMOVED: the service account "+prefixPattern.FindString(got.output)+"-base")
	if !strings.Contains(got.report, "Not removed: one service account") {
		t.Errorf("the report does not count the leftover:\n%s", got.report)
	}
}

func TestAStackThatStaysHiddenForMinutesIsStillRemoved(t *testing.T) {
	a := newUsualAccount(t)
	a.Configure(func(o *cloudsim.Options) { o.HideNewStacksFor = 5 * time.Minute })
	a.Inject(cloudsim.Fault{Method: http.MethodPost, Path: "^/v1/stacks$", Times: 1, AfterHandling: true, Status: http.StatusGatewayTimeout})
	got := a.runCleanly(t.Context(), t)
	got.expectOutput(t, `the stack "`+throwAwaySlug+`" of the org`)
	got.expectOutput(t, "to remove: the stack livecheck")
}
