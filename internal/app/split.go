package app

import (
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kingpin/v2"
)

// splitArguments gives each process of a rebuilt package the arguments that concern it.
// Whatever we do not know is the base's, in its original order, so a flag of a
// later release keeps its value next to it.
func splitArguments(cli *kingpin.Application, arguments []string) (ours, base []string) {
	for len(arguments) > 0 {
		flag, words, rest := nextFlag(cli.Model().Flags, arguments)
		isOurs, isBases := recipients(flag)
		if isOurs {
			ours = append(ours, words...)
		}
		if isBases {
			base = append(base, words...)
		}
		arguments = rest
	}
	return ours, base
}

// WithoutOurFlags returns the arguments that Grafana's binary may know, and each flag that only ours has, with its value.
func WithoutOurFlags(arguments []string) (kept, ours []string) {
	known, released := allFlags(&Settings{}).Model().Flags, ReleasedFlags(&Settings{})
	for len(arguments) > 0 {
		flag, words, rest := nextFlag(known, arguments)
		if arguments = rest; flag != nil && released.GetFlag(flag.Name) == nil {
			ours = append(ours, strings.Join(words, " "))
		} else {
			kept = append(kept, words...)
		}
	}
	return kept, ours
}

// recipients says which of the two processes get a flag. It is nil for one that we do not know.
func recipients(flag *kingpin.FlagModel) (ours, base bool) {
	switch {
	case flag == nil, flag.Name == "metrics-bind-address":
		// The base's metrics stay where they are. Ours share the port of the probes.
		return false, true
	case flag.Name == "leader-election", flag.Name == "safe-start":
		// The base always runs gated, and under our lease.
		return true, false
	default:
		return true, ReleasedFlags(&Settings{}).GetFlag(flag.Name) != nil
	}
}

// nextFlag takes the first flag and its value from the arguments, by kingpin's rules.
func nextFlag(known []*kingpin.FlagModel, arguments []string) (flag *kingpin.FlagModel, words, rest []string) {
	word := arguments[0]
	for _, flag := range known {
		long, short := "--"+flag.Name, "-"+string(flag.Short)
		switch {
		case (word == long || word == short) && !flag.IsBoolFlag():
			end := min(2, len(arguments))
			return flag, arguments[:end], arguments[end:]
		case word == long, word == short, word == "--no-"+flag.Name, strings.HasPrefix(word, long+"="),
			strings.HasPrefix(word, short) && !flag.IsBoolFlag():
			return flag, arguments[:1], arguments[1:]
		case strings.HasPrefix(word, short):
			// Short flags can be joined, as in -dl.
			return flag, []string{short}, slices.Concat([]string{"-" + word[len(short):]}, arguments[1:])
		}
	}
	return nil, arguments[:1], arguments[1:]
}

// expandFiles replaces each @file with the file's lines, as kingpin would.
func expandFiles(arguments []string) ([]string, error) {
	var expanded []string
	for _, argument := range arguments {
		words := []string{argument}
		if file, isFile := strings.CutPrefix(argument, "@"); isFile {
			var err error
			if words, err = kingpin.ExpandArgsFromFile(file); err != nil {
				return nil, fmt.Errorf("cannot read the arguments in %q: %w", file, err)
			}
		}
		expanded = append(expanded, words...)
	}
	return expanded, nil
}
