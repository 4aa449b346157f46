package plan

import (
	"encoding/json"
	"fmt"
	"strings"

	jsonpatch "github.com/evanphx/json-patch/v5"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/jsonmergepatch"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/lifecycle"
)

// An intent is the part of an object that an apply sets.
type intent struct {
	Metadata struct {
		// Both maps are always present, since a missing one would remove the entries of other writers too.
		Labels          map[string]json.RawMessage `json:"labels"`
		Annotations     map[string]json.RawMessage `json:"annotations"`
		OwnerReferences json.RawMessage            `json:"ownerReferences,omitempty"`
		Name            string                     `json:"name,omitempty"`
	} `json:"metadata"`
	Spec json.RawMessage `json:"spec,omitempty"`
}

func intentOf(object []byte) ([]byte, error) {
	var i intent
	if err := json.Unmarshal(object, &i); err != nil {
		return nil, err
	}
	for _, entries := range []*map[string]json.RawMessage{&i.Metadata.Labels, &i.Metadata.Annotations} {
		if *entries == nil {
			*entries = map[string]json.RawMessage{}
		}
	}
	return json.Marshal(i)
}

// apply returns the object as "kubectl apply" would leave it. A field that the
// manifest lacks is removed if an earlier apply set it, and otherwise stays.
func apply(manifest, inCluster []byte) ([]byte, error) {
	wanted, err := intentOf(manifest)
	if err != nil || inCluster == nil {
		return wanted, err
	}
	last, err := lastApplied(inCluster)
	if err == nil {
		last, err = intentOf(last)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot tell what was applied last: %w", err)
	}
	patch, err := jsonmergepatch.CreateThreeWayJSONMergePatch(last, wanted, inCluster)
	if err != nil {
		return nil, err
	}
	return jsonpatch.MergePatch(inCluster, patch)
}

const nothingApplied = "{}"

// lastApplied returns an object with the fields that the last apply set, on the
// client's side or the server's. Their values do not matter.
func lastApplied(inCluster []byte) ([]byte, error) {
	var object metav1.PartialObjectMetadata
	if err := json.Unmarshal(inCluster, &object); err != nil {
		return nil, err
	}
	if last := object.Annotations[corev1.LastAppliedConfigAnnotation]; last != "" {
		return []byte(last), nil
	}
	for _, entry := range object.ManagedFields {
		if entry.Operation != metav1.ManagedFieldsOperationApply || entry.Manager == lifecycle.ResolverManager || entry.FieldsV1 == nil {
			continue
		}
		var owned fieldSet
		if err := json.Unmarshal(entry.FieldsV1.GetRawBytes(), &owned); err != nil {
			return nil, err
		}
		if fields := owned.named(); fields["spec"]["forProvider"] != nil {
			return json.Marshal(fields)
		}
	}
	return []byte(nothingApplied), nil
}

// A fieldSet is a tree of field names, as in metadata.managedFields.
type fieldSet map[string]fieldSet

// named keeps the fields, which have the prefix "f:", and leaves out the items of lists.
func (s fieldSet) named() fieldSet {
	fields := fieldSet{}
	for key, below := range s {
		if name, isField := strings.CutPrefix(key, "f:"); isField {
			fields[name] = below.named()
		}
	}
	return fields
}
