package livecheck

import (
	"maps"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

func TestEverySwitchIsTriedOrHasAReason(t *testing.T) {
	var listed, switches []string
	for _, p := range probes {
		listed = append(listed, p.name)
	}
	got := newUsualAccount(t).runCleanly(t.Context(), t)
	for _, skipped := range neverTried {
		listed = append(listed, skipped.name)
		got.expectFinding(t, skipped.name, notTried, "it needs ")
	}
	for field := range reflect.TypeFor[cloudsim.Assumptions]().Fields() {
		switches = append(switches, field.Name)
	}
	slices.Sort(listed)
	slices.Sort(switches)
	if !slices.Equal(listed, switches) {
		t.Errorf("probes and neverTried have\n%v\nbut cloudsim.Assumptions has\n%v", listed, switches)
	}
	if reported := findingsIn(got.report); len(reported) != len(switches) || !maps.Equal(reported, findingsIn(got.output)) {
		t.Errorf("the report and the output must both have all %d switches:\n%s\n%s", len(switches), got.report, got.output)
	}
}

// Flipping one switch at a time shows that no probe reads another's switch.
func TestBothPositionsOfEachSwitchAreDetected(t *testing.T) {
	cases := map[string]cloudsim.Assumptions{"none": {}, "all": cloudsim.Contrary()}
	for _, p := range probes {
		var assumptions cloudsim.Assumptions
		reflect.ValueOf(&assumptions).Elem().FieldByName(p.name).SetBool(true)
		cases[p.name] = assumptions
	}
	for name, assumptions := range cases {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			got := newAccountWith(t, assumptions).runCleanly(t.Context(), t)
			outcome := NothingContradicted
			for _, p := range probes {
				want := confirmed
				switch {
				case p.name == "OldConnectionsLackCNAME" && assumptions.OldConnectionsAreGone:
					// An endpoint that has gone has no fields to look at.
					want = notTried
				case reflect.ValueOf(assumptions).FieldByName(p.name).Bool():
					want, outcome = contradicted, SomeContradicted
				}
				got.expectFinding(t, p.name, want, "")
			}
			got.expectOutcome(t, outcome)
			if strings.Contains(got.report, fitsNeither) {
				t.Errorf("an answer of the simulator was not recognized:\n%s", got.report)
			}
		})
	}
}

func TestAnAnswerThatFitsNeitherPositionContradicts(t *testing.T) {
	a := newUsualAccount(t)
	a.Inject(cloudsim.Fault{Path: "/connections$", Status: http.StatusNotFound})
	got := a.runCleanly(t.Context(), t)
	got.expectFinding(t, "OldConnectionsAreGone", contradicted, "404 NotFound"+fitsNeither)
	got.expectOutcome(t, SomeContradicted)
}

func TestAnOutageGivesNoVerdict(t *testing.T) {
	for _, status := range []int{http.StatusTooManyRequests, http.StatusBadGateway} {
		a := newUsualAccount(t)
		a.Inject(cloudsim.Fault{Path: "/connections$", Status: status})
		a.runCleanly(t.Context(), t).expectFinding(t, "OldConnectionsAreGone", notTried, "")
	}
}

func TestLaggingReadsGiveNoWrongVerdict(t *testing.T) {
	for wrong, assumptions := range map[verdict]cloudsim.Assumptions{contradicted: {}, confirmed: cloudsim.Contrary()} {
		a := newAccountWith(t, assumptions)
		a.SetReadLag(a.settings.Settle - time.Second)
		got := a.runCleanly(t.Context(), t)
		got.expectOutput(t, "Everything that the check created has been removed.")
		for name, found := range findingsIn(got.report) {
			if found.verdict == wrong || strings.Contains(found.evidence, fitsNeither) {
				t.Errorf("%s is %+v", name, found)
			}
		}
	}
}

// scopes are those that docs/live-check.md asks for, except stacks:read, without which no run starts.
var scopes = []string{
	"accesspolicies:read", "accesspolicies:write", "accesspolicies:delete",
	"stack-plugins:read", "stack-plugins:write", "stack-plugins:delete",
	"stack-service-accounts:write", "org-members:read", "stacks:write", "stacks:delete",
}

func TestTheDocumentedScopesAreEnough(t *testing.T) {
	a := newUsualAccount(t)
	a.AcceptScopedToken(cloudsim.Token, append(slices.Clone(scopes), "stacks:read")...)
	got := a.runCleanly(t.Context(), t)
	for _, p := range probes {
		got.expectFinding(t, p.name, confirmed, "")
	}
}

func TestAMissingScopeIsNamedAndContradictsNothing(t *testing.T) {
	for i, missing := range scopes {
		t.Run(missing, func(t *testing.T) {
			t.Parallel()
			a := newUsualAccount(t)
			a.AcceptScopedToken(cloudsim.Token, slices.Replace(slices.Clone(scopes), i, i+1, "stacks:read")...)
			got := a.runCleanly(t.Context(), t)
			got.expectOutcome(t, NothingContradicted)
			got.expectOutput(t, "needs the scope "+missing)
		})
	}
}
