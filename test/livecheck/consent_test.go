package livecheck

import (
	"io"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

func TestOnlyYesAllowsAWrite(t *testing.T) {
	for _, answer := range []string{"no\n", "\n", "", "y\n", "yes, but\n", "no\nyes\n"} {
		t.Run(strconv.Quote(answer), func(t *testing.T) {
			a := newUsualAccount(t)
			got := a.run(t.Context(), answer)
			got.expectOutcome(t, Incomplete)
			got.expectOutput(t, "Type yes to go on")
			if writes := a.Writes(); len(writes) > 0 || got.report != "" {
				t.Errorf("a refused run wrote %v and the report %q", writes, got.report)
			}
		})
	}
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

func TestThePlanIsShownBeforeTheAnswerIsRead(t *testing.T) {
	a := newUsualAccount(t)
	var output strings.Builder
	var shown string
	in := readerFunc(func([]byte) (int, error) {
		shown = output.String()
		return 0, io.EOF
	})
	Run(t.Context(), a.settings, simulatedClock{a.Cloud}, Terminal{In: in, Out: &output, Err: io.Discard})
	for _, want := range []string{a.settings.Endpoint, "access policies", "policy tokens", "service accounts", trialPlugin, "restart", "COST MONEY", "Type yes"} {
		if !strings.Contains(shown, want) {
			t.Errorf("the question lacks %q:\n%s", want, shown)
		}
	}
}

func TestThePlanCoversAllThatIsCreated(t *testing.T) {
	for _, assumptions := range []cloudsim.Assumptions{{}, cloudsim.Contrary()} {
		a := newAccountWith(t, assumptions)
		got := a.runCleanly(t.Context(), t)
		for collection, announcement := range map[string]string{
			"/v1/accesspolicies":   `(\d+) (?:more )?access polic`,
			"/v1/tokens":           `(\d+) policy tokens`,
			"/api/serviceaccounts": `(\d+) service account`,
			"/v1/stacks":           `(\d+) stacks`,
		} {
			announced := 0
			for _, match := range regexp.MustCompile(announcement).FindAllStringSubmatch(got.output, -1) {
				n, _ := strconv.Atoi(match[1])
				announced += n
			}
			if created := len(a.creations(collection)); created == 0 || created > announced {
				t.Errorf("%s: the plan announced %d, and the run created %d", collection, announced, created)
			}
		}
	}
}

// creations returns the requests that added to a collection.
func (a *account) creations(collection string) (made []cloudsim.Request) {
	for _, w := range a.Writes() {
		if w.Method == http.MethodPost && strings.HasSuffix(w.Path, collection) && w.Status/100 == 2 {
			made = append(made, w)
		}
	}
	return made
}

func TestNoStackIsCreatedWithoutTheOptIn(t *testing.T) {
	a := newUsualAccount(t)
	a.settings.CreateStack = false
	got := a.runCleanly(t.Context(), t)
	got.expectOutcome(t, NothingContradicted)
	got.expectFinding(t, "OldSlugResolves", notTried, "LIVE_CREATE_STACK=true")
	for _, w := range a.Writes() {
		if strings.HasPrefix(w.Path, "/v1/stacks") {
			t.Errorf("the run sent %v", w)
		}
	}
}
