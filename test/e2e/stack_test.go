package e2e

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

// addForeignStack adds a stack that no object made, and returns its numeric ID.
func (f *fixture) addForeignStack(slug string) string {
	return fmt.Sprint(f.Cloud.AddStack(cloudsim.Stack{Slug: slug, Name: slug, Region: "eu"}).ID)
}

func (f *fixture) remoteStack(slug string) cloudsim.Stack {
	f.T.Helper()
	stack, exists := f.Cloud.Stack(slug)
	if !exists {
		f.T.Fatalf("stack %q does not exist", slug)
	}
	return stack
}

func TestStackIsReadyOnlyWhenUsable(t *testing.T) {
	inBothScopesWith(t, cloudsim.Options{ReadyAfter: time.Hour}, func(_ *testing.T, f *fixture) {
		s := f.stack("shop", nil)
		f.Await(s, local.HasField("status.atProvider.slug", "shop"))
		f.settle(s)
		f.Await(s, local.HasCondition("Ready", "False"), local.HasCondition("Synced", "True"))

		f.Cloud.Advance(time.Hour)
		f.nudge(s)
		f.expectSteady(s, createStack)
	})
}

func TestStackInARegionWithoutSomeTenant(t *testing.T) {
	inBothScopes(t, func(t *testing.T, f *fixture) {
		s := f.stack("shop", fields{"regionSlug": "us-azure"})
		f.expectSteady(s, createStack)
		f.Await(s, local.HasField("status.atProvider.fleetManagementPrivateConnectivityInfoPrivateDns", ""))
		if regions := local.Field(s, "status.atProvider.fleetManagementPrivateConnectivityInfoRegions"); regions != "" && regions != "[]" {
			t.Errorf("want no regions for the missing tenant, got %s", regions)
		}
	})
}

func TestStackURLSetAtCreate(t *testing.T) {
	inBothScopes(t, func(_ *testing.T, f *fixture) {
		const url = "https://grafana.example.com"
		s := f.stack("shop", fields{"url": url})
		f.Converge(s, local.HasField("status.atProvider.url", url))
		f.expectSteady(s, createStack)
	})
}

func TestStackImport(t *testing.T) {
	t.Parallel()
	for _, by := range []string{"ID", "Slug"} {
		t.Run(by, func(t *testing.T) {
			inBothScopes(t, func(_ *testing.T, f *fixture) {
				id := f.addForeignStack("shop")
				s := f.stack("shop", nil, harness.WithExternalName(map[string]string{"ID": id, "Slug": "shop"}[by]))
				f.Converge(s, hasExternalName("shop"))
				f.expectSteady(s)
				f.Await(s, hasExternalName("shop"), local.HasField("status.atProvider.id", id))
			})
		})
	}
}

func TestForeignStackIsNotAdopted(t *testing.T) {
	inBothScopes(t, func(t *testing.T, f *fixture) {
		f.addForeignStack("shop")
		s := f.stack("shop", fields{"description": "mine now"})
		f.Await(s, harness.Blocked("NameTaken", "shop", harness.ExternalName))
		f.settle(s)
		f.Await(s, harness.Blocked("NameTaken"), hasExternalName(""))

		f.Delete(s)
		f.ExpectWrites()
		if got := f.remoteStack("shop").Description; got != "" {
			t.Errorf("the foreign stack's description became %q", got)
		}
	})
}

func TestStackSlugReusedAfterDeletion(t *testing.T) {
	inBothScopesWith(t, cloudsim.Options{ReserveSlugFor: time.Hour}, func(t *testing.T, f *fixture) {
		first := f.stack("shop", nil)
		f.Converge(first)
		f.Delete(first)

		second := f.stack("shop", nil)
		f.Await(second, harness.Blocked("Busy"))
		f.Cloud.Advance(time.Hour)
		f.nudge(second)
		f.Converge(second, hasExternalName("shop"))
		if id := local.Field(second, "status.atProvider.id"); id == local.Field(first, "status.atProvider.id") {
			t.Errorf("the new object reports the deleted stack %s", id)
		}
	})
}

