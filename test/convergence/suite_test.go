package convergence

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness/inprocess"
)

func expectIn(t *testing.T) report {
	return func(scenario string, want verdict, got outcome) {
		t.Helper()
		if got.verdict != want {
			t.Errorf("%s: want %q, got %v", scenario, want, got)
		}
	}
}

func TestSuiteCoversTheSchema(t *testing.T) { suiteKinds(t) }

func TestSuiteGeneratedSpecs(t *testing.T) {
	t.Parallel()
	for _, kind := range suiteKinds(t) {
		t.Run(kind.name, func(t *testing.T) {
			t.Parallel()
			rapid.Check(t, func(t *rapid.T) { checkGeneratedSpec(t, kind) })
		})
	}
}

func checkGeneratedSpec(t *rapid.T, kind suiteKind) {
	in, contrary := setting{build: inprocess.Shipped}, rapid.Bool().Draw(t, "contrary")
	if contrary {
		in.assumptions = cloudsim.Contrary()
	}
	spec := merged(fields{}, kind.generate(t))
	a := kind.arguments[rapid.IntRange(0, len(kind.arguments)-1).Draw(t, "edited argument")]
	expect := func(scenario string, want verdict, got outcome) {
		if got.verdict != want {
			t.Fatalf("%s of %s (contrary: %t): want %q, got %v", scenario, harness.JSON(spec), contrary, want, got)
		}
	}
	s := in.start(t, kind, spec)
	s.checkRest(spec, expect)
	original := s.argument(a.field)
	expect("Edit "+a.specPath, a.verdictOfEdit(), s.edited(a))
	expect("Restore "+a.specPath, converges, s.restored(a, original))
}

func TestSuiteExamplesUnderContraryAssumptions(t *testing.T) {
	t.Parallel()
	in := setting{build: inprocess.Shipped, assumptions: cloudsim.Contrary()}
	for _, kind := range suiteKinds(t) {
		t.Run(kind.name, func(t *testing.T) {
			t.Parallel()
			in.checkExamples(t, kind, expectIn(t))
		})
	}
}
