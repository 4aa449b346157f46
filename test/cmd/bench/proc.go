package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

const (
	// clockTick is the unit of CPU time in /proc, which Linux fixes at 100 Hz.
	clockTick = 10 * time.Millisecond
	// These index the fields of /proc/PID/stat that follow the program's name.
	userTimeField, systemTimeField = 11, 12
)

const mebibyte = 1 << 20

type mebibytes float64

// A usage is what a process has consumed since it started.
type usage struct {
	cpu        time.Duration
	peakMemory mebibytes
}

func usageOf(pid int) (usage, error) {
	cpu, cpuErr := cpuTime(pid)
	peak, peakErr := peakMemory(pid)
	return usage{cpu: cpu, peakMemory: peak}, errors.Join(cpuErr, peakErr)
}

func cpuTime(pid int) (time.Duration, error) {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	if err != nil {
		return 0, err
	}
	fields := strings.Fields(string(stat)[strings.LastIndex(string(stat), ")")+1:])
	if len(fields) <= systemTimeField {
		return 0, fmt.Errorf("no CPU time in %q", stat)
	}
	user, userErr := strconv.Atoi(fields[userTimeField])
	system, systemErr := strconv.Atoi(fields[systemTimeField])
	return time.Duration(user+system) * clockTick, errors.Join(userErr, systemErr)
}

func residentMemory(pid int) (mebibytes, error) { return memoryOf(pid, "VmRSS") }

func peakMemory(pid int) (mebibytes, error) { return memoryOf(pid, "VmHWM") }

func memoryOf(pid int, key string) (mebibytes, error) {
	text, err := procValue(fmt.Sprintf("/proc/%d/status", pid), key)
	if err != nil {
		return 0, err
	}
	kibibytes, err := strconv.Atoi(strings.TrimSuffix(text, " kB"))
	return mebibytes(kibibytes) / 1024, err
}

// childRunning finds the child that runs a program, whichever thread has started it.
func childRunning(program string, parent int) (int, error) {
	threads, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", parent))
	for _, thread := range threads {
		// A thread or a child may have ended meanwhile.
		children, _ := os.ReadFile(thread)
		for child := range strings.FieldsSeq(string(children)) {
			if path, _ := os.Readlink("/proc/" + child + "/exe"); filepath.Base(path) == filepath.Base(program) {
				return strconv.Atoi(child)
			}
		}
	}
	return 0, errors.Join(fmt.Errorf("no child of process %d runs %s", parent, program), err)
}

func cpuModel() string {
	model, err := procValue("/proc/cpuinfo", "model name")
	if err != nil {
		// Most ARM kernels do not give one.
		return "Unnamed CPU"
	}
	return model
}

// procValue reads a file of "key: value" lines.
func procValue(path, key string) (string, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	for line := range strings.Lines(string(content)) {
		if name, value, _ := strings.Cut(line, ":"); strings.TrimSpace(name) == key {
			return strings.TrimSpace(value), nil
		}
	}
	return "", fmt.Errorf("no %s in %s", key, path)
}
