package lifecycle_test

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/event"
	"github.com/crossplane/crossplane-runtime/v2/pkg/ratelimiter"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	gocmp "github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/lifecycle"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/queue"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/minting"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/steps"
)

// places is how many reconciles a credential runs at once at the default pace.
const places = 16

// A fleet is a provider at its default flags, with its objects, under Grafana Cloud's quota.
type fleet struct {
	*steps.World
	// tokens fall due together. They are in order of expiry, which is not that of their names.
	tokens, policies []steps.Object

	// mu guards the fields below.
	mu sync.Mutex
	// published says when each Secret got a new token, and unsynced which objects have reported a failure.
	published map[string]time.Time
	unsynced  map[string]string
}

// start returns once the provider has read every object, which is dueIn before the tokens fall due.
func start(w *steps.World, tokens, policies int, dueIn time.Duration) *fleet {
	f := &fleet{World: w, published: map[string]time.Time{}, unsynced: map[string]string{}}
	for i := range tokens {
		extra := time.Duration(i) * time.Minute
		f.tokens = append(f.tokens, w.Converged(steps.With(steps.Token(fmt.Sprint("token", i*37%tokens), w.PolicyID),
			steps.Fields{"expireAfter": (steps.Lifetime + extra).String(), "earlyRotationWindow": (steps.Window + extra).String()})))
	}
	for i := range policies {
		f.policies = append(f.policies, w.Converged(steps.Policy(fmt.Sprint("policy", i))))
	}
	time.Sleep(steps.Lifetime - steps.Window - dueIn - time.Minute)
	w.Cloud.Configure(func(o *cloudsim.Options) {
		o.PolicyQuota, o.RequestsPerSecond, o.Latency = 600, 6, 100*time.Millisecond
	})

	options, controllers := w.DefaultFlags(), map[reflect.Type]*lifecycle.Reconciler{}
	w.Kube.Watch = func(before, after client.Object) { f.watch(controllers, before, after) }
	var workers []func()
	for _, o := range slices.Concat(f.tokens, f.policies) {
		if controllers[reflect.TypeOf(o)] == nil {
			r := lifecycle.NewReconciler(options, steps.ModelOf(o).Kind, event.NewNopRecorder())
			q := r.NewQueue("", ratelimiter.NewController())
			controllers[reflect.TypeOf(o)], workers = r, append(workers, slices.Repeat([]func(){func() { work(r, q) }}, queue.Workers)...)
			w.Cleanup(q.ShutDownWithDrain)
		}
		controllers[reflect.TypeOf(o)].Added(o, true)
	}
	for _, worker := range workers {
		go worker()
	}
	f.runFor(time.Minute)
	w.Cloud.ResetLog()
	return f
}

// work is a worker of controller-runtime.
func work(r *lifecycle.Reconciler, q *queue.Queue) {
	for request, stopped := q.Get(); !stopped; request, stopped = q.Get() {
		if result, err := r.Reconcile(context.Background(), request); err != nil || result.RequeueAfter == 0 && !result.IsZero() {
			q.AddRateLimited(request)
		} else if q.Forget(request); result.RequeueAfter > 0 {
			q.AddAfter(request, result.RequeueAfter)
		}
		q.Done(request)
	}
}

func (f *fleet) watch(controllers map[reflect.Type]*lifecycle.Reconciler, before, after client.Object) {
	f.mu.Lock()
	defer f.mu.Unlock()
	switch after := after.(type) {
	case steps.Object:
		controllers[reflect.TypeOf(after)].Updated(before.(steps.Object), after)
		if !mr.IsTrue(after, xpv2.TypeSynced) || !mr.IsTrue(after, xpv2.TypeReady) {
			f.unsynced[after.GetName()] = fmt.Sprint(after.GetCondition(xpv2.TypeSynced), after.GetCondition(xpv2.TypeReady))
		}
	case *corev1.Secret:
		for _, r := range controllers {
			r.SourceChanged(before, after)
		}
		if !bytes.Equal(before.(*corev1.Secret).Data[steps.TokenKey], after.Data[steps.TokenKey]) {
			f.published[after.Name] = time.Now()
		}
	}
}

