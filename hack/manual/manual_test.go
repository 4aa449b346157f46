package manual

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	repository = os.DirFS("../..")

	codeBlock = regexp.MustCompile("(?s)```.*?```|~~~.*?~~~")
	link      = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	heading   = regexp.MustCompile(`(?m)^#+ (.*)$`)
	// GitHub drops these from a heading to make its anchor.
	punctuation = regexp.MustCompile(`[^\w -]`)
)

func read(t *testing.T, name string) string {
	t.Helper()
	content, err := fs.ReadFile(repository, name)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func prose(t *testing.T, page string) string { return codeBlock.ReplaceAllString(read(t, page), "") }

func pages(t *testing.T, patterns ...string) (all []string) {
	t.Helper()
	for _, pattern := range patterns {
		found, err := fs.Glob(repository, pattern)
		if len(found) == 0 {
			t.Fatalf("no page matches %s (error: %v)", pattern, err)
		}
		all = append(all, found...)
	}
	return all
}

func hasAnchor(t *testing.T, page, anchor string) bool {
	return slices.ContainsFunc(heading.FindAllStringSubmatch(prose(t, page), -1), func(h []string) bool {
		return strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(h[1]), ""), " ", "-") == anchor
	})
}

// Links to other sites are not followed, so that the check needs no network.
func TestEveryLinkLeadsSomewhere(t *testing.T) {
	for _, page := range pages(t, "*.md", "docs/*.md", "docs/reference/*.md", "examples/*/*.md", "third_party/*/*.md") {
		for _, found := range link.FindAllStringSubmatch(prose(t, page), -1) {
			if strings.Contains(found[1], "://") {
				continue
			}
			file, anchor, _ := strings.Cut(found[1], "#")
			target := page
			if file != "" {
				target = path.Join(path.Dir(page), file)
			}
			if _, err := fs.Stat(repository, target); err != nil || anchor != "" && !hasAnchor(t, target, anchor) {
				t.Errorf("%s links to %s, which does not exist", page, found[1])
			}
		}
	}
}

func TestTheREADMEListsEveryPage(t *testing.T) {
	for _, page := range pages(t, "docs/*.md") {
		if !strings.Contains(read(t, "README.md"), "("+page+")") {
			t.Errorf("the README does not link to %s", page)
		}
	}
}

func TestEveryBlockedReasonHasASectionWithAnExample(t *testing.T) {
	reasons := regexp.MustCompile(`Reason = "(\w+)"`).FindAllStringSubmatch(read(t, "internal/core/blocked/blocked.go"), -1)
	if len(reasons) == 0 {
		t.Fatal("no reason was found in the source")
	}
	for _, reason := range reasons {
		if !regexp.MustCompile("\n### " + reason[1] + "\n\n> .+\n\n\\S").MatchString(read(t, "docs/conditions.md")) {
			t.Errorf("docs/conditions.md lacks a section %s, with a quoted message and then the way out", reason[1])
		}
	}
}
