package livecheck

import (
	"context"
	"errors"
	"slices"
)

const errPluginPresent obstacle = "the plugin is already installed, and is left alone; name another in LIVE_PLUGIN"

type installation struct {
	PluginID                          id
	InstanceSlug, PluginSlug, Version string
	Managed                           *struct {
		Enrolled                bool
		Strategy, TargetVersion string
	}
}

type installationList struct {
	Items []installation
	Total *int
}

// A pluginTrial is the one installation that a run makes on the throw-away
// stack. Several probes send a write that may turn out to make it.
type pluginTrial struct {
	// installed is nil until a write has succeeded.
	installed *installation
	// lost is set once a write may have succeeded unseen, after which no more are sent.
	lost error
	// These answer the read and the write that followed the installation at once.
	promptRead, promptWrite reply
	promptErr               error
}

func pluginsPath(stack id) string { return instancePath(stack) + "/plugins" }

func (s *session) pluginPath(stack id) string { return pluginsPath(stack) + "/" + s.settings.Plugin }

func (s *session) install(stack id, version string) request {
	return post(pluginsPath(stack), object{"plugin": s.settings.Plugin, "version": version})
}

func (s *session) setVersion(version string) request {
	return post(s.pluginPath(s.stack.ID), object{"version": version})
}

// listedPlugin returns the list, and the plugin's entry in it or nil.
func (s *session) listedPlugin(ctx context.Context, stack id) (installationList, *installation, error) {
	list, err := decode[installationList](s.call(ctx, get(pluginsPath(stack))))
	if i := slices.IndexFunc(list.Items, func(item installation) bool { return item.PluginSlug == s.settings.Plugin }); i >= 0 {
		return list, &list.Items[i], err
	}
	return list, nil, err
}

// mayInstall asks both the list and the installation, since a wrong answer
// would have the run remove somebody's plugin.
func (s *session) mayInstall(ctx context.Context) error {
	if err := mustSucceed(s.call(ctx, get("/plugins/"+s.settings.Plugin))); err != nil {
		return detailedObstacle{obstacle: "the catalogue did not show the plugin", detail: reasonOf(err)}
	}
	switch _, listed, err := s.listedPlugin(ctx, s.stack.ID); {
	case err != nil:
		return err
	case listed != nil:
		return errPluginPresent
	}
	if err := s.mayDelete(ctx, pluginsPath(s.stack.ID)+"/"+s.name("unused")); err != nil {
		return err
	}
	switch r, err := s.call(ctx, get(s.pluginPath(s.stack.ID))); {
	case err != nil, r.isMissing():
		return err
	case r.succeeded():
		return errPluginPresent
	default:
		return unexpected(r)
	}
}

// writeAbsentPlugin sends a write that may install the plugin.
func (s *session) writeAbsentPlugin(ctx context.Context, req request) (reply, error) {
	switch {
	case s.plugin.lost != nil:
		return reply{}, s.plugin.lost
	case s.plugin.installed != nil:
		return reply{}, obstacle("an earlier probe has installed the plugin")
	}
	// Whatever keeps the stack busy may be installing the same plugin, so every attempt looks again.
	req.seesBusy = true
	var r reply
	err := s.await(ctx, patience, func() (done bool, err error) {
		if err := s.mayInstall(ctx); err != nil {
			return false, err
		}
		if r, err = s.ledger.create(ctx, s.pluginResource(), req); errors.Is(err, errLost) {
			s.plugin.lost = err
		}
		return !r.isBusy(), err
	})
	if err != nil || !r.succeeded() {
		return r, err
	}
	installed, err := decode[installation](r, nil)
	if err != nil {
		s.plugin.lost = err
		return r, err
	}
	s.plugin.installed = &installed
	s.callWhileBusy(ctx)
	return r, nil
}

func (s *session) pluginResource() *resource {
	return &resource{
		kind: "plugin installation", name: s.settings.Plugin,
		path: func(id) string { return s.pluginPath(s.stack.ID) },
		find: func(ctx context.Context) (id, error) {
			_, listed, err := s.listedPlugin(ctx, s.stack.ID)
			if listed == nil {
				return "", err
			}
			return id(listed.PluginSlug), err
		},
	}
}

// callWhileBusy reads first: if the write after it finds the stack busy, so did the read.
func (s *session) callWhileBusy(ctx context.Context) {
	read, write := get(s.pluginPath(s.stack.ID)), s.setVersion(s.plugin.installed.Version)
	read.seesBusy, write.seesBusy = true, true
	if s.plugin.promptRead, s.plugin.promptErr = s.call(ctx, read); s.plugin.promptErr == nil {
		s.plugin.promptWrite, s.plugin.promptErr = s.call(ctx, write)
	}
	s.settle(ctx)
}

func (s *session) needPlugin(ctx context.Context) error {
	if s.plugin.installed != nil {
		return nil
	}
	return mustSucceed(s.writeAbsentPlugin(ctx, s.install(s.stack.ID, "latest")))
}
