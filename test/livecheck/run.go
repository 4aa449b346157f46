// Package livecheck tries the simulator's assumptions on a real Grafana Cloud
// account. It shares no code with the provider's client, because it has to see
// the statuses and bodies that the client hides.
package livecheck

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// An Outcome is the exit status of a run.
type Outcome int

const (
	// NothingContradicted means that the run finished, and confirmed all that it could try.
	NothingContradicted Outcome = iota
	// SomeContradicted means that the run finished, and that the API differs from the simulator.
	SomeContradicted
	// Incomplete means that the run was refused or interrupted, reached no verdict, or left something behind.
	Incomplete
)

// A Terminal connects a run to its user.
type Terminal struct {
	In       io.Reader
	Out, Err io.Writer
}

// A failed write is ignored, since the clean-up must go on when the terminal has gone.
func (t Terminal) say(text string) { _, _ = io.WriteString(t.Out, text) }

func (t Terminal) warn(format string, args ...any) { _, _ = fmt.Fprintf(t.Err, format+"\n", args...) }

// Run asks for consent, tries the assumptions and writes the report. It cleans
// up even if the context has ended.
func Run(ctx context.Context, settings Settings, clock Clock, terminal Terminal) Outcome {
	s := newSession(settings, clock)
	defer s.http.CloseIdleConnections()
	file, err := s.begin(ctx, terminal)
	if err != nil {
		terminal.warn("%v\nNothing was created.", err)
		return Incomplete
	}

	rep := s.tryAndCleanUp(ctx, terminal)
	terminal.say("\n" + rep.summary())
	_, err = io.WriteString(file, rep.String())
	if err := errors.Join(err, file.Close()); err != nil {
		terminal.warn("Cannot write the report: %v", err)
		return Incomplete
	}
	terminal.say("The report is in " + settings.ReportPath + ". It holds no token, name, URL or ID.\n")

	switch {
	case rep.interrupted, len(rep.leftovers) > 0, rep.count(notTried) == len(rep.results):
		return Incomplete
	case rep.count(contradicted) > 0:
		return SomeContradicted
	}
	return NothingContradicted
}

// begin only reads from the API. It opens the report now, so that a bad path does not waste a run.
func (s *session) begin(ctx context.Context, terminal Terminal) (*os.File, error) {
	if err := s.settings.validate(); err != nil {
		return nil, err
	}
	if err := s.readStack(ctx); err != nil {
		return nil, fmt.Errorf("cannot use the stack that %s names: %w", StackVariable, err)
	}
	terminal.say(s.plan() + "Type yes to go on: ")
	if !agrees(ctx, terminal.In) {
		return nil, errors.New("the answer was not yes")
	}
	if err := os.MkdirAll(filepath.Dir(s.settings.ReportPath), 0o750); err != nil {
		return nil, fmt.Errorf("cannot write the report: %w", err)
	}
	file, err := os.Create(s.settings.ReportPath)
	if err != nil {
		return nil, fmt.Errorf("cannot write the report: %w", err)
	}
	return file, nil
}

func (s *session) readStack(ctx context.Context) error {
	r, err := s.call(ctx, get(instancePath(id(s.settings.Stack))))
	if failed, ok := errors.AsType[detailedObstacle](err); ok && failed.cause != nil {
		// The outer error quotes the URL, and so the stack's slug.
		return cmp.Or(errors.Unwrap(failed.cause), failed.cause)
	}
	if err == nil && r.isMissing() {
		return errors.New("the API answered 404; check the slug and the endpoint")
	}
	switch s.stack, err = decode[instance](r, err); {
	case err != nil:
		return err
	case s.stack.ID == "" || s.stack.RegionSlug == "":
		return errUnreadable
	case s.stack.Slug != s.settings.Stack:
		return errors.New("that slug leads to a stack with another one")
	case s.stack.Status != "active":
		return errors.New("it is not active; if it is paused, open it in a browser first")
	}
	return nil
}

func (s *session) tryAndCleanUp(ctx context.Context, terminal Terminal) (rep report) {
	// This is deferred so that a panic in a probe leaves nothing behind either.
	defer func() {
		terminal.say("\nCleaning up. Ctrl-C does not stop this.\n")
		rep.leftovers = s.ledger.cleanUp(context.WithoutCancel(ctx), terminal.say)
		for _, left := range rep.leftovers {
			terminal.warn("NOT REMOVED: the %s %s, because %s. Look for it, and remove it yourself.", left.kind, left.name, left.reason)
		}
		if len(rep.leftovers) == 0 {
			terminal.say("Everything that the check created has been removed.\n")
		}
	}()
	add := func(r result) {
		rep.results = append(rep.results, r)
		terminal.say(r.String())
	}
	terminal.say("\n")
	for _, p := range probes {
		found := untried(errInterrupted)
		if ctx.Err() == nil {
			found = p.try(s, ctx)
		}
		add(result{p.assumption, found})
	}
	for _, skipped := range neverTried {
		add(result{skipped.assumption, untried(skipped.reason)})
	}
	rep.interrupted = ctx.Err() != nil
	return rep
}
