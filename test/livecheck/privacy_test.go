package livecheck

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

// customerText has the starts of all the simulator's secrets, which covers the tokens that a run mints.
var customerText = []string{"glc_", "glsa_", "simulated-access", cloudsim.OrgSlug, throwAwaySlug, throwAwayName, otherSlug, memberName}

func (got transcript) expectNone(t *testing.T, texts ...string) {
	t.Helper()
	// The question before the run names the stack and the org on purpose.
	output := regexp.MustCompile(`(?m)^This check calls .*$`).ReplaceAllString(got.output, "")
	for _, text := range texts {
		for place, written := range map[string]string{"output": output, "report": got.report} {
			if strings.Contains(strings.ToLower(written), strings.ToLower(text)) {
				t.Errorf("the %s has %q:\n%s", place, text, written)
			}
		}
	}
}

func TestNoTokenOrNameIsShown(t *testing.T) {
	everything := strings.Join(customerText, " ")
	talkative := fmt.Sprintf(`{"code": %q, "message": %q}`, everything, everything)
	const afterTheStart = "/(connections|members|plugins|v1|api)"
	for name, fault := range map[string]cloudsim.Fault{
		"a healthy API":       {},
		"talkative refusals":  {Path: afterTheStart, Status: http.StatusConflict, Body: talkative},
		"talkative denials":   {Path: afterTheStart, Status: http.StatusForbidden, Body: talkative},
		"talkative leftovers": {Method: http.MethodDelete, Status: http.StatusBadRequest, Body: talkative},
		"unreadable replies":  {Path: afterTheStart, Body: everything},
		"dropped connections": {Path: "/members/", Drop: true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			a := newUsualAccount(t)
			a.Inject(fault)
			got := a.run(t.Context(), "yes\n")
			got.expectNone(t, customerText...)
			if got.report == "" || strings.Contains(got.report, "127.0.0.1") || strings.Contains(got.report, "livecheck") {
				t.Errorf("the report is empty, or has the endpoint or the name of a resource:\n%s", got.report)
			}
		})
	}
}

func TestARedirectDoesNotTakeTheTokenElsewhere(t *testing.T) {
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the redirect was followed") }))
	defer elsewhere.Close()
	a := newUsualAccount(t)
	a.Inject(cloudsim.Fault{Status: http.StatusFound, Header: http.Header{"Location": {elsewhere.URL}}})
	a.run(t.Context(), "yes\n").expectOutput(t, "redirects are not followed")
}
