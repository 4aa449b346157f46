package simulation

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"time"

	xpresource "github.com/crossplane/crossplane-runtime/v2/pkg/resource"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
)

const namespace = "team"

// A family is an object and its copies.
type family struct {
	*kind
	// members are in order of creation, and include those that are gone.
	members []*object
	// orphaned is true once a member was deleted while it had no finalizer.
	orphaned bool
	// hasAgreed is true once a member was reconciled while a resource of its name had all that it states.
	hasAgreed bool
	// orphanedSecret is true once a member was deleted after a kill that came between its Secret and its finalizer.
	orphanedSecret bool
	// revocations counts the requests to revoke that have yet to cost a Secret its token.
	revocations int
	// wroteElsewhere is true once a member has sent a write to the other org.
	wroteElsewhere bool
}

// An object is a managed resource, and what the simulation knows about it.
type object struct {
	*family
	name string
	manifest
	// everStated are the settings that its manifest has had, and tookEffect those that then reached its resource.
	everStated, tookEffect map[*setting]bool
	// imports is true if its manifest has had an external name from the start.
	imports bool
	// inherited is true once a twin has left it a resource.
	inherited bool
	// givenNames are the external names that people have given it.
	givenNames []string

	// stored is the object as the API server has it, or last had it.
	stored xpresource.Managed
	gone   bool
	// externalNames are all that it has had.
	externalNames []string

	// hasLooked is true once a reconcile has got the cloud's own answers.
	hasLooked bool
	// hasFound is true once it has met a plugin or member that it did not make.
	hasFound bool
	// hasSentCreate is true once it may have a resource of its own making.
	hasSentCreate bool
	// missedAnswer is true once it has sent a POST and not learned the outcome.
	missedAnswer bool
	// justKilled is true from a kill in its reconcile until one has run to its end.
	justKilled bool
	// justReplaced is true from a replace until a reconcile has run to its end.
	justReplaced bool
	// These are what people and strangers have done to it.
	editedImmutable, wiped bool
	rotationRequests       int

	// home is the parent of the last resource that it made.
	home  resourceID
	mints []time.Time
	// deadSince is when its Secret was first seen with the dead token that it holds now.
	deadSince time.Time
}

func (o *object) isDeleted() bool { return o.gone || o.stored.GetDeletionTimestamp() != nil }

func (o *object) is(condition xpv2.ConditionType) bool {
	return o.stored.GetCondition(condition).Status == corev1.ConditionTrue
}

func (o *object) isConverged() bool {
	return o.is(xpv2.TypeReady) && o.is(xpv2.TypeSynced) && !o.is(blocked.ConditionType)
}

func (o *object) isOlderThan(other *object) bool {
	return slices.Index(o.members, o) < slices.Index(o.members, other)
}

// twins returns the other members of the family that still exist.
func (o *object) twins() []*object {
	return filter(o.members, func(other *object) bool { return other != o && !other.gone })
}

// secret returns the object's connection Secret, or nil.
func (w *world) secret(o *object) *corev1.Secret {
	secret := &corev1.Secret{}
	if w.api.Get(context.Background(), client.ObjectKey{Namespace: namespace, Name: o.secretName}, secret) != nil {
		return nil
	}
	return secret
}

// publishedToken returns the token in the object's Secret, or nothing.
func (w *world) publishedToken(o *object) string {
	if secret := w.secret(o); secret != nil {
		return string(secret.Data[o.secretKey])
	}
	return ""
}

func decode(from fields, into client.Object) {
	check(json.Unmarshal(must(json.Marshal(from)), into))
}

func union(all ...fields) fields {
	result := fields{}
	for _, some := range all {
		maps.Copy(result, some)
	}
	return result
}
