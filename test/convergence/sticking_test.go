package convergence

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/harness/inprocess"
)

func named(externalName string) string {
	return fmt.Sprintf(`{"metadata":{"annotations":{"crossplane.io/external-name":%q}}}`, externalName)
}

// withShop returns a world with a stack and a user.
func withShop(t *testing.T, assumptions cloudsim.Assumptions) (*world, cloudsim.Stack) {
	w := newWorld(t, inprocess.Shipped, cloudsim.Options{Assumptions: assumptions})
	w.Cloud.AddUser("ada")
	return w, w.Cloud.AddStack(cloudsim.Stack{Slug: "shop"})
}

func underBothAssumptions(t *testing.T, test func(*testing.T, *world, cloudsim.Stack)) {
	t.Parallel()
	for name, assumptions := range map[string]cloudsim.Assumptions{"assumed": {}, "contrary": cloudsim.Contrary()} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w, shop := withShop(t, assumptions)
			test(t, w, shop)
		})
	}
}

var namedKinds = map[string]fields{
	"AccessPolicy":                    {"region": "us", "name": "ci", "scopes": []string{"logs:write"}, "realm": []fields{{"type": "org", "identifier": cloudsim.OrgSlug}}},
	"PrivateDataSourceConnectNetwork": {"region": "us", "name": "tunnel", "stackIdentifier": "shop"},
	"StackServiceAccount":             {"stackSlug": "shop", "name": "ci", "role": "Editor"},
}

func TestLostCreateIsOursAndATakenNameIsNot(t *testing.T) {
	underBothAssumptions(t, func(t *testing.T, w *world, _ cloudsim.Stack) {
		for kind, spec := range namedKinds {
			w.Cloud.Inject(cloudsim.Fault{Method: "POST", Times: 1, AfterHandling: true, Status: 503})
			o := w.create(kind, spec)
			o.reconcile()
			w.Restart()
			o.converge()
			w.ExpectWriteCount(1)

			second := w.create(kind, spec)
			second.expectBlocked("NameTaken", o.GetAnnotations()["crossplane.io/external-name"])
			second.delete()
			second.settle()
			if w.ExpectWriteCount(0); !second.gone {
				t.Errorf("the second %s was not released", kind)
			}
		}
	})
}

func TestRealmsAreSentAsNumericIDs(t *testing.T) {
	underBothAssumptions(t, func(t *testing.T, w *world, shop cloudsim.Stack) {
		network := w.create("PrivateDataSourceConnectNetwork", namedKinds["PrivateDataSourceConnectNetwork"])
		network.converge()
		id := w.Cloud.Policies()[0].ID
		w.Cloud.EditPolicy(id, func(p *cloudsim.Policy) { p.Realms[0].Identifier = "1" })
		network.converge()
		for _, write := range w.Cloud.Writes() {
			if !strings.Contains(write.Body, fmt.Sprintf(`"identifier":"%d"`, shop.ID)) {
				t.Errorf("sent %s", write)
			}
		}
		w.ExpectWriteCount(2)
	})
}

func TestAccountChangedInGrafana(t *testing.T) {
	underBothAssumptions(t, func(_ *testing.T, w *world, _ cloudsim.Stack) {
		account := w.Cloud.AddAccount(cloudsim.Account{Stack: "shop", Name: "ci", Role: "Editor"})
		o := w.create("StackServiceAccount", namedKinds["StackServiceAccount"], named(fmt.Sprint(account.ID)))
		o.converge()
		w.Must(local.HasField("status.atProvider.id", fmt.Sprint("shop:", account.ID))(o.Unstructured))
		w.Cloud.EditAccount("shop", account.ID, func(a *cloudsim.Account) { a.Role = "Admin" })
		o.expectBlocked("ImmutableField", `spec.forProvider.role is immutable: "Admin" is in use, "Editor" is requested`)
		w.ExpectWriteCount(0)
	})
}

