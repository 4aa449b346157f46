package manifest

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// AnnotationCopied lists the copies in a spec, for the day that the object is restored
// from a backup without its managed fields. Each entry is "argument:value:UID", the last two as digests.
const AnnotationCopied = "grafanacloud.crossplane.io/copied"

// MarkCopies brings that annotation up to date. Only a copy that could be cleared is worth an entry.
func (m Manifest) MarkCopies(object metav1.Object, forProvider resources.Arguments, canBeCleared func(argument string) bool) {
	entries := restoredCopies(object, forProvider)
	for argument := range forProvider {
		if !m.Governs(argument) && canBeCleared(argument) {
			entries[argument] = copyPrefix(argument, forProvider) + ownership.Digest(string(object.GetUID()))
		}
	}
	if len(entries) == 0 {
		meta.RemoveAnnotations(object, AnnotationCopied)
		return
	}
	meta.AddAnnotations(object, map[string]string{AnnotationCopied: strings.Join(slices.Sorted(maps.Values(entries)), " ")})
}

// restoredCopies returns, by argument, the entries that came with another UID and whose value nobody has edited since.
func restoredCopies(object metav1.Object, forProvider resources.Arguments) map[string]string {
	entries := map[string]string{}
	for entry := range strings.FieldsSeq(object.GetAnnotations()[AnnotationCopied]) {
		argument, _, _ := strings.Cut(entry, ":")
		uid, isUnedited := strings.CutPrefix(entry, copyPrefix(argument, forProvider))
		if isUnedited && uid != ownership.Digest(string(object.GetUID())) {
			entries[argument] = entry
		}
	}
	return entries
}

func copyPrefix(argument string, forProvider resources.Arguments) string {
	return argument + ":" + ownership.Digest(fmt.Sprint(forProvider[argument])) + ":"
}
