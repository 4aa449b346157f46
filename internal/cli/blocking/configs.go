package blocking

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/retry"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/kinds"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/source"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/releases"
)

// A config is a provider config of any kind.
type config struct{ metav1.PartialObjectMetadata }

func (c *config) ref() report.Ref {
	return report.Ref{Group: c.GroupVersionKind().Group, Kind: c.Kind, Namespace: c.Namespace, Name: c.Name}
}

func (c *config) blocks() releases.Blocks {
	return releases.ParseBlocks(c.Annotations[releases.AnnotationBlocked])
}

// isListInManifest reports whether an apply has set the annotation, and so would set it back.
func (c *config) isListInManifest() bool {
	return strings.Contains(c.Annotations[corev1.LastAppliedConfigAnnotation], releases.AnnotationBlocked) ||
		slices.ContainsFunc(c.ManagedFields, func(entry metav1.ManagedFieldsEntry) bool {
			return entry.Operation == metav1.ManagedFieldsOperationApply && entry.FieldsV1 != nil && strings.Contains(entry.FieldsV1.String(), releases.AnnotationBlocked)
		})
}

func (x *run) readConfigs(ctx context.Context) error {
	kind, name, hasKind := kinds.CutName(x.ProviderConfig)
	err := x.read(ctx, source.Sink{Wants: kinds.IsProviderConfig, Add: func(raw []byte) error {
		c := &config{}
		err := json.Unmarshal(raw, c)
		if x.ProviderConfig == "" || c.Name == name && (!hasKind || strings.EqualFold(c.Kind, kind)) {
			x.configs[c.ref()] = c
		}
		return err
	}})
	if err == nil && len(x.configs) == 0 {
		return errors.New("no provider config matches, so nothing was changed. A ClusterProviderConfig is found only without --namespace")
	}
	return err
}

// edited returns a list as the command would leave it.
func (x *run) edited(list releases.Blocks) releases.Blocks {
	if x.Verb == Unblock {
		list.Entries = slices.DeleteFunc(list.Entries, func(entry releases.Block) bool { return x.isNamed(entry.Plugin, entry.Version) })
		return list
	}
	for _, release := range x.named.Entries {
		if !list.For(release.Plugin).Has(release.Version) {
			list.Entries = append(list.Entries, release)
		}
	}
	return list
}

func (x *run) toEdit() []*config {
	all := slices.SortedFunc(maps.Values(x.configs), func(a, b *config) int { return strings.Compare(a.ref().String(), b.ref().String()) })
	return slices.DeleteFunc(all, func(c *config) bool { return x.edited(c.blocks()).String() == c.blocks().String() })
}

func (x *run) showConfigs() {
	var edits, inManifests, malformed []string
	for _, c := range x.toEdit() {
		list := x.edited(c.blocks())
		if edits = append(edits, fmt.Sprintf("%s: %q", c.ref(), list)); c.isListInManifest() {
			inManifests = append(inManifests, c.ref().String())
		}
		if len(list.Malformed) > 0 {
			malformed = append(malformed, fmt.Sprintf("%s: %q", c.ref(), list.Malformed))
		}
	}
	x.List("Provider configs that get a new "+releases.AnnotationBlocked, edits)
	x.List("These have that annotation in a manifest. Commit the same value, or the next apply undoes the edit", inManifests)
	x.List("These have entries that cannot be read, which hold all their upgrades until you correct them", malformed)
}

// editConfigs tries every edit as a dry run first, so that a missing permission leaves all as they were.
func (x *run) editConfigs(ctx context.Context) error {
	for _, c := range x.toEdit() {
		if err := x.edit(ctx, c, metav1.DryRunAll); err != nil {
			return fmt.Errorf("cannot edit %s, so nothing was changed: %w", c.ref(), err)
		}
	}
	for _, c := range x.toEdit() {
		if err := x.edit(ctx, c); err != nil {
			return fmt.Errorf("cannot edit %s: %w. Run the command again", c.ref(), err)
		}
	}
	return nil
}

// edit reads the list afresh, and keeps whatever somebody else has added to it.
func (x *run) edit(ctx context.Context, c *config, dryRun ...string) error {
	x.Progress("Editing " + c.ref().String())
	configs, err := x.Objects(c.GroupVersionKind(), c.Namespace)
	if err != nil {
		return err
	}
	return retry.RetryOnConflict(retry.DefaultRetry, func() error {
		current, err := configs.Get(ctx, c.Name, metav1.GetOptions{})
		if err != nil {
			return err
		}
		var value *string
		if list := x.edited(releases.ParseBlocks(current.GetAnnotations()[releases.AnnotationBlocked])); !list.IsEmpty() {
			value = new(list.String())
		}
		// A text can be encoded.
		annotations, _ := json.Marshal(map[string]*string{releases.AnnotationBlocked: value})
		patch := fmt.Appendf(nil, `{"metadata":{"resourceVersion":%q,"annotations":%s}}`, current.GetResourceVersion(), annotations)
		// Flux would remove the annotation if this name started with "kubectl".
		_, err = configs.Patch(ctx, c.Name, types.MergePatchType, patch, metav1.PatchOptions{FieldManager: "grafana-cloud-plugins", DryRun: dryRun})
		return err
	})
}
