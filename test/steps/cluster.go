package steps

import (
	"context"
	"reflect"
	"sync"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/memkube"
)

// A Cluster logs its writes, and takes them from any goroutine.
type Cluster struct {
	*memkube.Cluster
	mu sync.Mutex
	// Writes has a line such as "patch Secret" for each write, even one that fails or changes nothing.
	Writes []string
}

func (c *Cluster) log(verb string, object client.Object) (unlock func()) {
	c.mu.Lock()
	c.Writes = append(c.Writes, verb+" "+reflect.TypeOf(object).Elem().Name())
	return c.mu.Unlock
}

// Create implements client.Client.
func (c *Cluster) Create(ctx context.Context, object client.Object, options ...client.CreateOption) error {
	defer c.log("create", object)()
	return c.Cluster.Create(ctx, object, options...)
}

// Update implements client.Client.
func (c *Cluster) Update(ctx context.Context, object client.Object, options ...client.UpdateOption) error {
	defer c.log("update", object)()
	return c.Cluster.Update(ctx, object, options...)
}

// Patch implements client.Client.
func (c *Cluster) Patch(ctx context.Context, object client.Object, patch client.Patch, options ...client.PatchOption) error {
	defer c.log("patch", object)()
	return c.Cluster.Patch(ctx, object, patch, options...)
}

// Status implements client.Client.
func (c *Cluster) Status() client.SubResourceWriter { return statusWriter{c.Cluster.Status(), c} }

type statusWriter struct {
	client.SubResourceWriter
	c *Cluster
}

func (w statusWriter) Update(ctx context.Context, object client.Object, options ...client.SubResourceUpdateOption) error {
	defer w.c.log("status", object)()
	return w.SubResourceWriter.Update(ctx, object, options...)
}
