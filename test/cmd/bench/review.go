package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

// maxExportCalls is for each stack, beyond the lists of the organization.
const maxExportCalls = 3

// reviewPhase counts the calls of "export" and of "plan --base". Neither needs a running provider, but the plan needs objects with a status.
func (f *fleet) reviewPhase(ctx context.Context) (rows []row, _ error) {
	stacks := f.settings.stacks
	for i := range stacks {
		local.AddMix(f.cloud, namespace, fmt.Sprintf("stack%04d", i))
	}
	folder, err := os.MkdirTemp(f.cluster.Dir, "review-")
	if err != nil {
		return nil, err
	}
	progress("Exporting %d stacks", stacks)
	base, head := filepath.Join(folder, "base.yaml"), filepath.Join(folder, "head.yaml")
	accountsPerStack := float64(len(f.cloud.Accounts())) / float64(stacks)
	for _, export := range []struct {
		measure, flags string
		limit          float64
	}{
		{"export", "-n " + namespace + " >" + base, maxExportCalls},
		{"export -o table", "-o table", maxExportCalls + accountsPerStack},
	} {
		ofStacks, others, err := f.countCalls(ctx, "export "+export.flags, 0)
		if err != nil {
			return rows, err
		}
		perStack := float64(len(ofStacks)) / float64(stacks)
		rows = append(rows, row{
			measure: "Calls per stack of " + export.measure, provider: fmt.Sprintf("%.2f, and %d lists", perStack, others),
			target: fmt.Sprint("at most ", export.limit), met: perStack <= export.limit,
		})
	}
	planned, err := f.planOneStack(ctx, base, head)
	return append(rows, planned...), err
}

// planOneStack applies the export, and plans a change that pins one plugin of one stack.
func (f *fleet) planOneStack(ctx context.Context, base, head string) ([]row, error) {
	manifests, err := os.ReadFile(base)
	if err != nil {
		return nil, err
	}
	var objects []*unstructured.Unstructured
	for _, document := range strings.Split(string(manifests), "---\n")[1:] {
		o := &unstructured.Unstructured{}
		if err := yaml.Unmarshal([]byte(document), &o.Object); err != nil {
			return nil, err
		}
		objects = append(objects, o)
	}
	progress("Converging the %d exported objects", len(objects))
	if err := f.converge(ctx, objects, noPoll); err != nil {
		return nil, err
	}
	f.stop()
	writes := len(f.cloud.Writes())
	f.cloud.Publish("mix-0-panel", "1.1.0")
	changed := strings.Replace(string(manifests), "    slug: mix-0-panel\n", "    slug: mix-0-panel\n    version: 1.1.0\n", 1)
	if err := os.WriteFile(head, []byte(changed), 0o600); err != nil {
		return nil, err
	}
	started := time.Now()
	ofStacks, others, err := f.countCalls(ctx, "plan -f "+head+" --base "+base, 1)
	calls := len(ofStacks) + others
	return []row{
		zeroRow("Writes after applying the export", writes),
		{measure: "Calls of plan --base, for one pin", provider: fmt.Sprintf("%d, in %.1f s", calls, time.Since(started).Seconds())},
		zeroRow("Its calls about other stacks", len(slices.DeleteFunc(ofStacks, func(r cloudsim.Request) bool { return strings.Contains(r.Path, "/stack0000/") }))),
	}, err
}

// countCalls runs the kubectl plugin unpaced. It returns the calls that name a stack, and the number of the others.
func (f *fleet) countCalls(ctx context.Context, command string, wantStatus int) (ofStacks []cloudsim.Request, others int, _ error) {
	f.cloud.ResetLog()
	line := fmt.Sprintf("GRAFANA_CLOUD_API_URL=%s GRAFANA_CLOUD_ACCESS_POLICY_TOKEN=%s kubectl grafana-cloud %s --calls-per-second 1000", f.cloud.URL, cloudsim.Token, command)
	if output, status, err := f.cluster.Shell(ctx, "bin", line); err != nil || status != wantStatus {
		return nil, 0, fmt.Errorf("%s exits with %d (%w): %.2000s", command, status, err, output)
	}
	ofStacks = slices.DeleteFunc(f.cloud.Requests(), func(r cloudsim.Request) bool { return !namesStack(r) })
	return ofStacks, f.cloud.RequestCount() - len(ofStacks), nil
}

func namesStack(r cloudsim.Request) bool {
	return strings.HasPrefix(r.Path, "/instances/") || strings.HasPrefix(r.Path, "/v1/stacks/")
}
