package function_test

import (
	"fmt"
	"strings"
	"testing"

	fnv1 "github.com/crossplane/function-sdk-go/proto/v1"
	"github.com/google/go-cmp/cmp"
	"google.golang.org/protobuf/testing/protocmp"
)

func TestChildren(t *testing.T) {
	const dropIn, defaultRef = "cloud.grafana.m", "kind: ClusterProviderConfig, name: default"
	type want struct{ group, parameters, ref string }
	const defaults = "upgradePolicy: Minor, upgradeConstraint: '< 3', minimumReleaseAge: 3d, upgradeWindow: {schedule: '0 2 * * SAT', duration: 3h, timeZone: UTC}, upgradeAfter: {matchLabels: {ring: canary}, soak: 1d}"
	withDefaults := func(plugin string) string {
		return namespaced("stackSlug: shop, defaults: {" + defaults + "}, plugins: [" + plugin + "]")
	}
	for _, c := range []struct {
		reason string
		args   args
		want   want
	}{
		{"An installed version is not fed back.", args{teamSet("{slug: clock}"), "", installedClock}, want{dropIn, "", defaultRef}},
		{"Latest floats.", args{teamSet("{slug: clock, version: ' Latest', upgradePolicy: Minor}"), "", installedClock}, want{dropIn, "upgradePolicy: Minor", defaultRef}},
		{"A respelt slug keeps its child, and a pin stays.", args{teamSet("{slug: 'Clock ', version: V1.2.3}"), "", installedClock}, want{dropIn, "version: 1.2.3", defaultRef}},
		{"An entry takes the defaults.", args{withDefaults("{slug: clock}"), "", installedClock}, want{dropIn, defaults, defaultRef}},
		{
			"It can change or lift each.", args{withDefaults("{slug: clock, upgradePolicy: Patch, upgradeConstraint: '< 2', minimumReleaseAge: '', upgradeWindow: {}, upgradeAfter: {}}"), "", ""},
			want{dropIn, "upgradePolicy: Patch, upgradeConstraint: '< 2'", defaultRef},
		},
		{"The input picks the package.", args{teamSet("{slug: clock}"), "apiGroup: cloud.grafanacloud.m.crossplane.io", ""}, want{"cloud.grafanacloud.m", "", defaultRef}},
		{"The credentials are passed on.", args{namespaced("stackSlug: Shop, plugins: [{slug: clock}], providerConfigRef: {kind: ProviderConfig, name: own}"), "", installedClock}, want{dropIn, "", "kind: ProviderConfig, name: own"}},
		{"A cluster-scoped reference has no kind.", args{"spec: {stackSlug: shop, plugins: [{slug: clock}], providerConfigRef: {kind: ProviderConfig, name: own}}", "apiGroup: cloud.grafana.crossplane.io", ""}, want{"cloud.grafana", "", "name: own"}},
	} {
		want := parse(t, fmt.Sprintf("apiVersion: %s.crossplane.io/v1alpha1\nkind: PluginInstallation\nspec: {forProvider: {stackSlug: shop, slug: clock, %s}, providerConfigRef: {%s}}", c.want.group, c.want.parameters, c.want.ref))
		got := run(t, c.args.request(t)).GetDesired().GetResources()[clock].GetResource()
		if diff := cmp.Diff(want, got, protocmp.Transform()); diff != "" {
			t.Errorf("%s\n-want, +got:\n%s", c.reason, diff)
		}
	}
}

func TestErrors(t *testing.T) {
	for _, c := range []struct {
		reason string
		args   args
		// want is part of the fatal message, or empty for no error.
		want string
	}{
		{"A slug is required.", args{teamSet("{slug: a}, {slug: ' '}"), "", installedClock}, "spec.plugins[1].slug is missing"},
		{"Spelling does not hide a repeat.", args{teamSet("{slug: clock}, {slug: 'Clock '}"), "", installedClock}, "spec.plugins[1].slug repeats spec.plugins[0].slug"},
		{"A number has lost its zeros.", args{teamSet("{slug: clock, version: 1.10}"), "", ""}, "version is a number"},
		{"A policy must exist.", args{teamSet("{slug: clock, upgradePolicy: Often}"), "", ""}, `upgradePolicy is "Often"`},
		{"A stack is required.", args{namespaced("plugins: []"), "", ""}, "spec.stackSlug is missing"},
		{"An absent list uninstalls nothing.", args{namespaced("stackSlug: shop"), "", installedClock}, "spec.plugins is missing"},
		{"An empty list is deliberate.", args{teamSet(""), "", installedClock}, ""},
		{"Another stack would uninstall.", args{namespaced("stackSlug: other, plugins: [{slug: a}]"), "", installedClock}, "spec.stackSlug is immutable"},
		{"After a rename, the ID is the way out.", args{namespaced("stackSlug: renamed, plugins: [{slug: clock}]"), "", installedClock}, `use its ID "7"`},
		{"The stack's ID is the same stack.", args{namespaced("stackSlug: '7', plugins: [{slug: clock}]"), "", installedClock}, ""},
		{"A typo can be corrected.", args{namespaced("stackSlug: other, plugins: [{slug: clock}]"), "", strings.Split(installedClock, "status:\n")[0]}, ""},
		{"Another group would uninstall.", args{teamSet("{slug: clock}"), "apiGroup: cloud.grafanacloud.m.crossplane.io", installedClock}, "input.apiGroup is immutable"},
		{"A group must be known.", args{teamSet(""), "apiGroup: example.org", ""}, `input.apiGroup is "example.org"`},
		{"A namespaced composite needs namespaced children.", args{teamSet(""), "apiGroup: cloud.grafana.crossplane.io", ""}, "a namespaced composite resource needs"},
		{"And the reverse.", args{"spec: {stackSlug: shop, plugins: []}", "", ""}, "a cluster-scoped composite resource needs"},
		{"A misspelt input is not ignored.", args{teamSet(""), "group: x", ""}, `unknown field "group"`},
	} {
		got := ""
		for _, result := range run(t, c.args.request(t)).GetResults() {
			if result.GetSeverity() == fnv1.Severity_SEVERITY_FATAL {
				got = result.GetMessage()
			}
		}
		if !strings.Contains(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("%s\nfatal result = %q, want %q", c.reason, got, c.want)
		}
	}
}

