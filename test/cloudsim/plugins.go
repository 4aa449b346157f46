package cloudsim

import "time"

// latest is the version that stands for the newest release.
const latest = "latest"

// SetPlugin installs a plugin or changes its version out of band. Neither has
// to be in the catalogue, and neither is added to it. SetPlugin panics if there
// is no such stack.
func (c *Cloud) SetPlugin(stack, plugin, version string) {
	c.lockForChange()
	defer c.mu.Unlock()
	c.storeInstallation(c.mustStack(stack), c.catalogue.ensure(plugin), version)
}

// RemovePlugin uninstalls a plugin out of band, if it is installed.
func (c *Cloud) RemovePlugin(stack, plugin string) {
	c.lockForChange()
	defer c.mu.Unlock()
	if s, ok := c.stacks.live[stack]; ok {
		delete(s.installations, plugin)
	}
}

// Installed returns the version of a plugin on a live stack. Both are slugs.
func (c *Cloud) Installed(stack, plugin string) (version string, ok bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.finishUninstalls()
	s, ok := c.stacks.live[stack]
	if !ok || s.installations[plugin] == nil {
		return "", false
	}
	return s.installations[plugin].version, true
}

type installation struct {
	id                   int
	plugin               *catalogueEntry
	version              string
	newestAtLastWrite    string
	createdAt, updatedAt time.Time
}

func (c *Cloud) storeInstallation(s *stackRecord, plugin *catalogueEntry, version string) *installation {
	installed, ok := s.installations[plugin.slug]
	if ok {
		installed.updatedAt = c.Now()
	} else {
		c.lastInstallationID++
		installed = &installation{id: c.lastInstallationID, plugin: plugin, createdAt: c.Now()}
		s.installations[plugin.slug] = installed
	}
	installed.version, installed.newestAtLastWrite = version, plugin.newest()
	return installed
}
