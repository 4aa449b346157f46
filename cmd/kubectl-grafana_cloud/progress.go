package main

import (
	"fmt"
	"io"
	"os"

	"golang.org/x/term"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
)

// progressOn returns a function that replaces one line of a terminal, and does nothing anywhere else.
func progressOn(out io.Writer) (show func(line string)) {
	terminal, ok := out.(*os.File)
	if !ok || !term.IsTerminal(int(terminal.Fd())) {
		return func(string) {}
	}
	return func(line string) { _, _ = fmt.Fprintf(terminal, "\r\x1b[K%.79s", report.Printable(line)) }
}
