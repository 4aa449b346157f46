package main

import (
	"context"
	"sync"
	"time"
)

// A plan runs the wanted phases. Those that can use the same objects share a fleet, because converging takes long.
type plan struct {
	settings
	report *report
}

func (p plan) run(ctx context.Context) {
	p.alone(ctx, "rebuilt", (*fleet).rebuiltPhase)
	p.alone(ctx, "review", (*fleet).reviewPhase)
	p.alone(ctx, "rollout", (*fleet).rolloutPhase)
	if p.runs("steady", "backlog") {
		p.report.fail("steady and backlog", withFleet(ctx, p.settings, func(f *fleet) error {
			if err := f.growTo(ctx, p.plugins); err != nil {
				return err
			}
			p.phase(ctx, "steady", f.steadyPhase)
			p.phase(ctx, "backlog", f.backlogPhase)
			return nil
		}))
	}
	if !p.runs("mix", "sweep", "memory") {
		p.waitingPhases(ctx, func() {})
		return
	}
	p.report.fail("the organization", withFleet(ctx, p.settings, func(f *fleet) error {
		o := &organization{fleet: f}
		p.phase(ctx, "mix", o.mixPhase)
		p.waitingPhases(ctx, func() { p.phase(ctx, "sweep", o.sweepPhase) })
		p.phase(ctx, "memory", o.memoryPhase)
		return nil
	}))
}

// waitingPhases run side by side, each with its own control plane and simulator.
// They mostly wait for a pace or a quota, and none of them measures CPU.
func (p plan) waitingPhases(ctx context.Context, sweep func()) {
	var group sync.WaitGroup
	group.Go(sweep)
	group.Go(func() { p.alone(ctx, "quota", (*fleet).quotaPhase) })
	group.Go(func() {
		p.alone(ctx, "secrets", (*fleet).secretsPhase)
		p.alone(ctx, "isolation", (*fleet).isolationPhase)
	})
	group.Wait()
}

// alone gives a phase an empty fleet.
func (p plan) alone(ctx context.Context, name string, measure func(*fleet, context.Context) ([]row, error)) {
	p.phase(ctx, name, func(ctx context.Context) (rows []row, err error) {
		err = withFleet(ctx, p.settings, func(f *fleet) (err error) {
			rows, err = measure(f, ctx)
			return err
		})
		return rows, err
	})
}

// phase prints what was measured even after a failure, and lets the run go on, since each figure takes minutes.
func (p plan) phase(ctx context.Context, name string, measure func(context.Context) ([]row, error)) {
	if !p.runs(name) {
		return
	}
	if ctx.Err() != nil {
		p.report.fail(name, ctx.Err())
		return
	}
	start := time.Now()
	rows, err := measure(ctx)
	p.report.table(name, time.Since(start), rows)
	p.report.fail(name, err)
}
