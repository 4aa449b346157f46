package source

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"
)

// A Cluster is read with list calls only, and only for managed resources and
// the kinds that the sink asks for.
type Cluster struct {
	Config *rest.Config
	// Namespace is empty for the whole cluster.
	Namespace string
	PageSize  int64
	// Groups, unless it is empty, leaves out all other API groups, and the kinds that the sink does not ask for.
	Groups []string
	// Progress is told which of how many kinds is being read.
	Progress func(kind string, done, total int)
}

// Read fails only if nothing could be read. Anything less is a gap.
func (c Cluster) Read(ctx context.Context, sink Sink) error {
	config := rest.CopyConfig(c.Config)
	// One call at a time needs no limit, and a cluster can have a thousand kinds.
	config.QPS, config.WarningHandler = -1, rest.NoWarnings{}
	kinds, err := c.discover(config, sink)
	if err != nil {
		return fmt.Errorf("cannot discover the cluster's kinds: %w", err)
	}
	client, err := dynamic.NewForConfig(config)
	if err != nil {
		return err
	}
	for i, kind := range kinds {
		c.Progress(kind.GroupResource().String(), i, len(kinds))
		if err := c.list(ctx, client.Resource(kind).Namespace(c.Namespace), sink); ctx.Err() != nil {
			return ctx.Err()
		} else if err != nil {
			sink.Gap(fmt.Sprintf("cannot list %s: %v", kind.GroupResource(), err))
		}
	}
	return nil
}

func (c Cluster) discover(config *rest.Config, sink Sink) ([]schema.GroupVersionResource, error) {
	client, err := discovery.NewDiscoveryClientForConfig(config)
	if err != nil {
		return nil, err
	}
	groups, err := client.ServerPreferredResources()
	if partial, ok := errors.AsType[*discovery.ErrGroupDiscoveryFailed](err); ok {
		for group, cause := range partial.Groups {
			// Kubernetes' own groups, such as that of the metrics server, hold no managed resources.
			if !strings.HasSuffix(group.Group, ".k8s.io") && (len(c.Groups) == 0 || slices.Contains(c.Groups, group.Group)) {
				sink.Gap(fmt.Sprintf("cannot discover %s: %v", group, cause))
			}
		}
	} else if err != nil {
		return nil, err
	}

	var kinds []schema.GroupVersionResource
	for _, group := range groups {
		version, err := schema.ParseGroupVersion(group.GroupVersion)
		if err != nil {
			return nil, err
		}
		for _, kind := range group.APIResources {
			wanted := len(c.Groups) == 0 && slices.Contains(kind.Categories, "managed") || sink.Wants(version.WithKind(kind.Kind).GroupKind())
			if wanted && (kind.Namespaced || c.Namespace == "") {
				kinds = append(kinds, version.WithResource(kind.Name))
			}
		}
	}
	return kinds, nil
}

func (c Cluster) list(ctx context.Context, kind dynamic.ResourceInterface, sink Sink) error {
	options := metav1.ListOptions{Limit: c.PageSize}
	for {
		page, err := kind.List(ctx, options)
		if err != nil {
			return err
		}
		for _, item := range page.Items {
			object, err := item.MarshalJSON()
			if err == nil {
				err = sink.Add(object)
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
