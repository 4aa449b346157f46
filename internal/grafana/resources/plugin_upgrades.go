package resources

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/releases"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
)

// This file gathers what package releases needs to choose a version that floats, and to judge a pin.

func floats(s *Session) bool { return cmp.Or(s.Spec.text("version"), "latest") == "latest" }

func followsReleases(s *Session) bool {
	return floats(s) && releases.Policy(s.Spec.text("upgrade_policy")).Follows()
}

func upgradeRules(s *Session) (releases.Rules, *blocked.Error) {
	typed := releases.TypedRules{Policy: s.Spec.text("upgrade_policy"), Constraint: s.Spec.text("upgrade_constraint"), MinimumAge: s.Spec.text("minimum_release_age")}
	for _, window := range s.Spec.blocks("upgrade_window") {
		typed.Window = &releases.TypedWindow{Schedule: window.text("schedule"), Duration: window.text("duration"), TimeZone: window.text("time_zone")}
	}
	rules, err := typed.Parse()
	if err != nil {
		return rules, blocked.Errorf(blocked.InvalidSpec, "%v. Correct the spec; nothing was written.", err)
	}
	return rules, nil
}

// readUpgrade follows a read of the installation. It returns nil if there is nothing to choose.
func readUpgrade(ctx context.Context, s *Session) (_ *releases.Question, err error) {
	installed := s.installation
	q := releases.Question{Situation: releases.Situation{Now: s.Now(), Installed: installed.Version, Management: managementOf(installed)}}
	if q.Rules, s.Invalid = upgradeRules(s); s.Invalid != nil || s.Deleting || !s.MayUpdate || !floats(s) || q.Situation.Management.Strategy == releases.Assigned {
		return nil, nil
	}
	if q.Rules.Policy.Follows() && releases.IsNewer(installed.LatestVersion, installed.Version) {
		q, err = withReleases(ctx, s, q, strconv.FormatInt(installed.StackID, 10), installed.PluginSlug, installed.LatestVersion)
	}
	return &q, err
}

// firstVersion returns what an install is to send.
func firstVersion(ctx context.Context, s *Session) (string, error) {
	asked, plugin := cmp.Or(s.Spec.text("version"), "latest"), s.Spec.text("slug")
	rules, invalid := upgradeRules(s)
	if invalid != nil {
		return "", invalid
	}
	if !floats(s) || !rules.LimitFirstInstall() {
		return asked, nil
	}
	entry, err := s.view().Plugin(ctx, plugin, s.PollInterval/2)
	switch {
	case cloudapi.Is(err, cloudapi.NotFound):
		return "", notInCatalogue(plugin)
	case err != nil:
		return "", err
	}
	// The rules apply even if the catalogue says "assigned". Only an installation shows
	// whether there is a target, and without one nothing would undo a version that breaks them.
	stack := pluginStack(s, s.Spec.text("stack_slug")).Address()
	choose := func(rules releases.Rules) (releases.Choice, error) {
		q, err := withReleases(ctx, s, releases.Question{Rules: rules, Situation: releases.Situation{Now: s.Now()}}, stack, plugin, entry.Version)
		return releases.Choose(q.Rules, q.Situation), err
	}
	choice, err := choose(rules)
	if err == nil && choice.IsDue() && entry.Managed.Enabled && releases.Strategy(entry.Managed.Strategy) == releases.MajorAligned {
		// The rules choose the major version alone. Grafana would move anything but its greatest release.
		choice, err = choose(releases.WithinMajorOf(choice.Next))
	}
	if err != nil || choice.IsDue() {
		return choice.Next, err
	}
	s.recheckAt(choice.At)
	none := blocked.Errorf(blocked.NoRelease, "no release of plugin %q may be installed now. %s Wait, relax spec.forProvider.upgradeConstraint or minimumReleaseAge, or pin a version.",
		plugin, cmp.Or(choice.Note, "It has only pre-releases."))
	none.Scheduled = !choice.At.IsZero()
	return "", none
}

