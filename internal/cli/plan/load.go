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
	extv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/validation"
	"sigs.k8s.io/json"

	"github.com/providergrafanacloud/provider-grafana-cloud/apis/common"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/kinds"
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

	// before is the object without the change. It is nil without a base, and for an object that the change adds.
	before ujresource.Terraformed
	// touched is true if the object has to be read, although there is a base. pruned is true if the change deletes it.
	touched, pruned bool
	// doubt says why the object cannot be planned.
	doubt error
}

// A fileSet is the manifests of one side of a change.
type fileSet struct {
	// named has every object that they name, be its manifest valid or not, other than those that the selector has leftOut.
	named, leftOut map[report.Ref]bool
	// namespaces are those that manifests of any kind name, and withoutNamespace the kinds of the others.
	namespaces       map[string]bool
	withoutNamespace map[schema.GroupKind]bool
	// generated counts the manifests that have each generateName.
	generated map[report.Ref]int
	// configs are the manifests of provider configs.
	configs map[report.Ref][]byte
	hasGaps bool
}

func newFileSet() *fileSet {
	return &fileSet{
		named: map[report.Ref]bool{}, leftOut: map[report.Ref]bool{}, generated: map[report.Ref]int{}, configs: map[report.Ref][]byte{},
		namespaces: map[string]bool{}, withoutNamespace: map[schema.GroupKind]bool{},
	}
}

// load gathers the objects of the cluster, and then lays the manifests over them.
func (p *planner) load(ctx context.Context) error {
	if p.namespace != "" {
		p.plan.Assumptions.Add(fmt.Sprintf("No object outside namespace %s manages the same resources. Those were not read.", p.namespace))
	}
	switch {
	case p.Local && len(p.Base) > 0:
		p.plan.Assumptions.Add("No cluster was read. The base has been applied, and each of its objects has the resource of its name.")
	case p.Local:
		p.plan.Assumptions.Add("No cluster was read. The files hold every object, and one without a status is new.")
	default:
		gaps, err := p.ReadCluster(ctx, source.Sink{Wants: kinds.IsServed, Add: p.addFromCluster})
		if err != nil {
			return err
		}
		p.plan.Gaps = append(p.plan.Gaps, gaps...)
	}
	gaps := p.ReadManifests(p.Files, len(p.Base) > 0, source.Sink{Add: p.addManifest})
	p.plan.Gaps, p.files.hasGaps = append(p.plan.Gaps, gaps...), len(gaps) > 0
	if len(p.otherKinds) > 0 {
		p.plan.Assumptions.Add("The manifests of these kinds have no effect on the plan: " + strings.Join(slices.Sorted(maps.Keys(p.otherKinds)), ", ") + ".")
	}
	if p.Local && len(p.Base) == 0 && len(p.objects) == 0 && len(p.plan.Gaps) == 0 {
		p.plan.Gaps = append(p.plan.Gaps, "the files hold no managed resource of this provider")
	}
	if err := p.loadOrganizations(ctx); err != nil {
		return err
	}
	if err := p.compareWithBase(ctx); err != nil {
		return err
	}
	p.dealWithUnlisted()
	return nil
}

// A head is what identifies any object.
type head struct {
	metav1.TypeMeta `json:",inline"`
	Metadata        struct {
		Namespace    string `json:"namespace"`
		Name         string `json:"name"`
		GenerateName string `json:"generateName"`
		// Labels may have the wrong type, which the CRD's check words better.
		Labels map[string]extv1.JSON `json:"labels"`
	} `json:"metadata"`
	// Spec tells an object that lacks its type from an empty document.
	Spec *struct{} `json:"spec"`
}

func (h head) groupKind() schema.GroupKind { return h.GroupVersionKind().GroupKind() }

func (p *planner) refOf(h head) report.Ref {
	ref := report.Ref{Group: h.groupKind().Group, Kind: h.Kind, Name: h.Metadata.Name}
	if kinds.IsNamespaced(h.groupKind()) {
		ref.Namespace = cmp.Or(h.Metadata.Namespace, p.defaultNamespace)
	}
	return ref
}

// admit returns false for a manifest that the selector leaves out. It gives a name to one that would get it from the API server.
func (p *planner) admit(files *fileSet, h head) (_ report.Ref, isChosen bool) {
	set := labels.Set{}
	for key, value := range h.Metadata.Labels {
		set[key] = mr.Show(value.Raw)
	}
	ref := p.refOf(h)
	if p.Selector != nil && !p.Selector.Matches(set) {
		files.leftOut[ref] = true
		return ref, false
	}
	if ref.Name == "" && h.Metadata.GenerateName != "" {
		ref.Name = h.Metadata.GenerateName
		files.generated[ref]++
		ref.Name += fmt.Sprintf("<%d>", files.generated[ref])
	}
	files.named[ref] = true
	switch namespace := cmp.Or(ref.Namespace, h.Metadata.Namespace); {
	case h.Kind == "":
	case namespace != "":
		files.namespaces[namespace] = true
	case !kinds.IsServed(h.groupKind()):
		files.withoutNamespace[h.groupKind()] = true
	}
	return ref, true
}

