package main

import (
	"fmt"
	"go/ast"
	"go/constant"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"golang.org/x/tools/go/packages"
)

// A tree is one version of the project: its source, and its programs in bin/.
type tree struct {
	dir    string
	module string
	// packages holds the module's own packages by import path.
	packages map[string]*packages.Package
}

func loadTree(dir string) (*tree, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	// Without NeedDeps, the types of dependencies come from the build cache.
	loaded, err := packages.Load(&packages.Config{Dir: dir, Mode: packages.LoadSyntax | packages.NeedModule}, "./...")
	if err != nil {
		return nil, fmt.Errorf("cannot load %s: %w", dir, err)
	}
	t := &tree{dir: dir, packages: map[string]*packages.Package{}}
	for _, p := range loaded {
		if len(p.Errors) > 0 {
			return nil, fmt.Errorf("cannot load %s: %w", p.PkgPath, p.Errors[0])
		}
		t.module, t.packages[p.PkgPath] = p.Module.Path, p
	}
	return t, nil
}

// inspect visits the syntax of all the module's packages that a program links.
// Following imports keeps the checks independent of where the code stands.
func (t *tree) inspect(program string, visit func(*packages.Package, ast.Node)) {
	seen := map[string]bool{}
	var follow func(path string)
	follow = func(path string) {
		p, own := t.packages[path]
		if !own || seen[path] {
			return
		}
		seen[path] = true
		for _, file := range p.Syntax {
			for node := range ast.Preorder(file) {
				visit(p, node)
			}
		}
		for imported := range p.Imports {
			follow(imported)
		}
	}
	follow(t.module + "/cmd/" + program)
}

// output runs a command in the tree. The command inherits only PATH, because
// other variables can change what it prints.
func (t *tree) output(name string, args ...string) (string, error) {
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Env = t.dir, []string{"PATH=" + os.Getenv("PATH")}
	printed, err := cmd.CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%s: %w: %s", cmd, err, strings.TrimSpace(string(printed)))
	}
	return string(printed), nil
}

// constantText returns the value of a constant string expression, or "" for any other.
func constantText(p *packages.Package, e ast.Expr) string {
	if value := p.TypesInfo.Types[e].Value; value != nil && value.Kind() == constant.String {
		return constant.StringVal(value)
	}
	return ""
}
