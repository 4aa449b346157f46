// Package dialog is how a command that changes a cluster talks to its user: it says what it would do, asks, and waits.
package dialog

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
)

// A Dialog is the terminal, and the flags that answer its question.
type Dialog struct {
	In  io.Reader
	Out io.Writer
	// ShowProgress replaces the line that says what is going on.
	ShowProgress func(line string)
	Yes, DryRun  bool
	// Timeout bounds each wait.
	Timeout time.Duration
}

// Say prints one line.
func (d Dialog) Say(format string, values ...any) {
	d.ShowProgress("")
	// A reader that has gone away must not stop a change half-way.
	_, _ = fmt.Fprintln(d.Out, report.Printable(fmt.Sprintf(format, values...)))
}

// maxListed is how many objects are named under one heading.
const maxListed = 20

// List prints nothing without lines.
func (d Dialog) List(heading string, lines []string) {
	if len(lines) == 0 {
		return
	}
	d.Say("%s (%d):", heading, len(lines))
	for i, line := range lines {
		if i == maxListed && !d.DryRun {
			d.Say("  and %d more, which --dry-run lists", len(lines)-i)
			return
		}
		d.Say("  %s", line)
	}
}

// Confirm reports whether to go on.
func (d Dialog) Confirm(question string) (bool, error) {
	switch {
	case d.DryRun:
		d.Say("This was a dry run. Nothing was changed.")
		return false, nil
	case d.Yes:
		return true, nil
	}
	d.Say("%s [y/N]", question)
	answer := bufio.NewScanner(d.In)
	if !answer.Scan() {
		return false, errors.New("there is nobody to ask, so nothing was changed. Add --yes to go on")
	}
	if !slices.Contains([]string{"y", "yes"}, strings.ToLower(strings.TrimSpace(answer.Text()))) {
		return false, errors.New("the answer was not yes, so nothing was changed")
	}
	return true, nil
}

// ErrTimedOut is part of the error of a wait that has not ended in time.
var ErrTimedOut = errors.New("gave up waiting")

// Await asks until nothing is pending. A question that fails is asked again, since CRDs come and go during a switch.
func (d Dialog) Await(ctx context.Context, timeout time.Duration, pending func(context.Context) (string, error)) error {
	var last string
	err := wait.PollUntilContextTimeout(ctx, time.Second, timeout, true, func(context.Context) (bool, error) {
		what, err := pending(ctx)
		if last = what; err != nil {
			last = "an answer of the cluster (" + err.Error() + ")"
		}
		d.ShowProgress("Waiting for " + last)
		return last == "", nil
	})
	if err != nil && ctx.Err() == nil {
		return fmt.Errorf("%w after %s for %s", ErrTimedOut, timeout, last)
	}
	return err
}
