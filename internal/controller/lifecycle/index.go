package lifecycle

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	"github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// PeerIndex is the field index that finds the objects which have to do with a resource.
const PeerIndex = "ownership"

// Each entry of the index starts with one of these.
const (
	byKey   = "key "
	byClaim = "claim "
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
)

// PeerKeys returns an object's entries in PeerIndex.
func PeerKeys(o client.Object) []string {
	object := o.(ujresource.Terraformed)
	record := storedRecord(object)
	// An unreadable status names no stack and no parent.
	status, _ := object.GetObservation()
	entries := slices.Concat(ownEntries(object, record, status), prefixed(byParent, resources.Parents(status)))
	if meta.WasDeleted(object) && record.Exists() && record.First == "" {
		entries = append(entries, prefixed(byHeir, heirEntries(object, record))...)
	}
	return entries
}

// ownEntries say which resource an object has, is making, or asks for.
func ownEntries(object ujresource.Terraformed, record ownership.Record, status resources.Arguments) (entries []string) {
	if id := object.GetID(); id != record.ID {
		stack, _ := resources.StoredIDs(status)
		entries = append(entries, idEntry(stack, id))
	} else if id != "" {
		entries = append(entries, byKey+record.Key)
	}
	entries = slices.Concat(entries, formerEntries(record), secretEntries(object))
	if name := claimedName(object); name != "" {
		entries = append(entries, byClaim+name)
	}
	if name := meta.GetExternalName(object); !record.Exists() || !record.Outranks(name) {
		// An unreadable spec asks for nothing.
		spec, _ := object.GetMergedParameters(true)
		entries = append(entries, prefixed(byWish, append(descriptorOf(object).Names(spec), strings.TrimSpace(name)))...)
	}
	return entries
}

// heirEntries are the entries of which an object's heir has at least one.
func heirEntries(object ujresource.Terraformed, record ownership.Record) []string {
	// An unreadable status leaves the names that the record has.
	status, _ := object.GetObservation()
	// A lagging read can leave the status with the name from before an update, so the spec's counts too.
	spec, _ := object.GetMergedParameters(true)
	names := slices.Concat(descriptorOf(object).Names(status), descriptorOf(object).Names(spec), []string{record.Name(), record.ID})
	for _, former := range record.Former {
		names = append(names, former.Name)
	}
	// The entries are looked up one by one. An heir that adopts the resource meanwhile
	// trades its wish for the key, and would be missed if the key came first.
	return slices.Concat(prefixed(byWish, names), secretEntries(object), formerEntries(record), []string{idEntry(record.Stack, record.ID), byKey + record.Key})
}

// formerEntries are for the tokens that are being phased out, which are still their object's.
func formerEntries(record ownership.Record) (entries []string) {
	for _, former := range record.Former {
		if former.Key != "" {
			entries = append(entries, byKey+former.Key)
		}
	}
	return entries
}

func secretEntries(object ujresource.Terraformed) []string {
	if key, wanted := secretKey(object); wanted && descriptorOf(object).Token != nil {
		return []string{bySecret + key.String()}
	}
	return nil
}

// idEntry includes the stack, since some IDs repeat from one stack to the next.
func idEntry(stack ownership.Stack, id string) string { return byID + stack.Slug + "/" + id }

func prefixed(prefix string, names []string) (entries []string) {
	for _, name := range names {
		if name != "" {
			entries = append(entries, prefix+name)
		}
	}
	return entries
}

func descriptorOf(object ujresource.Terraformed) resources.Kind {
	return resources.For(object.GetTerraformResourceType())
}

// An indexedObject is the cache's own, and must not be changed.
type indexedObject struct {
	kind   Kind
	object ujresource.Terraformed
}

// indexed returns the other objects of the same family that have one of the entries.
func (r *Reconciler) indexed(ctx context.Context, self client.Object, entries ...string) ([]indexedObject, error) {
	return r.indexedAmong(ctx, r.options.Peers.family(r.descriptor.Family), self, entries)
}

func (r *Reconciler) indexedAmong(ctx context.Context, kinds []Kind, self client.Object, entries []string) (found []indexedObject, _ error) {
	for _, kind := range kinds {
		for _, entry := range entries {
			list := kind.List.DeepCopyObject().(resource.ManagedList)
			if err := r.manager.GetClient().List(ctx, list, client.MatchingFields{PeerIndex: entry}, client.UnsafeDisableDeepCopy); err != nil {
				return nil, fmt.Errorf("cannot list %s: %w", kind.GVK.GroupKind(), err)
			}
			for _, other := range list.GetItems() {
				isOther := func(known indexedObject) bool { return known.object.GetUID() == other.GetUID() }
				if other.GetUID() != self.GetUID() && !slices.ContainsFunc(found, isOther) {
					found = append(found, indexedObject{kind, other.(ujresource.Terraformed)})
				}
			}
		}
	}
	return found, nil
}
