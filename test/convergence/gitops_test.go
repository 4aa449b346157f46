package convergence

import (
	"encoding/json"
	"maps"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/cel-go/cel"
	lua "github.com/yuin/gopher-lua"
	kstatus "sigs.k8s.io/cli-utils/pkg/kstatus/status"
	"sigs.k8s.io/yaml"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness/inprocess"
)

// A health is what kstatus, Flux's expressions and Argo CD's check say of one object.
type health struct {
	kstatus, flux kstatus.Status
	argo          string
}

var (
	current    = health{kstatus.CurrentStatus, kstatus.CurrentStatus, "Healthy"}
	inProgress = health{kstatus.InProgressStatus, kstatus.InProgressStatus, "Progressing"}
	failed     = health{kstatus.FailedStatus, kstatus.FailedStatus, "Degraded"}
)

func (o *specimen) expectHealth(want health) {
	o.w.T.Helper()
	result, err := kstatus.Compute(o.Unstructured)
	o.w.Must(err)
	if got := (health{result.Status, o.fluxHealth(), o.argoHealth()}); got != want || o.field("status.observedGeneration") != "" {
		o.w.T.Fatalf("the tools say %v, want %v, of the status %s", got, want, o.field("status"))
	}
}

func (o *object) readExample(name string, into any) {
	content, err := os.ReadFile("../../examples/gitops/" + name)
	o.w.Must(err)
	o.w.Must(yaml.Unmarshal(content, into))
}

// fluxHealth takes the first expression that is true, in Flux's order. Each top-level field is a variable.
func (o *object) fluxHealth() kstatus.Status {
	type expressions struct{ Kind, InProgress, Failed, Current string }
	var example struct {
		Spec struct{ HealthCheckExprs []expressions }
	}
	o.readExample("flux-kustomization.yaml", &example)
	i := slices.IndexFunc(example.Spec.HealthCheckExprs, func(e expressions) bool { return e.Kind == o.GetKind() })
	if i < 0 {
		o.w.T.Fatalf("the example has no expressions for %s", o.GetKind())
	}
	env, err := cel.NewEnv()
	o.w.Must(err)
	isTrue := func(expression string) bool {
		parsed, issues := env.Parse(expression)
		o.w.Must(issues.Err())
		program, err := env.Program(parsed)
		o.w.Must(err)
		result, _, err := program.Eval(o.Object)
		o.w.Must(err)
		return result.Value() == true
	}
	switch e := example.Spec.HealthCheckExprs[i]; {
	case isTrue(e.InProgress):
	case isTrue(e.Failed):
		return kstatus.FailedStatus
	case isTrue(e.Current):
		return kstatus.CurrentStatus
	}
	return kstatus.InProgressStatus
}

func argoKey(group, kind string) string {
	return "resource.customizations.health." + group + "_" + kind
}

func (o *specimen) argoHealth() string {
	var example struct{ Data map[string]string }
	var decoded any
	o.readExample("argocd-cm.yaml", &example)
	o.w.Must(json.Unmarshal([]byte(harness.JSON(o.Object)), &decoded))

	state := lua.NewState()
	defer state.Close()
	state.SetGlobal("obj", toLua(state, decoded))
	o.w.Must(state.DoString(example.Data[argoKey(o.GroupVersionKind().Group, o.GetKind())]))
	return state.GetField(state.Get(-1), "status").String()
}

func toLua(state *lua.LState, decoded any) lua.LValue {
	table := state.NewTable()
	switch value := decoded.(type) {
	case string:
		return lua.LString(value)
	case float64:
		return lua.LNumber(value)
	case bool:
		return lua.LBool(value)
	case []any:
		for _, item := range value {
			table.Append(toLua(state, item))
		}
	case fields:
		for key, item := range value {
			table.RawSetString(key, toLua(state, item))
		}
	}
	return table
}

func TestGitOpsToolsSeeEveryKindAsItIs(t *testing.T) {
	forSamples(t, allSamples, func(t *testing.T, o *specimen) {
		relent := o.w.Cloud.Inject(cloudsim.Fault{Status: http.StatusServiceUnavailable})
		o.settle()
		o.expectHealth(inProgress)

		relent()
		o.runFor(pollInterval)
		o.expectHealth(current)
		if o.conditionEntry("Stalled") != nil || o.conditionEntry("Reconciling") != nil {
			t.Fatalf("a converged object has the conditions %s", o.field("status.conditions"))
		}

		o.w.InstanceAuth = "glsa_revoked"
		o.w.StoreToken("glc_revoked")
		o.w.InstanceAuth = ""
		o.poll()
		o.expectHealth(failed)
		version := o.GetResourceVersion()
		if o.poll(); o.GetResourceVersion() != version {
			t.Errorf("a poll of a stalled object wrote its status")
		}

		o.w.StoreToken(cloudsim.Token)
		o.poll()
		o.expectHealth(current)
	})
}

