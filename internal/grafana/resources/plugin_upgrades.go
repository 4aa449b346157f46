package resources

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/releases"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
)

// This file gathers what package releases needs to choose a version that floats, and to judge a pin.

func floats(s *Session) bool { return cmp.Or(s.Spec.text("version"), "latest") == "latest" }

func followsReleases(s *Session) bool {
	return floats(s) && releases.Policy(s.Spec.text("upgrade_policy")).Follows()
}

func upgradeRules(spec Arguments) (releases.Rules, *blocked.Error) {
	typed := releases.TypedRules{Policy: spec.text("upgrade_policy"), Constraint: spec.text("upgrade_constraint"), MinimumAge: spec.text("minimum_release_age")}
	for _, window := range spec.blocks("upgrade_window") {
		typed.Window = &releases.TypedWindow{Schedule: window.text("schedule"), Duration: window.text("duration"), TimeZone: window.text("time_zone")}
	}
	for _, after := range spec.blocks("upgrade_after") {
		typed.After = &releases.TypedAfter{MatchLabels: labelsOf(after["match_labels"]), Soak: after.text("soak")}
	}
	rules, err := typed.Parse()
	if err != nil {
		return rules, blocked.Errorf(blocked.InvalidSpec, "%v. Correct the spec; nothing was written.", err)
	}
	return rules, nil
}

// RulesForGoingBack are those that have a say in leaving a blocked release.
func RulesForGoingBack(spec Arguments) (releases.Rules, error) {
	return releases.TypedRules{Constraint: spec.text("upgrade_constraint")}.Parse()
}

// readUpgrade follows a read of the installation.
func readUpgrade(ctx context.Context, s *Session) (_ *releases.Question, err error) {
	installed := s.installation
	q := releases.Question{Situation: releases.Situation{
		Now: s.Now(), Installed: installed.Version, Newest: installed.LatestVersion, Management: managementOf(installed), Blocks: s.Blocks.For(installed.PluginSlug),
	}}
	situation := &q.Situation
	var badConstraint error
	if q.Rules, s.Invalid = upgradeRules(s.Spec); s.Invalid != nil {
		q.Rules, badConstraint = RulesForGoingBack(s.Spec)
	}
	situation.StaysBecause = whyItStays(s, situation.Management, badConstraint)
	situation.History, situation.Lags = s.Versions, s.Versions.Lags(installed.Version, situation.Now, ownership.ReadLag)
	if situation.Lags {
		return &q, nil
	}
	isOwnChoice := floats(s) && situation.Management.Strategy == "" && !situation.Blocks.Has(s.Versions.Present)
	situation.History = s.Versions.Saw(installed.Version, situation.Now, isOwnChoice)

	// The newest release may have a number that cannot be compared, and others behind it that can.
	mayUpgrade := q.Rules.Policy.Follows() && !releases.Same(installed.LatestVersion, installed.Version) && !releases.IsNewer(installed.Version, installed.LatestVersion)
	if situation.StaysBecause == "" && installed.LatestVersion != "" && (mayUpgrade || situation.Blocks.Has(installed.Version)) {
		q, err = withReleases(ctx, s, q, strconv.FormatInt(installed.StackID, 10), installed.PluginSlug)
	}
	if s.Invalid != nil && releases.Choose(q.Rules, q.Situation).IsDue() {
		// The malformed rule is reported once the installation is off its blocked release.
		s.Invalid = nil
	}
	return &q, err
}

func whyItStays(s *Session, management releases.Management, badConstraint error) string {
	switch {
	case !floats(s):
		return "it is pinned"
	case management.Strategy == releases.Assigned:
		return "Grafana manages its version"
	case !s.MayUpdate:
		return "its management policies lack Update"
	case badConstraint != nil:
		return "its upgradeConstraint is malformed"
	case s.Deleting:
		return "its object is being deleted"
	default:
		return ""
	}
}

