package source

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	apimeta "k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/kinds"
)

// ReadCluster makes list calls only. It fails only if nothing could be read, and anything less is a gap.
func (in *Input) ReadCluster(ctx context.Context, sink Sink) (gaps []string, _ error) {
	client, err := in.client()
	if err != nil {
		return nil, err
	}
	wanted, gaps, err := in.wantedKinds(sink)
	if err != nil {
		return nil, fmt.Errorf("cannot discover the cluster's kinds: %w", err)
	}
	for i, kind := range wanted {
		in.Progress(fmt.Sprintf("Reading kind %d of %d: %s", i+1, len(wanted), kind.GroupResource()))
		if err := in.list(ctx, client.Resource(kind).Namespace(in.Namespace()), "", sink); ctx.Err() != nil {
			return gaps, ctx.Err()
		} else if err != nil {
			gaps = append(gaps, fmt.Sprintf("cannot list %s: %v", kind.GroupResource(), err))
		}
	}
	return gaps, nil
}

// Objects returns the client for one kind. The namespace is empty for all.
func (in *Input) Objects(kind schema.GroupVersionKind, namespace string) (dynamic.ResourceInterface, error) {
	client, err := in.client()
	if err != nil {
		return nil, err
	}
	plural, _ := apimeta.UnsafeGuessKindToResource(kind)
	return client.Resource(plural).Namespace(namespace), nil
}

// ReadKind reads one kind from the cluster. The field selector may be empty.
func (in *Input) ReadKind(ctx context.Context, kind schema.GroupVersionKind, fieldSelector string, add func(object []byte) error) error {
	objects, err := in.Objects(kind, in.Namespace())
	if err != nil {
		return err
	}
	return in.list(ctx, objects, fieldSelector, Sink{Add: add})
}

func (in *Input) discover() ([]*metav1.APIResourceList, error) {
	config, err := in.Config()
	if err != nil {
		return nil, err
	}
	client, err := discovery.NewDiscoveryClientForConfig(config)
	if err != nil {
		return nil, err
	}
	return client.ServerPreferredResources()
}

func (in *Input) wantedKinds(sink Sink) (wanted []schema.GroupVersionResource, gaps []string, _ error) {
	groups, err := in.discovered()
	if partial, ok := errors.AsType[*discovery.ErrGroupDiscoveryFailed](err); ok {
		for group, cause := range partial.Groups {
			// Kubernetes' own groups, such as that of the metrics server, hold no managed resources.
			if sink.AnyManaged && !strings.HasSuffix(group.Group, ".k8s.io") || kinds.IsServedGroup(group.Group) {
				gaps = append(gaps, fmt.Sprintf("cannot discover %s: %v", group, cause))
			}
		}
	} else if err != nil {
		return nil, nil, err
	}
	for _, group := range groups {
		for _, kind := range group.APIResources {
			name := schema.FromAPIVersionAndKind(group.GroupVersion, kind.Kind)
			isWanted := sink.AnyManaged && slices.Contains(kind.Categories, "managed") || sink.Wants(name.GroupKind())
			if isWanted && (kind.Namespaced || in.Namespace() == "") {
				wanted = append(wanted, name.GroupVersion().WithResource(kind.Name))
			}
		}
	}
	return wanted, gaps, nil
}

func (in *Input) list(ctx context.Context, kind dynamic.ResourceInterface, fieldSelector string, sink Sink) error {
	options := metav1.ListOptions{Limit: in.pageSize, FieldSelector: fieldSelector}
	for {
		page, err := kind.List(ctx, options)
		if err != nil {
			return err
		}
		for _, item := range page.Items {
			object, err := item.MarshalJSON()
			if err == nil {
				err = sink.prepare(object)()
			}
			if err != nil {
				return err
			}
		}
		if options.Continue = page.GetContinue(); options.Continue == "" {
			return nil
		}
	}
}
