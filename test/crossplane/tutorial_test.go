//go:build crossplane

package crossplane

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

// A tutorialStep is a block of commands, and the text that the page says they print.
type tutorialStep struct{ commands, prints string }

var tutorialBlock = regexp.MustCompile("(?s)```sh\n(.*?)```\\s*(?:```text\n(.*?)```)?")

// TestTheTutorial runs every block of the page, in order.
func TestTheTutorial(t *testing.T) {
	if !isIsolated(t) {
		return
	}
	page, err := os.ReadFile("../../docs/tutorial.md")
	harness.Must(t, err)
	var steps []tutorialStep
	for _, block := range tutorialBlock.FindAllStringSubmatch(string(page), -1) {
		steps = append(steps, tutorialStep{block[1], block[2]})
	}

	c := startCluster(t, slowShutdown)
	c.apply(c.example("install/activation-policy.yaml"))
	base := c.pushStandIn()
	c.install("Provider", releasedName, base)
	c.apply(c.example("cluster/providerconfig.yaml"))
	installation, healthy := c.stickInstallation(), c.apply(plugin("polystat", "grafana-polystat-panel", "latest"))[0]
	c.Await(healthy, local.Converged)
	c.Cloud.ResetLog()
	c.pushBuilt(dropInName)
	c.expect(0, "mkdir -p ~/.local/bin")

	// The reader's own values take the place of the page's.
	own := strings.NewReplacer("registry.example.org", c.registry, "glc_...", cloudsim.Token, "kubectl-grafana_cloud-v1.0.0-linux-amd64.tar.gz", c.archive())
	run := func(step tutorialStep) { c.runTutorialStep(own.Replace(step.commands), own.Replace(step.prints)) }
	if len(steps) != 6 {
		t.Fatalf("the tutorial has %d steps, and this test knows six: %q", len(steps), steps)
	}
	for _, step := range steps[:5] {
		run(step)
	}
	c.ExpectWriteCount(0)

	t.Log("Under our controller, one installation is made without a version, and one is paused by its owner")
	c.Cloud.Publish("grafana-piechart-panel", "1.6.4")
	omitting := c.apply(plugin("pie", "grafana-piechart-panel", ""))[0]
	c.PatchJSON(omitting, `{"spec":{"writeConnectionSecretToRef":{"namespace":"default","name":"pie"}}}`)
	c.Await(omitting, local.Converged)
	c.ExpectWriteCount(1)
	c.Annotate("crossplane.io/paused", new("true"), healthy)

	run(steps[5])
	c.Await(installation, stuck, harness.NotBlocked)
	c.Await(omitting, local.Converged, local.HasField("spec.forProvider.version", "latest"))
	if owners := c.SecretOf(omitting).OwnerReferences; len(owners) != 1 || owners[0].UID != omitting.GetUID() {
		t.Errorf("the owners of the connection Secret are %+v, want its object alone", owners)
	}
	c.Await(healthy, harness.HasReason("Synced", "ReconcilePaused"))
	c.Annotate("crossplane.io/paused", nil, healthy)
	c.Await(healthy, local.Converged, local.HasField("status.atProvider.version", "latest"))

	t.Log("The same command switches again")
	run(steps[4])
	for _, o := range []*object{installation, healthy, omitting} {
		c.Await(o, local.Converged)
	}
	c.ExpectWriteCount(0)
	c.expectNoOverlap()
}

// plugin returns the manifest of an installation. An empty version is left out.
func plugin(name, slug, version string) string {
	manifest := strings.NewReplacer("{name: clock}", "{name: "+name+"}", "grafana-clock-panel", slug).Replace(floatingInstallation)
	if version == "" {
		return strings.Replace(manifest, ", version: latest", "", 1)
	}
	return manifest
}

// runTutorialStep answers any question with yes. It expects each word of the printed text in the output,
// in order. Three dots stand for anything. Without such a text, it expects success.
func (c *cluster) runTutorialStep(script, prints string) {
	c.T.Helper()
	output, status := c.shell("echo y | {\n" + script + "}")
	if prints == "" && status != 0 {
		c.T.Fatalf("%s\nended with status %d:\n%s", script, status, output)
	}
	rest := output
	for word := range strings.FieldsSeq(strings.ReplaceAll(prints, "...", " ")) {
		var found bool
		if _, rest, found = strings.Cut(rest, word); !found {
			c.T.Fatalf("%s\nprinted\n%s\nwhich lacks the %q of\n%s", script, output, word, prints)
		}
	}
}
