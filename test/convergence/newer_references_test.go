package convergence

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	clustercloud "github.com/providergrafanacloud/provider-grafana-cloud/apis/cluster/cloud/v1alpha1"
	namespacedcloud "github.com/providergrafanacloud/provider-grafana-cloud/apis/namespaced/cloud/v1alpha1"
	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/app/secrets"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/read"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

func TestRotatingTokensResolveTheirParents(t *testing.T) {
	forSamples(t, []sample{policySample, accountSample}, func(_ *testing.T, parent *specimen) {
		stack := parent.w.add(stackSample.with(fields{"slug": parentStack, "name": parentStack}), named(parentStack), underPolicies("Observe"))
		parent.establish()
		token := parent.w.add(map[string]sample{
			policySample.kind:  referring(rotatingPolicySample, nil, map[string]*specimen{"accessPolicyRef": parent}, "accessPolicyId"),
			accountSample.kind: referring(rotatingAccountSample, nil, map[string]*specimen{"serviceAccountRef": parent, "cloudStackRef": stack}, "serviceAccountId", "stackSlug"),
		}[parent.sample.kind])
		token.converge()
		token.expectWorking()
	})
}

const organizationCRD = `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: organizations.cloud.grafana.o.crossplane.io}
spec:
  group: cloud.grafana.o.crossplane.io
  names: {kind: Organization, plural: organizations}
  scope: Namespaced
  versions: [{name: v1alpha1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
`

// cachedClient returns a client that reads through a cache, as the running provider's does.
func cachedClient(t *testing.T, w *world) client.Client {
	informers, err := cache.New(plane.Config, cache.Options{Scheme: kube.Scheme()})
	w.Must(err)
	cached, err := secrets.NewClient(plane.Config, client.Options{
		Scheme: kube.Scheme(), Cache: &client.CacheOptions{Reader: informers, EnableReadYourWritesConsistency: new(true)},
	})
	w.Must(err)
	go func() { _ = informers.Start(t.Context()) }()
	informers.WaitForCacheSync(t.Context())
	return cached
}

// This is one test, because the CRD is missing from the whole cluster at first.
func TestMemberResolvesAnOrganization(t *testing.T) {
	t.Parallel()
	w := seededWorld(t, cloudsim.Options{})
	cached := cachedClient(t, w)
	expect := func(namespace, spec, want string) {
		t.Helper()
		var member resource.Managed = &clustercloud.OrgMember{}
		if namespace != "" {
			member = &namespacedcloud.OrgMember{}
		}
		w.Must(yaml.UnmarshalStrict(fmt.Appendf(nil, "{metadata: {namespace: %q}, spec: {%s}}", namespace, spec), member))
		err := read.Resolve(t.Context(), cached, member)
		if got := fmt.Sprint(mr.Spec(member).JSON(), err); !strings.Contains(got, want) {
			t.Errorf("%s in the namespace %q: got %s, want %s", spec, namespace, got, want)
		}
	}
	const (
		byName   = "forProvider: {organizationRef: {name: ours}}"
		byLabel  = "initProvider: {organizationSelector: {matchLabels: {org: " + cloudsim.OrgSlug + "}}}"
		resolved = `"org":"` + cloudsim.OrgSlug + `"`
		noCRD    = "lacks the CRD organizations.cloud.grafana.o.crossplane.io"
	)
	addOrganization := func(namespace, slug string) {
		_, err := plane.Apply(t.Context(), fmt.Sprintf(`
apiVersion: cloud.grafana.o.crossplane.io/v1alpha1
kind: Organization
metadata: {name: ours, namespace: %s, labels: {org: %[2]s}, annotations: {crossplane.io/external-name: %[2]s}}
`, namespace, slug))
		w.Must(err)
	}

	plain := seededWorld(t, cloudsim.Options{}).add(memberSample)
	plain.establish()
	member := w.add(memberSample.with(fields{"org": nil, "organizationRef": fields{"name": "ours"}}))
	member.runFor(time.Second)
	member.expect(local.HasCondition("Synced", "False", noCRD))
	expect("default", byName, noCRD)
	expect("", byLabel, noCRD)

	_, err := plane.Apply(t.Context(), organizationCRD)
	w.Must(err)
	_, err = plane.Kubectl(t.Context(), "wait", "--for=condition=Established", "crd/organizations.cloud.grafana.o.crossplane.io")
	w.Must(err)
	expect("", byName, `"ours" not found`)

	addOrganization("default", cloudsim.OrgSlug)
	member.establish()
	for _, namespace := range []string{"", "default"} {
		expect(namespace, byName, resolved)
		expect(namespace, byLabel, resolved)
	}
	expect("kube-public", byName, `"ours" not found`)
	expect("kube-public", "forProvider: {organizationRef: {name: ours, namespace: default}}", resolved)

	addOrganization("kube-public", cloudsim.OrgSlug)
	expect("", byName, resolved)
	addOrganization("kube-system", "another")
	expect("", byName, "with different external names")
	expect("kube-system", byName, `"org":"another"`)
}
