package authorship_test

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/authorship"
)

type entries = []metav1.ManagedFieldsEntry

const (
	version      = `{"f:spec":{"f:forProvider":{"f:version":{}}}}`
	slug         = `{"f:spec":{"f:forProvider":{".":{},"f:slug":{}}}}`
	labels       = `{"f:spec":{"f:forProvider":{"f:labels":{".":{},"f:team":{},"f:tier":{}}}}}`
	teamLabel    = `{"f:spec":{"f:forProvider":{"f:labels":{"f:team":{}}}}}`
	emptyLabels  = `{"f:spec":{"f:forProvider":{"f:labels":{}}}}`
	externalName = `{"f:metadata":{"f:annotations":{"f:crossplane.io/external-name":{}}}}`
)

func updated(manager, fields string) metav1.ManagedFieldsEntry {
	return metav1.ManagedFieldsEntry{Manager: manager, Operation: metav1.ManagedFieldsOperationUpdate, FieldsV1: metav1.NewFieldsV1(fields)}
}

func applied(manager, fields string) metav1.ManagedFieldsEntry {
	entry := updated(manager, fields)
	entry.Operation = metav1.ManagedFieldsOperationApply
	return entry
}

// answers are all that can be asked about an object with a version and two labels.
type answers struct{ untracked, version, labels, labelEntries, providerNamed bool }

func ask(managed entries, lastApplied string) answers {
	a := authorship.Of(&metav1.ObjectMeta{ManagedFields: managed, Annotations: map[string]string{corev1.LastAppliedConfigAnnotation: lastApplied}})
	return answers{!a.Tracked, a.Copied("version"), a.Copied("labels", "team", "tier"), a.CopiedEntries("labels", "team", "tier"), a.ProviderNamed()}
}

func TestWhatIsACopy(t *testing.T) {
	const clientSide, resolver = "kubectl-client-side-apply", "managed.crossplane.io/api-simple-reference-resolver"
	forProvider := func(fields string) string { return `{"spec":{"forProvider":{` + fields + `}}}` }
	copiedVersion, copiedLabels, named := updated("provider", version), updated("provider", labels), updated("provider", externalName)
	ofStatus := copiedVersion
	ofStatus.Subresource = "status"

	for name, c := range map[string]struct {
		managed     entries
		lastApplied string
		want        answers
	}{
		"client-side apply omits it":          {entries{updated(clientSide, slug), copiedVersion}, forProvider(`"slug":"a"`), answers{version: true}},
		"client-side apply sets it":           {entries{updated(clientSide, version)}, forProvider(`"version":"1"`), answers{}},
		"client-side apply repeats the copy":  {entries{copiedVersion}, forProvider(`"version":"1"`), answers{}},
		"client-side apply sets it to null":   {entries{copiedVersion}, forProvider(`"version":null`), answers{version: true}},
		"server-side apply omits it":          {entries{applied("argocd", slug), copiedVersion}, "", answers{version: true}},
		"server-side apply sets it":           {entries{applied("argocd", version)}, "", answers{}},
		"an author owns it too":               {entries{copiedVersion, applied("argocd", version)}, "", answers{}},
		"two providers own it":                {entries{copiedVersion, updated("crossplane-provider-grafana", version)}, "", answers{version: true}},
		"a provider applies a manifest":       {entries{applied("provider", version)}, "", answers{}},
		"another provider writes it":          {entries{updated("provider-kubernetes", version)}, "", answers{}},
		"the resolver writes it":              {entries{applied(resolver, version)}, "", answers{}},
		"the resolver owns it too":            {entries{copiedVersion, applied(resolver, version)}, "", answers{}},
		"nobody owns it":                      {entries{applied("argocd", slug)}, "", answers{}},
		"a subresource's entry has it":        {entries{ofStatus}, "", answers{}},
		"a whole map is copied":               {entries{copiedLabels}, "", answers{labels: true, labelEntries: true}},
		"an author owns one entry":            {entries{copiedLabels, applied("argocd", teamLabel)}, "", answers{}},
		"client-side apply repeats one entry": {entries{copiedLabels}, forProvider(`"labels":{"team":"a"}`), answers{}},
		"client-side apply empties the map":   {entries{copiedLabels}, forProvider(`"labels":{}`), answers{labelEntries: true}},
		"server-side apply empties the map":   {entries{copiedLabels, applied("argocd", emptyLabels)}, "", answers{labelEntries: true}},
		"the provider names it":               {entries{named}, "", answers{providerNamed: true}},
		"an author names it too":              {entries{named, applied("argocd", externalName)}, "", answers{}},
		"client-side apply repeats the name":  {entries{named}, `{"metadata":{"annotations":{"crossplane.io/external-name":"a"}}}`, answers{}},
		"there are no managed fields":         {nil, forProvider(""), answers{untracked: true}},
		"the annotation is unreadable":        {entries{copiedVersion, named}, `{"spec":`, answers{version: true, providerNamed: true}},
		"the provider's entry is unreadable":  {entries{updated("provider", `[`), {Manager: "provider"}}, "", answers{}},
	} {
		t.Run(name, func(t *testing.T) {
			once := authorship.Condense(c.managed)
			for form, managed := range map[string]entries{"whole": c.managed, "condensed": once, "condensed twice": authorship.Condense(once)} {
				if got := ask(managed, c.lastApplied); got != c.want {
					t.Errorf("%s: got %+v, want %+v", form, got, c.want)
				}
			}
		})
	}
}
