package main

import (
	"bytes"
	"errors"
	"fmt"
	"os/exec"
	"strings"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/rebuild/crdgate"
)

var errNoCRDFolder = errors.New("the commit has no " + crdFolder)

// A repository is a folder inside a git checkout.
type repository string

func (r repository) git(args ...string) (string, error) {
	var stderr bytes.Buffer
	cmd := exec.Command("git", args...)
	cmd.Dir, cmd.Stderr = string(r), &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("git %s: %s (%w)", strings.Join(args, " "), strings.TrimSpace(stderr.String()), err)
	}
	return string(out), nil
}

func (r repository) resolve(ref string) (string, error) {
	out, err := r.git("rev-parse", "--verify", "--end-of-options", ref+"^{commit}")
	return strings.TrimSpace(out), err
}

// previousOnMain never returns HEAD, which would pass whatever it changed.
func (r repository) previousOnMain() (string, error) {
	head, err := r.resolve("HEAD")
	if err != nil {
		return "", err
	}
	// The checkout of a pull request has only the remote's main.
	for _, ref := range []string{"refs/heads/main", "refs/remotes/origin/main"} {
		tip, err := r.resolve(ref)
		if err != nil {
			continue
		}
		out, err := r.git("merge-base", head, tip)
		if err != nil {
			return "", err
		}
		if mergeBase := strings.TrimSpace(out); mergeBase != head {
			return mergeBase, nil
		}
		break
	}
	return r.resolve("HEAD^")
}

func (r repository) load(commit string) (crdgate.Set, error) {
	listing, err := r.git("ls-tree", "-r", "-z", "--name-only", "--full-tree", commit, "--", crdFolder)
	if err != nil {
		return nil, err
	}
	if listing == "" {
		return nil, errNoCRDFolder
	}
	set := crdgate.Set{}
	for file := range strings.SplitSeq(listing, "\x00") {
		if !crdgate.IsManifest(file) {
			continue
		}
		content, err := r.git("cat-file", "blob", commit+":"+file)
		if err != nil {
			return nil, err
		}
		if err := set.AddFile(file, []byte(content)); err != nil {
			return nil, err
		}
	}
	if len(set) == 0 {
		return nil, fmt.Errorf("%s holds no CRDs", crdFolder)
	}
	return set, nil
}