// withReleases completes a question. It fails only if a read is throttled, and does without whatever else cannot be read.
func withReleases(ctx context.Context, s *Session, q releases.Question, stack, plugin, newest string) (releases.Question, error) {
	situation := &q.Situation
	listed, err := s.view().Releases(ctx, plugin, s.PollInterval)
	if cloudapi.Is(err, cloudapi.Throttled) {
		return q, err
	}
	situation.ReleasesUnread = err != nil
	if err != nil && !slices.ContainsFunc(listed, func(r cloudapi.Release) bool { return r.Version == newest }) {
		// The list is undocumented, and may go away. The newest release is then judged by its number.
		situation.Releases = []releases.Release{{Version: newest}}
	}
	for _, release := range listed {
		situation.Releases = append(situation.Releases, releases.Release{
			Version: release.Version, Published: parseTime(time.RFC3339, release.CreatedAt),
			GrafanaDependency: release.GrafanaDependency, Deprecated: release.Status == "deprecated",
		})
	}
	// The stack's version can only rule more releases out, so it is not read if none is left.
	if len(listed) == 0 || releases.Choose(q.Rules, *situation).Next == "" {
		return q, nil
	}
	situation.Grafana, err = s.view().RunningVersion(ctx, stack, s.PollInterval)
	if cloudapi.Is(err, cloudapi.Throttled) {
		return q, err
	}
	situation.GrafanaUnread = err != nil && !cloudapi.Is(err, cloudapi.Unauthorized, cloudapi.NotFound)
	return q, nil
}

// UpgradeStatus returns the fields of a status that show a choice.
func UpgradeStatus(choice releases.Choice) Arguments {
	return Arguments{"next_version": choice.Next, "next_upgrade_at": timestamp(choice.At), "upgrade_held_by": string(choice.Hold), "upgrade_note": choice.Note}
}

func nextUpgradeAt(status Arguments) time.Time {
	return parseTime(time.RFC3339, status.text("next_upgrade_at"))
}

func notInCatalogue(plugin string) error {
	return blocked.Errorf(blocked.NotFound, "plugin %q is not in the catalogue. Correct spec.forProvider.slug.", plugin)
}

// managementOf takes a strategy that it does not know for none, as Grafana's own client does.
// An assignment without a target holds the plugin at nothing, and so is none either.
func managementOf(installed cloudapi.Installation) releases.Management {
	strategy := releases.Strategy(installed.Managed.Strategy)
	assigned := strategy == releases.Assigned && installed.Managed.TargetVersion != ""
	if !installed.Managed.Enrolled || !assigned && strategy != releases.MajorAligned {
		return releases.Management{}
	}
	return releases.Management{Strategy: strategy, Target: installed.Managed.TargetVersion}
}

// checkNotUndone refuses a pin that Grafana would move again, since each move may restart the stack's Grafana.
func checkNotUndone(s *Session, changes []decide.Change) *blocked.Error {
	management := managementOf(s.installation)
	for _, change := range changes {
		if change.Path != "version" || !management.Undoes(change.Old, change.New) {
			continue
		}
		rule, otherwise := "holds it at", ""
		if management.Strategy == releases.MajorAligned {
			rule, otherwise = "chooses its minor and patch version, at present", " A pin to another major version would be applied."
		}
		held := management.Held(change.Old)
		return blocked.Errorf(blocked.VersionManaged,
			"Grafana manages this plugin and %s %q, so it would undo %q. Set spec.forProvider.version to latest or to %q.%s",
			rule, held, change.New, held, otherwise)
	}
	return nil
}

// checkPinIsPublished judges only by a list of releases that could be read, since a private plugin may have none.
func checkPinIsPublished(ctx context.Context, s *Session) error {
	if floats(s) {
		return nil
	}
	plugin, pin := s.Spec.text("slug"), s.Spec.text("version")
	listed, err := s.view().Releases(ctx, plugin, s.PollInterval)
	if cloudapi.Is(err, cloudapi.Throttled) {
		return err
	}
	if len(listed) == 0 || slices.ContainsFunc(listed, func(r cloudapi.Release) bool { return releases.Same(r.Version, pin) }) {
		return nil
	}
	return blocked.Errorf(blocked.NotFound, "version %q of plugin %q has not been published. Set spec.forProvider.version to a release.", pin, plugin)
}
