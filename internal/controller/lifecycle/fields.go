package lifecycle

import (
	"encoding/json"
	"reflect"

	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
)

// Managed resources have no accessors for their whole spec or status, so these use reflection.

// A part is the spec or the status of an object, or a struct within them.
type part struct{ reflect.Value }

func specOf(object client.Object) part {
	return part{reflect.ValueOf(object).Elem().FieldByName("Spec")}
}

func forProviderOf(object client.Object) part {
	return part{specOf(object).FieldByName("ForProvider")}
}

func statusOf(object client.Object) part {
	return part{reflect.ValueOf(object).Elem().FieldByName("Status")}
}

// conditionsOf is for removing one, which Crossplane has no method for.
func conditionsOf(object client.Object) *[]xpv2.Condition {
	return statusOf(object).FieldByName("Conditions").Addr().Interface().(*[]xpv2.Condition)
}

func observationOf(object client.Object) part {
	return part{statusOf(object).FieldByName("AtProvider")}
}

// Equal is exact, and much faster than a comparison of JSON.
func (p part) Equal(other part) bool {
	return reflect.DeepEqual(p.Addr().Interface(), other.Addr().Interface())
}

// JSON is how the API server sees the part: a time, for one, has no fraction of a second.
func (p part) JSON() string {
	// The object was decoded from JSON, so it can be encoded.
	encoded, _ := json.Marshal(p.Addr().Interface())
	return string(encoded)
}

func specDigest(object client.Object) string { return ownership.Digest(specOf(object).JSON()) }
