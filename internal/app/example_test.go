package app

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/yaml"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild/base"
)

// An example has the fields of a DeploymentRuntimeConfig and of a PodMonitor.
type example struct {
	Kind string
	Spec struct {
		DeploymentTemplate  appsv1.Deployment
		Selector            metav1.LabelSelector
		PodMetricsEndpoints []struct{ Port string }
	}
}

// onlyExample fails if there are two of the kind, since applying the second would undo the first.
func onlyExample(t *testing.T, kind string) example {
	t.Helper()
	var found []example
	files, _ := filepath.Glob("../../examples/*/*.yaml")
	for _, file := range files {
		content, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for document := range strings.SplitSeq(string(content), "\n---\n") {
			if e := (example{}); yaml.Unmarshal([]byte(document), &e) == nil && e.Kind == kind {
				found = append(found, e)
			}
		}
	}
	if len(found) != 1 {
		t.Fatalf("the examples have %d of the kind %s, want one", len(found), kind)
	}
	return found[0]
}

func TestOneRuntimeConfigSwapsTheImageAndServesTheMonitor(t *testing.T) {
	pod, monitor := onlyExample(t, "DeploymentRuntimeConfig").Spec.DeploymentTemplate.Spec.Template, onlyExample(t, "PodMonitor").Spec
	container := pod.Spec.Containers[0]
	settings, err := ParseFlags(container.Args)
	if err != nil || container.Image == "" {
		t.Fatalf("the image is %q, and its arguments give %v", container.Image, err)
	}
	i := slices.IndexFunc(container.Ports, func(p corev1.ContainerPort) bool { return fmt.Sprint(":", p.ContainerPort) == settings.ProbeAddress })
	if i < 0 {
		t.Fatalf("no port is %s", settings.ProbeAddress)
	}
	port := container.Ports[i].Name
	if container.ReadinessProbe.HTTPGet.Port.String() != port || !slices.Contains(monitor.PodMetricsEndpoints, struct{ Port string }{port}) {
		t.Errorf("the probe or the monitor does not use the port %s", port)
	}
	if !labels.SelectorFromSet(monitor.Selector.MatchLabels).Matches(labels.Set(pod.Labels)) {
		t.Error("the monitor does not select the pod")
	}
	if grace := time.Duration(*pod.Spec.TerminationGracePeriodSeconds) * time.Second; grace <= base.StopTimeout {
		t.Errorf("the pod gets %s to stop, and its base alone may take %s", grace, base.StopTimeout)
	}
}
