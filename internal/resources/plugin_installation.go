package resources

import (
	"cmp"
	"context"
	"strconv"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cloudapi"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/ownership"
	upstream "github.com/providergrafanacloud/provider-grafana-cloud/third_party/terraform-provider-grafana"
)

const (
	installationIDForm = "<stackSlug>:<pluginSlug>"
	// releaseCheckPolls is how often the catalogue is read for status alone.
	releaseCheckPolls = 50
)

func init() {
	register(upstream.PluginInstallation, Kind{
		create: installPlugin,
		read:   readInstallation,
		update: changePluginVersion,
		delete: uninstallPlugin,
		Family: "plugin",
		Shared: true,
		Key:    func(status Arguments) string { return status.text("slug") },
		Witness: func(ctx context.Context, s *Session) (e ownership.Evidence, err error) {
			_, err = s.reader().Installations(ctx, cmp.Or(s.Stack.ID, s.lastKnown("stack_slug")))
			e.Parent, err = parentAfter(err)
			return e, err
		},
		Name:        func(s *Session) string { return s.Spec.text("stack_slug") + ":" + s.Spec.text("slug") },
		Lookup:      lookupInstallation,
		Presence:    "is installed",
		checkUpdate: checkNotUndone,
	})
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
	stack, plugin, version := text(d, "stack_slug"), text(d, "slug"), text(d, "version")
	installed, err := s.API.Install(ctx, pluginStack(s, stack), plugin, version)
	if cloudapi.Is(err, cloudapi.Conflict) {
		// Somebody installed it since we looked, and only a read can confirm that.
		if existing, readErr := s.API.Installation(ctx, pluginStack(s, stack).Address(), plugin); readErr == nil {
			installed, err = existing, nil
		}
	}
	if err != nil {
		return explainRefusal(ctx, s, plugin, version, err)
	}
	return storeInstallation(s, d, stack, installed)
}

func readInstallation(ctx context.Context, s *Session, d *schema.ResourceData) error {
	stack, plugin, err := splitID(d.Id(), installationIDForm)
	if err != nil {
		return err
	}
	wanted := installationQuery{stack: stack, plugin: plugin, followsReleases: followsReleases(s), wasManaged: s.Stored.text("management_strategy") != ""}
	installed, err := wanted.fetch(ctx, s)
	if err != nil {
		return missingIfNotFound(d, err)
	}
	s.ReadsTheSame = func(ctx context.Context, later *Session) bool {
		later.Stack = ownership.Stack{Slug: stack, ID: strconv.FormatInt(installed.StackID, 10)}
		again, err := wanted.fetch(ctx, later)
		return err == nil && again == installed
	}
	current := installed
	if current.StackSlug, err = currentSlug(ctx, s, stack, installed); err != nil {
		return err
	}
	return storeInstallation(s, d, stack, current)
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

// An installationQuery is all that a read of an installation takes from its object.
type installationQuery struct {
	stack, plugin               string
	followsReleases, wasManaged bool
}

func (q installationQuery) fetch(ctx context.Context, s *Session) (cloudapi.Installation, error) {
	stack, plugin := q.stack, q.plugin
	installed, err := s.reader().Installation(ctx, stack, plugin)
	// A freed slug can go to another stack, or to another organization, which answers 403.
	elsewhere := err == nil && strconv.FormatInt(installed.StackID, 10) != s.Stack.ID
	if s.remembersStack(stack) && (elsewhere || cloudapi.Is(err, cloudapi.NotFound) || cloudapi.IsForbidden(err)) {
		installed, err = s.reader().Installation(ctx, s.Stack.ID, plugin)
	}
	if err == nil && q.wasManaged && s.MaxAge > 0 && installed.Managed == (cloudapi.Enrolment{}) {
		// The list may never say who manages a version.
		installed, err = s.API.Installation(ctx, strconv.FormatInt(installed.StackID, 10), plugin)
	}
	if err != nil || s.PollInterval == 0 {
		return installed, err
	}
	maxAge := releaseCheckPolls * s.PollInterval
	if q.followsReleases {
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
	installed, err := s.API.SetVersion(ctx, pluginStack(s, stack), plugin, version)
	if err != nil {
		return explainRefusal(ctx, s, plugin, version, err)
	}
	return storeInstallation(s, d, stack, installed)
}

func uninstallPlugin(ctx context.Context, s *Session, d *schema.ResourceData) error {
	stack, plugin, err := splitID(d.Id(), installationIDForm)
	if err != nil {
		return err
	}
	return ignoreNotFound(s.API.Uninstall(ctx, pluginStack(s, stack), plugin))
}

// explainRefusal asks the catalogue, because the API's answer to an unknown
// plugin or version is not documented and need not name either.
func explainRefusal(ctx context.Context, s *Session, plugin, version string, refusal error) error {
	if !cloudapi.Is(refusal, cloudapi.NotFound, cloudapi.Invalid) {
		return refusal
	}
	entry, err := s.API.Plugin(ctx, plugin)
	switch {
	case cloudapi.Is(err, cloudapi.NotFound):
		return blocked.Errorf(blocked.NotFound, "plugin %q is not in the catalogue. Correct spec.forProvider.slug.", plugin)
	case followsReleases(s) && version != "latest":
		return blocked.Errorf(blocked.Rejected,
			"Grafana Cloud refused the upgrade of plugin %q to %q (%v). Set spec.forProvider.upgradePolicy to Never, or pin a version.", plugin, version, refusal)
	case err == nil && version != "latest" && version != entry.Version:
		return blocked.Errorf(blocked.NotFound,
			"version %q of plugin %q does not exist, or does not suit this stack (%v). Set spec.forProvider.version to a release, such as %q.",
			version, plugin, refusal, entry.Version)
	default:
		return blocked.Errorf(blocked.Rejected, "Grafana Cloud refused version %q of plugin %q (%v). Check spec.forProvider.slug and version.", version, plugin, refusal)
	}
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
	s.management = managementOf(installed)
	return attributes{
		"installed_version":   installed.Version,
		"latest_version":      installed.LatestVersion,
		"version_managed_by":  s.management.Manager(),
		"management_strategy": string(s.management.Strategy),
		"target_version":      s.management.Target,
		"stack_id":            s.Stack.ID,
		"plugin_id":           strconv.FormatInt(installed.PluginID, 10),
	}.storeAdded(d)
}
