package e2e

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

// Neither the namespace nor the provider config exists in the sandbox.
const broughtAlong = `
apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
kind: Stack
metadata: {name: lab, namespace: research}
spec:
  forProvider: {name: Lab, slug: lab, regionSlug: eu}
  providerConfigRef: {kind: ProviderConfig, name: ours}
---
apiVersion: cloud.grafana.m.crossplane.io/v1alpha1
kind: PluginInstallation
metadata: {name: own, namespace: research}
spec:
  forProvider: {cloudStackRef: {name: lab}, slug: acme-own-panel, upgradePolicy: Minor}
  providerConfigRef: {kind: ProviderConfig, name: ours}
`

// startSandbox returns the lines that it tells its user to paste, and what it prints after them.
func startSandbox(t *testing.T) (setup string, later *bufio.Scanner) {
	t.Helper()
	sandbox := exec.Command("bin/demo", "--sandbox")
	sandbox.Dir = "../.."
	printed, output, err := os.Pipe()
	harness.Must(t, err)
	sandbox.Stdout = output
	harness.Must(t, errors.Join(sandbox.Start(), output.Close(), printed.SetReadDeadline(time.Now().Add(2*harness.Patience))))
	t.Cleanup(func() {
		harness.Must(t, sandbox.Process.Signal(os.Interrupt))
		harness.Must(t, errors.Join(sandbox.Wait(), printed.Close()))
	})
	for lines := bufio.NewScanner(printed); lines.Scan(); {
		switch line := strings.TrimSpace(lines.Text()); {
		case strings.HasPrefix(line, "export "), strings.HasPrefix(line, "alias "):
			setup += line + "\n"
		case strings.HasPrefix(line, "Ctrl-C"):
			return setup, lines
		}
	}
	t.Fatal("the sandbox ended before it was ready")
	return "", nil
}

func TestSandboxCanBePlayedWith(t *testing.T) {
	t.Parallel()
	setup, printed := startSandbox(t)
	shell := func(line string) (string, error) {
		command := exec.CommandContext(t.Context(), "sh", "-c", setup+"eval \"$0\"", line)
		command.Env = append(os.Environ(), "HOME="+t.TempDir())
		output, err := command.CombinedOutput()
		return string(output), err
	}
	expect := func(line, want string) {
		t.Helper()
		if output, _ := shell(line); !strings.Contains(output, want) {
			t.Fatalf("%s: want %q, got:\n%s", line, want, output)
		}
	}
	awaitVersion := func(want string) {
		t.Helper()
		ctx, cancel := context.WithTimeout(t.Context(), harness.Patience)
		defer cancel()
		harness.Must(t, local.Poll(ctx, func() error {
			got, err := shell("kubectl get plugininstallations.cloud.grafana.m.crossplane.io own -n research -o jsonpath={.status.atProvider.version}")
			if got != want {
				return errors.Join(fmt.Errorf("want version %s, got %q", want, got), err)
			}
			return nil
		}))
	}

	expect("sandbox publish acme-own-panel v1.0.0", "Published acme-own-panel 1.0.0.")
	expect("echo '"+broughtAlong+"' | kubectl apply -f -", "own created")
	awaitVersion("1.0.0")
	expect("sandbox publish acme-own-panel 1.1.0", "Published")
	awaitVersion("1.1.0")
	expect("sandbox calls", `{"version":"1.1.0"}`)
	expect("sandbox change lab acme-own-panel 2.0.0", "now has")
	awaitVersion("2.0.0")

	expect("sandbox change nowhere acme-own-panel 2.0.0", `there is no stack "nowhere"`)
	expect("sandbox publish acme-own-panel newest", "is not a version")
	expect("sandbox", "sandbox calls")

	// No call leaves the machine, whatever a provider config says. The name cannot exist, in case this fails.
	expect(`kubectl patch providerconfigs.grafana.m.crossplane.io ours -n research --type merge -p '{"spec":{"cloudApiUrl":"https://grafana.invalid"}}'`, "patched")
	for !strings.Contains(printed.Text(), `Refused a call to "grafana.invalid:443"`) {
		if !printed.Scan() {
			t.Fatalf("the sandbox refused no call: %v", printed.Err())
		}
	}
}
