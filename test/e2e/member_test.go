package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

func TestTenThrottledMembersAreAllAdded(t *testing.T) {
	t.Parallel()
	inBothScopesOf(t, unpolledEnvironment(t), cloudsim.Options{}, func(t *testing.T, f *fixture) {
		const users, retryAfter = 10, 8 * time.Second
		lift := f.Cloud.Inject(cloudsim.Fault{
			Method: http.MethodPost, Path: "/members$", Status: http.StatusTooManyRequests,
			Header: http.Header{"Retry-After": {fmt.Sprint(retryAfter.Seconds())}},
		})
		var members []*object
		for i := range users {
			user := fmt.Sprintf("user%d", i)
			f.Cloud.AddUser(user)
			members = append(members, f.managed(harness.MemberKind, user, fields{"org": cloudsim.OrgSlug, "user": user, "role": "Viewer"}, nil, nil))
		}
		for _, m := range members {
			f.Await(m, local.HasCondition("Synced", "False"))
		}
		// Until now, a call may have set out before the first refusal came back.
		informed := f.Cloud.Now()
		lift()
		for _, m := range members {
			f.nudge(m)
		}
		for _, m := range members {
			f.Converge(m)
		}

		if got := f.Cloud.Members(); len(got) != users {
			t.Errorf("want %d members, got %v", users, got)
		}
		requests := f.Cloud.Requests()
		first := slices.IndexFunc(requests, func(r cloudsim.Request) bool { return r.Status == http.StatusTooManyRequests })
		if first < 0 {
			t.Fatal("no call was throttled")
		}
		allowed, refused := requests[first].Time.Add(retryAfter), map[string]bool{}
		for _, r := range requests {
			if !r.Time.Before(allowed) {
				continue
			}
			if r.Time.After(informed) || refused[r.String()] {
				t.Errorf("%s arrived %s before Retry-After had passed", r, allowed.Sub(r.Time))
			}
			refused[r.String()] = r.Status == http.StatusTooManyRequests
		}
	})
}
