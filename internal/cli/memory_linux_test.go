package cli

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// BenchmarkTenThousandStuckObjects reports the peak resident memory of the real binary.
func BenchmarkTenThousandStuckObjects(b *testing.B) {
	binary := filepath.Join(b.TempDir(), "doctor")
	must(b, exec.Command("go", "build", "-o", binary, "../../cmd/kubectl-grafana_cloud").Run())
	object := plugin("NAME", "1.0.0", "latest")
	// As large as an object that is dumped with its managed fields.
	for i := range 150 {
		object.spec += fmt.Sprintf("padding%d: {of: text}, ", i)
	}
	_, oneYAML := asLists(b, object.json(b))
	for format, parts := range map[string][3]string{
		"yaml": {"kind: List\nitems:\n", strings.TrimSuffix(strings.TrimPrefix(oneYAML, "apiVersion: v1\nitems:\n"), "kind: List\n"), ""},
		"json": {`{"kind": "List", "items": [`, object.json(b) + ",", "{}]}"},
	} {
		b.Run(format, func(b *testing.B) {
			// Written piece by piece, since a child's peak starts at its parent's.
			file, err := os.Create(filepath.Join(b.TempDir(), "dump"))
			must(b, err)
			dump := bufio.NewWriter(file)
			_, _ = dump.WriteString(parts[0])
			for i := range 10_000 {
				_, _ = dump.WriteString(strings.Replace(parts[1], "NAME", fmt.Sprint("clock-", i), 1))
			}
			_, _ = dump.WriteString(parts[2])
			must(b, errors.Join(dump.Flush(), file.Close()))

			for b.Loop() {
				doctor := exec.Command(binary, "doctor", "--preflight", "-f", file.Name())
				output, err := doctor.Output()
				peak := float64(doctor.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) / 1024
				if err != nil || !strings.Contains(string(output), "Stuck: 10000.") || peak > 300 {
					b.Fatalf("error: %v, peak: %.0f MiB, output: %.500s", err, peak, output)
				}
				b.ReportMetric(peak, "peak-MiB")
			}
		})
	}
}
