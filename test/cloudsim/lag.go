package cloudsim

import (
	"slices"
	"time"
)

// SetReadLag replaces Options.ReadLag. No past is kept while the lag is zero,
// so what exists when a lag is first set is visible at once.
func (c *Cloud) SetReadLag(d time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.finishUninstalls()
	c.readLag = d
}

// pastResources are the resources as they were until a change.
type pastResources struct {
	resources
	until time.Time
}

// lockForChange locks mu for a caller that may change the resources.
func (c *Cloud) lockForChange() {
	c.mu.Lock()
	c.finishUninstalls()
	c.keepPast(c.Now())
}

// keepPast copies the resources, which are about to change, for lagging reads.
func (c *Cloud) keepPast(until time.Time) {
	c.forgetPast()
	if c.readLag > 0 {
		c.past = append(c.past, pastResources{c.clone(), until})
	}
}

// forgetPast drops the copies that are older than any read can see.
func (c *Cloud) forgetPast() {
	c.past = slices.DeleteFunc(c.past, func(p pastResources) bool {
		return c.readLag == 0 || c.Now().Sub(p.until) >= c.readLag
	})
}

// read handles a GET, with the resources of readLag ago in place of the present ones.
func (c *Cloud) read(in call) reply {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.finishUninstalls()
	c.forgetPast()
	if len(c.past) > 0 {
		present := c.resources
		defer func() { c.resources = present }()
		c.resources = c.past[0].resources
	}
	return in.route.handle(in)
}
