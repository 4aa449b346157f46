package resources

import (
	"cmp"
	"context"
	"strconv"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cloudapi"
)

const (
	installationIDForm = "<stackSlug>:<pluginSlug>"
	// releaseCheckPolls is how often the catalogue is read for status alone.
	releaseCheckPolls = 50
)

var pluginInstallation = Resource{
	create: installPlugin,
	read:   readInstallation,
	update: changePluginVersion,
	delete: uninstallPlugin,
	Name:   func(s *Session) string { return s.Spec.text("stack_slug") + ":" + s.Spec.text("slug") },
	Lookup: lookupInstallation,
	Adopts: true,
}

// lookupInstallation lists, because a direct read gives the same 404 for a
// missing stack, and a plugin token need not be allowed to read stacks.
func lookupInstallation(ctx context.Context, s *Session, name string) (*Holder, error) {
	stack, plugin, err := splitID(name, installationIDForm)
	if err != nil {
		return nil, err
	}
	installed, err := s.reader().Installations(ctx, stack)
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
	stack, plugin, version := text(d, "stack_slug"), text(d, "slug"), text(d, "version")
	installed, err := s.API.Install(ctx, stack, plugin, version)
	if cloudapi.Is(err, cloudapi.Conflict) {
		// Somebody installed it since we looked, and only a read can confirm that.
		if existing, readErr := s.API.Installation(ctx, stack, plugin); readErr == nil {
			installed, err = existing, nil
		}
	}
	if err != nil {
		return explainRefusal(ctx, s, plugin, version, err)
	}
	return storeInstallation(d, stack, installed)
}

func readInstallation(ctx context.Context, s *Session, d *schema.ResourceData) error {
	stack, plugin, err := splitID(d.Id(), installationIDForm)
	if err != nil {
		return err
	}
	follows := followsReleases(s)
	installed, err := fetchInstallation(ctx, s, stack, plugin, follows)
	if err != nil {
		return missingIfNotFound(d, err)
	}
	s.ReadsTheSame = func(ctx context.Context, later *Session) bool {
		again, err := fetchInstallation(ctx, later, stack, plugin, follows)
		return err == nil && again == installed
	}
	return storeInstallation(d, stack, installed)
}

func fetchInstallation(ctx context.Context, s *Session, stack, plugin string, followsReleases bool) (cloudapi.Installation, error) {
	installed, err := s.reader().Installation(ctx, stack, plugin)
	if err != nil || s.PollInterval == 0 {
		return installed, err
	}
	maxAge := releaseCheckPolls * s.PollInterval
	if followsReleases {
		maxAge = s.PollInterval / 2
	}
	installed.LatestVersion = s.API.NewestRelease(ctx, installed, maxAge)
	return installed, nil
}

func followsReleases(s *Session) bool {
	policy := s.Spec.text("upgrade_policy")
	return policy != "" && policy != "Never" && cmp.Or(s.Spec.text("version"), "latest") == "latest"
}

func changePluginVersion(ctx context.Context, s *Session, d *schema.ResourceData) error {
	stack, plugin, err := splitID(d.Id(), installationIDForm)
	if err != nil {
		return err
	}
	version := text(d, "version")
	installed, err := s.API.SetVersion(ctx, stack, plugin, version)
	if err != nil {
		return explainRefusal(ctx, s, plugin, version, err)
	}
	return storeInstallation(d, stack, installed)
}

func uninstallPlugin(ctx context.Context, s *Session, d *schema.ResourceData) error {
	stack, plugin, err := splitID(d.Id(), installationIDForm)
	if err != nil {
		return err
	}
	return ignoreNotFound(s.API.Uninstall(ctx, stack, plugin))
}

// explainRefusal asks the catalogue, because the API's answer to an unknown
// plugin or version is not documented and need not name either.
func explainRefusal(ctx context.Context, s *Session, plugin, version string, refusal error) error {
	if !cloudapi.Is(refusal, cloudapi.NotFound, cloudapi.Invalid, cloudapi.Conflict) {
		return refusal
	}
	entry, err := s.API.Plugin(ctx, plugin)
	switch {
	case cloudapi.Is(err, cloudapi.NotFound):
		return blocked.Errorf(blocked.NotFound, "plugin %q is not in the catalogue. Correct spec.forProvider.slug.", plugin)
	case followsReleases(s) && version != "latest":
		return blocked.Errorf(blocked.Rejected,
			"Grafana Cloud refused the upgrade of plugin %q to %q (%v). Set spec.forProvider.upgradePolicy to Never, or pin a version.", plugin, version, refusal)
	case err == nil && version != "latest" && version != entry.Version && !cloudapi.Is(refusal, cloudapi.Conflict):
		return blocked.Errorf(blocked.NotFound,
			"version %q of plugin %q does not exist, or does not suit this stack (%v). Set spec.forProvider.version to a release, such as %q.",
			version, plugin, refusal, entry.Version)
	default:
		return blocked.Errorf(blocked.Rejected, "Grafana Cloud refused version %q of plugin %q (%v). Check spec.forProvider.slug and version.", version, plugin, refusal)
	}
}

func storeInstallation(d *schema.ResourceData, stack string, installed cloudapi.Installation) error {
	stack = cmp.Or(installed.StackSlug, stack)
	d.SetId(stack + ":" + installed.PluginSlug)
	if err := (attributes{"stack_slug": stack, "slug": installed.PluginSlug, "version": installed.Version}).store(d); err != nil {
		return err
	}
	return attributes{
		"latest_version": installed.LatestVersion,
		"stack_id":       strconv.FormatInt(installed.StackID, 10),
		"plugin_id":      strconv.FormatInt(installed.PluginID, 10),
	}.storeAdded(d)
}
