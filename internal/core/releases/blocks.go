package releases

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/Masterminds/semver/v3"
)

// AnnotationBlocked lists, on a provider config, the releases that its floating installations must not run.
const AnnotationBlocked = "grafanacloud.crossplane.io/blocked-releases"

// A Block names one release of one plugin.
type Block struct{ Plugin, Version string }

func (b Block) String() string { return b.Plugin + "@" + b.Version }

// Blocks are what that annotation says.
type Blocks struct {
	Entries []Block
	// Malformed are the entries that could not be read. Any of them may have meant any release.
	Malformed []string
}

var (
	// A version with fewer than three numbers could mean one release or a whole series.
	blockEntry = regexp.MustCompile(`^([a-z0-9][a-z0-9._-]*)@v?(\d+(?:\.\d+){2,}(?:[-+][a-z0-9.+-]+)?)$`)
	spacedAt   = regexp.MustCompile(`[ \t]*@[ \t]*`)
)

// ParseBlocks takes entries in any letter case, with commas, semicolons or white space between them.
func ParseBlocks(list string) (b Blocks) {
	isSeparator := func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) }
	for _, entry := range strings.FieldsFunc(spacedAt.ReplaceAllString(list, "@"), isSeparator) {
		if parts := blockEntry.FindStringSubmatch(strings.ToLower(entry)); parts != nil {
			b.Entries = append(b.Entries, Block{parts[1], parts[2]})
		} else {
			b.Malformed = append(b.Malformed, entry)
		}
	}
	return b
}

// String is the inverse of ParseBlocks. It keeps what could not be read.
func (b Blocks) String() string {
	var entries []string
	for _, entry := range b.Entries {
		entries = append(entries, entry.String())
	}
	return strings.Join(append(entries, b.Malformed...), ", ")
}

// For leaves out the entries of other plugins.
func (b Blocks) For(plugin string) Blocks {
	b.Entries = slices.DeleteFunc(slices.Clone(b.Entries), func(entry Block) bool { return !strings.EqualFold(entry.Plugin, plugin) })
	return b
}

// Has takes the blocks of one plugin.
func (b Blocks) Has(version string) bool {
	return slices.ContainsFunc(b.Entries, func(entry Block) bool { return Same(entry.Version, version) })
}

// IsEmpty is true if they hold nothing back.
func (b Blocks) IsEmpty() bool { return len(b.Entries)+len(b.Malformed) == 0 }

func (b Blocks) malformedNote() string {
	return fmt.Sprintf("The provider config's annotation %s has the entry %.80q, which is not of the form plugin@1.2.3. No release is taken until that is corrected.", AnnotationBlocked, b.Malformed[0])
}

// goBack returns the release for an installation whose own is blocked, or "". The policy, the age, the window and the canaries have no say.
// It is not sure of a release that may not support the stack's Grafana.
func (r Rules) goBack(s Situation) (_ string, isSure bool) {
	isOpen := func(version string) bool {
		parsed, err := semver.NewVersion(version)
		return err == nil && !s.Blocks.Has(version) && !s.History.wasTakenBack(version) && (r.Constraint == nil || r.Constraint.Check(parsed))
	}
	// A greater one would be an upgrade that no rule has allowed. One that has been withdrawn cannot be installed.
	previous := s.History.Previous
	isListed := s.ReleasesUnread || slices.ContainsFunc(s.Releases, func(release Release) bool { return Same(release.Version, previous) })
	if isListed && isOpen(previous) && !IsNewer(previous, s.Installed) {
		return previous, true
	}
	for _, release := range s.stableReleases() {
		if precedes(release.Version, s.Installed) && isOpen(release.Version) && !release.Deprecated && !lacksSupport(release, s.Grafana) {
			return release.Version, release.GrafanaDependency == "" || !s.GrafanaUnread
		}
	}
	return "", false
}

// leadsToBlocked reports whether Grafana would move an installation on from that release to a blocked one.
func (s Situation) leadsToBlocked(version string) bool {
	if s.Management.Strategy != MajorAligned {
		return false
	}
	stable, major := s.stableReleases(), semver.MustParse(version).Major()
	greatest := slices.IndexFunc(stable, func(r Release) bool { return semver.MustParse(r.Version).Major() == major })
	return s.Blocks.Has(stable[greatest].Version)
}

// precedes also takes an installed version that has no order by its first three numbers.
func precedes(version, installed string) bool {
	core := versionCore.FindString(installed)
	if parsed, err := semver.NewVersion(installed); err == nil && parsed.Metadata() == "" {
		return IsNewer(installed, version)
	}
	return IsNewer(core, version) || Same(core, version)
}
