package cli

import (
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/cli/report"
)

const publishes = "writeConnectionSecretToRef: {namespace: team, name: key}"

func TestTokensAreListedSoonestFirst(t *testing.T) {
	fleet := joined(
		dump{grafana, "StackServiceAccountToken", "name: eternal, labels: {team: a}", "", "stackSlug: shop", "id: '1', stackSlug: shop", ""},
		dump{grafana, "AccessPolicyToken", "name: soon, labels: {team: a}", publishes, "", "id: 'us:2', region: us, accessPolicyId: p, expiresAt: '2098-01-10T00:00:00Z'", ""},
		dump{"oss.grafana.m.crossplane.io/v1alpha1", "ServiceAccountRotatingToken", "name: sooner, namespace: team", "managementPolicies: ['*']",
			"secondsToLive: 2592000, earlyRotationWindowSeconds: 604800", "id: '3', expiration: '2098-01-12T00:00:00.000Z', nextRotationAt: '2098-01-05T00:00:00Z'", ""},
		dump{grafana, "AccessPolicy", "name: policy", "", "", "id: 'us:p', realm: [{type: stack, identifier: '7'}]", ""},
		dump{grafana, "Stack", "name: shop", "", "slug: shop", "id: '7'", ""},
	)
	for flags, want := range map[string][]string{
		"":             {"sooner - 2098-01-12T00:00:00Z 2098-01-05T00:00:00Z", "soon team/key 2098-01-10T00:00:00Z -", "eternal - - -"},
		"-l team=a":    {"soon team/key 2098-01-10T00:00:00Z -", "eternal - - -"},
		"--stack Shop": {"soon team/key 2098-01-10T00:00:00Z -", "eternal - - -"},
		"--stack lab":  nil,
		"-n team":      {"sooner - 2098-01-12T00:00:00Z 2098-01-05T00:00:00Z"},
	} {
		var out strings.Builder
		status := run(t.Context(), append([]string{"tokens", "-f", "-"}, strings.Fields(flags)...), genericiooptions.IOStreams{In: strings.NewReader(fleet), Out: &out, ErrOut: &out})
		var got []string
		for _, line := range strings.Split(strings.TrimSpace(out.String()), "\n")[1:] {
			cells := strings.Fields(line)
			got = append(got, strings.TrimPrefix(strings.Join(cells[1:len(cells)-1], " "), "team/"))
		}
		if diff := cmp.Diff(want, got); diff != "" || status != 0 {
			t.Errorf("%q gives exit status %d, and -want +got:\n%s\n%s", flags, status, diff, &out)
		}
	}
}

func TestAnUnreadableExpiryDoesNotPassForNever(t *testing.T) {
	var out strings.Builder
	token := dump{grafana, "AccessPolicyToken", "name: a", "", "", "id: 'us:2', expiresAt: '2098-01-10T00:00:00+0000'", ""}
	status := run(t.Context(), []string{"tokens", "-f", "-"}, genericiooptions.IOStreams{In: strings.NewReader(token.String()), Out: &out, ErrOut: &out})
	if status != 2 || !strings.Contains(out.String(), "+0000") {
		t.Errorf("exit status %d:\n%s", status, &out)
	}
}

func TestObjectsThatARotationWouldBreak(t *testing.T) {
	token := rotatingToken("token", 200*time.Hour)
	token.spec = publishes
	takes := func(field, secret string) string {
		return "stackId: '7', " + field + ": {namespace: team, name: " + secret + ", key: attribute.token}"
	}
	monitoring := dump{"sm.grafana.crossplane.io/v1alpha1", "Installation", "name: sm, annotations: {crossplane.io/external-name: 'https://sm.example;7'}", "", takes("metricsPublisherKeySecretRef", "key"),
		"id: 'https://sm.example;7', stackId: '7', stackSmApiUrl: 'https://sm.example', smAccessToken: hidden", ""}
	fleet := joined(
		monitoring, token,
		dump{apiVersion: "k6.grafana.crossplane.io/v1alpha1", kind: "Installation", metadata: "name: k6", forProvider: takes("cloudAccessPolicyTokenSecretRef", "key")},
		dump{apiVersion: "k6.grafana.crossplane.io/v1alpha1", kind: "Installation", metadata: "name: safe", forProvider: takes("cloudAccessPolicyTokenSecretRef", "other")},
	)
	for flags, want := range map[string]string{
		"": "k6 sm",
		"--preflight --kinds AccessPolicyRotatingToken":              "k6 sm",
		"--preflight --kinds AccessPolicyRotatingToken,Installation": "k6, sm would register its key, and replace its access token",
	} {
		found := diagnose(t, fleet, report.Findings, strings.Fields(flags)...)
		var names []string
		for _, broken := range found.BrokenByRotation {
			names = append(names, broken.Object.Name)
		}
		got := strings.Join(names, " ")
		if found.Preflight != nil {
			for _, write := range found.Preflight.Writes {
				got += ", " + write.Object.Name + " would " + write.Action
			}
		}
		if output, _ := doctorSays(t, fleet, strings.Fields(flags)...); got != want || !strings.Contains(output, "a rotation would break") || strings.Contains(output, "hidden") {
			t.Errorf("%q gives %q, want %q, and prints:\n%s", flags, got, want, output)
		}
	}
}
