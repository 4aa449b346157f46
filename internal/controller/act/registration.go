package act

import (
	"context"
	"errors"
	"fmt"
	"slices"

	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/minting"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
)

// register takes the steps of a registration in package minting.
func (x *step) register(ctx context.Context) error {
	r, kind, digest := x.reading, x.Descriptor.Registration, x.reading.Facts.Registration.Digest
	if err := x.Kube.PatchSecret(ctx, x.Object, minting.Register("", "", kind.SecretKey, "dry run", nil), client.DryRunAll); err != nil {
		return err
	}
	sending := x.Record
	sending.Registration.Sent = digest
	if err := x.storeRecord(ctx, sending); err != nil {
		return fmt.Errorf("cannot store the record ahead of a registration: %w", err)
	}
	credential, err := kind.Register(ctx, r.Current.Session)
	if err != nil {
		return err
	}
	x.Record.Mints = x.Record.Mints.Note(x.Now(), ownership.Demand{Request: digest})

	unwanted := slices.Clone(r.Credentials.Unwanted)
	if r.Secret == nil {
		unwanted = append(unwanted, credential)
	} else {
		if r.Credentials.Present != "" {
			unwanted = append(unwanted, r.Credentials.Present)
		}
		// The service could answer with a credential that it has given before.
		unwanted = slices.DeleteFunc(unwanted, func(other string) bool { return kind.TokenOf(other) == kind.TokenOf(credential) })
		if err := x.Kube.PatchSecret(ctx, x.Object, minting.Register(x.Record.Name(), digest, kind.SecretKey, credential, unwanted)); err != nil {
			// The write may have gone through. The next read then finds the credential refused, and registers again.
			x.History.Undeleted = append(slices.Clip(x.History.Undeleted), credential)
			return errors.Join(err, x.deleteCredentials(ctx, []string{credential}))
		}
	}
	x.Record.Registration.Done, x.Ready = digest, new(xpv2.Available())
	if len(unwanted) == 0 {
		return nil
	}
	return x.tidy(ctx, unwanted)
}

// tidy deletes credentials, and then their last traces.
func (x *step) tidy(ctx context.Context, credentials []string) error {
	kind := x.Descriptor.Registration
	if err := x.deleteCredentials(ctx, credentials); err != nil || x.reading.Secret == nil {
		return err
	}
	status := mr.Observation(x.Observed)
	if slices.ContainsFunc(credentials, func(credential string) bool { return kind.TokenOf(credential) == status[kind.StatusField] }) {
		status[kind.StatusField] = ""
	}
	if err := x.Observed.SetObservation(status); err != nil || x.reading.Facts.Object.Deleting && x.reading.Secret.UID == "" {
		return err
	}
	return x.Kube.PatchSecret(ctx, x.Object, minting.DropSpares(kind.SecretKey))
}

// deleteCredentials remembers those that it could not delete, unless a Secret does.
func (x *step) deleteCredentials(ctx context.Context, credentials []string) (failure error) {
	for _, credential := range slices.Compact(slices.Sorted(slices.Values(credentials))) {
		switch err := x.Descriptor.Registration.Delete(ctx, x.reading.Current.Session, credential); {
		case err == nil:
			x.History.Undeleted = slices.DeleteFunc(slices.Clone(x.History.Undeleted), func(other string) bool { return other == credential })
		case x.reading.Secret == nil && !slices.Contains(x.History.Undeleted, credential):
			x.History.Undeleted, failure = append(slices.Clip(x.History.Undeleted), credential), err
		default:
			failure = err
		}
	}
	return failure
}
