package e2e

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

const pluginKind = "PluginInstallation"

// A census counts what exists in a simulator.
type census struct{ Stacks, Policies, Accounts, Tokens, Members int }

func (f *fixture) census() census {
	return census{len(f.cloud.Stacks()), len(f.cloud.Policies()), len(f.cloud.Accounts()), len(f.cloud.Tokens()), len(f.cloud.Members())}
}

func (f *fixture) expectCensus(want census) {
	f.t.Helper()
	if got := f.census(); got != want {
		f.t.Errorf("want %+v in the simulator, got %+v", want, got)
	}
}

func (f *fixture) policy(name, region string) *object {
	f.t.Helper()
	realm := []fields{{"type": "org", "identifier": strconv.Itoa(cloudsim.OrgID)}}
	return f.managed(policyKind, name, fields{"region": region, "name": name, "scopes": []string{"metrics:write"}, "realm": realm}, nil, nil)
}

// withOwnSecret names the Secret after the object.
func (f *fixture) withOwnSecret() option {
	return func(metadata, spec fields) {
		ref := fields{"name": metadata["name"]}
		if f.scope == clusterScope {
			ref["namespace"] = f.id
		}
		spec["writeConnectionSecretToRef"] = ref
	}
}

// policyToken adds a parent out of band.
func (f *fixture) policyToken(name string) *object {
	f.t.Helper()
	parent := f.cloud.AddPolicy(cloudsim.Policy{Region: region, Name: "for-" + name})
	return f.managed(policyTokenKind, name, fields{"region": region, "name": name, "accessPolicyId": parent.ID}, nil, []option{f.withOwnSecret()})
}

// pluginsOn pins n different plugins on a stack, which it adds if need be.
func (f *fixture) pluginsOn(stack string, n int) []*object {
	f.t.Helper()
	if _, exists := f.cloud.Stack(stack); !exists {
		f.cloud.AddStack(cloudsim.Stack{Slug: stack})
	}
	plugins := make([]*object, n)
	for i := range plugins {
		slug := fmt.Sprintf("panel-%d", i)
		if f.cloud.PluginID(slug) == 0 {
			f.cloud.Publish(slug, older)
			f.cloud.Publish(slug, newest)
		}
		plugins[i] = f.managed(pluginKind, stack+"-"+slug, fields{"stackSlug": stack, "slug": slug, "version": older}, nil, nil)
	}
	return plugins
}

// mixedSetSize is the number of objects in a mixed set, and of writes that create them.
const mixedSetSize = 10

// mixedSet applies objects of seven kinds, none of which waits for another.
func (f *fixture) mixedSet(n int) []*object {
	f.t.Helper()
	name := func(prefix string) string { return prefix + strconv.Itoa(n) }
	host := name("host")
	plugins := f.pluginsOn(host, 4)
	account := f.cloud.AddAccount(cloudsim.Account{Stack: host, Name: "parent"})
	f.cloud.AddUser(name("user"))
	return append(plugins,
		f.stack(name("shop"), nil),
		f.policy(name("policy"), region),
		f.policyToken(name("token")),
		f.managed(accountKind, name("account"), fields{"stackSlug": host, "name": "admin", "role": "Admin"}, nil, nil),
		f.managed(accountTokenKind, name("key"), fields{"stackSlug": host, "serviceAccountId": fmt.Sprintf("%s:%d", host, account.ID), "name": name("key")}, nil, []option{f.withOwnSecret()}),
		f.managed(memberKind, name("user"), fields{"org": cloudsim.OrgSlug, "user": name("user"), "role": "Viewer"}, nil, nil),
	)
}

// censusOfMixedSets includes the home stack and the parents that the sets add.
func censusOfMixedSets(n int) census {
	return census{Stacks: 1 + 2*n, Policies: 2 * n, Accounts: 2 * n, Tokens: 2 * n, Members: n}
}

// convergeAll also expects each pin installed, and each token's own value in its Secret.
func (f *fixture) convergeAll(objects []*object) {
	f.t.Helper()
	for _, o := range objects {
		f.converge(o, f.isDelivered)
	}
}

func (f *fixture) isDelivered(o *object) error {
	spec := func(field string) string { return local.Field(o, "spec.forProvider."+field) }
	if local.Field(o, "status.atProvider.id") == "" {
		return fmt.Errorf("no ID in %s", local.Field(o, "status"))
	}
	switch o.GetKind() {
	case pluginKind:
		got, _ := f.cloud.Installed(spec("stackSlug"), spec("slug"))
		if floats := spec("version") == "" || spec("version") == "latest"; got == "" || !floats && got != spec("version") {
			return fmt.Errorf("want version %q installed, got %q", spec("version"), got)
		}
		return atVersion(got)(o)
	case policyTokenKind, accountTokenKind:
		data, err := f.env.SecretData(f.t.Context(), f.id, o.GetName())
		if err != nil {
			return err
		}
		isOwn := func(t cloudsim.IssuedToken) bool {
			return t.Name == spec("name") && t.Secret == data[tokenKey(o.GetKind())]
		}
		if !slices.ContainsFunc(f.cloud.Tokens(), isOwn) {
			return fmt.Errorf("the Secret does not hold token %s", spec("name"))
		}
	}
	return nil
}

func (f *fixture) nudgeAll(objects []*object) {
	f.t.Helper()
	for _, o := range objects {
		f.nudge(o)
	}
}

// holdings is what no fault may change: the simulator's state, and each
// object's external name, observation and Secret.
func (f *fixture) holdings(objects []*object) map[string]string {
	f.t.Helper()
	held := map[string]string{"simulator": fmt.Sprint(f.cloud.Stacks(), f.cloud.Policies(), f.cloud.Accounts(), f.cloud.Tokens(), f.cloud.Members())}
	for _, o := range objects {
		must(f.t, f.env.Refresh(f.ctx(), o))
		secret, err := f.env.SecretData(f.ctx(), f.id, o.GetName())
		must(f.t, client.IgnoreNotFound(err))
		held[o.GetName()] = fmt.Sprint(o.GetAnnotations()[externalName], " ", local.Field(o, "status.atProvider"), " ", secret)
	}
	return held
}

// remember returns a check that the holdings are still what they are now.
func (f *fixture) remember(objects []*object) (expectUnchanged func()) {
	f.t.Helper()
	before := f.holdings(objects)
	return func() {
		f.t.Helper()
		if diff := cmp.Diff(before, f.holdings(objects)); diff != "" {
			f.t.Errorf("something was changed or lost (-before +after):\n%s", diff)
		}
	}
}