func TestChildrenFollowARenamedStack(t *testing.T) {
	t.Parallel()
	o := newToken(newWorld(t, inprocess.Shipped, cloudsim.Options{}), plainKinds[1])
	account := o.w.create("StackServiceAccount", fields{"stackSlug": "shop", "name": "ci", "role": "Admin"}, named(o.parent))
	o.recover()
	account.converge()
	o.w.Cloud.EditStack("shop", func(s *cloudsim.Stack) { s.Slug = "store" })
	o.w.Cloud.ResetLog()
	for _, child := range []*object{account, o.object} {
		child.pass(time.Minute)
		child.converge()
		child.edit(fields{"stackSlug": "store"})
		child.converge()
	}
	o.w.ExpectWriteCount(0)
}

func TestDeletedParent(t *testing.T) {
	forEach(t, slices.Concat(plainKinds, rotatingKinds), func(t *testing.T, start func(...string) *token) {
		o := start()
		o.recover()
		if accounts := o.w.Cloud.Accounts(); len(accounts) > 0 {
			o.w.Cloud.RemoveAccount("shop", accounts[0].ID)
		} else {
			o.w.Cloud.RemoveToken(o.parent, o.w.Cloud.Tokens()[0].ID)
			o.w.Cloud.RemovePolicy(o.parent)
		}
		o.w.Cloud.ResetLog()
		o.pass(pollInterval)
		advice := "resolve: Always"
		if o.kind.name == harness.InstanceTokenKind {
			advice = "url and auth"
		}
		o.expectBlocked("ParentMissing", advice)
		o.delete()
		o.settle()
		if o.w.ExpectWriteCount(0); !o.gone {
			t.Error("the finalizer was not released")
		}
	})
}

func TestPausedAndThenDeletedStack(t *testing.T) {
	t.Parallel()
	w, _ := withShop(t, cloudsim.Assumptions{DeletedStacksLinger: true})
	o := w.create("StackServiceAccount", namedKinds["StackServiceAccount"])
	o.converge()
	w.Cloud.Inject(cloudsim.Fault{Path: "/api/serviceaccounts", Status: 503, Header: http.Header{"Retry-After": {"10"}}})
	if next := o.reconcile(); next < 10*time.Second {
		t.Errorf("the next try is in %s, before Retry-After", next)
	}
	o.expectBlocked("Unavailable", "paused")
	w.Cloud.RemoveStack("shop")
	o.pass(time.Minute)
	o.deleteWithoutHeir()
	if o.settle(); !o.gone {
		t.Error("the finalizer was not released")
	}
}

func TestLifetimeAddedAfterAnImport(t *testing.T) {
	t.Parallel()
	for seconds, converges := range map[int]bool{0: true, 3600: true, 7200: false} {
		w, _ := withShop(t, cloudsim.Assumptions{})
		parent := fmt.Sprint("shop:", w.Cloud.AddAccount(cloudsim.Account{Stack: "shop", Name: "ci", Role: "Admin"}).ID)
		issued := w.Cloud.AddToken(cloudsim.IssuedToken{Parent: parent, Name: "ci", ExpiresAt: w.Cloud.Now().Add(time.Hour)})
		o := w.create("StackServiceAccountToken", fields{"stackSlug": "shop", "serviceAccountId": parent, "name": "ci"},
			named(issued.ID), `{"spec":{"managementPolicies":["Observe"],"writeConnectionSecretToRef":null}}`)
		o.converge()
		o.patch(fmt.Sprintf(`{"spec":{"managementPolicies":["*"],"forProvider":{"secondsToLive":%d}}}`, seconds))
		if converges {
			o.converge()
		} else {
			o.expectBlocked("ImmutableField", "secondsToLive", `"7200" is requested`)
		}
		w.ExpectWriteCount(0)
	}
}

