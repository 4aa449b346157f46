package main

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
)

// argumentsOf turns a call under the name kubectl_complete-grafana_cloud into a
// request for completions. That is the program which kubectl asks for a plugin's.
func argumentsOf(commandLine []string) []string {
	if strings.HasPrefix(filepath.Base(commandLine[0]), "kubectl_complete-") {
		return slices.Concat([]string{cobra.ShellCompRequestCmd}, commandLine[1:])
	}
	return commandLine[1:]
}

func completeOutput(command *cobra.Command, formats ...string) {
	// This fails only for a flag that does not exist.
	cobra.CheckErr(command.RegisterFlagCompletionFunc("output", cobra.FixedCompletions(formats, cobra.ShellCompDirectiveNoFileComp)))
}
