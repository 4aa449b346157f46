package upgrade

import (
	"fmt"
	"maps"
	"slices"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	extv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

const (
	// These are keys of a connection Secret.
	policyTokenKey, stagedKey, accountTokenKey = "attribute.token", "attribute.token.next", "attribute.key"
)

// A snapshot is what an upgrade must leave alone, by the name of each object.
type snapshot map[string]stored

// stored leaves out most of an object's status and annotations, because a newer version may add to them.
type stored struct {
	ExternalName, NextRotationAt string
	Spec                         fields
	Secret                       storedSecret
}

type storedSecret struct {
	Type                      corev1.SecretType
	Data, Annotations, Labels map[string]string
	Finalizers                []string
	Owners                    []metav1.OwnerReference
	// ResourceVersion makes any write show.
	ResourceVersion string
}

func (w *world) snapshot() snapshot {
	w.T.Helper()
	s, secrets := snapshot{}, w.secrets()
	for _, o := range w.Objects {
		w.Refresh(o)
		secret := secrets[o.GetName()]
		s[o.GetName()] = stored{
			ExternalName: o.GetAnnotations()[harness.ExternalName], NextRotationAt: local.Field(o, "status.atProvider.nextRotationAt"), Spec: o.DeepCopy().Object["spec"].(fields),
			Secret: storedSecret{
				Type: secret.Type, Data: valuesOf(secret), Annotations: secret.Annotations, Labels: secret.Labels,
				Finalizers: secret.Finalizers, Owners: secret.OwnerReferences, ResourceVersion: secret.ResourceVersion,
			},
		}
	}
	return s
}

// secrets returns the connection Secrets by name.
func (w *world) secrets() map[string]corev1.Secret {
	w.T.Helper()
	var list corev1.SecretList
	w.Must(w.Cluster.Client.List(w.Ctx(), &list))
	secrets := map[string]corev1.Secret{}
	for _, secret := range list.Items {
		if secret.Name != harness.CredentialsSecret {
			secrets[secret.Name] = secret
		}
	}
	return secrets
}

func valuesOf(secret corev1.Secret) map[string]string {
	values := map[string]string{}
	for key, value := range secret.Data {
		values[key] = string(value)
	}
	return values
}

// expectOnlyMigrated allows a Secret to gain its object's CRD as a second owner, and unfinished work to be finished.
func (w *world) expectOnlyMigrated(before, now snapshot, unfinished []string) {
	w.T.Helper()
	crds := w.managedCRDs()
	for _, o := range w.Objects {
		want, got := before[o.GetName()], now[o.GetName()]
		if slices.Contains(unfinished, o.GetName()) {
			want = finished(want, got)
		} else if len(want.Secret.Owners) == 1 {
			crd := crds[slices.IndexFunc(crds, func(crd extv1.CustomResourceDefinition) bool { return defines(crd, o) })]
			keeper := metav1.OwnerReference{APIVersion: "apiextensions.k8s.io/v1", Kind: "CustomResourceDefinition", Name: crd.Name, UID: crd.UID}
			want.Secret.Owners, want.Secret.ResourceVersion = []metav1.OwnerReference{want.Secret.Owners[0], keeper}, got.Secret.ResourceVersion
		}
		if diff := cmp.Diff(want, got); diff != "" {
			w.T.Errorf("the upgrade changed %s (-want +got):\n%s", o.GetName(), diff)
		}
	}
}

// finished returns what half-done work should end as. It keeps its spec and
// any values that reached its Secret, and takes the rest from the outcome.
func finished(before, outcome stored) stored {
	want := outcome
	want.Spec = maps.Clone(before.Spec)
	if before.ExternalName == "" {
		// The first read of any new resource late-initializes the fields that the spec omits.
		forProvider := maps.Clone(outcome.Spec["forProvider"].(fields))
		maps.Copy(forProvider, before.Spec["forProvider"].(fields))
		want.Spec["forProvider"] = forProvider
	}
	if len(before.Secret.Data) > 0 {
		want.Secret.Data = maps.Clone(before.Secret.Data)
	}
	if successor, staged := before.Secret.Data[stagedKey]; staged {
		want.Secret.Data[policyTokenKey] = successor
		delete(want.Secret.Data, stagedKey)
	}
	return want
}

func (w *world) managedCRDs() []extv1.CustomResourceDefinition {
	w.T.Helper()
	var crds extv1.CustomResourceDefinitionList
	w.Must(w.Cluster.Client.List(w.Ctx(), &crds))
	return slices.DeleteFunc(crds.Items, func(crd extv1.CustomResourceDefinition) bool {
		return !slices.Contains(crd.Spec.Names.Categories, "managed")
	})
}

func defines(crd extv1.CustomResourceDefinition, o *object) bool {
	return o.GetKind() == crd.Spec.Names.Kind && o.GroupVersionKind().Group == crd.Spec.Group
}

// workingToken returns the token under the main key of an object's Secret.
func (w *world) workingToken(o *object) (string, error) {
	data, err := w.Cluster.SecretData(w.Ctx(), namespace, o.GetName())
	if err != nil {
		return "", err
	}
	if token := data[policyTokenKey] + data[accountTokenKey]; w.Cloud.Works(token) {
		return token, nil
	}
	return "", fmt.Errorf("no working token in Secret %s", o.GetName())
}
