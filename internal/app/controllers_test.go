package app

import (
	"errors"
	"testing"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// laggingMapper gives each of its failures once, and then knows every kind.
type laggingMapper struct {
	meta.RESTMapper
	failures []error
}

func (m *laggingMapper) RESTMapping(schema.GroupKind, ...string) (_ *meta.RESTMapping, err error) {
	if len(m.failures) > 0 {
		err, m.failures = m.failures[0], m.failures[1:]
	}
	return &meta.RESTMapping{}, err
}

func TestAGatedControllerWaitsForDiscovery(t *testing.T) {
	kind := schema.GroupVersionKind{Group: "example.org", Version: "v1", Kind: "Late"}
	mapper := &laggingMapper{failures: []error{&meta.NoKindMatchError{GroupKind: kind.GroupKind()}, errors.New("connection refused")}}
	started := false
	controller := pending{needs: []schema.GroupVersionKind{kind}, setup: func() error {
		// A field index needs the mapping at once.
		_, err := mapper.RESTMapping(kind.GroupKind())
		started = err == nil
		return err
	}}
	if err := controller.setupOnceServed(mapper); err != nil || !started {
		t.Errorf("the controller did not start: %v", err)
	}
}
