package simulation

import (
	"context"
	"errors"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/lifecycle"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness/inprocess"
)

const pollInterval = lifecycle.DefaultPollInterval

var errKilled = errors.New("the process was killed")

// A process is one run of the provider. It is the provider's client
// of the API server and its transport to the cloud, so it sees every write. Once it is
// killed no write gets through, which to the world is the same as its end.
type process struct {
	*apiServer
	*inprocess.Queued
	world  *world
	killed bool
}

func startProcess(w *world, delay time.Duration) *process {
	p := &process{apiServer: w.api, world: w}
	p.Queued = must(inprocess.NewQueued(p, p, delay))
	for _, o := range w.living() {
		p.Listed(o.stored)
	}
	if w.consumer != nil {
		p.Listed(w.consumer.stored)
	}
	return p
}

// write makes a write, unless a kill comes first. A kill can also come between
// the write and its reply.
func (p *process) write(do func() error) error {
	if p.killed || p.meetsKill() {
		return errKilled
	}
	err := do()
	if p.meetsKill() {
		return errKilled
	}
	return err
}

func (p *process) meetsKill() bool {
	trouble := &p.world.trouble
	if trouble.stepsToKill > 0 {
		trouble.stepsToKill--
		p.killed = trouble.stepsToKill == 0
	}
	return p.killed
}

func (p *process) Create(ctx context.Context, o client.Object, options ...client.CreateOption) error {
	return p.write(func() error { return p.apiServer.Create(ctx, o, options...) })
}

func (p *process) Update(ctx context.Context, o client.Object, options ...client.UpdateOption) error {
	return p.write(func() error { return p.apiServer.Update(ctx, o, options...) })
}

func (p *process) Patch(ctx context.Context, o client.Object, patch client.Patch, options ...client.PatchOption) error {
	return p.write(func() error { return p.apiServer.Patch(ctx, o, patch, options...) })
}

func (p *process) Delete(ctx context.Context, o client.Object, options ...client.DeleteOption) error {
	return p.write(func() error { return p.apiServer.Delete(ctx, o, options...) })
}

func (p *process) Status() client.SubResourceWriter { return statusWriter{process: p} }

type statusWriter struct {
	client.SubResourceWriter
	process *process
}

func (w statusWriter) Update(ctx context.Context, o client.Object, _ ...client.SubResourceUpdateOption) error {
	return w.process.write(func() error { return w.process.apiServer.Status().Update(ctx, o) })
}
