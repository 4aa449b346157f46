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
)

// addForeignStack adds a stack that no object made, and returns its numeric ID.
func (f *fixture) addForeignStack(slug string) string {
	return fmt.Sprint(f.cloud.AddStack(cloudsim.Stack{Slug: slug, Name: slug, Region: "eu"}).ID)
}

func (f *fixture) remoteStack(slug string) cloudsim.Stack {
	f.t.Helper()
	stack, exists := f.cloud.Stack(slug)
	if !exists {
		f.t.Fatalf("stack %q does not exist", slug)
	}
	return stack
}

func TestStackIsReadyOnlyWhenUsable(t *testing.T) {
	inBothScopesWith(t, cloudsim.Options{ReadyAfter: time.Hour}, func(_ *testing.T, f *fixture) {
		s := f.stack("shop", nil)
		f.await(s, local.HasField("status.atProvider.slug", "shop"))
		f.settle(s)
		f.await(s, local.HasCondition("Ready", "False"), local.HasCondition("Synced", "True"))

		f.cloud.Advance(time.Hour)
		f.nudge(s)
		f.expectSteady(s, createStack)
	})
}

func TestStackInARegionWithoutSomeTenant(t *testing.T) {
	inBothScopes(t, func(t *testing.T, f *fixture) {
		s := f.stack("shop", fields{"regionSlug": "us-azure"})
		f.expectSteady(s, createStack)
		f.await(s, local.HasField("status.atProvider.fleetManagementPrivateConnectivityInfoPrivateDns", ""))
		if regions := local.Field(s, "status.atProvider.fleetManagementPrivateConnectivityInfoRegions"); regions != "" && regions != "[]" {
			t.Errorf("want no regions for the missing tenant, got %s", regions)
		}
	})
}

func TestStackURLSetAtCreate(t *testing.T) {
	inBothScopes(t, func(_ *testing.T, f *fixture) {
		const url = "https://grafana.example.com"
		s := f.stack("shop", fields{"url": url})
		f.converge(s, local.HasField("status.atProvider.url", url))
		f.expectSteady(s, createStack)
	})
}

func TestStackImport(t *testing.T) {
	t.Parallel()
	for _, by := range []string{"ID", "Slug"} {
		t.Run(by, func(t *testing.T) {
			inBothScopes(t, func(_ *testing.T, f *fixture) {
				id := f.addForeignStack("shop")
				s := f.stack("shop", nil, withExternalName(map[string]string{"ID": id, "Slug": "shop"}[by]))
				f.converge(s, hasExternalName("shop"))
				f.expectSteady(s)
				f.await(s, hasExternalName("shop"), local.HasField("status.atProvider.id", id))
			})
		})
	}
}

func TestForeignStackIsNotAdopted(t *testing.T) {
	inBothScopes(t, func(t *testing.T, f *fixture) {
		f.addForeignStack("shop")
		s := f.stack("shop", fields{"description": "mine now"})
		f.await(s, blocked("NameTaken", "shop", externalName))
		f.settle(s)
		f.await(s, blocked("NameTaken"), hasExternalName(""))

		f.delete(s)
		f.expectWrites()
		if got := f.remoteStack("shop").Description; got != "" {
			t.Errorf("the foreign stack's description became %q", got)
		}
	})
}

func TestStackSlugReusedAfterDeletion(t *testing.T) {
	inBothScopesWith(t, cloudsim.Options{ReserveSlugFor: time.Hour}, func(t *testing.T, f *fixture) {
		first := f.stack("shop", nil)
		f.converge(first)
		f.delete(first)

		second := f.stack("shop", nil)
		f.await(second, blocked("Busy"))
		f.cloud.Advance(time.Hour)
		f.nudge(second)
		f.converge(second, hasExternalName("shop"))
		if id := local.Field(second, "status.atProvider.id"); id == local.Field(first, "status.atProvider.id") {
			t.Errorf("the new object reports the deleted stack %s", id)
		}
	})
}

func TestStackCreateTimesOutButSucceeds(t *testing.T) {
	inBothScopes(t, func(_ *testing.T, f *fixture) {
		f.cloud.Inject(cloudsim.Fault{Method: http.MethodPost, Path: `/v1/stacks$`, Times: 1, Status: http.StatusGatewayTimeout, AfterHandling: true})
		s := f.stack("shop", nil)
		f.converge(s, hasExternalName("shop"))
		f.expectSteady(s, createStack)
	})
}

func TestDeletingAProtectedStack(t *testing.T) {
	inBothScopes(t, func(t *testing.T, f *fixture) {
		s := f.stack("shop", fields{"deleteProtection": nil})
		f.converge(s, local.HasField("status.atProvider.deleteProtection", "true"))

		f.requestDeletion(s)
		f.await(s, blocked("DeleteProtected", "spec.forProvider.deleteProtection", "false"))
		if !f.remoteStack("shop").DeleteProtection {
			t.Fatal("the provider lifted the protection unasked")
		}

		f.edit(s, fields{"deleteProtection": false})
		must(t, f.env.AwaitGone(f.ctx(), s))
		if _, exists := f.cloud.Stack("shop"); exists {
			t.Error("the stack outlived its object")
		}
	})
}

func TestStackRename(t *testing.T) {
	inBothScopes(t, func(_ *testing.T, f *fixture) {
		s := f.stack("shop", nil)
		f.expectSteady(s, createStack)
		sameStack := local.HasField("status.atProvider.id", local.Field(s, "status.atProvider.id"))

		f.edit(s, fields{"slug": "store"})
		f.converge(s, hasExternalName("store"), sameStack, local.HasField("status.atProvider.url", "https://store.grafana.net"))
		f.expectSteady(s, updateStack)
	})
}

func TestStackDriftIsUndone(t *testing.T) {
	inBothScopes(t, func(t *testing.T, f *fixture) {
		s := f.stack("shop", fields{"description": "wanted"})
		f.expectSteady(s, createStack)

		f.cloud.EditStack("shop", func(s *cloudsim.Stack) { s.Description = "drifted" })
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
		if f.scope == clusterScope {
			ref["namespace"] = f.id
		}
		s := f.stack("shop", nil, withSpec("writeConnectionSecretToRef", ref))
		f.expectSteady(s, createStack)

		var secret corev1.Secret
		must(t, f.env.Client.Get(f.ctx(), client.ObjectKey{Namespace: f.id, Name: "connection"}, &secret))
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
