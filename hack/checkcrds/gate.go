package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/released"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild/crdgate"
)

const (
	crdFolder = "package/crds"
)

// A gate chooses the bases and checks the revision against each.
type gate struct {
	base         string
	revision     string
	referenceDir string
	repository   repository
	unserved     unservedKinds
	say          func(line string)
}

func (g gate) run() error {
	revision, err := crdgate.LoadFolder(g.revision)
	if err != nil {
		return err
	}
	if err := g.unserved.verify(revision); err != nil {
		return err
	}
	if g.base != "" {
		return g.checkNamedBase(revision)
	}
	return errors.Join(g.checkReleased(revision), g.checkPreviousCommit(revision))
}

func (g gate) checkNamedBase(revision crdgate.Set) error {
	if _, err := os.Stat(g.base); err == nil {
		base, err := crdgate.LoadFolder(g.base)
		if err != nil {
			return err
		}
		return g.check(g.base, g.omitUnserved(base), revision)
	}
	commit, err := g.repository.resolve(g.base)
	if err != nil {
		return fmt.Errorf("%q is neither a folder nor a commit in this clone: %w", g.base, err)
	}
	base, err := g.repository.load(commit)
	if err != nil {
		return fmt.Errorf("%s: %w", g.base, err)
	}
	return g.check(g.base, base, revision)
}

func (g gate) checkReleased(revision crdgate.Set) error {
	if g.referenceDir == "" {
		g.say("Skipped the released CRDs: REFERENCE_DIR is not set.")
		return nil
	}
	scratch, err := os.MkdirTemp("", "released")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	folder, err := released.Unpack(g.referenceDir, scratch)
	if err != nil {
		return fmt.Errorf("REFERENCE_DIR is set, but: %w", err)
	}
	base, err := crdgate.LoadFolder(folder)
	if err != nil {
		return err
	}
	return g.check("the released CRDs", g.omitUnserved(base), revision)
}

// omitUnserved says which kinds it leaves out, so that a pass hides nothing.
func (g gate) omitUnserved(base crdgate.Set) crdgate.Set {
	served, omitted := g.unserved.split(base)
	if len(omitted) > 0 {
		g.say(fmt.Sprintf("Not served, so not compared (%d):\n  %s", len(omitted), strings.Join(omitted, "\n  ")))
	}
	return served
}

func (g gate) checkPreviousCommit(revision crdgate.Set) error {
	commit, err := g.repository.previousOnMain()
	if err != nil {
		return fmt.Errorf("cannot find the previous commit on main (a shallow clone needs git fetch --unshallow): %w", err)
	}
	label := fmt.Sprintf("the previous commit on main (%.12s)", commit)
	base, err := g.repository.load(commit)
	if errors.Is(err, errNoCRDFolder) {
		g.say(fmt.Sprintf("Nothing to compare: %s has no %s.", label, crdFolder))
		return nil
	}
	if err != nil {
		return fmt.Errorf("%s: %w", label, err)
	}
	return g.check(label, base, revision)
}

func (g gate) check(label string, base, revision crdgate.Set) error {
	if len(base) == 0 {
		return fmt.Errorf("%s holds only kinds that are not served: nothing to compare", label)
	}
	if breaks := crdgate.Compare(base, revision); len(breaks) > 0 {
		return fmt.Errorf("not additive against %s:\n  %s", label, strings.Join(breaks, "\n  "))
	}
	g.say(fmt.Sprintf("Additive against %s. CRDs compared: %d.", label, len(base)))
	return nil
}