// firstVersion returns what an install is to send.
func firstVersion(ctx context.Context, s *Session) (string, error) {
	asked, plugin := cmp.Or(s.Spec.text("version"), "latest"), s.Spec.text("slug")
	rules, invalid := upgradeRules(s.Spec)
	if invalid != nil {
		return "", invalid
	}
	q := releases.Question{Rules: rules, Situation: releases.Situation{Now: s.Now(), Blocks: s.Blocks, History: releases.History{TakenBack: s.Versions.TakenBack}}}
	if !isNumber(plugin) {
		// For an ID, only the catalogue shows which blocks apply.
		q.Situation.Blocks = s.Blocks.For(plugin)
	}
	if !floats(s) || !q.LimitsFirstInstall() {
		return asked, nil
	}
	entry, err := s.view().Plugin(ctx, plugin, s.PollInterval/2)
	switch {
	case cloudapi.Is(err, cloudapi.NotFound):
		return "", notInCatalogue(plugin)
	case err != nil:
		return "", err
	}
	q.Situation.Newest, q.Situation.Blocks = entry.Version, s.Blocks.For(cmp.Or(entry.Slug, plugin))
	// The rules apply even if the catalogue says "assigned". Only an installation shows
	// whether there is a target, and without one nothing would undo a version that breaks them.
	stack := pluginStack(s, s.Spec.text("stack_slug")).Address()
	choose := func(rules releases.Rules) (releases.Choice, error) {
		complete, err := withReleases(ctx, s, releases.Question{Rules: rules, Situation: q.Situation}, stack, plugin)
		return releases.Choose(complete.Rules, complete.Situation), err
	}
	if entry.Managed.Enabled && releases.Strategy(entry.Managed.Strategy) == releases.MajorAligned {
		q.Situation.Management.Strategy = releases.MajorAligned
	}
	choice, err := choose(rules)
	if err == nil && choice.IsDue() && q.Situation.Management.Strategy == releases.MajorAligned {
		// The rules choose the major version alone. Grafana would move anything but its greatest release.
		choice, err = choose(releases.WithinMajorOf(choice.Next))
	}
	if err != nil || choice.IsDue() {
		return choice.Next, err
	}
	s.RecheckAt = choice.At
	none := blocked.Errorf(blocked.NoRelease, "no release of plugin %q may be installed now. %s Wait, relax what holds it back, or pin a version.",
		plugin, cmp.Or(choice.Note, "It has only pre-releases."))
	none.Scheduled = !choice.At.IsZero() || choice.Hold == releases.HeldByCanaries
	return "", none
}

// withReleases completes a question. It fails only if a read is throttled, and does without whatever else cannot be read.
func withReleases(ctx context.Context, s *Session, q releases.Question, stack, plugin string) (releases.Question, error) {
	situation, newest := &q.Situation, q.Situation.Newest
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
	if err := withCanaries(ctx, s, &q, false); err != nil {
		return q, err
	}
	if len(listed) > 0 && needsGrafanaVersion(q) {
		situation.Grafana, err = s.view().RunningVersion(ctx, stack, s.PollInterval)
		if cloudapi.Is(err, cloudapi.Throttled) {
			return q, err
		}
		situation.GrafanaUnread = err != nil && !cloudapi.Is(err, cloudapi.Unauthorized, cloudapi.NotFound)
	}
	// A canary's object can be two polls behind its stack. So the read that precedes a write asks Grafana Cloud about the canaries too.
	if choice := releases.Choose(q.Rules, *situation); s.MaxAge == 0 && choice.IsDue() && !releases.IsNewer(situation.Installed, choice.Next) {
		err = withCanaries(ctx, s, &q, true)
		return q, err
	}
	return q, nil
}

// needsGrafanaVersion spares a call for each stack. That version can only rule releases out, so it
// does not matter if none is in sight, while the canaries hold one, or for the release that the stack ran before.
func needsGrafanaVersion(q releases.Question) bool {
	choice := releases.Choose(q.Rules, q.Situation)
	returns := releases.IsNewer(q.Situation.Installed, choice.Next) && releases.Same(choice.Next, q.Situation.History.Previous)
	return choice.IsDue() && !returns || !choice.At.IsZero() && choice.Hold != releases.HeldBySoak
}

func withCanaries(ctx context.Context, s *Session, q *releases.Question, confirm bool) (err error) {
	if q.Rules.After != nil && s.Canaries != nil {
		q.Situation.Canaries, err = s.Canaries(ctx, confirm)
	}
	return err
}

// UpgradeStatus returns the fields of a status that show a choice and a history.
func UpgradeStatus(choice releases.Choice, history releases.History) Arguments {
	return Arguments{
		"next_version": choice.Next, "next_upgrade_at": timestamp(choice.At), "upgrade_held_by": string(choice.Hold), "upgrade_note": choice.Note,
		"previous_version": history.Previous, "version_changed_at": timestamp(history.ChangedAt()),
	}
}

// InstalledVersion is empty for the status of another kind, and for the word that Grafana's provider stores.
func InstalledVersion(status Arguments) string {
	return strings.TrimSuffix(status.text("version"), "latest")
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
		held := cmp.Or(management.Target, change.Old)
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
