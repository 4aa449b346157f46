package livecheck

import (
	"cmp"
	"context"
	"slices"
)

const (
	errNeverBusy  obstacle = "the stack was not seen busy after a plugin write"
	errNotManaged obstacle = "Grafana does not manage this plugin's version in the way that the probe needs; name another in LIVE_PLUGIN"
)

func (s *session) unknownVersionIsInvalidArgument(ctx context.Context) finding {
	return assume(notFound).against(invalidArgument).judge(s.writeAbsentPlugin(ctx, s.install(s.stack.ID, "999.999.999")))
}

func (s *session) updateInstallsMissing(ctx context.Context) finding {
	// A published number leaves the missing installation as the only reason for a 404.
	entry, err := decode[release](s.call(ctx, get("/plugins/"+s.settings.Plugin)))
	if err != nil {
		return untried(err)
	}
	return assume(notFound).against(accepted).judge(s.writeAbsentPlugin(ctx, s.setVersion(entry.Version)))
}

func (s *session) busyBlocksReads(ctx context.Context) finding {
	switch err := s.needPlugin(ctx); {
	case err != nil, s.plugin.promptErr != nil:
		return untried(cmp.Or(err, s.plugin.promptErr))
	case !s.plugin.promptRead.isBusy() && !s.plugin.promptWrite.isBusy():
		return untried(errNeverBusy)
	case s.plugin.promptRead.isMissing():
		// This read cannot wait for the installation to show, or the stack would no longer be busy.
		return finding{notTried, "reads did not show the plugin yet while the stack was busy"}
	}
	return assume(accepted).against(anyConflict).judge(s.plugin.promptRead, nil)
}

func (s *session) busyInOtherWords(ctx context.Context) finding {
	switch err := s.needPlugin(ctx); {
	case err != nil, s.plugin.promptErr != nil:
		return untried(cmp.Or(err, s.plugin.promptErr))
	case s.plugin.promptWrite.conflictsWith("operation in progress"):
		return finding{confirmed, `the 409 said "operation in progress"`}
	case s.plugin.promptWrite.conflictsWith("already in progress"):
		return finding{contradicted, `the 409 said "already in progress"`}
	case s.plugin.promptWrite.succeeded():
		return untried(errNeverBusy)
	}
	return finding{notTried, "the answer was " + s.plugin.promptWrite.summary() + ", in neither wording"}
}

// readInstallation names the stack and the plugin by their IDs.
func (s *session) readInstallation(ctx context.Context) (installation, error) {
	if err := s.needPlugin(ctx); err != nil {
		return installation{}, err
	}
	plugin := cmp.Or(string(s.plugin.installed.PluginID), s.settings.Plugin)
	return decode[installation](s.call(ctx, get(pluginsPath(s.stack.ID)+"/"+plugin)))
}

func (s *session) repliesEchoIDs(ctx context.Context) finding {
	read, err := s.readInstallation(ctx)
	if err != nil {
		return untried(err)
	}
	hasSlugs := read.InstanceSlug == s.stack.Slug && read.PluginSlug == s.settings.Plugin
	if !hasSlugs && id(read.InstanceSlug) != s.stack.ID {
		return untried(errUnreadable)
	}
	return observed(hasSlugs, "the reply had slugs", "the reply had IDs")
}

func (s *session) needListedPlugin(ctx context.Context) (installationList, *installation, error) {
	if err := s.needPlugin(ctx); err != nil {
		return installationList{}, nil, err
	}
	list, listed, err := s.listedPlugin(ctx, s.stack.ID)
	if err == nil && listed == nil {
		err = obstacle("the list did not show the plugin yet")
	}
	return list, listed, err
}

func (s *session) sparsePluginList(ctx context.Context) finding {
	list, listed, err := s.needListedPlugin(ctx)
	if err != nil {
		return untried(err)
	}
	return observed(list.Total != nil && listed.InstanceSlug != "", "total and instanceSlug were there", "total or instanceSlug was missing")
}

func (s *session) pluginListOmitsManaged(ctx context.Context) finding {
	switch read, err := s.readInstallation(ctx); {
	case err != nil:
		return untried(err)
	case read.Managed == nil:
		return untried(errNotManaged)
	}
	_, listed, err := s.needListedPlugin(ctx)
	if err != nil {
		return untried(err)
	}
	return observed(listed.Managed != nil, "the list had it", "only the direct read had it")
}

func (s *session) managedWriteIsRefused(ctx context.Context) finding {
	read, err := s.readInstallation(ctx)
	if err != nil {
		return untried(err)
	}
	if m := read.Managed; m == nil || !m.Enrolled || m.Strategy != "assigned" || m.TargetVersion == "" {
		return untried(errNotManaged)
	}
	releases, err := s.releases(ctx)
	if err != nil {
		return untried(err)
	}
	other := slices.IndexFunc(releases, func(r release) bool { return r.IsCompatible && r.Version != read.Managed.TargetVersion })
	if other < 0 {
		return finding{notTried, "the plugin has no other compatible release"}
	}
	return assume(accepted).against(plainConflict).judge(s.call(ctx, s.setVersion(releases[other].Version)))
}
