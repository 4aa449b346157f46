package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strconv"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/livecheck"
)

// reportPath is in a folder that git ignores.
const reportPath = "bin/live-report.txt"

// readSettings takes nothing from the command line, which other users can see.
func readSettings() (livecheck.Settings, error) {
	if len(os.Args) > 1 {
		return livecheck.Settings{}, errors.New("this program takes no arguments; docs/live-check.md lists its variables")
	}
	createStack, createStackErr := parseVariable("LIVE_CREATE_STACK", "false", strconv.ParseBool, "true or false")
	rate, rateErr := parseVariable("LIVE_RATE", "4", strconv.Atoi, "a whole number of calls a second")
	settle, settleErr := parseVariable("LIVE_SETTLE", "10s", time.ParseDuration, "a time such as 10s")
	return livecheck.Settings{
		Endpoint:       os.Getenv(livecheck.EndpointVariable),
		Token:          os.Getenv(livecheck.TokenVariable),
		Stack:          os.Getenv(livecheck.StackVariable),
		Plugin:         cmp.Or(os.Getenv("LIVE_PLUGIN"), "grafana-clock-panel"),
		CreateStack:    createStack,
		ReportPath:     reportPath,
		CallsPerSecond: rate,
		Settle:         settle,
	}, errors.Join(createStackErr, rateErr, settleErr)
}

// parseVariable drops the parser's error, which quotes a value that may be a misplaced token.
func parseVariable[T any](name, fallback string, parse func(string) (T, error), expected string) (T, error) {
	value, err := parse(cmp.Or(os.Getenv(name), fallback))
	if err != nil {
		return value, fmt.Errorf("set %s to %s", name, expected)
	}
	return value, nil
}
