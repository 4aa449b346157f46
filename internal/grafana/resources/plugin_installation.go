package resources

import (
	"cmp"
	"context"
	"errors"
	"strconv"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/releases"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/cloudapi"
)

const (
	installationIDForm = "<stackSlug>:<pluginSlug>"
	// releaseCheckPolls is how often the catalogue is read for status alone.
	releaseCheckPolls = 50
)

var installationKind = Kind{
	create:            installPlugin,
	read:              withParts(installationIDForm, readInstallation),
	update:            withParts(installationIDForm, changePluginVersion),
	delete:            withParts(installationIDForm, uninstallPlugin),
	Family:            PluginFamily,
	Class:             cloudapi.Stacks,
	Shared:            true,
	Replaceable:       true,
	NameFields:        []string{"slug", "plugin_id"},
	FloatingArguments: []string{"version"},
	LocalArguments:    []string{"upgrade_policy", "upgrade_constraint", "minimum_release_age", "upgrade_window", "upgrade_after"},
	Key:               func(status Arguments) string { return status.text("slug") },
	Witness: func(ctx context.Context, s *Session) (ownership.Evidence, error) {
		_, err := s.reader().Installations(ctx, cmp.Or(s.Stack.ID, s.lastKnown("stack_slug")))
		return evidenceFrom(err)
	},
	Name:     func(s *Session) string { return s.Spec.text("stack_slug") + ":" + s.Spec.text("slug") },
	Lookup:   lookupInstallation,
	Presence: "is installed",
	Settings: func(_ context.Context, s *Session) (string, error) {
		if floats(s) {
			return "", nil
		}
		return loosely(s.Spec.text("version")), nil
	},
	CheckUpdate: checkNotUndone,
	ReadUpgrade: readUpgrade,
	CheckAvailable: func(ctx context.Context, s *Session) error {
		version, err := firstVersion(ctx, s)
		if floats(s) && version != "latest" {
			s.Outlook = "The upgrade rules choose version " + version + "."
		}
		return err
	},
	ForeseeRefusal: checkPinIsPublished,
	ScheduledAt:    nextUpgradeAt,
}

// pluginStack returns how to name the stack in a write. A read may use the slug
// alone, since every installation says which stack it is in.
func pluginStack(s *Session, slug string) cloudapi.StackName {
	if s.remembersStack(slug) {
		return cloudapi.StackName{Slug: slug, ID: s.Stack.ID}
	}
	return cloudapi.StackName{Slug: slug}
}

// lookupInstallation lists, because a direct read gives the same 404 for a
// missing stack, and a plugin token need not be allowed to read stacks.
func lookupInstallation(ctx context.Context, s *Session, name string) (*Holder, error) {
	stack, plugin, err := splitID(name, installationIDForm)
	if err != nil {
		return nil, err
	}
	installed, err := s.reader().Installations(ctx, pluginStack(s, stack).Address())
	if cloudapi.Is(err, cloudapi.NotFound) {
		return nil, stackMissing(stack)
	}
	for _, installation := range installed {
		if installation.Is(plugin) {
			return &Holder{ExternalName: name}, nil
		}
	}
	return nil, err
}

func installPlugin(ctx context.Context, s *Session, d *schema.ResourceData) error {
	stack, plugin := text(d, "stack_slug"), text(d, "slug")
	version, err := firstVersion(ctx, s)
	if err != nil {
		return err
	}
	s.choose("version", "", version)
	installed, err := s.API.Install(ctx, pluginStack(s, stack), plugin, version)
	if err != nil {
		return explainRefusal(ctx, s, plugin, version, err)
	}
	return storeInstallation(s, d, stack, installed)
}

func readInstallation(ctx context.Context, s *Session, d *schema.ResourceData, stack, plugin string) error {
	installed, err := fetchInstallation(ctx, s, stack, plugin)
	if err != nil {
		return missing(d, err)
	}
	if installed.StackSlug, err = currentSlug(ctx, s, stack, installed); err != nil {
		return err
	}
	return storeInstallation(s, d, stack, installed)
}

// currentSlug returns the spec's slug if that is a new name of the installation's
// stack. A reply cannot be relied on for that: it may only echo the name in the path.
func currentSlug(ctx context.Context, s *Session, known string, installed cloudapi.Installation) (string, error) {
	wanted := s.Spec.text("stack_slug")
	if s.Deleting || !s.remembersStack(known) || wanted == "" || wanted == known || wanted == installed.StackSlug || isNumber(wanted) {
		return installed.StackSlug, nil
	}
	there, err := s.reader().Installation(ctx, wanted, installed.PluginSlug)
	if err == nil && there.StackID == installed.StackID {
		return wanted, nil
	}
	if cloudapi.IsForbidden(err) {
		err = nil
	}
	return installed.StackSlug, ignoreNotFound(err)
}

