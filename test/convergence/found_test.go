package convergence

import (
	"slices"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/providergrafanacloud/provider-grafana-cloud/cluster/local"
	"github.com/providergrafanacloud/provider-grafana-cloud/test/cloudsim"
)

// forFound runs a test on an object whose plugin or member is there already, and returns the name that imports it.
func forFound(t *testing.T, test func(t *testing.T, o *specimen, externalName string)) {
	forSamples(t, sharedSamples, func(t *testing.T, o *specimen) {
		if o.sample.kind == pluginSample.kind {
			o.w.Cloud.SetPlugin(parentStack, clockPlugin, "1.0.0")
			test(t, o, parentStack+":"+clockPlugin)
			return
		}
		o.w.Cloud.AddMember(cloudsim.Member{Username: "alice", Role: "Viewer", Billing: true})
		test(t, o, cloudsim.OrgSlug+":alice")
	})
}

// restored returns the object as a backup brings it back: with its annotations, and without its status.
func (o *specimen) restored() *specimen {
	backup := o.duplicate(writingTo(o.GetName() + "-restored"))
	o.patch(`{"metadata":{"finalizers":null}}`)
	o.destroy()
	return backup
}

// storedByEarlierRelease takes away what an earlier release did not write.
func (o *specimen) storedByEarlierRelease() *specimen {
	o.patch(`{"metadata":{"annotations":{"grafanacloud.crossplane.io/found":null}}}`)
	conditions, _, err := unstructured.NestedSlice(o.Object, "status", "conditions")
	o.w.Must(err)
	record := conditions[slices.IndexFunc(conditions, func(c any) bool { return c.(fields)["type"] == "Ownership" })].(fields)
	record["message"] = strings.Replace(record["message"].(string), `"origin"`, `"unknown"`, 1)
	o.w.Must(unstructured.SetNestedSlice(o.Object, conditions, "status", "conditions"))
	o.w.Must(plane.Client.Status().Update(o.w.T.Context(), o.Unstructured))
	return o
}

var upheavals = map[string]func(*specimen) *specimen{
	"as it is": func(o *specimen) *specimen { return o },
	"replaced": func(o *specimen) *specimen {
		o.replace(o.manifest(nil))
		return o
	},
	"restored from a backup":       (*specimen).restored,
	"stored by an earlier release": (*specimen).storedByEarlierRelease,
	"renamed": func(o *specimen) *specimen {
		heir := o.renamed(named(o.externalName()))
		o.destroy()
		return heir
	},
	"renamed and restored": func(o *specimen) *specimen {
		heir := o.renamed()
		heir.settle()
		o.destroy()
		heir.settle()
		return heir.restored()
	},
}

func TestWhatWasFoundIsLeft(t *testing.T) {
	t.Parallel()
	for name, upheaval := range upheavals {
		t.Run(name, func(t *testing.T) {
			forFound(t, func(t *testing.T, o *specimen, _ string) {
				theirs := o.held()
				o.converge()
				o = upheaval(o)
				events := o.logEvents()
				o.converge()
				o.destroy()
				o.expectHeld(theirs...)
				o.w.ExpectWriteCount(0)
				warned := slices.ContainsFunc(events.messages, func(message string) bool { return strings.Contains(message, "stays in Grafana Cloud") })
				if warned != (o.sample.kind == memberSample.kind) {
					t.Errorf("got the events %q", events.messages)
				}
			})
		})
	}
}

func TestWhatWasImportedIsDeleted(t *testing.T) {
	t.Parallel()
	for name, upheaval := range upheavals {
		t.Run(name, func(t *testing.T) {
			forFound(t, func(_ *testing.T, o *specimen, externalName string) {
				o.patch(named(externalName))
				o.converge()
				o = upheaval(o)
				o.converge()
				o.destroy()
				o.expectHeld()
			})
		})
	}
}

func TestWhatWasFoundFollowsEdits(t *testing.T) {
	forFound(t, func(_ *testing.T, o *specimen, _ string) {
		o.converge()
		o.edit(o.sample.edit)
		o.converge()
		o.w.ExpectWriteCount(1)
	})
}

func TestMemberWhoDiffersIsNotAdopted(t *testing.T) {
	t.Parallel()
	for name, differs := range map[string]fields{"role": {"role": "Viewer"}, "receiveBillingEmails": {"role": "Admin", "receiveBillingEmails": false}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := seededWorld(t, cloudsim.Options{})
			admin := w.Cloud.AddMember(cloudsim.Member{Username: "alice", Role: "Admin", Billing: true})
			o := w.add(memberSample.with(differs))
			o.runFor(time.Hour)
			o.expectBlocked("NameTaken", name, `"`+cloudsim.OrgSlug+`:alice"`)
			o.destroy()
			if w.ExpectWriteCount(0); !slices.Equal(w.Cloud.Members(), []cloudsim.Member{admin}) {
				t.Fatalf("the members are %+v", w.Cloud.Members())
			}

			o = w.add(memberSample.with(differs), named(cloudsim.OrgSlug+":alice"))
			o.converge()
			o.expect(local.HasField("status.atProvider.role", differs["role"].(string)))
			w.ExpectWriteCount(1)
		})
	}
}

func TestMemberWhoWasOnlyObservedIsNotDemoted(t *testing.T) {
	t.Parallel()
	w := seededWorld(t, cloudsim.Options{})
	w.Cloud.AddMember(cloudsim.Member{Username: "alice", Role: "Admin"})
	o := w.add(memberSample, underPolicies("Observe"))
	o.converge()
	o.patch(underPolicies("*"))
	o.runFor(time.Hour)
	o.expectBlocked("NameTaken", "role", "create it anew")
	o.destroy()
	w.ExpectWriteCount(0)
}

func TestFailedCreateOfAnEarlierReleaseAcquiresNothing(t *testing.T) {
	forFound(t, func(_ *testing.T, o *specimen, _ string) {
		o.patch(annotated("crossplane.io/external-create-pending", "2025-01-01T00:00:00Z"))
		o.patch(annotated("crossplane.io/external-create-failed", "2025-01-01T00:00:01Z"))
		o.converge()
		o.storedByEarlierRelease().converge()
		o.destroy()
		o.w.ExpectWriteCount(0)
	})
}
