package plan

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/validation"
	"sigs.k8s.io/json"

	"github.com/providergrafanacloud/provider-grafana-cloud/apis/common"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/source"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
)

// An object is a managed resource as the provider would find it.
type object struct {
	ref    report.Ref
	kind   mr.Kind
	stored ujresource.Terraformed
	// inCluster and manifest are the JSON that it was made from. Either can be nil.
	inCluster, manifest []byte
}

// configManifests are the specs of the provider configs among the files.
type configManifests map[report.Ref]common.ProviderConfigSpec

// A loader gathers the objects of the cluster, and then lays the manifests over them.
type loader struct {
	Options
	kinds   *kinds
	plan    *Plan
	objects map[report.Ref]*object
	configs configManifests
	// otherKinds are those of the manifests that are not the provider's.
	otherKinds map[string]bool
}

func load(ctx context.Context, o Options, k *kinds, plan *Plan) (*loader, error) {
	l := &loader{Options: o, kinds: k, plan: plan, objects: map[report.Ref]*object{}, configs: configManifests{}, otherKinds: map[string]bool{}}
	if o.Cluster == nil {
		plan.assume("No cluster was read. The files hold every object, and one without a status is new.")
	} else if err := l.readCluster(ctx); err != nil {
		return nil, err
	}
	for _, path := range o.Files {
		source.ReadManifests(path, o.Stdin, sink{l, l.addManifest})
	}
	if o.Cluster != nil && len(o.Files) > 0 {
		plan.assume("An object that the files lack stays in the cluster. A tool that prunes would delete it, and its resource unless that has an heir.")
	}
	if len(l.otherKinds) > 0 {
		plan.assume("The manifests of these kinds have no effect on the plan: " + strings.Join(slices.Sorted(maps.Keys(l.otherKinds)), ", ") + ".")
	}
	if o.Cluster == nil && len(l.objects) == 0 && len(plan.Gaps) == 0 {
		plan.Gaps = append(plan.Gaps, "the files hold no managed resource of this provider")
	}
	return l, nil
}

func (l *loader) readCluster(ctx context.Context) error {
	if l.Namespace != "" {
		l.plan.assume(fmt.Sprintf("No object outside namespace %s manages the same resources. Those were not read.", l.Namespace))
	}
	return source.Cluster{Config: l.Cluster, Namespace: l.Namespace, PageSize: l.PageSize, Groups: l.kinds.groups, Progress: func(kind string, done, total int) {
		l.Progress(fmt.Sprintf("Reading kind %d of %d: %s", done+1, total, kind))
	}}.Read(ctx, sink{l, l.addFromCluster})
}

// A sink passes what a source finds to one of the loader's methods.
type sink struct {
	loader *loader
	add    func(encoded []byte) error
}

func (s sink) Add(encoded []byte) error { return s.add(encoded) }
func (s sink) Gap(what string)          { s.loader.plan.Gaps = append(s.loader.plan.Gaps, what) }

func (s sink) Wants(name schema.GroupKind) bool {
	_, served := s.loader.kinds.byName[name]
	return served
}

// A head is what identifies any object.
type head struct {
	metav1.TypeMeta `json:",inline"`
	Metadata        struct {
		Namespace string `json:"namespace"`
		Name      string `json:"name"`
	} `json:"metadata"`
	// Spec tells an object that lacks its type from an empty document.
	Spec *struct{} `json:"spec"`
}

func (h head) groupKind() schema.GroupKind { return h.GroupVersionKind().GroupKind() }

func (l *loader) refOf(h head) report.Ref {
	ref := report.Ref{Group: h.groupKind().Group, Kind: h.Kind, Name: h.Metadata.Name}
	if isNamespaced(h.groupKind()) {
		ref.Namespace = cmp.Or(h.Metadata.Namespace, l.DefaultNamespace)
	}
	return ref
}