func (f *fleet) runFor(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// expectWithinQuota is stricter than the simulator, whose hours do not overlap.
func (f *fleet) expectWithinQuota() {
	f.Helper()
	calls := f.Cloud.Requests()
	for i, call := range calls {
		if call.Status == http.StatusTooManyRequests || i >= 600 && call.Time.Sub(calls[i-600].Time) < time.Hour {
			f.Fatalf("call %d drew a 429, or was the 601st in an hour: %s", i+1, call)
		}
	}
}

func TestTokensFallDueTogether(t *testing.T) {
	steps.Run(t, "200", func(w *steps.World) {
		f := start(w, 200, 0, time.Minute)
		due := time.Now().Add(time.Minute)
		f.runFor(2*time.Hour + time.Minute)
		f.expectWithinQuota()
		for name, conditions := range f.unsynced {
			w.Errorf("%d tokens did not wait unseen, such as %s: %s", len(f.unsynced), name, conditions)
			break
		}
		successors := w.Cloud.Tokens()[len(f.tokens):]
		if len(successors) != len(f.tokens) || len(f.published) != len(f.tokens) {
			w.Fatalf("in two hours %d successors were minted and %d published, want one for each token", len(successors), len(f.published))
		}
		if after := successors[99].CreatedAt.Sub(due); after > time.Hour-lifecycle.DefaultActivationDelay {
			w.Errorf("the 100th rotation started after %s, too late to finish in the first hour", after)
		}
		var ranks []int
		for _, successor := range successors {
			name, _, _ := strings.Cut(successor.Name, "-")
			ranks = append(ranks, slices.IndexFunc(f.tokens, func(o steps.Object) bool { return o.GetName() == name }))
			if took := f.published[name].Sub(successor.CreatedAt); took > lifecycle.DefaultActivationDelay+time.Minute {
				w.Errorf("the successor of %s was staged for %s", name, took)
			}
		}
		// The first to be woken find free places, whatever their expiry.
		inOrder := slices.Sorted(slices.Values(ranks[places:]))
		for i, rank := range ranks[places:] {
			if early := slices.Index(inOrder, rank) - i; early > places {
				w.Errorf("%s rotated %d places ahead of its turn", f.tokens[rank].GetName(), early)
			}
		}
		// Polls go on meanwhile, and read the list.
		calls := slices.DeleteFunc(w.Cloud.Requests(), isList)
		if len(calls) > 4*len(f.tokens) {
			w.Errorf("200 rotations took %d calls, want at most 4 each", len(calls))
		}
	})
}

func isList(r cloudsim.Request) bool {
	return r.Method == http.MethodGet && r.Path == "/v1/tokens" && !strings.Contains(r.Query, "name=")
}

func TestUnrelatedAnnotationsCostNoCall(t *testing.T) {
	steps.Run(t, "300", func(w *steps.World) {
		f := start(w, 300, 0, 2*time.Hour)
		for _, token := range f.tokens {
			w.Annotate(token, "example.org/chart", "2")
		}
		if f.runFor(2 * time.Minute); w.Cloud.RequestCount() > 0 || len(f.unsynced) > 0 {
			w.Errorf("got %d calls and %d unsynced tokens, want none", w.Cloud.RequestCount(), len(f.unsynced))
		}
		w.Annotate(f.tokens[0], minting.AnnotationRotate, "now")
		if f.runFor(10 * time.Second); len(f.published) != 1 {
			w.Errorf("one requested rotation has published %v", f.published)
		}
	})
}

func TestEditsCannotSpendWhatRotationsNeed(t *testing.T) {
	type args struct {
		tokens int
		// Unless requested is true, the tokens fall due half an hour after the edits.
		requested bool
	}
	for name, c := range map[string]struct {
		reason string
		args   args
	}{
		"Due":       {"Each token that falls due within the hour has its calls kept.", args{60, false}},
		"Requested": {"A few rotations can be requested at any time.", args{12, true}},
	} {
		steps.Run(t, name, func(w *steps.World) {
			dueIn := map[bool]time.Duration{false: 30 * time.Minute, true: 10 * time.Hour}[c.args.requested]
			f := start(w, c.args.tokens, 300, dueIn)
			for _, policy := range f.policies {
				w.Edit(policy, steps.Fields{"displayName": "Edited"})
			}
			if f.runFor(30 * time.Minute); c.args.requested {
				for _, token := range f.tokens {
					w.Annotate(token, minting.AnnotationRotate, "now")
				}
			}
			if f.runFor(15 * time.Minute); len(f.published) != len(f.tokens) {
				w.Errorf("%s\n%d of %d have rotated.", c.reason, len(f.published), len(f.tokens))
			}
			f.runFor(90 * time.Minute)
			f.expectWithinQuota()
			if edited := slices.DeleteFunc(w.Cloud.Policies(), func(p cloudsim.Policy) bool { return p.DisplayName != "Edited" }); len(edited) != len(f.policies) {
				w.Errorf("only %d edits have gone through", len(edited))
			}
		})
	}
}

// A forecast is a reconcile that ends with Crossplane's Observe.
func TestObserveWritesNothing(t *testing.T) {
	type want struct {
		Action decide.Action
		// Writes are those of the whole reconcile that follows.
		Writes []string
	}
	for name, c := range map[string]struct {
		reason string
		args   func(*steps.World) steps.Object
		want   want
	}{
		"Revoke": {"A token that nobody has is revoked after Observe.", func(w *steps.World) steps.Object {
			return w.Unanswered(steps.Token("token", w.PolicyID))
		}, want{decide.Revoke, []string{"DELETE /v1/tokens/ID"}}},
		"Rotate": {"A successor is minted after Observe.", (*steps.World).Due, want{decide.Rotate, []string{"POST /v1/tokens"}}},
		"Update": {"An edit is sent after Observe.", func(w *steps.World) steps.Object {
			return w.Edit(w.Converged(steps.Policy("policy")), steps.Fields{"displayName": "Edited"})
		}, want{decide.Update, []string{"POST /v1/accesspolicies/ID"}}},
	} {
		steps.Run(t, name, func(w *steps.World) {
			object := c.args(w)
			w.ResetLogs()
			forecast, err := w.Reconciler(object).Forecast(w.Context(), steps.Request(object))
			if writes := w.Cloud.Writes(); err != nil || len(writes) > 0 {
				w.Fatalf("%s\nObserve ended with %v, and sent %v.", c.reason, err, writes)
			}
			w.Visit(object)
			if diff := gocmp.Diff(c.want, want{forecast.Decision.Action, steps.Lines(w.Cloud.Writes())}); diff != "" {
				w.Errorf("%s\n-want, +got:\n%s", c.reason, diff)
			}
		})
	}
}
