package e2e

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
)

// A census counts what exists in a simulator.
type census struct{ Stacks, Policies, Accounts, Tokens, Members int }

func (f *fixture) census() census {
	return census{len(f.Cloud.Stacks()), len(f.Cloud.Policies()), len(f.Cloud.Accounts()), len(f.Cloud.Tokens()), len(f.Cloud.Members())}
}

func (f *fixture) expectCensus(want census) {
	f.T.Helper()
	if got := f.census(); got != want {
		f.T.Errorf("want %+v in the simulator, got %+v", want, got)
	}
}

func (f *fixture) policy(name, region string, options ...harness.Option) *object {
	f.T.Helper()
	realm := []fields{{"type": "org", "identifier": strconv.Itoa(cloudsim.OrgID)}}
	return f.managed(harness.PolicyKind, name, fields{"region": region, "name": name, "scopes": []string{"metrics:write"}, "realm": realm}, nil, options)
}

// policyToken adds a parent out of band.
func (f *fixture) policyToken(name string) *object {
	f.T.Helper()
	parent := f.Cloud.AddPolicy(cloudsim.Policy{Region: region, Name: "for-" + name})
	return f.managed(harness.PolicyTokenKind, name, fields{"region": region, "name": name, "accessPolicyId": parent.ID}, nil, []harness.Option{f.WithOwnSecret()})
}

// pluginsOn pins n different plugins on a stack, which it adds if need be.
func (f *fixture) pluginsOn(stack string, n int) []*object {
	f.T.Helper()
	if _, exists := f.Cloud.Stack(stack); !exists {
		f.Cloud.AddStack(cloudsim.Stack{Slug: stack})
	}
	plugins := make([]*object, n)
	for i := range plugins {
		slug := fmt.Sprintf("panel-%d", i)
		if f.Cloud.PluginID(slug) == 0 {
			f.Cloud.Publish(slug, older)
			f.Cloud.Publish(slug, newest)
		}
		plugins[i] = f.managed(harness.PluginKind, stack+"-"+slug, fields{"stackSlug": stack, "slug": slug, "version": older}, nil, nil)
	}
	return plugins
}

// foundPlugins adds n stacks that have the older clock plugin, and applies an object for each.
// That takes few calls, and every object's poll then shows as a request.
func (f *fixture) foundPlugins(n int, forProvider fields) (plugins []*object) {
	f.T.Helper()
	for i := range n {
		stack := fmt.Sprint("stack", i)
		f.Cloud.AddStack(cloudsim.Stack{Slug: stack})
		f.Cloud.SetPlugin(stack, clock, older)
		plugins = append(plugins, f.managed(harness.PluginKind, stack, fields{"stackSlug": stack, "slug": clock}, forProvider, nil))
	}
	return plugins
}

// mixedSetSize is the number of objects in a mixed set, and of writes that create them.
const mixedSetSize = 10

// mixedSet applies objects of seven kinds, none of which waits for another.
func (f *fixture) mixedSet(n int) []*object {
	f.T.Helper()
	name := func(prefix string) string { return prefix + strconv.Itoa(n) }
	host := name("host")
	plugins := f.pluginsOn(host, 4)
	account := f.Cloud.AddAccount(cloudsim.Account{Stack: host, Name: "parent"})
	f.Cloud.AddUser(name("user"))
	return append(plugins,
		f.stack(name("shop"), nil),
		f.policy(name("policy"), region),
		f.policyToken(name("token")),
		f.managed(harness.AccountKind, name("account"), fields{"stackSlug": host, "name": "admin", "role": "Admin"}, nil, nil),
		f.managed(harness.AccountTokenKind, name("key"), fields{"stackSlug": host, "serviceAccountId": fmt.Sprintf("%s:%d", host, account.ID), "name": name("key")}, nil, []harness.Option{f.WithOwnSecret()}),
		f.managed(harness.MemberKind, name("user"), fields{"org": cloudsim.OrgSlug, "user": name("user"), "role": "Viewer"}, nil, nil),
	)
}

// censusOfMixedSets includes the home stack and the parents that the sets add.
func censusOfMixedSets(n int) census {
	return census{Stacks: 1 + 2*n, Policies: 2 * n, Accounts: 2 * n, Tokens: 2 * n, Members: n}
}

// convergeAll also expects each pin installed, and each token's own value in its Secret.
func (f *fixture) convergeAll(objects []*object) {
	f.T.Helper()
	for _, o := range objects {
		f.Converge(o, f.isDelivered)
	}
}

func (f *fixture) isDelivered(o *object) error {
	spec := func(field string) string { return local.Field(o, "spec.forProvider."+field) }
	if local.Field(o, "status.atProvider.id") == "" {
		return fmt.Errorf("no ID in %s", local.Field(o, "status"))
	}
	switch o.GetKind() {
	case harness.PluginKind:
		got, _ := f.Cloud.Installed(spec("stackSlug"), spec("slug"))
		if floats := spec("version") == "" || spec("version") == "latest"; got == "" || !floats && got != spec("version") {
			return fmt.Errorf("want version %q installed, got %q", spec("version"), got)
		}
		return atVersion(got)(o)
	case harness.PolicyTokenKind, harness.AccountTokenKind:
		data, err := f.Cluster.SecretData(f.T.Context(), f.Name, o.GetName())
		if err != nil {
			return err
		}
		isOwn := func(t cloudsim.IssuedToken) bool {
			return t.Name == spec("name") && t.Secret == data[tokenKey(o.GetKind())]
		}
		if !slices.ContainsFunc(f.Cloud.Tokens(), isOwn) {
			return fmt.Errorf("the Secret does not hold token %s", spec("name"))
		}
	}
	return nil
}

func (f *fixture) nudgeAll(objects []*object) {
	f.T.Helper()
	for _, o := range objects {
		f.nudge(o)
	}
}

// holdings is what no fault may change: the simulator's state, and each
// object's external name, observation and Secret.
func (f *fixture) holdings(objects []*object) map[string]string {
	f.T.Helper()
	held := map[string]string{"simulator": fmt.Sprint(f.Cloud.Stacks(), f.Cloud.Policies(), f.Cloud.Accounts(), f.Cloud.Tokens(), f.Cloud.Members())}
	for _, o := range objects {
		f.Refresh(o)
		secret, err := f.Cluster.SecretData(f.Ctx(), f.Name, o.GetName())
		f.Must(client.IgnoreNotFound(err))
		held[o.GetName()] = fmt.Sprint(o.GetAnnotations()[harness.ExternalName], " ", local.Field(o, "status.atProvider"), " ", secret)
	}
	return held
}

// remember returns a check that the holdings are still what they are now.
func (f *fixture) remember(objects []*object) (expectUnchanged func()) {
	f.T.Helper()
	before := f.holdings(objects)
	return func() {
		f.T.Helper()
		if diff := cmp.Diff(before, f.holdings(objects)); diff != "" {
			f.T.Errorf("something was changed or lost (-before +after):\n%s", diff)
		}
	}
}
