package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	authenticationv1 "k8s.io/api/authentication/v1"
	corev1 "k8s.io/api/core/v1"
	extv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apiextensions "k8s.io/apiextensions-apiserver/pkg/client/clientset/clientset/typed/apiextensions/v1"
	kerrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

// expectOutlines reads the CRDs in pages, and through a watch. The etcd of these tests is too old for a watch-list.
func expectOutlines(t *testing.T, crds apiextensions.CustomResourceDefinitionInterface, want int) {
	t.Helper()
	var paged, watched []extv1.CustomResourceDefinition
	for options := (metav1.ListOptions{Limit: 1}); ; {
		page, err := crds.List(t.Context(), options)
		harness.Must(t, err)
		paged = append(paged, page.Items...)
		if options.Continue = page.Continue; page.Continue == "" {
			break
		}
	}
	events, err := crds.Watch(t.Context(), metav1.ListOptions{ResourceVersion: "0", TimeoutSeconds: new(int64(3))})
	harness.Must(t, err)
	for event := range events.ResultChan() {
		if crd, ok := event.Object.(*extv1.CustomResourceDefinition); ok && event.Type == "ADDED" {
			watched = append(watched, *crd)
		}
	}
	if len(paged) != want || len(watched) != want {
		t.Errorf("the pages have %d CRDs and the watch %d, want %d", len(paged), len(watched), want)
	}
	for _, crd := range append(paged, watched...) {
		if version := crd.Spec.Versions[0]; version.Schema != nil || crd.ManagedFields != nil || !version.Served || crd.Spec.Names.Kind == "" {
			t.Errorf("%s is not an outline", crd.Name)
		}
	}
}

// This test plays the base. A script hands it the base's kubeconfig, and runs until that file is removed.
func TestTheProxyOfARebuiltPod(t *testing.T) {
	t.Parallel()
	env := privateEnvironment(t)
	f := newFixture(t, env, harness.NamespacedScope, cloudsim.Options{})
	first, second := newAccount(t, env, "first"), newAccount(t, env, "second")
	grant(t, env, first, providerRole+leaseRule)
	grant(t, env, second, providerRole+leaseRule)
	handed := filepath.Join(t.TempDir(), "kubeconfig")
	script := fmt.Sprintf(`trap 'echo "the base is stopping"' TERM; echo "the base got: $*"
		cat "$KUBECONFIG" >'%[1]s'; while [ -e '%[1]s' ]; do sleep 0.2; done`, handed)
	pod := launchPod(t, env, podOptions(env, first, takeOver(harness.PluginKind, "sh", "-c", script, "sh"), "--from-a-later-release", "7", "-dl"))
	f.awaitLog(pod, "the base got: --from-a-later-release 7 -d --safe-start --no-leader-election")
	var config *rest.Config
	harness.Must(t, local.Poll(f.Ctx(), func() (err error) {
		config, err = clientcmd.BuildConfigFromFlags("", handed)
		return err
	}))
	kube, crds := kubernetes.NewForConfigOrDie(config), apiextensions.NewForConfigOrDie(config).CustomResourceDefinitions()
	rotated, err := os.ReadFile(second.tokenFile)
	harness.Must(t, err)
	harness.Must(t, os.WriteFile(first.tokenFile, rotated, 0o600))

	t.Log("The pod is ready once the base has read the CRDs, among which those taken over are missing")
	if _, err := local.Fetch(f.Ctx(), pod.ProbeAddress, "/readyz"); err == nil {
		t.Error("the pod is ready before its base is")
	}
	for selector, want := range map[string]int{"": 29, "metadata.name!=stacks.cloud.grafana.crossplane.io": 28, "metadata.name=plugininstallations.cloud.grafana.crossplane.io": 0} {
		list, err := crds.List(f.Ctx(), metav1.ListOptions{FieldSelector: selector})
		if err != nil || len(list.Items) != want {
			t.Errorf("the selector %q gave %d CRDs, %v; want %d", selector, len(list.Items), err, want)
		}
	}
	_, err = local.Fetch(f.Ctx(), pod.ProbeAddress, "/readyz")
	harness.Must(t, err)

	t.Log("The base lists and watches only outlines of its own CRDs, and can get one whole")
	foreign := strings.NewReplacer("cloud.grafana.o.crossplane.io", "example.org").Replace(observeOnlyCRD)
	_, err = env.Apply(f.Ctx(), foreign+"---"+observeOnlyCRD)
	harness.Must(t, err)
	expectOutlines(t, crds, 30)
	one, err := crds.Get(f.Ctx(), "stacks.example.org", metav1.GetOptions{})
	if err != nil || one.Spec.Versions[0].Schema == nil {
		t.Errorf("got %v, %v", one, err)
	}

	t.Log("Nobody else can use the proxy")
	for _, token := range []string{"", "guessed", string(rotated)} {
		stranger := rest.AnonymousClientConfig(config)
		stranger.BearerToken = token
		if _, err := kubernetes.NewForConfigOrDie(stranger).CoreV1().Secrets(f.Name).List(f.Ctx(), metav1.ListOptions{}); !kerrors.IsUnauthorized(err) {
			t.Errorf("a stranger got %v", err)
		}
	}

	t.Log("A watch delivers each event as it happens, and a large list arrives whole")
	const count, size = 20, 900 << 10
	configMaps := kube.CoreV1().ConfigMaps(f.Name)
	watch, err := configMaps.Watch(f.Ctx(), metav1.ListOptions{ResourceVersion: "0"})
	harness.Must(t, err)
	defer watch.Stop()
	for n := range count {
		_, err := configMaps.Create(f.Ctx(), &corev1.ConfigMap{
			ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprint("large-", n)}, Data: map[string]string{"text": strings.Repeat("x", size)},
		}, metav1.CreateOptions{})
		harness.Must(t, err)
		if event := <-watch.ResultChan(); event.Type != "ADDED" {
			t.Fatalf("got the event %q", event.Type)
		}
	}
	if list, err := configMaps.List(f.Ctx(), metav1.ListOptions{}); err != nil || len(list.Items) != count || len(list.Items[count-1].Data["text"]) != size {
		t.Errorf("the list has %d items, %v", len(list.Items), err)
	}

	t.Log("The proxy picks up the pod's rotated token")
	f.Eventually(func() error {
		review, err := kube.AuthenticationV1().SelfSubjectReviews().Create(f.Ctx(), &authenticationv1.SelfSubjectReview{}, metav1.CreateOptions{})
		if err == nil && !strings.HasSuffix(review.Status.UserInfo.Username, ":second") {
			return fmt.Errorf("the base is still %s", review.Status.UserInfo.Username)
		}
		return err
	})
	if f.logCount(pod, config.BearerToken) > 0 {
		t.Error("the proxy's token is in the log")
	}

	t.Log("A base that is slow to stop keeps the proxy and the lease")
	stopped := make(chan error, 1)
	go func() { stopped <- pod.Stop() }()
	f.awaitLog(pod, "the base is stopping")
	f.awaitRenewal()
	_, err = crds.List(f.Ctx(), metav1.ListOptions{Limit: 1})
	harness.Must(t, err)
	harness.Must(t, os.Remove(handed))
	harness.Must(t, <-stopped)
	if holder := f.leaseHolder(); holder != "" {
		t.Errorf("the pod has ended, and %s still holds the lease", holder)
	}
}
