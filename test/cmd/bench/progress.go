package main

import (
	"fmt"
	"os"
	"time"
)

// progress writes to stderr, so that stdout holds nothing but the report.
func progress(format string, args ...any) {
	fmt.Fprintln(os.Stderr, time.Now().Format(time.TimeOnly), fmt.Sprintf(format, args...))
}
