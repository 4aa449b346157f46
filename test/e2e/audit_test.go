package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

// An auditLine is what the test reads of a line of the log.
type auditLine struct {
	Msg, Kind, Namespace, Name, Action, Resource, Reason, Manager, Outcome, Call, RequestID string
	Status                                                                                  int
	Changes                                                                                 []struct{ Field, Old, New string }
}

func (f *fixture) auditTrail() (trail []auditLine, log string) {
	log, err := f.Cluster.Provider.Log()
	f.Must(err)
	for text := range strings.Lines(log) {
		var line auditLine
		if json.Unmarshal([]byte(text), &line) == nil && line.Msg == "Write" && line.Namespace == f.Namespace {
			trail = append(trail, line)
		}
	}
	return trail, log
}

// writeEveryKind has each kind created, some edited, repaired, rotated and revoked, and all deleted.
func (c *chain) writeEveryKind() {
	account := fmt.Sprint(c.Cloud.Accounts()[0].ID)
	ownSecret := []harness.Option{c.WithOwnSecret()}
	c.Cloud.AddUser("alice")
	c.Cloud.Inject(cloudsim.Fault{Method: http.MethodPost, Path: "/members$", Times: 1, Drop: true})
	c.Cloud.Inject(cloudsim.Fault{Method: http.MethodPost, Path: "/plugins$", Times: 1, Status: http.StatusTooManyRequests, Header: http.Header{"Retry-After": {"2"}}})
	var (
		stack    = c.stack("shop", fields{"description": "first glc_pasted", "deleteProtection": true})
		plugin   = c.plugin(clock, fields{"upgradePolicy": "Minor"})
		member   = c.member("alice", "Viewer")
		network  = c.managed(harness.NetworkKind, "network", fields{"region": region, "name": "datacenter", "stackIdentifier": homeStack}, nil, nil)
		plain    = c.managed(harness.AccountTokenKind, "plain", fields{"stackSlug": homeStack, "serviceAccountId": account, "name": "plain"}, nil, ownSecret)
		rotating = c.managed(harness.RotatingAccountTokenKind, "rotating", fields{
			"stackSlug": homeStack, "serviceAccountId": account, "namePrefix": "quick", "secondsToLive": 60, "earlyRotationWindowSeconds": 52, "deleteOnDestroy": true,
		}, nil, ownSecret)
	)
	c.managed(harness.NetworkTokenKind, "tunnel", fields{"region": region, "name": "tunnel", "pdcNetworkRef": fields{"name": network.GetName()}}, nil, ownSecret)
	c.managed(harness.PolicyTokenKind, "agent", fields{"region": region, "name": "agent", "accessPolicyId": c.Cloud.Policies()[0].ID}, nil, ownSecret)
	c.convergeAll(c.Objects)

	c.Kubectl("patch", "stacks.cloud."+c.Scope.Group(), stack.GetName(), "-n", c.Namespace, "--field-manager=ann", "--type=merge", "-p", `{"spec":{"forProvider":{"description":"second"}}}`)
	c.Cloud.AddMember(cloudsim.Member{Username: "alice", Role: "Admin"})
	c.Cloud.Publish(clock, "1.3.0")
	c.touch(c.publisher, harness.Rotate)
	c.touch(plain, harness.Revoke)
	c.Eventually(func() error {
		trail, _ := c.auditTrail()
		for o, write := range map[*object]string{
			stack: "update edit", member: "update drift", plugin: "update release", rotating: "mint rotation", c.publisher: "mint request", plain: "mint request", c.installation: "revoke key",
		} {
			if !slices.ContainsFunc(trail, func(l auditLine) bool { return l.Name == o.GetName() && l.Action+" "+l.Reason == write }) {
				return fmt.Errorf("no %q of %s in %+v", write, o.GetName(), trail)
			}
		}
		return nil
	})
	c.RequestDeletion(stack)
	c.Edit(stack, fields{"deleteProtection": false})
	c.Delete(slices.DeleteFunc(slices.Clone(c.Objects), func(o *object) bool { return o == stack })...)
	c.AwaitGone(stack)
}

func TestEveryWriteIsInTheAuditTrail(t *testing.T) {
	t.Parallel()
	c := newChain(t, shared, harness.NamespacedScope, month, week)
	c.writeEveryKind()
	trail, log := c.auditTrail()

	var written, logged []string
	for _, r := range c.Cloud.Writes() {
		written = append(written, fmt.Sprint(r.Header.Get("X-Request-Id"), " ", r.Method, " ", r.Status))
	}
	kinds, outcomes := map[string]bool{}, map[string]bool{}
	for _, line := range trail {
		logged = append(logged, fmt.Sprint(line.RequestID, " ", strings.Fields(line.Call)[0], " ", line.Status))
		kinds[line.Kind], outcomes[line.Outcome] = true, true
	}
	if diff := cmp.Diff(slices.Sorted(slices.Values(written)), slices.Sorted(slices.Values(logged))); diff != "" || len(kinds) != 13 || len(outcomes) != 3 {
		t.Errorf("the log has the kinds %v and the outcomes %v, and -written +logged:\n%s", kinds, outcomes, diff)
	}
	for _, want := range []string{
		"Stack update shop edit ann [{spec.forProvider.description first [token] second}]",
		"Stack update shop deletion  [{spec.forProvider.deleteProtection true false}]",
		"OrgMember update acme:alice drift  [{spec.forProvider.role Admin Viewer}]",
		"PluginInstallation update home:" + clock + " release  [{spec.forProvider.version " + newest + " 1.3.0}]",
	} {
		if !slices.ContainsFunc(trail, func(l auditLine) bool {
			return fmt.Sprint(l.Kind, " ", l.Action, " ", l.Resource, " ", l.Reason, " ", l.Manager, " ", l.Changes) == want
		}) {
			t.Errorf("no line says %q: %+v", want, trail)
		}
	}

	var events string
	c.Eventually(func() error {
		events = c.Kubectl("get", "events", "-n", c.Namespace, "-o", "json")
		for _, line := range trail {
			if strings.Contains(events, line.RequestID) != (line.Outcome == "accepted") {
				return fmt.Errorf("the events are wrong about %+v", line)
			}
		}
		return nil
	})
	if secret := regexp.MustCompile(`gl(c|sa)_\w+|simulated-access`).FindString(events + log); secret != "" {
		t.Errorf("the log or an event has %s", secret)
	}
}
