package simulation

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"time"

	xpresource "github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness/inprocess"
)

const (
	monitoredStack = "monitored"
	// promptly is how long a new key may wait for its registration while nothing is wrong.
	promptly = time.Minute
)

// A consumer is an Installation whose publisher key is the subject's token, so all that happens to the subject reaches it.
type consumer struct {
	*object
	// key is what the subject's Secret has held since keySince.
	key      string
	keySince time.Time
	// keys counts the values that the Secret has had, and mishaps the consumer's reconciles that lost an answer.
	keys, mishaps int
}

func (w *world) addConsumer() {
	w.cloud.AddStack(cloudsim.Stack{Slug: monitoredStack, Region: region})
	w.cloud.EditPolicy(w.subjectsParent().handle, func(p *cloudsim.Policy) { p.Scopes = cloudsim.PublisherScopes })
	w.takeStock(nil)
	kind := &kind{name: harness.MonitoringKind, secretKey: "smCredentials"}
	o := &object{family: &family{kind: kind}, name: kind.objectName(), manifest: manifest{namespaced: w.plan.namespaced, secretName: kind.objectName()}}
	o.stored = o.render(fields{
		"stackId":                      monitoredStack,
		"metricsPublisherKeySecretRef": fields{"name": w.subject.objectName(), "namespace": namespace, "key": w.subject.secretKey},
	})
	w.consumer = &consumer{object: o}
	check(w.api.Create(context.Background(), mr.Clone(o.stored)))
}

func (c *consumer) watch(w *world, after client.Object) {
	if managed, ok := after.(xpresource.Managed); ok && after.GetName() == c.name {
		c.stored = managed
	}
	if key := w.publishedToken(w.subject.members[0]); key != c.key {
		c.key, c.keySince, c.keys = key, time.Now(), c.keys+1
	}
}

func (w *world) reconcileConsumer(turn inprocess.Work) {
	c := w.consumer
	w.log("  reconcile %s", c.name)
	if v := w.lateKey(); v != nil && time.Since(c.keySince) > promptly && w.troubledAt.IsZero() {
		w.violate(v.invariant, "%s", v.message)
	}
	w.actor, w.disturbed = c.object, w.trouble.inOtherOrg
	turn.Do()
	w.log("    %s", describe(c.object))
	if w.actor = nil; w.disturbed || w.process.killed {
		c.mishaps, w.troubledAt = c.mishaps+1, time.Now()
	}
	if w.process.killed {
		w.log("the provider is killed")
		w.restart()
	}
	installs := filter(w.cloud.Writes(), func(r cloudsim.Request) bool { return strings.HasSuffix(r.Path, "/install") && r.Status == 200 })
	if len(installs) > c.keys+c.mishaps {
		w.violate(keysRegistered, "%d keys were registered %d times, with %d mishaps", c.keys, len(installs), c.mishaps)
	}
	if strings.Contains(harness.JSON(c.stored), "simulated-access") {
		w.violate(keysRegistered, "%s shows an access token", c.name)
	}
}

// lateKey is nil unless the Secret has a working key that Synthetic Monitoring lacks.
func (w *world) lateKey() *violation {
	if key := w.consumer.key; w.cloud.Works(key) && w.cloud.Monitoring(monitoredStack).Key != key && w.mayPublish(key) {
		return new(newViolation(keysRegistered, "the key that has been in the Secret for %s is not registered: %s", time.Since(w.consumer.keySince), describe(w.consumer.object)))
	}
	return nil
}

func (w *world) mayPublish(key string) bool {
	return w.find(func(r *resource) bool { return r.secret == key && r.cloud == w.cloud }) != nil
}

// unfinishedConsumer returns what would be wrong with the consumer if the history ended now.
func (w *world) unfinishedConsumer() []violation {
	c := w.consumer
	if c == nil || w.secret(w.subject.members[0]) == nil || !w.cloud.Works(c.key) || time.Since(c.keySince) < promptly {
		return nil
	}
	var access struct {
		Token string `json:"sm_access_token"`
	}
	_ = json.Unmarshal([]byte(w.publishedToken(c.object)), &access)
	switch working := w.cloud.Monitoring(monitoredStack).AccessTokens; {
	case w.lateKey() != nil:
		return []violation{*w.lateKey()}
	case !c.isConverged() || !slices.Contains(working, access.Token):
		return []violation{newViolation(keysRegistered, "%s has no access token that works: %s", c.name, describe(c.object))}
	case len(working) > 1+c.mishaps:
		return []violation{newViolation(keysRegistered, "%d access tokens work, after %d mishaps", len(working), c.mishaps)}
	default:
		return nil
	}
}