func TestGitOpsToolsFollowAnEditThatCannotBeApplied(t *testing.T) {
	forSamples(t, []sample{pluginSample}, func(_ *testing.T, o *specimen) {
		o.establish()
		o.edit(fields{"slug": otherPlugin})
		// kstatus alone cannot know of an edit that has not been seen.
		o.expectHealth(health{kstatus.CurrentStatus, kstatus.InProgressStatus, "Progressing"})
		o.expectBlocked("ImmutableField")
		o.expectHealth(failed)

		o.edit(fields{"slug": clockPlugin})
		o.expectHealth(health{kstatus.FailedStatus, kstatus.InProgressStatus, "Progressing"})
		o.converge()
		o.expectHealth(current)

		o.patch(underPolicies("Create"))
		o.settle()
		o.expectHealth(failed)

		o.patch(annotated("crossplane.io/paused", "true"))
		o.settle()
		o.expectHealth(health{kstatus.CurrentStatus, kstatus.CurrentStatus, "Suspended"})
	})
}

func TestGitOpsToolsWaitForANewStack(t *testing.T) {
	forSamplesWith(t, cloudsim.Options{ReadyAfter: 2 * time.Minute}, []sample{stackSample}, func(_ *testing.T, o *specimen) {
		o.runFor(time.Minute, func() { o.expectHealth(inProgress) })
		o.runFor(pollInterval)
		o.expectHealth(current)
	})
}

func TestGitOpsToolsFailAnExpiredToken(t *testing.T) {
	forSamples(t, []sample{accountTokenSample.with(fields{"secondsToLive": 3600})}, func(_ *testing.T, o *specimen) {
		o.establish()
		o.runFor(2 * time.Hour)
		o.expectHealth(failed)
	})
}

// Only an exact key is sure to win over the wildcard that Crossplane's guide sets.
func TestArgoCDHasAnExactKeyForEveryKind(t *testing.T) {
	t.Parallel()
	var example struct{ Data map[string]string }
	content, err := os.ReadFile("../../examples/gitops/argocd-cm.yaml")
	harness.Must(t, err)
	harness.Must(t, yaml.UnmarshalStrict(content, new(any)))
	harness.Must(t, yaml.Unmarshal(content, &example))
	want := map[string]string{}
	for _, group := range []string{"grafana", "grafana.m", "grafanacloud", "grafanacloud.m"} {
		for _, kind := range inprocess.Kinds() {
			api, _, _ := strings.Cut(kind.GVK.Group, ".")
			want[argoKey(api+"."+group+".crossplane.io", kind.GVK.Kind)] = example.Data[argoKey("cloud.grafana.crossplane.io", "Stack")]
		}
	}
	if !maps.Equal(example.Data, want) {
		t.Errorf("want one script under each of the keys %q, got the keys %q", slices.Sorted(maps.Keys(want)), slices.Sorted(maps.Keys(example.Data)))
	}
}

func TestFluxWaitsOutAnErrorOfTheBase(t *testing.T) {
	t.Parallel()
	o := installedBy(t, inprocess.Unpatched, new("1.0.0"))
	expect := func(want kstatus.Status) {
		t.Helper()
		if o.settle(); o.fluxHealth() != want {
			t.Errorf("Flux says %s, want %s, of the status %s", o.fluxHealth(), want, o.field("status"))
		}
	}
	relent := o.w.Cloud.Inject(cloudsim.Fault{Status: http.StatusServiceUnavailable})
	expect(kstatus.InProgressStatus)
	relent()
	expect(kstatus.CurrentStatus)
}

func TestAReconcileRequestIsAnswered(t *testing.T) {
	t.Parallel()
	o := installedBy(t, inprocess.Shipped, nil)
	o.patch(annotated("crossplane.io/reconcile-requested-at", "first"))
	o.converge()
	o.patch(annotated("crossplane.io/paused", "true"))
	o.patch(annotated("crossplane.io/reconcile-requested-at", "second"))
	o.settle()
	if got := o.field("status.lastHandledReconcileAt"); got != "first" {
		t.Errorf("the last request that was handled is %q, want the one before the pause", got)
	}
}