func (l *loader) addFromCluster(encoded []byte) error {
	var h head
	if err := json.UnmarshalCaseSensitivePreserveInts(encoded, &h); err != nil {
		return err
	}
	return l.add(&object{ref: l.refOf(h), kind: l.kinds.byName[h.groupKind()], inCluster: encoded}, encoded)
}

func (l *loader) addManifest(encoded []byte) error {
	var h head
	if err := json.UnmarshalCaseSensitivePreserveInts(encoded, &h); err != nil {
		return err
	}
	kind, served := l.kinds.byName[h.groupKind()]
	switch ref := l.refOf(h); {
	case served:
		if err := l.addManaged(&object{ref: ref, kind: kind, manifest: encoded}, h); err != nil {
			return fmt.Errorf("%s: %w", ref, err)
		}
	case h.Kind == "" && h.Spec == nil, strings.HasSuffix(h.Kind, "List"):
		// This is an empty document, or what is left of a list without its items.
	case h.Kind == "" || h.GroupVersionKind().Version == "":
		return errors.New("an object lacks its kind or a valid apiVersion")
	case l.kinds.isMisspelled(h.groupKind()):
		return fmt.Errorf("the provider has no kind %q in %q", h.Kind, h.APIVersion)
	case l.kinds.isProviderConfig(h.groupKind()) && l.ReadSecrets:
		var config struct {
			Spec common.ProviderConfigSpec `json:"spec"`
		}
		err := json.UnmarshalCaseSensitivePreserveInts(encoded, &config)
		l.configs[ref] = config.Spec
		return err
	default:
		l.otherKinds[h.Kind] = true
	}
	return nil
}

func (l *loader) addManaged(o *object, h head) error {
	earlier := l.objects[o.ref]
	switch {
	case len(validation.IsDNS1123Subdomain(o.ref.Name)) > 0:
		return fmt.Errorf(`metadata.name is %q, and must be lower-case letters and digits, with "-" or "." only between them`, o.ref.Name)
	case h.GroupVersionKind().Version != o.kind.GVK.Version:
		return fmt.Errorf("apiVersion is %q, and its version must be %s", h.APIVersion, o.kind.GVK.Version)
	case l.Namespace != "" && o.ref.Namespace != l.Namespace:
		return fmt.Errorf("it is outside namespace %s, to which --namespace limits the plan. Add --all-namespaces", l.Namespace)
	case earlier != nil && earlier.manifest != nil && !bytes.Equal(earlier.manifest, o.manifest):
		return errors.New("the files have two different manifests of it")
	case earlier != nil:
		o.inCluster = earlier.inCluster
	}
	if err := checkManifest(o.kind, o.manifest); err != nil {
		return err
	}
	if l.Cluster == nil {
		// The file may be a dump, whose status is then the best account of the object.
		return l.add(o, o.manifest)
	}
	applied, err := apply(o.manifest, o.inCluster)
	if err != nil {
		return err
	}
	if err := l.add(o, applied); err != nil {
		return err
	}
	// The manifest states its fields from then on, also those that a provider had copied.
	meta.AddAnnotations(o.stored, map[string]string{corev1.LastAppliedConfigAnnotation: string(o.manifest)})
	return nil
}

// add fills in what an API server would.
func (l *loader) add(o *object, encoded []byte) error {
	o.stored = o.kind.Object.DeepCopyObject().(ujresource.Terraformed)
	if err := json.UnmarshalCaseSensitivePreserveInts(encoded, o.stored); err != nil {
		return err
	}
	o.stored.GetObjectKind().SetGroupVersionKind(o.kind.GVK)
	o.stored.SetNamespace(o.ref.Namespace)
	if o.stored.GetUID() == "" {
		o.stored.SetUID(types.UID(o.ref.String()))
	}
	if o.stored.GetCreationTimestamp().Time.IsZero() {
		// Of two new objects, the one that is applied first is the older.
		o.stored.SetCreationTimestamp(metav1.NewTime(time.Now()))
	}
	setDefaults(o.stored)
	l.objects[o.ref] = o
	return nil
}
