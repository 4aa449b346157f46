//go:build crossplane

package crossplane

import (
	"fmt"
	"net/http"
	"slices"
	"strings"

	kerrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

// vendStack follows the README of examples/stack-vending, with lifetimes of a minute.
func (c *cluster) vendStack() {
	c.t.Log("A vended stack's tokens rotate twice, and always work")
	c.cloud.ResetLog()
	parents := c.apply(c.example("stack-vending/stack.yaml"))
	byKind := map[string]*object{}
	for _, o := range parents {
		c.await(o, local.Converged)
		byKind[o.GetKind()] = o
	}
	tokens := c.apply(strings.NewReplacer(
		"ACCOUNT_ID", local.Field(byKind["StackServiceAccount"], "status.atProvider.id"),
		"POLICY_ID", local.Field(byKind["AccessPolicy"], "status.atProvider.policyId"),
		"720h", "60s", "168h", "52s", "2592000", "60", "604800", "52",
	).Replace(c.example("stack-vending/tokens.yaml")))
	for _, o := range tokens {
		c.await(o, local.Converged)
	}
	samplers := []*local.TokenSampler{
		{Cluster: c.ControlPlane, Cloud: c.cloud, Namespace: "default", Name: "shop-admin", Key: "attribute.key"},
		{Cluster: c.ControlPlane, Cloud: c.cloud, Namespace: "default", Name: "shop-telemetry", Key: "attribute.token"},
	}
	must(c.t, local.SampleUntil(c.ctx(), local.Rotated(2), samplers...))

	c.t.Log("Its tear-down removes the objects and their Secrets, and nothing in Grafana Cloud")
	c.kubectl("delete", "--wait=false", "-f", "../../examples/stack-vending/tokens.yaml", "-f", "../../examples/stack-vending/stack.yaml")
	for _, o := range slices.Concat(tokens, parents) {
		must(c.t, c.AwaitGone(c.ctx(), o))
	}
	for _, name := range []string{"shop", "shop-admin", "shop-telemetry"} {
		c.awaitSecretGone(name)
	}
	c.expectVendedStackRemains()
	for _, s := range samplers {
		if last := s.Seen[len(s.Seen)-1]; !c.cloud.Works(last.Secret) && c.cloud.Now().Before(last.ExpiresAt) {
			c.t.Errorf("token %s was revoked", last.Name)
		}
	}
}

func (c *cluster) awaitSecretGone(name string) {
	c.t.Helper()
	ctx := c.ctx()
	must(c.t, local.Poll(ctx, func() error {
		switch _, err := c.SecretData(ctx, "default", name); {
		case kerrors.IsNotFound(err):
			return nil
		case err != nil:
			return err
		}
		return fmt.Errorf("the Secret %s outlives its object", name)
	}))
}

func (c *cluster) expectVendedStackRemains() {
	c.t.Helper()
	_, stack := c.cloud.Stack("shop")
	_, clock := c.cloud.Installed("shop", "grafana-clock-panel")
	_, infinity := c.cloud.Installed("shop", "yesoreyeram-infinity-datasource")
	for part, remains := range map[string]bool{
		"stack": stack, "clock plugin": clock, "infinity plugin": infinity,
		"account": slices.ContainsFunc(c.cloud.Accounts(), func(a cloudsim.Account) bool { return a.Stack == "shop" && a.Role == "Admin" }),
		"policy":  slices.ContainsFunc(c.cloud.Policies(), func(p cloudsim.Policy) bool { return p.Name == "shop-telemetry" }),
	} {
		if !remains {
			c.t.Errorf("the %s is gone", part)
		}
	}
	for _, w := range c.cloud.Writes() {
		if w.Method == http.MethodDelete {
			c.t.Errorf("no object has the Delete policy, yet the provider sent %s", w)
		}
	}
}
