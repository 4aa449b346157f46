package main

import (
	"context"
	"fmt"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
)

// stepTimeout turns a step that would wait for ever into an error.
const stepTimeout = 2 * time.Minute

// A demo is the state that the steps hand on to each other.
type demo struct {
	*stage

	installation *unstructured.Unstructured
}

// A step is one numbered part of the demo. It fails unless what its title claims
// has happened.
type step struct {
	title string
	play  func(*demo, context.Context) error
}

func playDemo(ctx context.Context, s *stage) error {
	d := &demo{stage: s}
	for i, step := range steps() {
		fmt.Printf("\n%d. %s\n", i+1, step.title)
		s.cloud.ResetLog()
		stepCtx, cancel := context.WithTimeout(ctx, stepTimeout)
		err := step.play(d, stepCtx)
		cancel()
		if err != nil {
			return fmt.Errorf("step %d: %w", i+1, err)
		}
	}
	return nil
}

// show prints the installation as kubectl lists it, and the step's writes. It
// fails unless there were as many as expected.
func (d *demo) show(ctx context.Context, wantWrites int) error {
	table, err := d.cluster.Kubectl(ctx, "get", "plugininstallations.cloud.grafana.crossplane.io")
	if err != nil {
		return err
	}
	for line := range strings.Lines(table) {
		fmt.Print("   ", line)
	}
	printFact("uid", string(d.installation.GetUID()))
	printFact("spec version", local.Field(d.installation, "spec.forProvider.version"))

	writes := d.cloud.Writes()
	for _, w := range writes {
		printFact("API write", w.String())
	}
	if len(writes) == 0 {
		printFact("API writes", "none")
	}
	if len(writes) != wantWrites {
		return fmt.Errorf("want %d writes to the API, got %d", wantWrites, len(writes))
	}
	return nil
}

func printFact(label, value string) {
	fmt.Printf("   %-14s%s\n", label+":", value)
}
