package read

// This file keeps a token rotating while its spec has a bad edit.

import (
	"context"
	"errors"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/controller/mr"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
)

// orOnGoodSettings returns the outcome of a read as it is, unless that shows a bad edit. Then it reads again.
// Only forProvider goes back. A provider config or a Secret that the spec no longer names is never used.
func (x *inquiry) orOnGoodSettings(ctx context.Context, r *Reading, err error) (*Reading, error) {
	object := x.Object
	fault := x.badEdit(object, r, err)
	if fault == nil {
		return r, err
	}
	good := x.GoodSettings(object, x.Record)
	if good == nil {
		return r, err
	}

	earlier := mr.Clone(object)
	mr.ForProvider(earlier).SetZero()
	mr.Spec(earlier).FieldByName("InitProvider").SetZero()
	meta.SetExternalName(earlier, x.Record.Name())
	if err := earlier.SetParameters(good); err != nil {
		return nil, err
	}
	fallback, fallbackErr := x.readAsSpecified(ctx, earlier)
	// If the spec allows no read at all, only this one can show that the token is gone.
	if fallbackErr == nil && (fallback.Facts.BadEdit() == nil || err != nil && fallback.Facts.Resource == nil) {
		setAside := *fault
		setAside.Message += " Meanwhile the token goes on rotating on its last good settings."
		fallback.Facts.SetAside = &setAside
		if r != nil {
			fallback.AsSpecified = r.Facts
		}
		return fallback, nil
	}
	if fallbackErr != nil && !blocked.Is(fallbackErr, blocked.InvalidSpec) {
		return nil, fallbackErr
	}
	return r, err
}

func (x *inquiry) badEdit(object ujresource.Terraformed, r *Reading, err error) *blocked.Error {
	switch invalid, ok := errors.AsType[*blocked.Error](err); {
	case ok && invalid.Reason == blocked.InvalidSpec:
		return invalid
	case err != nil:
		return nil
	}
	refused := x.History.RefusedEdit
	if getsAnotherTry := refused.Token != x.Record.ID && r.Facts.Token.NeedsSuccessor(r.Facts.Now); refused.Edit == mr.Edit(object) && !getsAnotherTry {
		return refused.Answer
	}
	return r.Facts.BadEdit()
}
