package cloudsim

import (
	"maps"
	"time"
)

// A pendingUninstall was accepted, and takes effect when it is due.
type pendingUninstall struct {
	stack          *stackRecord
	installationID int
	due            time.Time
}

func (c *Cloud) uninstall(s *stackRecord, installed *installation) {
	if c.options.UninstallDelay == 0 {
		delete(s.installations, installed.plugin.slug)
		return
	}
	c.uninstalls = append(c.uninstalls, pendingUninstall{s, installed.id, c.Now().Add(c.options.UninstallDelay)})
}

// finishUninstalls carries out those that are due. Whatever looks at
// installations calls it first, so no timer is needed and Advance applies.
func (c *Cloud) finishUninstalls() {
	for len(c.uninstalls) > 0 && !c.Now().Before(c.uninstalls[0].due) {
		next := c.uninstalls[0]
		c.uninstalls = c.uninstalls[1:]
		c.keepPast(next.due)
		maps.DeleteFunc(next.stack.installations, func(_ string, i *installation) bool { return i.id == next.installationID })
	}
}
