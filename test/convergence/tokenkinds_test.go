package convergence

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness/inprocess"
)

const (
	day           = 24 * time.Hour
	withoutDelete = `{"spec":{"managementPolicies":["Create","Observe","Update","LateInitialize"]}}`
)

// A tokenKind is a kind of token, and a spec for it.
type tokenKind struct {
	name, secretKey string
	spec            fields
	// lifetime is an edit that makes tokens last a number of days.
	lifetime func(days int) fields
}

var (
	rotatingKinds = []tokenKind{
		{"AccessPolicyRotatingToken", "attribute.token", fields{"namePrefix": "ci", "expireAfter": "720h", "earlyRotationWindow": "168h"},
			func(days int) fields { return fields{"expireAfter": fmt.Sprint(days*24, "h")} }},
		{"StackServiceAccountRotatingToken", "attribute.key", fields{"namePrefix": "ci", "secondsToLive": 30 * 86400, "earlyRotationWindowSeconds": 7 * 86400},
			func(days int) fields { return fields{"secondsToLive": days * 86400} }},
		{harness.InstanceTokenKind, "attribute.key", fields{"namePrefix": "ci", "secondsToLive": 30 * 86400, "earlyRotationWindowSeconds": 7 * 86400},
			func(days int) fields { return fields{"secondsToLive": days * 86400} }},
	}
	plainKinds = []tokenKind{
		{name: "AccessPolicyToken", secretKey: "attribute.token", spec: fields{"name": "ci", "expiresAt": time.Now().Add(30 * day).Format(time.RFC3339)}},
		{name: "StackServiceAccountToken", secretKey: "attribute.key", spec: fields{"name": "ci", "secondsToLive": 30 * 86400}},
	}
)

// A token is a token object whose parent is in the simulator.
type token struct {
	*object
	kind   tokenKind
	parent string
}

// forEach runs a test for each kind, under both sets of assumptions.
func forEach(t *testing.T, kinds []tokenKind, test func(*testing.T, func(patches ...string) *token)) {
	t.Parallel()
	for _, kind := range kinds {
		for name, assumptions := range map[string]cloudsim.Assumptions{"assumed": {}, "contrary": cloudsim.Contrary()} {
			t.Run(kind.name+"/"+name, func(t *testing.T) {
				t.Parallel()
				test(t, func(patches ...string) *token {
					return newToken(newWorld(t, inprocess.Shipped, cloudsim.Options{Assumptions: assumptions}), kind, patches...)
				})
			})
		}
	}
}

func newToken(w *world, kind tokenKind, patches ...string) *token {
	spec, parent := maps.Clone(kind.spec), ""
	if strings.HasPrefix(kind.name, "AccessPolicy") {
		parent = w.Cloud.AddPolicy(cloudsim.Policy{Region: "us", Name: "ci"}).ID
		spec["region"], spec["accessPolicyId"] = "us", parent
	} else {
		w.Cloud.AddStack(cloudsim.Stack{Slug: "shop"})
		parent = fmt.Sprint("shop:", w.Cloud.AddAccount(cloudsim.Account{Stack: "shop", Name: "ci", Role: "Admin"}).ID)
		spec["stackSlug"], spec["serviceAccountId"] = "shop", parent
	}
	if kind.name == harness.InstanceTokenKind {
		spec, w.Instance = merged(spec, fields{"stackSlug": nil, "serviceAccountId": strings.TrimPrefix(parent, "shop:")}), "shop"
		w.StoreToken(cloudsim.Token)
	}
	return &token{object: w.create(kind.name, spec, patches...), kind: kind, parent: parent}
}

// pass moves the clock. Crossplane's grace period after a create runs on real
// time, so its start is moved back.
func (o *object) pass(d time.Duration) {
	o.w.Cloud.Advance(d)
	o.refresh()
	for _, step := range []string{"pending", "failed", "succeeded"} {
		key := "crossplane.io/external-create-" + step
		if at, err := time.Parse(time.RFC3339, o.GetAnnotations()[key]); err == nil && time.Since(at) < 10*time.Second {
			o.patch(fmt.Sprintf(`{"metadata":{"annotations":{%q:%q}}}`, key, at.Add(-10*time.Second).Format(time.RFC3339)))
		}
	}
}

// recover converges, allowing for retries that are due within seconds.
func (o *object) recover() {
	o.w.T.Helper()
	for range 2 {
		o.pass(2 * time.Second)
		o.settle()
	}
	o.w.Must(local.Converged(o.Unstructured))
}

func (o *token) value() string { return string(o.secret().Data[o.kind.secretKey]) }

// expectLive expects the working tokens to be the published one and the given
// others, and the object to describe the published one.
func (o *token) expectLive(others ...string) {
	o.w.T.Helper()
	var live []string
	for _, issued := range o.w.Cloud.Tokens() {
		if o.w.Cloud.Works(issued.Secret) {
			live = append(live, issued.Secret)
		}
		if name := o.GetAnnotations()["crossplane.io/external-name"]; issued.Secret == o.value() && strings.TrimPrefix(name, "us:") != issued.ID {
			o.w.T.Fatalf("the external name is %q, and the Secret holds token %s", name, issued.ID)
		}
	}
	if want := append(others, o.value()); !slices.Equal(live, want) {
		o.w.T.Fatalf("the tokens %q work, want %q", live, want)
	}
}
