//go:build !linux

package base

import (
	"errors"
	"os"
	"os/exec"
)

func confine(*exec.Cmd, []byte) (*os.File, error) {
	return nil, errors.New("a rebuilt package runs on Linux only")
}
