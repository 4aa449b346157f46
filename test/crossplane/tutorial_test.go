//go:build crossplane

package crossplane

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

// A tutorialStep is a block of commands, and the text that the page says they print.
type tutorialStep struct{ commands, prints string }

var tutorialBlock = regexp.MustCompile("(?s)```sh\n(.*?)```\\s*(?:```text\n(.*?)```)?")

// TestTheTutorial runs every block of the page, in order.
func TestTheTutorial(t *testing.T) {
	page, err := os.ReadFile("../../docs/tutorial.md")
	harness.Must(t, err)
	var steps []tutorialStep
	for _, block := range tutorialBlock.FindAllStringSubmatch(string(page), -1) {
		steps = append(steps, tutorialStep{block[1], block[2]})
	}

	c := startCluster(t)
	c.apply(c.example("install/activation-policy.yaml"))
	base := c.pushStandIn()
	provider := c.install("Provider", releasedName, base)
	c.apply(c.example("cluster/providerconfig.yaml"))
	installation := c.apply(floatingInstallation)[0]
	c.Await(installation, stuck, local.HasCondition("Ready", "True"))
	c.Cloud.ResetLog()

	// The reader's own values take the place of the page's, and one shell's variables last to the end.
	own := strings.NewReplacer("registry.example.org/platform", c.registry+"/platform", "glc_...", cloudsim.Token, "linux/amd64", "linux/"+runtime.GOARCH)
	variables := fmt.Sprintf("export GRAFANA_CLOUD_API_URL=%s GOBIN=%s HOME='%s'\nPATH=$GOBIN:$PATH\n", c.Cloud.URL, t.TempDir(), os.Getenv(homeVariable))
	variables += "export KUBECACHEDIR=" + t.TempDir() + "\n"
	for _, name := range []string{"GOCACHE", "GOPATH", "GOMODCACHE", "GOFLAGS", "GOPROXY", "GOTOOLCHAIN", "CGO_ENABLED"} {
		if value, set := os.LookupEnv(name); set {
			variables += fmt.Sprintf("export %s='%s'\n", name, value)
		}
	}
	saved := filepath.Join(t.TempDir(), "variables")
	harness.Must(t, os.WriteFile(saved, []byte(variables), 0o600))
	next := func(about string) {
		t.Helper()
		if len(steps) == 0 || !strings.Contains(steps[0].commands, about) {
			t.Fatalf("the tutorial's next step is not about %q: %q", about, steps)
		}
		c.runTutorialStep(fmt.Sprintf(". %[1]s\ntrap 'export -p > %[1]s' EXIT\ncd %s\n%s", saved, repositoryRoot(t), own.Replace(steps[0].commands)), steps[0].prints)
		steps = steps[1:]
	}

	next("go install")
	next("grafana-cloud doctor")
	next("grafana-cloud plan")
	next("--preflight")
	next("make push")
	next("kubectl patch")
	c.awaitSwitch(provider, c.registry+"/platform/"+rebuiltName+":v1.0.0")
	next("kubectl wait")
	c.ExpectWriteCount(0)

	c.PatchJSON(installation, `{"spec":{"writeConnectionSecretToRef":{"namespace":"default","name":"clock"}}}`)
	c.Await(installation, local.Converged)
	c.PatchJSON(installation, `{"spec":{"forProvider":{"version":"9.9.9"}}}`)
	c.Await(installation, local.HasCondition("Stalled", "True"))
	next("kubectl patch")
	c.awaitSwitch(provider, base)
	c.Await(installation, stuck)
	next("Stalled")
	c.Await(installation, stuck, func(o *object) error {
		if conditions := local.Field(o, "status.conditions"); strings.Contains(conditions, "Stalled") || strings.Contains(conditions, "Blocked") {
			return fmt.Errorf("stale conditions are left: %s", conditions)
		}
		return nil
	})
	next("ownerReferences")
	secret := &corev1.Secret{}
	harness.Must(t, c.Cluster.Client.Get(t.Context(), client.ObjectKey{Namespace: "default", Name: "clock"}, secret))
	if owners := secret.OwnerReferences; len(owners) != 1 || owners[0].UID != installation.GetUID() {
		t.Errorf("the owners of the connection Secret are %+v, want its object alone", owners)
	}
	if len(steps) > 0 {
		t.Errorf("these steps of the tutorial were not run: %q", steps)
	}
}

func repositoryRoot(t *testing.T) string {
	root, err := filepath.Abs("../..")
	harness.Must(t, err)
	return root
}

// runTutorialStep expects each word of the printed text in the output, in order. Three dots stand for anything.
// Without such a text, it expects success.
func (c *cluster) runTutorialStep(script, prints string) {
	c.T.Helper()
	// Some steps compile the provider.
	ctx, cancel := context.WithTimeout(c.T.Context(), 15*time.Minute)
	defer cancel()
	output, status, err := c.Cluster.Shell(ctx, c.tempDir(), "set -e\n"+script)
	if err != nil || prints == "" && status != 0 {
		c.T.Fatalf("%s\nended with status %d, %v:\n%s", script, status, err, output)
	}
	rest := output
	for word := range strings.FieldsSeq(strings.ReplaceAll(prints, "...", " ")) {
		var found bool
		if _, rest, found = strings.Cut(rest, word); !found {
			c.T.Fatalf("%s\nprinted\n%s\nwhich lacks the %q of\n%s", script, output, word, prints)
		}
	}
}
