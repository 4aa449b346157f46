package cloudsim

import (
	"testing"
	"time"
)

func TestPluginEndpoints(t *testing.T) {
	run(t, map[string]scenario{
		"Lifecycle": {reason: "An update is in place, and may downgrade.", steps: []step{
			expect(getClock, 404),
			expect(`POST /instances/one/plugins {"plugin":"clock"}`, 200, `"id":1,`, `"version":"2.0.0"`, `"updatedAt":null`),
			expect(`POST /instances/one/plugins/501 {"version":"1.0.0"}`, 200, `"id":1,`, `!"updatedAt":null`), clockIs("1.0.0"),
			expect(upgradeClock, 200), clockIs("2.0.0"),
			expect("DELETE /instances/one/plugins/clock", 200, `"version":"2.0.0"`), clockIs(""),
			expect("DELETE /instances/one/plugins/clock", 404),
		}},
		"AlreadyInstalled": {reason: "A second install changes nothing, even for another version.", steps: []step{
			expect(installClock, 200),
			expect(`POST /instances/one/plugins {"plugin":"clock","version":"2.0.0"}`, 409, "already installed"), clockIs("1.0.0"),
		}},
		"BadInput": {reason: "Unknown names are 404, and missing fields 409.", steps: []step{
			expect(`POST /instances/one/plugins {"plugin":"nope"}`, 404, "NotFound"),
			expect(`POST /instances/nope/plugins {"plugin":"clock"}`, 404, "NotFound"),
			expect(`POST /instances/one/plugins {}`, 409, "Field is required: plugin"),
			expect(`POST /instances/one/plugins/clock {}`, 409, "Field is required: version"),
		}},
		"Release": {reason: "The last release published is the newest, and moves no installation.", steps: []step{
			expect(installClock, 200),
			do(func(c *Cloud) { c.Publish("clock", "1.5.0") }),
			expect("GET /plugins/501", 200, `"version":"1.5.0"`), clockIs("1.0.0"),
		}},
		"Unpublished": {reason: "A plugin can be installed while the catalogue lacks it.", steps: []step{
			do(func(c *Cloud) { c.SetPlugin("one", "private", "0.1.0") }),
			expect("GET /instances/one/plugins/private", 200, `"latestVersion":"0.1.0"`),
			expect("GET /plugins/private", 404),
			do(func(c *Cloud) { c.RemovePlugin("one", "private") }),
			expect("GET /instances/one/plugins", 200, `"items":[]`),
		}},
		"Busy": {reason: "A plugin write makes its own stack busy for a while.", options: Options{BusyFor: time.Hour}, steps: []step{
			expect(installClock, 200),
			expect(upgradeClock, 409, "operation in progress"), expect(deleteOne, 409, "operation in progress"),
			expect(createTwo, 200), expect(`POST /instances/two/plugins {"plugin":"clock"}`, 200),
			advance(time.Hour), expect(upgradeClock, 200),
		}},
	})
}

func TestOverlappingPluginWritesAreBusy(t *testing.T) {
	c := seeded(Options{})
	c.Inject(Fault{Times: 1, Hook: func() { expect(installClock, 409, "operation in progress")(t, c) }})
	expect(installClock, 200)(t, c)
	expect(upgradeClock, 200)(t, c)
}
