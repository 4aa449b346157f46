package mr

import (
	"slices"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// Index is the field index that finds the objects which have to do with a resource.
const Index = "ownership"

// Each entry of the index starts with one of these.
const (
	ByKey   = "key "
	ByClaim = "claim "
	// byID is for an object that another provider stored, and that has no record yet.
	byID = "id "
	// byWish is a name that an object asks for, and does not have.
	byWish = "wish "
	// bySecret is a token's connection Secret.
	bySecret = "secret "
	// byParent is the external name of a resource that contains the object's.
	byParent = "parent "
	// byHeir is followed by another entry, which a deleted object's heir would have.
	byHeir = "heir "
	// byPlugin is a namespace and a plugin. byFollower is followed by such an entry, for an installation that has canaries.
	byPlugin   = "plugin "
	byFollower = "follower "
)

// IndexEntries returns an object's entries in Index.
func IndexEntries(o client.Object) []string {
	object := o.(ujresource.Terraformed)
	record, status := StoredRecord(object), Observation(object)
	entries := slices.Concat(ownEntries(object, record, status), prefixed(byParent, resources.Parents(status)), rolloutEntries(object))
	if meta.WasDeleted(object) && record.Exists() && record.First == "" {
		entries = append(entries, prefixed(byHeir, HeirEntries(object, record))...)
	}
	return entries
}

// ownEntries say which resource an object has, is making, or asks for.
func ownEntries(object ujresource.Terraformed, record ownership.Record, status resources.Arguments) (entries []string) {
	if id := object.GetID(); id != record.ID {
		stack, _ := resources.StoredIDs(status)
		entries = append(entries, IDEntry(stack, id))
	} else if id != "" {
		entries = append(entries, ByKey+record.Key)
	}
	entries = slices.Concat(entries, formerEntries(record), secretEntries(object), prefixed(ByClaim, []string{claimedName(object)}))
	if name := meta.GetExternalName(object); !record.Exists() || !record.Outranks(name) {
		entries = append(entries, prefixed(byWish, append(descriptorOf(object).Names(Parameters(object)), strings.TrimSpace(name)))...)
	}
	return entries
}

// HeirEntries are the entries of which an object's heir has at least one.
func HeirEntries(object ujresource.Terraformed, record ownership.Record) []string {
	// A lagging read can leave the status with the name from before an update, so the spec's counts too.
	names := slices.Concat(descriptorOf(object).Names(Observation(object)), descriptorOf(object).Names(Parameters(object)), []string{record.ID}, namesOf(record))
	// The entries are looked up one by one. An heir that adopts the resource meanwhile
	// trades its wish for the key, and would be missed if the key came first.
	return slices.Concat(prefixed(byWish, names), secretEntries(object), formerEntries(record), []string{IDEntry(record.Stack, record.ID), ByKey + record.Key})
}

// PredecessorEntries find the deleted objects that may be waiting to judge this one as their heir.
func PredecessorEntries(object ujresource.Terraformed) []string {
	return prefixed(byHeir, ownEntries(object, StoredRecord(object), Observation(object)))
}

// ChildEntries find the objects whose resource lives inside the one of that record.
func ChildEntries(record ownership.Record) []string { return prefixed(byParent, namesOf(record)) }

func namesOf(record ownership.Record) []string {
	names := []string{record.Name()}
	for _, former := range record.Former {
		names = append(names, former.Name)
	}
	return names
}

// formerEntries are for the tokens that are being phased out, which are still their object's.
func formerEntries(record ownership.Record) (entries []string) {
	for _, former := range record.Former {
		if former.Key != "" {
			entries = append(entries, ByKey+former.Key)
		}
	}
	return entries
}

func secretEntries(object ujresource.Terraformed) []string {
	if key, wanted := SecretKey(object); wanted && descriptorOf(object).HoldsCredential() {
		return []string{bySecret + key.String()}
	}
	return nil
}

// IDEntry includes the stack, since some IDs repeat from one stack to the next.
func IDEntry(stack ownership.Stack, id string) string { return byID + stack.Slug + "/" + id }

func prefixed(prefix string, names []string) (entries []string) {
	for _, name := range names {
		if name != "" {
			entries = append(entries, prefix+name)
		}
	}
	return entries
}
