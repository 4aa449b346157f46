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
	c.T.Log("A vended stack's tokens rotate twice, and always work")
	c.Cloud.ResetLog()
	shortLived := strings.NewReplacer("720h", "60s", "168h", "52s", "2592000", "60", "604800", "52")
	var objects []*object
	// With their parents ready, both tokens rotate in step. So neither is deleted in the middle of a rotation, which revokes the successor that nobody has yet.
	for _, manifests := range []string{c.example("stack-vending/stack.yaml"), shortLived.Replace(c.example("stack-vending/tokens.yaml"))} {
		objects = append(objects, c.apply(manifests)...)
		for _, o := range objects {
			c.Await(o, local.Converged)
		}
	}
	samplers := []*local.TokenSampler{
		{Cluster: c.Cluster.ControlPlane, Cloud: c.Cloud, Namespace: "default", Name: "shop-admin", Key: "attribute.key"},
		{Cluster: c.Cluster.ControlPlane, Cloud: c.Cloud, Namespace: "default", Name: "shop-telemetry", Key: "attribute.token"},
	}
	c.Must(local.SampleUntil(c.Ctx(), local.Rotated(2), samplers...))

	c.T.Log("Its tear-down removes the objects and their Secrets, and nothing in Grafana Cloud")
	c.Kubectl("delete", "--wait=false", "-f", "../../examples/stack-vending")
	for _, o := range objects {
		c.AwaitGone(o)
	}
	for _, name := range []string{"shop", "shop-admin", "shop-telemetry"} {
		c.awaitSecretGone(name)
	}
	c.expectVendedStackRemains()
	for _, s := range samplers {
		if last := s.Seen[len(s.Seen)-1]; !c.Cloud.Works(last.Secret) && c.Cloud.Now().Before(last.ExpiresAt) {
			c.T.Errorf("token %s was revoked", last.Name)
		}
	}
}

func (c *cluster) awaitSecretGone(name string) {
	c.T.Helper()
	ctx := c.Ctx()
	c.Must(local.Poll(ctx, func() error {
		switch _, err := c.Cluster.SecretData(ctx, "default", name); {
		case kerrors.IsNotFound(err):
			return nil
		case err != nil:
			return err
		}
		return fmt.Errorf("the Secret %s outlives its object", name)
	}))
}

func (c *cluster) expectVendedStackRemains() {
	c.T.Helper()
	_, stack := c.Cloud.Stack("shop")
	_, clock := c.Cloud.Installed("shop", "grafana-clock-panel")
	_, infinity := c.Cloud.Installed("shop", "yesoreyeram-infinity-datasource")
	for part, remains := range map[string]bool{
		"stack": stack, "clock plugin": clock, "infinity plugin": infinity,
		"account": slices.ContainsFunc(c.Cloud.Accounts(), func(a cloudsim.Account) bool { return a.Stack == "shop" && a.Role == "Admin" }),
		"policy":  slices.ContainsFunc(c.Cloud.Policies(), func(p cloudsim.Policy) bool { return p.Name == "shop-telemetry" }),
	} {
		if !remains {
			c.T.Errorf("the %s is gone", part)
		}
	}
	for _, w := range c.Cloud.Writes() {
		if w.Method == http.MethodDelete {
			c.T.Errorf("no object has the Delete policy, yet the provider sent %s", w)
		}
	}
}
