package switchover

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	pkgv1 "github.com/crossplane/crossplane/apis/v2/pkg/v1"
	pkgv1beta1 "github.com/crossplane/crossplane/apis/v2/pkg/v1beta1"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	tferrors "github.com/crossplane/upjet/v2/pkg/terraform/errors"
	gocmp "github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/dialog"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/memkube"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/source"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/authorship"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/lifecycle"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/minting"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/steps"
)

func prepare(w *steps.World, o steps.Object) steps.Object {
	h := newHandback(w.Kube)
	steps.Check(h.prepare(context.Background(), object{o, steps.ModelOf(o).Kind}))
	return w.Stored(o)
}

func TestSuccessorIsPublishedOnceItWorks(t *testing.T) {
	steps.Run(t, "staged", func(w *steps.World) {
		token := w.Visit(w.Due())
		predecessor, minted := meta.GetExternalName(token), time.Now()
		successor := string(w.Secret(token).Data[minting.StagedKey(steps.TokenKey)])
		w.ResetLogs()

		token = prepare(w, token)
		secret, record := w.Secret(token), mr.StoredRecord(token)
		if string(secret.Data[steps.TokenKey]) != successor || len(secret.Data[minting.StagedKey(steps.TokenKey)]) > 0 {
			w.Errorf("the Secret holds %q, want the successor alone", secret.Data)
		}
		if name := meta.GetExternalName(token); name == predecessor || token.GetID() != name || record.Name() != name || !record.HandedBack || mr.HasClaim(token) {
			w.Errorf("the object has the name %q, the ID %q and the record %+v, want all the successor's", name, token.GetID(), record)
		}
		if waited := time.Since(minted); waited < lifecycle.DefaultActivationDelay-time.Second {
			w.Errorf("it was published after %s, before it is sure to work", waited)
		}
		if slices.ContainsFunc(secret.OwnerReferences, mr.IsKeeper) || len(w.Cloud.Requests()) > 0 {
			w.Errorf("the Secret has the owners %v, and the calls were %v", secret.OwnerReferences, w.Cloud.Requests())
		}
		if again := prepare(w, token); again.GetResourceVersion() != token.GetResourceVersion() {
			w.Error("a second run has changed the object")
		}
	})
}

func TestTheAccessTokenGoesBackIntoTheStatus(t *testing.T) {
	steps.Run(t, "registered", func(w *steps.World) {
		policy := w.Cloud.AddPolicy(cloudsim.Policy{Name: "publisher", Scopes: cloudsim.PublisherScopes})
		key := w.Cloud.AddToken(cloudsim.IssuedToken{Parent: policy.ID, Name: "key"}).Secret
		w.Kube.Put(&corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: "team", Name: "key"}, Data: map[string][]byte{"key": []byte(key)}}, true)
		w.Cloud.ServedAt("http://cloud.invalid")
		w.Cloud.AddStack(cloudsim.Stack{Slug: "shop"})
		o := steps.Manifest("Installation", "shop", steps.Fields{"stackId": "shop", "metricsPublisherKeySecretRef": steps.Fields{"name": "key", "key": "key"}})
		o.(resource.LocalConnectionSecretWriterTo).SetWriteConnectionSecretToReference(&xpv2.LocalSecretReference{Name: "access"})
		o = prepare(w, w.Visit(w.Visit(w.Visit(w.Create(o)))))
		if got, want := mr.Observation(o)["sm_access_token"], w.Cloud.Monitoring("shop").AccessTokens; len(want) != 1 || got != want[0] {
			w.Errorf("the status has %v, and these work: %q", got, want)
		}
		if again := prepare(w, o); again.GetResourceVersion() != o.GetResourceVersion() {
			w.Error("a second run has changed the object")
		}
	})
}

