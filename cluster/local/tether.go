package local

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
)

// tetherScript becomes the program, and leaves behind a loop that kills it once
// its parent is gone. A test that times out runs no clean-up, and envtest has no
// way to ask the kernel for the same.
const tetherScript = `#!/bin/sh
while kill -0 $$; do
	kill -0 $PPID || { kill -9 $$; break; }
	sleep 1
done >/dev/null 2>&1 &
exec '%s' "$@"
`

// tether writes into dir a launcher that runs program for no longer than the
// calling process lives, and returns the launcher's path.
func tether(program, dir string) (string, error) {
	program, err := filepath.Abs(program)
	if err != nil {
		return "", err
	}
	if _, err := exec.LookPath(program); err != nil {
		return "", err
	}
	launcher := filepath.Join(dir, filepath.Base(program))
	script := fmt.Appendf(nil, tetherScript, strings.ReplaceAll(program, "'", `'\''`))

	// A concurrent fork would inherit the open file, and running the launcher
	// would then fail with "text file busy".
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	return launcher, os.WriteFile(launcher, script, 0o700)
}
