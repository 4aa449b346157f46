package cloudsim

import (
	"testing"
	"time"
)

func TestWhatLiveUsersReport(t *testing.T) {
	const getOne = "GET /instances/one"
	manage := func(m Management) step { return do(func(c *Cloud) { c.Manage("clock", m) }) }
	run(t, map[string]scenario{
		"Ceiling": {"A second holds only so many calls, and a refused write has no effect.", Options{RequestsPerSecond: 2}, []step{
			expect(getOne, 200), expect(getOne, 200),
			retryAfter(installClock, 429, "8"), retryAfter(getOne, 429, "9"), retryAfter(getOne, 429, "10"), clockIs(""),
			advance(time.Second), expect(getOne, 200),
		}},
		"Labels": {"The list of stacks has labels only on request.", Options{}, []step{
			expect("GET /instances", 200, "!labels"), expect("GET /instances?includeLabels=true", 200, `"labels":{}`),
		}},
		"Patch": {"The proxy refuses PATCH.", Options{}, []step{withAccount, expect("PATCH "+accountPath+" {}", 405)}},
		"NewStack": {"A new stack gives 404 for a while.", Options{HideNewStacksFor: time.Minute}, []step{
			expect(createTwo, 200), expect("GET /instances/two", 404), advance(time.Minute), expect("GET /instances/two", 200, `"runningVersion":"13.2.0-`),
		}},
		"Assigned": {"The target can lag the catalogue.", Options{}, []step{
			manage(Management{Strategy: Assigned, Target: "1.0.0"}), expect("GET /plugins/clock", 200, `"managed":{"enabled":true,"strategy":"assigned"}`),
			expect(`POST /instances/one/plugins {"plugin":"clock"}`, 200), clockIs("1.0.0"),
		}},
		"MajorAligned": {"The user chooses the major version, and Grafana the rest.", Options{}, []step{
			do(func(c *Cloud) { c.Publish("clock", "1.1.0") }), expect(installClock, 200), manage(Management{Strategy: MajorAligned}), clockIs("1.1.0"),
			expect(`POST /instances/one/plugins/clock {"version":"2.0.0"}`, 200), clockIs("2.0.0"),
		}},
		"NotEnrolled": {"An installation that is not enrolled is left alone.", Options{}, []step{
			manage(Management{Strategy: Assigned, Target: "2.0.0", NotEnrolled: true}), expect(installClock, 200, `"enrolled":false`), clockIs("1.0.0"),
		}},
	})
}