func TestAsGrafanaStores(t *testing.T) {
	copied := []metav1.ManagedFieldsEntry{{
		Manager: authorship.ProviderManager, Operation: metav1.ManagedFieldsOperationUpdate,
		FieldsV1: metav1.NewFieldsV1(`{"f:spec":{"f:forProvider":{"f:version":{}}}}`),
	}}
	type versions struct{ Spec, Status string }
	for name, tc := range map[string]struct {
		reason string
		spec   steps.Fields
		owners []metav1.ManagedFieldsEntry
		want   versions
	}{
		"Latest":       {"A stored number under latest would stick at once.", steps.Fields{"version": "latest"}, nil, versions{"latest", "latest"}},
		"Omitted":      {"Grafana's provider would write a pin.", steps.Fields{}, nil, versions{"latest", "latest"}},
		"Pin":          {"A pin is healthy as it is.", steps.Fields{"version": "2.0.0"}, nil, versions{"2.0.0", "2.0.0"}},
		"UnmetPin":     {"A person's pin is never changed.", steps.Fields{"version": "1.0.0"}, nil, versions{"1.0.0", "2.0.0"}},
		"Copy":         {"So is a copy of what is installed.", steps.Fields{"version": "2.0.0"}, copied, versions{"2.0.0", "2.0.0"}},
		"OutdatedCopy": {"An older copy would stick, and has been floating.", steps.Fields{"version": "1.0.0"}, copied, versions{"latest", "latest"}},
	} {
		t.Run(name, func(t *testing.T) {
			o := steps.Manifest("PluginInstallation", "clock", tc.spec)
			o.SetManagedFields(tc.owners)
			o.SetConditions(xpv2.Available(), xpv2.Condition{Type: "Stalled"}, xpv2.Condition{Type: blocked.ConditionType})
			steps.Check(errors.Join(o.SetObservation(steps.Fields{"id": "shop:clock", "version": "2.0.0"}), asGrafanaStores(steps.ModelOf(o).Descriptor, o)))
			got := versions{fmt.Sprint(mr.Parameters(o)["version"]), fmt.Sprint(mr.Observation(o)["version"])}
			if diff := gocmp.Diff(tc.want, got); diff != "" || len(*mr.Conditions(o)) != 1 {
				t.Errorf("%s\n-want, +got:\n%s\nconditions: %v", tc.reason, diff, *mr.Conditions(o))
			}
		})
	}
}

func TestNoStateHidesADueRotation(t *testing.T) {
	token := steps.Token("ci", "1")
	steps.Check(errors.Join(token.SetObservation(steps.Fields{"id": "us:1", "ready_for_rotation": true}), asGrafanaStores(steps.ModelOf(token).Descriptor, token)))
	if got := mr.Observation(token)["ready_for_rotation"]; got != false {
		t.Errorf("readyForRotation is %v", got)
	}
}

func TestIsBeingCreated(t *testing.T) {
	ago := func(d time.Duration) string { return time.Now().Add(-d).Format(time.RFC3339) }
	const pending, succeeded = meta.AnnotationKeyExternalCreatePending, meta.AnnotationKeyExternalCreateSucceeded
	for name, tc := range map[string]struct {
		reason      string
		annotations map[string]string
		asyncErr    error
		want        bool
	}{
		"Imported":    {"No create was sent.", nil, nil, false},
		"Sent":        {"The create has no outcome yet.", map[string]string{pending: ago(time.Second)}, nil, true},
		"Async":       {"An asynchronous create counts as a success from its start.", map[string]string{pending: ago(time.Minute), succeeded: ago(time.Minute)}, nil, true},
		"Named":       {"It has ended once there is an external name.", map[string]string{pending: ago(time.Minute), succeeded: ago(time.Minute), meta.AnnotationKeyExternalName: "shop"}, nil, false},
		"AsyncFailed": {"One that fails again and again must not hold the switch up.", map[string]string{pending: ago(time.Minute), succeeded: ago(time.Minute)}, tferrors.NewAsyncCreateFailed(errors.New("no")), false},
		"Stuck":       {"Nor must one that was cut short long ago.", map[string]string{pending: ago(time.Hour)}, nil, false},
	} {
		t.Run(name, func(t *testing.T) {
			o := steps.Manifest("Stack", "shop", steps.Fields{})
			o.SetAnnotations(tc.annotations)
			o.SetConditions(ujresource.LastAsyncOperationCondition(tc.asyncErr))
			if got := isBeingCreated(object{Terraformed: o}); got != tc.want {
				t.Errorf("%s Got %t.", tc.reason, got)
			}
		})
	}
}

// sessionWith returns a session in a cluster that has those objects.
func sessionWith(objects ...client.Object) (*session, *strings.Builder) {
	kube, out := memkube.New(clientgoscheme.Scheme), &strings.Builder{}
	for _, o := range objects {
		kube.Put(o, true)
	}
	return &session{kube: kube, Options: Options{Input: &source.Input{Progress: func(string) {}}, Dialog: dialog.Dialog{Out: out, ShowProgress: func(string) {}}}}, out
}

func providerOf(name, reference string) *pkgv1.Provider {
	p := &pkgv1.Provider{ObjectMeta: metav1.ObjectMeta{Name: name}}
	p.Spec.Package = "registry.example.org/" + reference
	return p
}