func (p *planner) addFromCluster(encoded []byte) (err error) {
	var h head
	if err := json.UnmarshalCaseSensitivePreserveInts(encoded, &h); err != nil {
		return err
	}
	o := &object{ref: p.refOf(h), kind: *kinds.Served(h.groupKind()), inCluster: encoded}
	if o.stored, err = p.realize(o, nil); err == nil {
		p.objects[o.ref] = o
	}
	return err
}

func (p *planner) addManifest(encoded []byte) error {
	var h head
	if err := json.UnmarshalCaseSensitivePreserveInts(encoded, &h); err != nil {
		return err
	}
	ref, isChosen := p.admit(p.files, h)
	switch kind := kinds.Served(h.groupKind()); {
	case !isChosen:
	case kind != nil:
		if err := p.addManaged(p.objects, &object{ref: ref, kind: *kind, manifest: encoded}, h); err != nil {
			return fmt.Errorf("%s: %w", ref, err)
		}
	case h.Kind == "" && h.Spec == nil, strings.HasSuffix(h.Kind, "List"):
		// This is an empty document, or what is left of a list without its items.
	case h.Kind == "" || h.GroupVersionKind().Version == "":
		return errors.New("an object lacks its kind or a valid apiVersion")
	case isOrganization(h.groupKind()):
		return p.addOrganization(encoded)
	case kinds.IsMisspelled(h.groupKind()):
		return fmt.Errorf("the provider has no kind %q in %q", h.Kind, h.APIVersion)
	case kinds.IsProviderConfig(h.groupKind()):
		return p.addConfig(ref, encoded)
	default:
		p.otherKinds[h.Kind] = true
	}
	return nil
}

func (p *planner) addConfig(ref report.Ref, encoded []byte) error {
	var config struct {
		Spec common.ProviderConfigSpec `json:"spec"`
	}
	err := cmp.Or(json.UnmarshalCaseSensitivePreserveInts(encoded, &config), checkBlocks(encoded))
	if p.configs[ref], p.files.configs[ref] = config.Spec, encoded; err != nil {
		return fmt.Errorf("%s: %w", ref, err)
	}
	return nil
}

func (p *planner) addManaged(objects map[report.Ref]*object, o *object, h head) (err error) {
	earlier := objects[o.ref]
	switch name := h.Metadata; {
	case name.Name == "" && name.GenerateName != "" && len(validation.IsDNS1123Subdomain(name.GenerateName+"x")) == 0:
	case len(validation.IsDNS1123Subdomain(name.Name)) > 0:
		return fmt.Errorf(`metadata.name is %q, and must be lower-case letters and digits, with "-" or "." only between them`, cmp.Or(name.Name, name.GenerateName))
	}
	switch {
	case h.GroupVersionKind().Version != o.kind.GVK.Version:
		return fmt.Errorf("apiVersion is %q, and its version must be %s", h.APIVersion, o.kind.GVK.Version)
	case p.namespace != "" && o.ref.Namespace != p.namespace:
		return fmt.Errorf("it is outside namespace %s, to which --namespace limits the plan. Add --all-namespaces", p.namespace)
	case earlier != nil && earlier.manifest != nil && !bytes.Equal(earlier.manifest, o.manifest):
		return errors.New("the files have two different manifests of it")
	case earlier != nil:
		o.inCluster = earlier.inCluster
	}
	if err := p.definitions.check(o.kind.GVK, o.manifest); err != nil {
		return err
	}
	if o.stored, err = p.realize(o, o.manifest); err == nil {
		objects[o.ref] = o
	}
	return err
}

// realize returns the object as an API server would store it, after that manifest has been applied, if there is one.
func (p *planner) realize(o *object, manifest []byte) (_ ujresource.Terraformed, err error) {
	encoded, isApplied := o.inCluster, manifest != nil && (!p.Local || o.inCluster != nil)
	if isApplied {
		encoded, err = apply(manifest, o.inCluster)
	} else if manifest != nil {
		// The file may be a dump, whose status is then the best account of the object.
		encoded = manifest
	}
	if err == nil {
		encoded, err = p.definitions.withDefaults(o.kind.GVK, encoded)
	}
	stored := mr.Clone(o.kind.Object)
	if err != nil {
		return nil, err
	} else if err := json.UnmarshalCaseSensitivePreserveInts(encoded, stored); err != nil {
		return nil, err
	}
	stored.GetObjectKind().SetGroupVersionKind(o.kind.GVK)
	stored.SetNamespace(o.ref.Namespace)
	stored.SetName(o.ref.Name)
	stored.SetUID(cmp.Or(stored.GetUID(), types.UID(o.ref.String())))
	if stored.GetCreationTimestamp().Time.IsZero() {
		// Of two new objects, the one that is applied first is the older.
		stored.SetCreationTimestamp(metav1.NewTime(time.Now()))
	}
	if isApplied {
		// The manifest states its fields from then on, also those that a provider had copied.
		meta.AddAnnotations(stored, map[string]string{corev1.LastAppliedConfigAnnotation: string(manifest)})
	}
	return stored, nil
}
