// Command checkcrds fails when CRDs change in a way that is not additive.
package main

import (
	"flag"
	"fmt"
	"os"
)

func main() {
	base := flag.String("base", "", "folder or git ref to compare with (default: the release in $REFERENCE_DIR and the previous commit on main)")
	revision := flag.String("revision", crdFolder, "folder of the CRDs to check")
	flag.Parse()
	if flag.NArg() > 0 {
		fmt.Fprintf(os.Stderr, "checkcrds: unexpected argument %q: use --base and --revision\n", flag.Arg(0))
		os.Exit(2)
	}

	g := gate{
		base:         *base,
		revision:     *revision,
		referenceDir: os.Getenv("REFERENCE_DIR"),
		repository:   ".",
		unserved:     parseUnserved(unservedFile),
		say:          func(line string) { fmt.Println(line) },
	}
	if err := g.run(); err != nil {
		fmt.Fprintln(os.Stderr, "checkcrds:", err)
		os.Exit(1)
	}
}
