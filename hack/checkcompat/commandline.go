package main

import (
	"fmt"
	"go/ast"
	"go/types"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/go/types/typeutil"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/surface"
)

var (
	// Kingpin prints "-s, --sync=1h", and Cobra prints "-o, --output string".
	// Descriptions are indented further, so a flag that one mentions does not match.
	flagLine = regexp.MustCompile(`(?m)^ {2,6}(?:(-\w), )?--(?:\[no-\])?([\w-]+)(?:=(\S+)| (\S+))?`)
	// Kingpin ends a flag's description with its variable.
	flagVariable = regexp.MustCompile(`\(\$(\w+)\)`)
	// Cobra lists subcommands in a paragraph of their own.
	commandList = regexp.MustCompile(`(?m)^Available Commands:\n((?: .*\n)+)`)
)

// commandLines returns the flags and variables of each program in bin/.
func commandLines(t *tree) (surface.Surface, error) {
	programs, err := os.ReadDir(filepath.Join(t.dir, "bin"))
	if err != nil {
		return nil, err
	}
	found := surface.Surface{}
	for _, entry := range programs {
		program := entry.Name()
		// Contributor tools are built into bin/ too, but only those of cmd/ are shipped.
		if t.packages[t.module+"/cmd/"+program] == nil {
			continue
		}
		if err := addHelp(found, t, program); err != nil {
			return nil, err
		}
		addDirectVariables(found, t, program)
	}
	return found, nil
}

// addHelp adds what --help lists for a command and for those below it.
func addHelp(found surface.Surface, t *tree, program string, subcommand ...string) error {
	help, err := t.output(filepath.Join(t.dir, "bin", program), slices.Concat(subcommand, []string{"--help"})...)
	if err != nil {
		return err
	}
	command := strings.Join(slices.Concat([]string{program}, subcommand), " ")
	flags := flagLine.FindAllStringSubmatch(help, -1)
	if len(flags) == 0 {
		return fmt.Errorf("cannot find a flag in the help of %s", command)
	}
	for _, match := range flags {
		short, long := match[1], "--"+match[2]
		found["flag "+long+" of "+command] = flagType(match[3], match[4])
		if short != "" {
			found["flag "+short+" of "+command] = long
		}
	}
	for _, match := range flagVariable.FindAllStringSubmatch(help, -1) {
		found[variable(match[1], program)] = surface.Untyped
	}
	for _, list := range commandList.FindAllStringSubmatch(help, -1) {
		for line := range strings.Lines(list[1]) {
			if err := addHelp(found, t, program, slices.Concat(subcommand, strings.Fields(line)[:1])...); err != nil {
				return err
			}
		}
	}
	return nil
}

// flagType takes the type that Cobra states. Kingpin states none, so there it
// follows from the default or placeholder, which only a boolean flag lacks.
func flagType(kingpinDefault, cobraType string) string {
	_, notInteger := strconv.Atoi(kingpinDefault)
	_, notDuration := time.ParseDuration(kingpinDefault)
	switch {
	case cobraType != "":
		return cobraType
	case kingpinDefault == "":
		return "bool"
	case notInteger == nil:
		return "int"
	case notDuration == nil:
		return "duration"
	default:
		return "string"
	}
}

// addDirectVariables adds the variables that a program reads without a flag.
func addDirectVariables(found surface.Surface, t *tree, program string) {
	t.inspect(program, func(p *packages.Package, node ast.Node) {
		call, ok := node.(*ast.CallExpr)
		if !ok {
			return
		}
		function, ok := typeutil.Callee(p.TypesInfo, call).(*types.Func)
		if !ok || function.FullName() != "os.Getenv" && function.FullName() != "os.LookupEnv" {
			return
		}
		if name := constantText(p, call.Args[0]); name != "" {
			found[variable(name, program)] = surface.Untyped
		}
	})
}

func variable(name, program string) string { return "variable " + name + " of " + program }
