package read

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	corev1 "k8s.io/api/core/v1"
	kerrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/decide"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/minting"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/grafana/resources"
)

// Credentials are what a service has given in return for keys.
type Credentials struct {
	// Present is the one that consumers use, and can be empty.
	Present string
	// Unwanted are to be deleted.
	Unwanted []string
}

// readRegistration finds out which key the service has, and which credentials there are.
func (x *inquiry) readRegistration(ctx context.Context, object ujresource.Terraformed, r *Reading) error {
	kind, f := x.Descriptor.Registration, &r.Facts
	if kind == nil || f.Resource == nil {
		return nil
	}
	session, registered, leftInStatus := r.Current.Session, x.Record.Registration, kind.InStatus(r.Current.Session.Stored)
	f.Registration = &minting.Registration{KeySource: keySource(object), IsFirst: registered.Done == "" && leftInStatus == ""}
	state := f.Registration
	if x.Sight == NoSecrets {
		state.Digest, state.IsCurrent = cmp.Or(registered.Done, "unknown"), registered.Done != "" && registered.Done == registered.Sent
		if f.Object.Deleting && !state.IsFirst {
			state.Unwanted = 1
		}
		return nil
	}
	// A plan takes one object at a time, so it has met every rival that comes first.
	state.AwaitsRivals = x.Sight == FullSight && f.Resource.Sighting != decide.ByRecord
	if key := kind.Key(session); key != "" {
		state.Digest = ownership.Digest(r.Current.Identity.ID + " " + key)
	}

	c := &r.Credentials
	c.Present, c.Unwanted, state.IsCurrent = leftInStatus, x.History.Undeleted, registered.Sent == state.Digest && registered.Done == state.Digest
	strays, err := x.inFormerSecret(ctx, object)
	if err != nil {
		return err
	}
	if r.Secret == nil {
		c.Unwanted = slices.Concat(c.Unwanted, strays)
	} else {
		if err := x.gatherFromSecret(r, leftInStatus, strays); err != nil {
			return err
		}
		// The Secret's word counts, since a kill can come between its write and the record's.
		secret := minting.Inspect("", r.Secret.Annotations, r.Secret.Data, kind.SecretKey)
		state.IsCurrent, state.IsFirst = registered.Sent == state.Digest && secret.Untouched && secret.RotatedFor == state.Digest, state.IsFirst && c.Present == ""
	}
	if r.Secret != nil || f.Object.Deleting {
		if err := x.checkCredential(ctx, r); err != nil {
			return err
		}
	}
	if state.Unwanted = len(c.Unwanted); state.IsFirst && !f.Object.OnlyObserves() {
		session.NotReady = &resources.NotReady{Reason: "Creating", Message: "No key has been registered yet."}
	}
	return nil
}

// inFormerSecret returns the credentials in a connection Secret that the spec has ceased to name.
func (x *inquiry) inFormerSecret(ctx context.Context, object ujresource.Terraformed) ([]string, error) {
	key, exists := mr.FormerSecretKey(object, x.Record)
	if !exists {
		return nil, nil
	}
	former, mainKey := &corev1.Secret{}, x.Descriptor.Registration.SecretKey
	if err := x.Kube.Get(ctx, key, former); err != nil || !metav1.IsControlledBy(former, object) {
		return nil, client.IgnoreNotFound(err)
	}
	return slices.DeleteFunc(append(minting.Spares(former.Data, mainKey), string(former.Data[mainKey])), func(credential string) bool { return credential == "" }), nil
}

// gatherFromSecret also moves a credential that Grafana's provider left in the status. It leaves the status only once the Secret is seen to hold it.
func (x *inquiry) gatherFromSecret(r *Reading, leftInStatus string, strays []string) error {
	kind, c := x.Descriptor.Registration, &r.Credentials
	published, spares := string(r.Secret.Data[kind.SecretKey]), minting.Spares(r.Secret.Data, kind.SecretKey)
	c.Present = cmp.Or(published, leftInStatus)
	isTheSame := func(other string) bool { return kind.TokenOf(other) == kind.TokenOf(leftInStatus) }
	var err error
	switch {
	case leftInStatus == "":
	case isTheSame(published) || slices.ContainsFunc(spares, isTheSame):
		status := maps.Clone(r.Current.Status)
		status[kind.StatusField] = ""
		err = r.Current.Object.SetObservation(status)
	case published == "":
		r.Current.details[kind.SecretKey] = []byte(leftInStatus)
	default:
		strays = append(strays, leftInStatus)
	}
	if spares = append(spares, strays...); len(strays) > 0 {
		r.Current.details[minting.SpareKey(kind.SecretKey)] = minting.SpareValue(spares)
	}
	c.Unwanted = slices.Concat(c.Unwanted, spares)
	return err
}

// checkCredential asks the service about the present credential. An outage is an error, and never a refusal.
func (x *inquiry) checkCredential(ctx context.Context, r *Reading) (err error) {
	kind, c, works := x.Descriptor.Registration, &r.Credentials, r.Credentials.Present != ""
	// One that is about to be replaced is not asked about, since its service may have moved.
	if f := r.Facts; works && x.Sight == FullSight && (f.Registration.IsCurrent || f.Object.Deleting || f.Object.OnlyObserves()) {
		if works, err = kind.Works(ctx, r.Current.Session, c.Present); err != nil {
			return err
		}
	}
	switch {
	case !works && (c.Present != "" || !r.Facts.Object.OnlyObserves()):
		c.Present, r.Facts.Registration.IsCurrent = "", false
		r.Current.Session.NotReady = &resources.NotReady{Reason: "Unavailable", Message: "The connection Secret has no credential that " + kind.Service + " accepts."}
	case works && r.Facts.Object.Deleting:
		c.Unwanted = append(slices.Clip(c.Unwanted), c.Present)
	}
	return nil
}

func keySource(object ujresource.Terraformed) string {
	for _, input := range mr.Inputs(object) {
		return fmt.Sprintf("key %q of Secret %q", input.Key, input.Secret)
	}
	return "the Secret that the spec must name"
}

// namedOnly answers for the Secret without a name, which is a malformed request to the API server.
// Upjet asks for it wherever forProvider or initProvider leaves a required Secret reference out.
type namedOnly struct{ client.Client }

func (c namedOnly) Get(ctx context.Context, key client.ObjectKey, into client.Object, options ...client.GetOption) error {
	if key.Name == "" {
		return kerrors.NewNotFound(corev1.Resource("secrets"), "")
	}
	return c.Client.Get(ctx, key, into, options...)
}
