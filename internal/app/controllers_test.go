package app

import (
	"context"
	"errors"
	"net/http"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"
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

func TestAGatedControllerThatCannotStartStopsTheManager(t *testing.T) {
	mgr, err := manager.New(&rest.Config{}, manager.Options{
		Metrics:        metricsserver.Options{BindAddress: "0"},
		MapperProvider: func(*rest.Config, *http.Client) (meta.RESTMapper, error) { return &laggingMapper{}, nil },
	})
	if err != nil {
		t.Fatal(err)
	}
	failure := errors.New("no index")
	go pending{needs: []schema.GroupVersionKind{{Kind: "Broken"}}, setup: func() error { return failure }}.setupOrStop(mgr)
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	if err := mgr.Start(ctx); !errors.Is(err, failure) {
		t.Errorf("the manager ended with %v", err)
	}
}
