// Command checkcompat fails when something that a release offers has gone from
// the current folder, or has changed its type. Run it with "make check-compat".
//
// Metrics exist only in a running provider, so cluster/upgrade compares those.
package main

import (
	"fmt"
	"os"
	"strings"
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: checkcompat <checkout of a release, with its programs in bin/>")
		os.Exit(2)
	}
	if err := run(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "checkcompat:", err)
		os.Exit(1)
	}
}

func run(releasedDir string) error {
	released, err := loadTree(releasedDir)
	if err != nil {
		return err
	}
	current, err := loadTree(".")
	if err != nil {
		return err
	}
	breaks, err := compare(released, current)
	if err != nil {
		return err
	}
	if len(breaks) > 0 {
		return fmt.Errorf("not compatible with the release:\n  %s", strings.Join(breaks, "\n  "))
	}
	fmt.Println("Nothing that the release offers has gone or changed its type.")
	return nil
}