func TestReadiness(t *testing.T) {
	const ready, unready = fnv1.Ready_READY_TRUE, fnv1.Ready_READY_FALSE
	with := func(from, to string) string { return strings.Replace(installedClock, from, to, 1) }
	versionBy := func(manager string) string {
		owner := "generation: 2, managedFields: [{manager: " + manager + ", operation: Update, fieldsV1: {'f:spec': {'f:forProvider': {'f:version': {}}}}}]"
		return strings.Replace(with("slug: clock", "slug: clock, version: 1.0.0"), "generation: 2", owner, 1)
	}
	for _, c := range []struct {
		reason, plugin, child string
		want                  fnv1.Ready
	}{
		{"A converged child is ready.", "", installedClock, ready},
		{"So is an installed pin.", "version: v1.0.0", with("slug: clock", "slug: clock, version: 1.0.0"), ready},
		{"A provider's copy of the version floats.", "", versionBy("provider"), ready},
		{"Somebody else's pin does not.", "", versionBy("kubectl-edit"), unready},
		{"A copy is not yet the pin that is wanted.", "version: 1.0.0", versionBy("provider"), unready},
		{"The child does not exist yet.", "", "", unready},
		{"It is out of sync.", "", with(`Synced, status: "True"`, `Synced, status: "False"`), unready},
		{"It is not Ready.", "", with(`Ready, status: "True"`, `Ready, status: "False"`), unready},
		{"Synced is stale.", "", with("generation: 2", "generation: 3"), unready},
		{"Ready is stale.", "", with("type: Ready", "observedGeneration: 1, type: Ready"), unready},
		{"The new spec is not applied yet.", "upgradePolicy: Minor", installedClock, unready},
		{"The pin is not installed yet.", "version: 2.0.0", with("slug: clock", "slug: clock, version: 2.0.0"), unready},
		{"It is being deleted.", "", with("generation: 2", "generation: 2, deletionTimestamp: '2026-01-01T00:00:00Z'"), unready},
	} {
		rsp := run(t, args{composite: teamSet("{slug: clock, " + c.plugin + "}"), child: c.child}.request(t))
		if got := rsp.GetDesired().GetResources()[clock].GetReady(); got != c.want {
			t.Errorf("%s\nready = %v, want %v", c.reason, got, c.want)
		}
	}
}

func TestStatusJoinsEarlierSteps(t *testing.T) {
	req := args{composite: teamSet("{slug: clock}, {slug: new}"), child: installedClock}.request(t)
	req.Desired = &fnv1.State{
		Composite: &fnv1.Resource{Resource: parse(t, "status: {url: kept}"), Ready: fnv1.Ready_READY_FALSE},
		Resources: map[string]*fnv1.Resource{"stack": {}},
	}
	got := run(t, req).GetDesired()
	want := &fnv1.Resource{
		Resource: parse(t, "status: {url: kept, plugins: [{slug: clock, version: 1.0.0, latestVersion: 2.0.0}, {slug: new}]}"),
		Ready:    fnv1.Ready_READY_FALSE,
	}
	if diff := cmp.Diff(want, got.GetComposite(), protocmp.Transform()); diff != "" {
		t.Errorf("-want, +got:\n%s", diff)
	}
	if len(got.GetResources()) != 3 {
		t.Errorf("resources = %v, want the stack and two plugins", got.GetResources())
	}
}

func TestASetCanBeARing(t *testing.T) {
	const after = "upgradeAfter: {matchLabels: {ring: canary}}"
	child := strings.NewReplacer("slug: clock", "slug: clock, "+after, "version: 1.0.0", "version: 1.0.0, previousVersion: 0.9.0, nextVersion: 2.0.0, upgradeHeldBy: Canaries").Replace(installedClock)
	got := run(t, args{
		composite: namespaced("stackSlug: shop, labels: {ring: early}, plugins: [{slug: clock, " + after + "}]"), child: child + `  - {type: BlockedRelease, status: "True"}`,
	}.request(t)).GetDesired()

	status := "status: {plugins: [{slug: clock, version: 1.0.0, previousVersion: 0.9.0, latestVersion: 2.0.0, nextVersion: 2.0.0, upgradeHeldBy: Canaries, runsBlocked: true}]}"
	installation := got.GetResources()[clock]
	diff := cmp.Diff(parse(t, status), got.GetComposite().GetResource(), protocmp.Transform()) +
		cmp.Diff(parse(t, "labels: {ring: early}"), installation.GetResource().GetFields()["metadata"].GetStructValue(), protocmp.Transform())
	if diff != "" || installation.GetReady() != fnv1.Ready_READY_TRUE {
		t.Errorf("ready = %v, and -want, +got:\n%s", installation.GetReady(), diff)
	}
}