func TestStackCreateTimesOutButSucceeds(t *testing.T) {
	inBothScopes(t, func(_ *testing.T, f *fixture) {
		f.Cloud.Inject(cloudsim.Fault{Method: http.MethodPost, Path: `/v1/stacks$`, Times: 1, Status: http.StatusGatewayTimeout, AfterHandling: true})
		s := f.stack("shop", nil)
		f.Converge(s, hasExternalName("shop"))
		f.expectSteady(s, createStack)
	})
}

func TestDeletingAProtectedStack(t *testing.T) {
	inBothScopes(t, func(t *testing.T, f *fixture) {
		s := f.stack("shop", fields{"deleteProtection": nil})
		f.Converge(s, local.HasField("status.atProvider.deleteProtection", "true"))

		f.RequestDeletion(s)
		f.Await(s, harness.Blocked("DeleteProtected", "spec.forProvider.deleteProtection", "false"))
		if !f.remoteStack("shop").DeleteProtection {
			t.Fatal("the provider lifted the protection unasked")
		}

		f.Edit(s, fields{"deleteProtection": false})
		harness.Must(t, f.Cluster.AwaitGone(f.Ctx(), s))
		if _, exists := f.Cloud.Stack("shop"); exists {
			t.Error("the stack outlived its object")
		}
	})
}

func TestStackRename(t *testing.T) {
	inBothScopes(t, func(_ *testing.T, f *fixture) {
		s := f.stack("shop", nil)
		f.expectSteady(s, createStack)
		sameStack := local.HasField("status.atProvider.id", local.Field(s, "status.atProvider.id"))

		f.Edit(s, fields{"slug": "store"})
		f.Converge(s, hasExternalName("store"), sameStack, local.HasField("status.atProvider.url", "https://store.grafana.net"))
		f.expectSteady(s, updateStack)
	})
}

func TestStackDriftIsUndone(t *testing.T) {
	inBothScopes(t, func(t *testing.T, f *fixture) {
		s := f.stack("shop", fields{"description": "wanted"})
		f.expectSteady(s, createStack)

		f.Cloud.EditStack("shop", func(s *cloudsim.Stack) { s.Description = "drifted" })
		f.settle(s)
		f.expectSteady(s, updateStack)
		if got := f.remoteStack("shop").Description; got != "wanted" {
			t.Errorf("want description %q, got %q", "wanted", got)
		}
	})
}

func TestStackConnectionSecret(t *testing.T) {
	inBothScopes(t, func(t *testing.T, f *fixture) {
		ref := fields{"name": "connection"}
		if f.Scope == harness.ClusterScope {
			ref["namespace"] = f.Name
		}
		s := f.stack("shop", nil, harness.WithSpec("writeConnectionSecretToRef", ref))
		f.expectSteady(s, createStack)

		var secret corev1.Secret
		harness.Must(t, f.Cluster.Client.Get(f.Ctx(), client.ObjectKey{Namespace: f.Name, Name: "connection"}, &secret))
		for key, field := range map[string]string{
			"id": "id", "name": "name", "slug": "slug", "url": "url", "status": "status", "region_slug": "regionSlug",
			"org_id": "orgId", "prometheus_user_id": "prometheusUserId", "logs_user_id": "logsUserId", "logs_url": "logsUrl",
			"prometheus_remote_write_endpoint": "prometheusRemoteWriteEndpoint", "otlp_url": "otlpUrl", "oncall_api_url": "oncallApiUrl",
			"prometheus_allowlist_url": "prometheusAllowlistUrl", "graphite_allowlist_url": "graphiteAllowlistUrl", "logs_allowlist_url": "logsAllowlistUrl",
			"traces_allowlist_url": "tracesAllowlistUrl", "profiles_allowlist_url": "profilesAllowlistUrl", "alertmanager_allowlist_url": "alertmanagerAllowlistUrl",
			"fleet_management_allowlist_url": "fleetManagementAllowlistUrl", "grafanas_allowlist_url": "grafanasAllowlistUrl",
		} {
			if got, want := string(secret.Data[key]), local.Field(s, "status.atProvider."+field); got != want || got == "" {
				t.Errorf("key %s: want the status's non-empty value %q, got %q", key, want, got)
			}
		}
		// The released provider publishes none of these, nor any empty string.
		for _, key := range []string{"sm_url", "cloud_provider_url", "connections_api_url", "labels", "delete_protection", "description"} {
			if _, published := secret.Data[key]; published {
				t.Errorf("key %s should not be published", key)
			}
		}
	})
}