func TestFindProvider(t *testing.T) {
	others := []client.Object{providerOf("aws", "provider-aws:v1"), providerOf("beside", "provider-grafana-cloud-side-by-side:v1")}
	for name, tc := range map[string]struct {
		reason, flag string
		providers    []client.Object
		want         string
	}{
		"One":   {"The package tells, whatever the Provider's name.", "", []client.Object{providerOf("dash", "provider-grafana:v2")}, "dash"},
		"None":  {"The side-by-side package is no candidate.", "", nil, "Name it with --provider"},
		"Two":   {"Nothing is guessed.", "", []client.Object{providerOf("a", "provider-grafana:v2"), providerOf("b", "provider-grafana-rebuilt:v1")}, "could each be"},
		"Named": {"The flag decides.", "b", []client.Object{providerOf("a", "provider-grafana:v2"), providerOf("b", "mirror:v1")}, "b"},
	} {
		t.Run(name, func(t *testing.T) {
			s, _ := sessionWith(slices.Concat(others, tc.providers)...)
			s.Provider = tc.flag
			if err := s.findProvider(t.Context()); err == nil && s.provider.Name != tc.want || err != nil && (len(tc.want) < 5 || !strings.Contains(err.Error(), tc.want)) {
				t.Errorf("%s Got %v and %v, want %q.", tc.reason, s.provider, err, tc.want)
			}
		})
	}
}

func TestConfigurationGetsAnImageSwap(t *testing.T) {
	lock := &pkgv1beta1.Lock{ObjectMeta: metav1.ObjectMeta{Name: "lock"}, Packages: []pkgv1beta1.LockPackage{
		{Source: "registry.example.org/platform-config", Dependencies: []pkgv1beta1.Dependency{{Package: "registry.example.org/provider-grafana"}}},
	}}
	s, out := sessionWith(lock, providerOf("grafana", "provider-grafana:v2"))
	s.To = "registry.example.org/rebuilt:v1"
	steps.Check(s.findProvider(t.Context()))
	steps.Check(s.printSwitch(t.Context(), rebuild.Package{Rebuilt: true}, steps.Must(s.dependent(t.Context()))))

	first, second, _ := strings.Cut(out.String(), "# Then commit")
	if !strings.Contains(first, "LEADER_ELECTION") || strings.Contains(first, s.To) || !strings.Contains(second, "image: "+s.To) || strings.Contains(second, "package: "+s.To) {
		t.Errorf("want the lease first, and then the image alone:\n%s", out)
	}
}

func TestPrintedManifestsHoldNoCredential(t *testing.T) {
	s, out := sessionWith(providerOf("grafana", "provider-grafana:v2"))
	steps.Check(s.findProvider(t.Context()))
	containerOf(s.config).Env = []corev1.EnvVar{
		{Name: "GRAFANA_CLOUD_ACCESS_POLICY_TOKEN", Value: "glc_hidden"}, {Name: "HTTPS_PROXY", Value: "http://me:hidden@proxy"}, {Name: "GOGC", Value: "shown"},
	}
	steps.Check(s.printManifests(s.config, s.To))
	if text := out.String(); strings.Contains(text, "hidden") || !strings.Contains(text, "shown") || !strings.Contains(text, "your own value of HTTPS_PROXY") {
		t.Errorf("want only the credentials left out, and named:\n%s", text)
	}
}

func TestGitOpsOwner(t *testing.T) {
	for name, tc := range map[string]struct {
		marks metav1.ObjectMeta
		want  string
	}{
		"FluxLabel":      {metav1.ObjectMeta{Labels: map[string]string{"helm.toolkit.fluxcd.io/name": "platform"}}, "Flux"},
		"ArgoAnnotation": {metav1.ObjectMeta{Annotations: map[string]string{"argocd.argoproj.io/tracking-id": "platform"}}, "Argo CD"},
		"ArgoManager":    {metav1.ObjectMeta{ManagedFields: []metav1.ManagedFieldsEntry{{Manager: "argocd-controller"}}}, "Argo CD"},
		"ByHand":         {metav1.ObjectMeta{ManagedFields: []metav1.ManagedFieldsEntry{{Manager: "kubectl-client-side-apply"}}}, ""},
	} {
		if got := gitOpsOwner(&pkgv1.Provider{ObjectMeta: tc.marks}); got != tc.want {
			t.Errorf("%s: got %q, want %q", name, got, tc.want)
		}
	}
}
