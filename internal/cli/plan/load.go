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
}

// load gathers the objects of the cluster, and then lays the manifests over them.
func (p *planner) load(ctx context.Context) error {
	if p.namespace != "" {
		p.plan.assume(fmt.Sprintf("No object outside namespace %s manages the same resources. Those were not read.", p.namespace))
	}
	if p.Local {
		p.plan.assume("No cluster was read. The files hold every object, and one without a status is new.")
	} else {
		isServed := func(kind schema.GroupKind) bool { return kinds.Served(kind) != nil }
		gaps, err := p.ReadCluster(ctx, source.Sink{Wants: isServed, Add: p.addFromCluster})
		if err != nil {
			return err
		}
		p.plan.Gaps = append(p.plan.Gaps, gaps...)
	}
	p.plan.Gaps = append(p.plan.Gaps, p.ReadManifests(source.Sink{Add: p.addManifest})...)
	if !p.Local && len(p.Files) > 0 {
		p.plan.assume("An object that the files lack stays in the cluster. A tool that prunes would delete it, and its resource unless that has an heir.")
	}
	if len(p.otherKinds) > 0 {
		p.plan.assume("The manifests of these kinds have no effect on the plan: " + strings.Join(slices.Sorted(maps.Keys(p.otherKinds)), ", ") + ".")
	}
	if p.Local && len(p.objects) == 0 && len(p.plan.Gaps) == 0 {
		p.plan.Gaps = append(p.plan.Gaps, "the files hold no managed resource of this provider")
	}
	return p.loadOrganizations(ctx)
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

func (p *planner) refOf(h head) report.Ref {
	ref := report.Ref{Group: h.groupKind().Group, Kind: h.Kind, Name: h.Metadata.Name}
	if kinds.IsNamespaced(h.groupKind()) {
		ref.Namespace = cmp.Or(h.Metadata.Namespace, p.defaultNamespace)
	}
	return ref
}

func (p *planner) addFromCluster(encoded []byte) error {
	var h head
	if err := json.UnmarshalCaseSensitivePreserveInts(encoded, &h); err != nil {
		return err
	}
	return p.add(&object{ref: p.refOf(h), kind: *kinds.Served(h.groupKind()), inCluster: encoded}, encoded)
}

func (p *planner) addManifest(encoded []byte) error {
	var h head
	if err := json.UnmarshalCaseSensitivePreserveInts(encoded, &h); err != nil {
		return err
	}
	switch ref, kind := p.refOf(h), kinds.Served(h.groupKind()); {
	case kind != nil:
		if err := p.addManaged(&object{ref: ref, kind: *kind, manifest: encoded}, h); err != nil {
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
	case kinds.IsProviderConfig(h.groupKind()) && p.ReadSecrets:
		var config struct {
			Spec common.ProviderConfigSpec `json:"spec"`
		}
		err := json.UnmarshalCaseSensitivePreserveInts(encoded, &config)
		p.configs[ref] = config.Spec
		return err
	default:
		p.otherKinds[h.Kind] = true
	}
	return nil
}

func (p *planner) addManaged(o *object, h head) error {
	earlier := p.objects[o.ref]
	switch {
	case len(validation.IsDNS1123Subdomain(o.ref.Name)) > 0:
		return fmt.Errorf(`metadata.name is %q, and must be lower-case letters and digits, with "-" or "." only between them`, o.ref.Name)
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
	if p.Local {
		// The file may be a dump, whose status is then the best account of the object.
		return p.add(o, o.manifest)
	}
	applied, err := apply(o.manifest, o.inCluster)
	if err != nil {
		return err
	}
	if err := p.add(o, applied); err != nil {
		return err
	}
	// The manifest states its fields from then on, also those that a provider had copied.
	meta.AddAnnotations(o.stored, map[string]string{corev1.LastAppliedConfigAnnotation: string(o.manifest)})
	return nil
}

// add fills in what an API server would.
func (p *planner) add(o *object, encoded []byte) error {
	o.stored = o.kind.Object.DeepCopyObject().(ujresource.Terraformed)
	defaulted, err := p.definitions.withDefaults(o.kind.GVK, encoded)
	if err != nil {
		return err
	}
	if err := json.UnmarshalCaseSensitivePreserveInts(defaulted, o.stored); err != nil {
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
	p.objects[o.ref] = o
	return nil
}
