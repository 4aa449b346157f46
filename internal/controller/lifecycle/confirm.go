package lifecycle

import (
	"context"
	"errors"

	"github.com/crossplane/crossplane-runtime/v2/pkg/meta"
	xpv2 "github.com/crossplane/crossplane/apis/v2/core/v2"
	ujresource "github.com/crossplane/upjet/v2/pkg/resource"
	kerrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// errUnconfirmed stops an observation that is about to lead to a write, on
// the strength of a shared list.
var errUnconfirmed = errors.New("the observation needs a direct read")

// observeAndConfirm lets a mere poll use shared lists. If those call for a
// write, it starts again with direct reads.
func (e *external) observeAndConfirm(ctx context.Context, tr ujresource.Terraformed) error {
	unchanged := tr.GetCondition(xpv2.TypeSynced).ObservedGeneration == tr.GetGeneration()
	if e.pass.cause != changed && unchanged && !e.session.Deleting && claimOf(tr) == "" && !meta.ExternalCreateIncomplete(tr) && !e.rotatesWithin(tr, 0) {
		e.session.MaxAge = e.sharedReadAge(e.pass)
	}
	// With --debug, every poll is to log its diff.
	if e.options.Diffs == nil && e.stillSettled(ctx, tr) {
		return nil
	}
	err := e.observe(ctx, tr)
	if err == nil {
		e.rememberIfSettled(tr)
	}
	if !errors.Is(err, errUnconfirmed) {
		return err
	}
	// What the list said may have been late-initialized, so the object is read again too.
	version := tr.GetResourceVersion()
	if err := e.kube.Get(ctx, client.ObjectKeyFromObject(tr), tr); err != nil {
		return err
	}
	if tr.GetResourceVersion() != version {
		// Its policies may be new, and this reconcile would go by the old ones.
		return kerrors.NewConflict(schema.GroupResource{Group: e.kind.GVK.Group}, tr.GetName(), errUnconfirmed)
	}
	e.session.MaxAge, e.session.ReadShared, e.pass.ready = 0, false, nil
	return e.observe(ctx, tr)
}

func (e *external) confirmed() error {
	if e.session.ReadShared {
		return errUnconfirmed
	}
	return nil
}
