package switchover

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	pkgv1 "github.com/crossplane/crossplane/apis/v2/pkg/v1"
	pkgv1beta1 "github.com/crossplane/crossplane/apis/v2/pkg/v1beta1"
	"github.com/google/go-containerregistry/pkg/name"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// A switch leaves these annotations on the Provider.
const (
	// annotationFrom holds the package of Grafana's that it had last.
	annotationFrom = "grafanacloud.crossplane.io/switched-from"
	// annotationUnproven holds the package to go back to, until the new one has been seen healthy.
	annotationUnproven = "grafanacloud.crossplane.io/switching-from"
)

func (s *session) findProvider(ctx context.Context) error {
	providers, revisions := &pkgv1.ProviderList{}, &pkgv1.ProviderRevisionList{}
	if err := cmp.Or(s.kube.List(ctx, providers), s.kube.List(ctx, revisions)); apimeta.IsNoMatchError(err) {
		return errors.New("this cluster has no Crossplane")
	} else if err != nil {
		return fmt.Errorf("cannot list the Providers: %w", err)
	}
	var names []string
	for _, p := range providers.Items {
		if p.Name == s.Provider || s.Provider == "" && isGrafanas(&p, revisions.Items) {
			s.provider, names = &p, append(names, p.Name)
		}
	}
	switch {
	case len(names) == 0 && s.Provider != "":
		return fmt.Errorf("there is no Provider %q", s.Provider)
	case len(names) == 0:
		return errors.New("no Provider of this cluster seems to be Grafana's. Name it with --provider")
	case len(names) > 1:
		return fmt.Errorf("the Providers %s could each be Grafana's. Name one with --provider", strings.Join(names, " and "))
	case meta.IsPaused(s.provider), ptr.Deref(s.provider.GetActivationPolicy(), pkgv1.AutomaticActivation) != pkgv1.AutomaticActivation:
		return fmt.Errorf("Crossplane would not start another package for Provider %q, which is paused or has a manual revisionActivationPolicy", s.provider.Name) //nolint:staticcheck // It starts with a name.
	}
	for _, revision := range revisions.Items {
		if metav1.IsControlledBy(&revision, s.provider) && revision.GetDesiredState() == pkgv1.PackageRevisionActive && meta.IsPaused(&revision) && !isPausedByUs(&revision) {
			return fmt.Errorf("ProviderRevision %q is paused, and would keep its CRDs from any other. Lift that pause first", revision.Name)
		}
	}
	s.config = &pkgv1beta1.DeploymentRuntimeConfig{}
	if ref := s.provider.GetRuntimeConfigRef(); ref != nil {
		return client.IgnoreNotFound(s.kube.Get(ctx, client.ObjectKey{Name: ref.Name}, s.config))
	}
	return nil
}

// isGrafanas goes by the package's name, or by the CRDs that it has installed.
func isGrafanas(p *pkgv1.Provider, revisions []pkgv1.ProviderRevision) bool {
	if packageName := path.Base(repositoryOf(p.Spec.Package)); strings.HasPrefix(packageName, "provider-grafana") {
		return !strings.HasSuffix(packageName, "side-by-side")
	}
	return slices.ContainsFunc(revisions, func(r pkgv1.ProviderRevision) bool {
		return metav1.IsControlledBy(&r, p) && slices.ContainsFunc(r.GetObjects(), func(o xpv2.TypedReference) bool { return o.Name == "providerconfigs.grafana.crossplane.io" })
	})
}

// repositoryOf leaves out the tag or the digest.
func repositoryOf(reference string) string {
	if parsed, err := name.ParseReference(reference, name.StrictValidation); err == nil {
		return parsed.Context().Name()
	}
	return reference
}

// gitOpsOwner names the tool that would undo an edit of the object. It is empty if there is none.
func gitOpsOwner(object client.Object) string {
	marks := slices.Concat(slices.Collect(maps.Keys(object.GetLabels())), slices.Collect(maps.Keys(object.GetAnnotations())))
	for _, entry := range object.GetManagedFields() {
		marks = append(marks, entry.Manager)
	}
	for _, mark := range marks {
		switch {
		case strings.Contains(mark, "toolkit.fluxcd.io/"), mark == "kustomize-controller", mark == "helm-controller":
			return "Flux"
		case strings.HasPrefix(mark, "argocd"):
			return "Argo CD"
		}
	}
	return ""
}

// dependent names a Configuration that would install Grafana's package again. It is empty if there is none.
func (s *session) dependent(ctx context.Context) (string, error) {
	lock := &pkgv1beta1.Lock{}
	if err := s.kube.Get(ctx, client.ObjectKey{Name: "lock"}, lock); client.IgnoreNotFound(err) != nil {
		return "", fmt.Errorf("cannot tell whether a Configuration depends on the Provider: %w", err)
	}
	for _, installed := range lock.Packages {
		if slices.ContainsFunc(installed.Dependencies, func(d pkgv1beta1.Dependency) bool { return d.Package == repositoryOf(s.provider.Spec.Package) }) {
			return installed.Source, nil
		}
	}
	return "", nil
}

// setPackage edits the Provider. It ends any earlier switch, and adds those annotations.
func (s *session) setPackage(ctx context.Context, to string, notes map[string]string) error {
	before := s.provider.DeepCopy()
	s.provider.Spec.Package = to
	meta.RemoveAnnotations(s.provider, annotationUnproven)
	meta.AddAnnotations(s.provider, notes)
	return s.kube.Patch(ctx, s.provider, client.MergeFrom(before))
}

// checkAdmitted finds out, while the pod still runs, whether an admission policy would refuse the package.
func (s *session) checkAdmitted(ctx context.Context, to string) error {
	edited := s.provider.DeepCopy()
	edited.Spec.Package = to
	if err := s.kube.Patch(ctx, edited, client.MergeFrom(s.provider), client.DryRunAll); err != nil {
		return fmt.Errorf("the cluster refuses the package, so nothing was changed: %w", err)
	}
	return nil
}
