package switchover

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"

	pkgv1 "github.com/crossplane/crossplane/apis/v2/pkg/v1"
	pkgv1beta1 "github.com/crossplane/crossplane/apis/v2/pkg/v1beta1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/app"
)

// runtimeContainer is the name that Crossplane gives to a provider's container.
const runtimeContainer = "package-runtime"

// containerOf returns the provider's container in a config, which it adds if there is none.
func containerOf(config *pkgv1beta1.DeploymentRuntimeConfig) *corev1.Container {
	config.Spec.DeploymentTemplate = cmp.Or(config.Spec.DeploymentTemplate, &pkgv1beta1.DeploymentTemplate{})
	template := config.Spec.DeploymentTemplate
	template.Spec = cmp.Or(template.Spec, &appsv1.DeploymentSpec{Selector: &metav1.LabelSelector{}})
	containers := &template.Spec.Template.Spec.Containers
	isRuntime := func(c corev1.Container) bool { return c.Name == runtimeContainer }
	if !slices.ContainsFunc(*containers, isRuntime) {
		*containers = append(*containers, corev1.Container{Name: runtimeContainer})
	}
	return &(*containers)[slices.IndexFunc(*containers, isRuntime)]
}

// swappedImage is empty unless the config names an image in place of the package's.
func (s *session) swappedImage() string { return containerOf(s.config.DeepCopy()).Image }

// forGrafana returns the config without what Grafana's binary could not run with, and names that.
// The image goes only if it is ours.
func forGrafana(config *pkgv1beta1.DeploymentRuntimeConfig, imageIsOurs bool) (_ *pkgv1beta1.DeploymentRuntimeConfig, removed []string) {
	config = config.DeepCopy()
	container := containerOf(config)
	if imageIsOurs && container.Image != "" {
		removed, container.Image = append(removed, "the image "+container.Image), ""
	}
	var ours []string
	container.Args, ours = app.WithoutOurFlags(container.Args)
	for _, flag := range ours {
		removed = append(removed, "the flag "+flag)
	}
	for _, probe := range []**corev1.Probe{&container.StartupProbe, &container.ReadinessProbe, &container.LivenessProbe} {
		// Grafana's binary serves nothing but its metrics.
		if p := *probe; p != nil && p.HTTPGet != nil && p.HTTPGet.Path != "/metrics" {
			removed, *probe = append(removed, "the probe of "+p.HTTPGet.Path), nil
		}
	}
	return config, removed
}

// withLease returns a config of the Provider's own that turns leader election on.
// Under Git nothing can stop the old pod first, but both providers use the same lease.
// Two of Grafana's pods overlap once more at the first commit, since the old one holds no lease yet.
func (s *session) withLease(config *pkgv1beta1.DeploymentRuntimeConfig) *pkgv1beta1.DeploymentRuntimeConfig {
	own := &pkgv1beta1.DeploymentRuntimeConfig{ObjectMeta: metav1.ObjectMeta{Name: config.Name}, Spec: *config.Spec.DeepCopy()}
	if own.Name == "" || own.Name == "default" {
		// All packages share that one.
		own.Name = s.provider.Name
	}
	lease, container := corev1.EnvVar{Name: "LEADER_ELECTION", Value: "true"}, containerOf(own)
	container.Env = append(slices.DeleteFunc(container.Env, func(v corev1.EnvVar) bool { return v.Name == lease.Name }), lease)
	container.Args = slices.DeleteFunc(container.Args, func(flag string) bool { return flag == "--no-leader-election" })
	return own
}

// secretVariable matches the names of variables that can hold a credential. A proxy's URL can too, before an @.
var secretVariable = regexp.MustCompile(`(?i)TOKEN$|AUTH|HEADERS|PASSWORD|SECRET|KEY|CREDENTIAL`)

// printManifests prints the config, and the Provider with that config and that package.
func (s *session) printManifests(config *pkgv1beta1.DeploymentRuntimeConfig, reference string) error {
	config = config.DeepCopy()
	containerOf(config)
	pod := &config.Spec.DeploymentTemplate.Spec.Template.Spec
	for _, container := range slices.Concat(pod.InitContainers, pod.Containers) {
		for i, variable := range container.Env {
			if variable.Value != "" && secretVariable.MatchString(variable.Name) || strings.Contains(variable.Value, "@") {
				container.Env[i].Value = "REDACTED"
				s.Say("# Put your own value of %s in place of REDACTED.", variable.Name)
			}
		}
	}
	provider := s.provider.Spec.DeepCopy()
	provider.Package, provider.RuntimeConfigReference = reference, &pkgv1.RuntimeConfigReference{Name: config.Name}
	return errors.Join(
		printManifest(s, pkgv1beta1.SchemeGroupVersion.String(), pkgv1beta1.DeploymentRuntimeConfigKind, config.Name, config.Spec),
		printManifest(s, pkgv1.SchemeGroupVersion.String(), pkgv1.ProviderKind, s.provider.Name, provider),
	)
}

func printManifest[Spec any](s *session, apiVersion, kind, name string, spec Spec) error {
	text, err := yaml.Marshal(struct {
		metav1.TypeMeta
		Metadata metav1.ObjectMeta `json:"metadata"`
		Spec     Spec              `json:"spec"`
	}{metav1.TypeMeta{APIVersion: apiVersion, Kind: kind}, metav1.ObjectMeta{Name: name}, spec})
	for line := range strings.Lines("---\n" + string(text)) {
		s.Say("%s", strings.TrimSuffix(line, "\n"))
	}
	return err
}