func fetchInstallation(ctx context.Context, s *Session, stack, plugin string) (cloudapi.Installation, error) {
	installed, err := s.reader().Installation(ctx, stack, plugin)
	// A freed slug can go to another stack, or to another organization, which answers 403.
	elsewhere := err == nil && strconv.FormatInt(installed.StackID, 10) != s.Stack.ID
	if s.remembersStack(stack) && (elsewhere || cloudapi.Is(err, cloudapi.NotFound) || cloudapi.IsForbidden(err)) {
		installed, err = s.reader().Installation(ctx, s.Stack.ID, plugin)
	}
	if err == nil && s.Stored.text("management_strategy") != "" && s.MaxAge > 0 && installed.Managed == (cloudapi.Enrolment{}) {
		// The list may never say who manages a version.
		installed, err = s.API.Installation(ctx, strconv.FormatInt(installed.StackID, 10), plugin)
	}
	if err != nil || s.PollInterval == 0 {
		return installed, err
	}
	maxAge := releaseCheckPolls * s.PollInterval
	if followsReleases(s) {
		maxAge = s.PollInterval / 2
	}
	installed.LatestVersion, err = s.view().NewestRelease(ctx, installed, maxAge)
	return installed, err
}

func changePluginVersion(ctx context.Context, s *Session, d *schema.ResourceData, stack, plugin string) error {
	version := text(d, "version")
	if s.Upgrade.IsDue() {
		version = s.Upgrade.Next
	}
	installed, err := s.API.SetVersion(cloudapi.StartBefore(ctx, s.Upgrade.Until), pluginStack(s, stack), plugin, version)
	if err != nil {
		return explainRefusal(ctx, s, plugin, version, err)
	}
	return storeInstallation(s, d, stack, installed)
}

func uninstallPlugin(ctx context.Context, s *Session, _ *schema.ResourceData, stack, plugin string) error {
	return ignoreNotFound(s.API.Uninstall(ctx, pluginStack(s, stack), plugin))
}

// explainRefusal asks the catalogue, because the API's answer to an unknown
// plugin or version is not documented and need not name either.
func explainRefusal(ctx context.Context, s *Session, plugin, version string, refusal error) error {
	if !cloudapi.Is(refusal, cloudapi.NotFound, cloudapi.Invalid) {
		return refusal
	}
	var why *blocked.Error
	switch entry, err := s.API.Plugin(ctx, plugin); {
	case cloudapi.Is(err, cloudapi.NotFound):
		return notInCatalogue(plugin)
	case floats(s) && version != "latest":
		why = blocked.Errorf(blocked.Rejected,
			"Grafana Cloud refused to move plugin %q to %q (%v). Skip that release with \"!= %[2]s\" in spec.forProvider.upgradeConstraint, "+
				"set upgradePolicy to Never, or pin a version.", plugin, version, refusal)
	case err == nil && version != "latest" && version != entry.Version:
		why = blocked.Errorf(blocked.NotFound,
			"version %q of plugin %q does not exist, or does not suit this stack (%v). Set spec.forProvider.version to a release, such as %q.",
			version, plugin, refusal, entry.Version)
	default:
		why = blocked.Errorf(blocked.Rejected, "Grafana Cloud refused version %q of plugin %q (%v). Check spec.forProvider.slug and version.", version, plugin, refusal)
	}
	if call, _ := errors.AsType[*cloudapi.Error](refusal); call.MayBePaused {
		why.Message += " The token may not read the stack. If it is paused, resume it in Grafana Cloud instead."
	}
	return why
}

func storeInstallation(s *Session, d *schema.ResourceData, stack string, installed cloudapi.Installation) error {
	// After a rename, the old slug stands for the same stack until the spec has the new one.
	// A reply that echoes the ID tells nothing new either.
	if !s.remembersStack(stack) || s.Spec.text("stack_slug") != stack && !isNumber(installed.StackSlug) {
		stack = cmp.Or(installed.StackSlug, stack)
	}
	s.Stack = ownership.Stack{Slug: stack, ID: strconv.FormatInt(installed.StackID, 10)}
	d.SetId(stack + ":" + installed.PluginSlug)
	if err := (attributes{"stack_slug": stack, "slug": installed.PluginSlug, "version": installed.Version}).store(d); err != nil {
		return err
	}
	// These are filled in once a choice has been made. A computed field without a value would be a difference.
	if err := attributes(UpgradeStatus(releases.Choice{}, releases.History{})).storeAdded(d); err != nil {
		return err
	}
	s.installation = installed
	management := managementOf(installed)
	return attributes{
		"installed_version":   installed.Version,
		"latest_version":      installed.LatestVersion,
		"version_managed_by":  management.Manager(),
		"management_strategy": string(management.Strategy),
		"target_version":      management.Target,
		"stack_id":            s.Stack.ID,
		"plugin_id":           strconv.FormatInt(installed.PluginID, 10),
	}.storeAdded(d)
}
