package simulation

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	checkRules  = flag.Bool("check-rules", false, "show that the simulation notices the removal of each rule of ownership")
	removedRule = flag.String("removed-rule", "", "the rule to remove, in the binary that -check-rules builds")
)

// A rule is one of those in internal/core/ownership and internal/core/decide.
type rule struct {
	name string
	// file is below internal/core, and has the method that decides the rule.
	file, receiver, method string
	// answer is what that method always returns once the rule is removed.
	answer string
	// guards is the invariant that must then break.
	guards invariant
}

var rules = []rule{
	{"AnIDOutranksAName", "ownership/identity.go", "Record", "Outranks", "false", nothingTwice},
	{"AbsenceIsProven", "ownership/absence.go", "Record", "ProvesAbsence", "true", nothingLost},
	{"AdoptionIsProven", "ownership/claim.go", "Claim", "Made", "true", strangersUntouched},
	{"OneResourceHasOneWriter", "ownership/rivals.go", "Rivals", "First", "nil", oneWriter},
	{"EveryLoopHasACap", "ownership/caps.go", "Mints", "NextMint", "time.Time{}", mintsCapped},
	{"AResourceOutlivesARename", "decide/heir.go", "Departure", "heir", "nil", outlivesRename},
	{"WhatWasFoundIsLeft", "decide/found.go", "Facts", "leavesFound", "false", foundLeft},
	{"OnlyWhatIsStatedChanges", "decide/manifest.go", "Manifest", "Governs", "true", onlyStated},
	{"ABadEditIsSetAside", "decide/token.go", "Facts", "BadEdit", "nil", keepsRotating},
}

// TestRemovedRules builds this package's tests once more, with a switch in each
// rule, and runs TestWithoutRule with one rule off at a time.
func TestRemovedRules(t *testing.T) {
	if !*checkRules {
		t.Skip("run make check-rules")
	}
	binary := filepath.Join(t.TempDir(), "simulation.test")
	build := exec.CommandContext(t.Context(), "go", "test", "-c", "-vet=off", "-overlay", overlayWithSwitches(t), "-o", binary, ".")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("cannot build with removable rules: %v\n%s", err, output)
	}
	for _, r := range rules {
		t.Run(r.name, func(t *testing.T) {
			output, err := exec.CommandContext(t.Context(), binary, "-test.v", "-test.run", "^TestWithoutRule$", "-removed-rule", r.name).CombinedOutput()
			if err != nil {
				t.Errorf("%v", err)
			}
			t.Logf("%s", output)
		})
	}
}

// TestWithoutRule passes if one of the histories that TestSimulation plays
// breaks the invariant that the removed rule guards.
func TestWithoutRule(t *testing.T) {
	i := slices.IndexFunc(rules, func(r rule) bool { return r.name == *removedRule })
	if i < 0 {
		t.Skip("TestRemovedRules runs this")
	}
	for seed := *firstSeed; seed < *firstSeed+*histories; seed++ {
		violations := play(t, newPlan(seed)).violations
		if len(violations) == 0 || violations[0].invariant != rules[i].guards {
			continue
		}
		t.Logf("seed %d breaks %s: %s", seed, rules[i].guards, violations[0].message)
		// The removal must be the cause.
		*removedRule = ""
		if w := play(t, newPlan(seed)); len(w.violations) > 0 {
			t.Errorf("seed %d fails with the rule in place too: %s", seed, w.violations[0].message)
		}
		return
	}
	t.Errorf("none of %d histories breaks %s without the rule", *histories, rules[i].guards)
}

// overlayWithSwitches writes a file for go build -overlay, and returns its path.
func overlayWithSwitches(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	write := func(name, content string) string {
		path := filepath.Join(dir, name)
		check(os.WriteFile(path, []byte(content), 0o600))
		return path
	}
	replacements := map[string]string{}
	for _, r := range rules {
		path, pkg := must(filepath.Abs(filepath.Join("../../internal/core", r.file))), filepath.Dir(r.file)
		replacements[filepath.Join(filepath.Dir(path), "removed.go")] = write(pkg+".go", "package "+pkg+`

import "flag"

func isRemoved(rule string) bool { return flag.Lookup("removed-rule").Value.String() == rule }
`)
		source := string(must(os.ReadFile(path)))
		header := regexp.MustCompile(fmt.Sprintf(`(?m)^func \(\w+ %s\) %s\(.*?\{\s`, r.receiver, r.method)).FindString(source)
		if header == "" {
			t.Fatalf("%s no longer has the method %s.%s. Make the rule %s name the method that decides it now.", r.file, r.receiver, r.method, r.name)
		}
		switched := fmt.Sprintf("%sif isRemoved(%q) { return %s }; ", header, r.name, r.answer)
		replacements[path] = write(r.name+".go", strings.Replace(source, header, switched, 1))
	}
	return write("overlay.json", string(must(json.Marshal(fields{"Replace": replacements}))))
}