func TestMembers(t *testing.T) {
	underBothAssumptions(t, func(_ *testing.T, w *world, _ cloudsim.Stack) {
		w.create("OrgMember", fields{"org": cloudsim.OrgSlug, "user": "nobody", "role": "Viewer"}).expectBlocked("NotFound", `"nobody"`)
		w.ExpectWriteCount(1)

		spec := fields{"org": cloudsim.OrgSlug, "user": "ada", "role": "Viewer"}
		w.Cloud.Inject(cloudsim.Fault{Method: "POST", Times: 1, Status: 409, Body: `{"code":"Conflict","message":"spurious"}`})
		w.create("OrgMember", spec).recover()
		w.ExpectWriteCount(2)

		w.create("OrgMember", spec).converge()
		w.create("OrgMember", spec, named(fmt.Sprint(cloudsim.OrgID, ":", w.Cloud.Members()[0].UserID))).converge()
		w.ExpectWriteCount(0)
	})
}

func TestIDsOfARecreatedStackAreNotOurs(t *testing.T) {
	t.Parallel()
	o := newToken(newWorld(t, inprocess.Shipped, cloudsim.Options{}), plainKinds[1])
	account := o.w.create("StackServiceAccount", fields{"stackSlug": "shop", "name": "second", "role": "Admin"})
	o.recover()
	account.converge()
	o.w.Cloud.RemoveStack("shop")
	o.w.Cloud.Advance(time.Hour)
	o.w.Cloud.AddStack(cloudsim.Stack{Slug: "shop"})
	o.w.Cloud.AddAccount(cloudsim.Account{Stack: "shop", Name: "theirs", Role: "Admin"})
	o.w.Cloud.AddAccount(cloudsim.Account{Stack: "shop", Name: "theirs too", Role: "Admin"})
	o.w.Cloud.AddToken(cloudsim.IssuedToken{Parent: o.parent, Name: "theirs"})
	o.w.Cloud.ResetLog()
	for _, ours := range []*object{o.object, account} {
		ours.pass(time.Minute)
		ours.delete()
		ours.settle()
	}
	o.w.ExpectWriteCount(0)
}

func TestBadEditsNeitherEndATokenNorBlockItsDeletion(t *testing.T) {
	t.Parallel()
	o := newToken(newWorld(t, inprocess.Shipped, cloudsim.Options{Assumptions: cloudsim.Contrary()}), plainKinds[0])
	o.recover()
	o.edit(fields{"expiresAt": "2020-01-01T00:00:00Z"})
	o.expectBlocked("InvalidSpec", "has passed")
	o.expectLive()
	o.patch(named("oops"))
	o.expectBlocked("InvalidSpec", `external name "oops"`)
	o.pass(time.Minute)
	o.deleteWithoutHeir()
	if o.settle(); !o.gone || len(o.w.Cloud.Tokens()) > 0 {
		t.Error("the object or its token is still there")
	}
}

func TestRemovalsFromAPolicyApply(t *testing.T) {
	t.Parallel()
	w, shop := withShop(t, cloudsim.Assumptions{})
	org, stack := fields{"type": "org", "identifier": "42"}, fields{"type": "stack", "identifier": fmt.Sprint(shop.ID)}
	limited := fields{"type": "stack", "identifier": stack["identifier"], "labelPolicy": []fields{{"selector": `{a="b"}`}}}
	o := w.create("AccessPolicy", fields{"region": "us", "name": "ci", "scopes": []string{"logs:read"}, "realm": []fields{limited, org}})
	o.converge()
	o.edit(fields{"realm": []fields{org, limited}})
	o.converge()
	w.ExpectWriteCount(1)
	for _, realms := range [][]fields{{stack, org}, {org}} {
		o.edit(fields{"realm": realms})
		o.converge()
		w.ExpectWriteCount(1)
		got := w.Cloud.Policies()[0].Realms
		if len(got) != len(realms) || len(got[0].Selectors) > 0 {
			t.Errorf("the policy has the realms %+v, want %v", got, realms)
		}
	}
}
